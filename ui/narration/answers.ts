/** The default wording of an answer to a question. */
import { thirdPerson, spaced } from './english.js';
import { argumentsOf, isHidden, type GameMoment } from './moment.js';
import { canFill } from './sentence.js';
import type { Placeholder, Wording } from './voice.js';

export const PREPOSITIONS = ['from', 'to', 'at', 'on', 'by', 'with', 'into', 'over'];
/** A question with one of these names is told by that verb. Any other name is taken for a noun. */
const VERBS = new Set(
  (
    'attack banish bid build burn bury buy choose claim copy destroy discard dismiss draw exile gain give guess heal keep ' +
    'lose name offer pay pick play raise remove reserve return reveal sacrifice scrap sell show steal swap take target trash upgrade'
  ).split(' '),
);

export function fact(name: string, type: Placeholder['type'], more?: Partial<Placeholder>): Placeholder {
  return { source: { of: 'fact', name }, type, ...more };
}

const seat = fact('seat', 'seat');

export function answerWording(
  moment: GameMoment,
  name: string,
  typeOf: (argument: string) => Placeholder['type'],
): Wording {
  const args = Object.entries(argumentsOf(moment.event));
  if (args.length === 0) return [seat, ' passes.'];
  if (args.some(([, value]) => isHidden(value))) {
    const movesCards = moment.deed.events.at(0)?.type === 'card';
    const isCards = args.every(([argument]) => typeOf(argument) === 'card');
    // Where the cards go says all that may be known.
    return isCards && movesCards ? [] : [seat, ' chooses in secret.'];
  }
  const valueOf = (argument: string): Wording => {
    const value = fact(argument, typeOf(argument));
    return !canFill(moment, [value]) ? ['nothing'] : value.type === 'card' ? ['the ', value] : [value];
  };
  const [[first, value], ...others] = args;
  const [verb, ...particles] = name.split('_');
  if (others.length === 0) {
    if (typeof value === 'boolean') return [seat, ` says ${value ? 'yes' : 'no'} to "${spaced(name)}".`];
    if (name === 'react') return [seat, ' reacts with ', ...valueOf(first), '.'];
    if (VERBS.has(verb) && particles.every((word) => ['up', 'back', 'away'].includes(word)))
      return [seat, ` ${[thirdPerson(verb), ...particles].join(' ')} `, ...valueOf(first), '.'];
  }
  const parts = args.flatMap(([argument], i): Wording => {
    if (PREPOSITIONS.includes(argument)) return [` ${argument} `, ...valueOf(argument)];
    const role = spaced(others.length === 0 ? name : argument);
    return [i > 0 ? ', ' : ' ', ...valueOf(argument), role === typeOf(argument) ? '' : ` as ${role}`];
  });
  return [seat, ' chooses', ...parts, '.'];
}
