/** What the seat to act is asked to do. */
import type { Action } from '../../runtime/index.js';
import { capitalised } from '../narration/english.js';
import { lineOf } from '../scene/lines.js';
import type { Presentation } from '../scene/presentation.js';
import type { Sight } from '../scene/stage.js';
import { spoken } from '../scene/text.js';
import { argumentsOf, chooserOf } from './tokens.js';

const TAKE_AN_OBJECT = ['lay', 'play', 'move', 'drop', 'place', 'put', 'discard'];

/** An action that has no `prompt`, worded from its name and from what it is made on. */
function phraseOf(presentation: Presentation, action: Action, isAlone: boolean): string {
  const verb = spoken(action.name);
  const [first, second] = argumentsOf(presentation, action).filter(({ tokens }) => tokens);
  const isPlain = TAKE_AN_OBJECT.includes(verb);
  if (first?.type === 'card') {
    const noun = presentation.cardShape === 'card' ? 'card' : 'tile';
    const thing = first.isSubset ? `${noun}s` : `a ${noun}`;
    return isPlain ? `${verb} ${thing}` : `choose ${thing} to ${verb}`;
  }
  const piece = argumentsOf(presentation, action).some(({ facingOf }) => facingOf)
    ? 'a tile'
    : presentation.pieces.length > 0
      ? 'a piece'
      : 'a counter';
  if (first?.isPlacement) return isAlone ? `choose where to ${verb}` : `${verb} on the board`;
  if (first?.type === 'kind' || (first?.type === 'cell' && (isPlain || second?.type === 'cell')))
    return isPlain ? `${verb} ${piece}` : `${verb} with ${piece}`;
  return first?.type === 'cell' && isAlone ? `choose where to ${verb}` : verb;
}

function either(phrases: readonly string[]): string {
  return phrases.length < 2 ? phrases.join('') : `${phrases.slice(0, -1).join(', ')} or ${phrases.at(-1)}`;
}

/** The prompts of the actions on offer, and then a sentence for those that have none. */
export function promptOf(presentation: Presentation, view: Sight, actions: readonly Action[]): string {
  const { prompt, mentions = [] } = view.question ?? {};
  const titled = (word: string): string =>
    mentions.includes(word) ? (presentation.cards.find(({ name }) => name === word)?.title ?? word) : word;
  if (prompt !== undefined) return prompt.replace(/[^\s,.;:!?'’"()]+/g, titled);
  const offered = new Map(actions.filter(({ free }) => !free).map((action) => [action.name, action]));
  // What is done on the table comes before what is done with a button, and passing comes last.
  const rankOf = ({ name, args }: Action): number =>
    Object.keys(args).length > 0 ? 0 : name === 'pass' ? 2 : 1;
  const asked = [...offered]
    .sort(([, a], [, b]) => rankOf(a) - rankOf(b))
    .map(([name, action]) => ({
      action,
      line: lineOf(presentation, view, `prompt.${name}`, chooserOf(view)),
    }));
  const written = [...new Set(asked.flatMap(({ line }) => line || []))];
  const rest = either(
    asked.flatMap(({ action, line }) =>
      line === undefined ? phraseOf(presentation, action, asked.length === 1) : [],
    ),
  );
  if (rest === '') return written.join(' ');
  return [...written, written.length > 0 ? `You can also ${rest}.` : `${capitalised(rest)}.`].join(' ');
}
