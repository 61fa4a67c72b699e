/** Why a gesture fits no action, as far as the view and the list of actions show it. */
import { capitalised } from '../narration/english.js';
import { own } from '../scene/data.js';
import type { Presentation } from '../scene/presentation.js';
import type { Sight } from '../scene/stage.js';
import { spoken } from '../scene/text.js';
import { optionsOf, pick, type Picking } from './picking.js';
import { chooserOf, type Token } from './tokens.js';
import { valueLabel } from './words.js';
import type { MaskedPiece } from '../../runtime/index.js';

export interface Refusal {
  readonly picks: readonly Token[];
  readonly reason: string;
  /** The reason is the whole of it, and an action's general rule would only mislead. */
  readonly isWhole: boolean;
}

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function refusalOf(
  presentation: Presentation,
  view: Sight,
  start: Picking,
  picks: readonly Token[],
): Refusal {
  const whole = (reason: string): Refusal => ({ picks, reason, isWhole: true });
  const partly = (reason: string): Refusal => ({ picks, reason, isWhole: false });
  const label = (token: Token): string => valueLabel(presentation, view, token);
  const pieceAt = ({ sort, value }: Token): MaskedPiece | undefined => {
    const found = sort === 'cell' ? own(view.board, String(value)) : undefined;
    return found && 'kind' in found ? found : undefined;
  };
  const thingAt = (token: Token): string | undefined => {
    const piece = pieceAt(token);
    if (piece)
      return `the ${typeof piece.kind === 'string' ? spoken(piece.kind) : 'piece'} on ${label(token)}`;
    return token.sort === 'card' || token.sort === 'kind' ? `the ${label(token)}` : undefined;
  };

  const options = optionsOf(start).filter(({ ways }) => !ways[0].offers[0].free);
  const sources = options.filter(({ isPointed }) => isPointed);
  if (options.length === 0) return whole(view.outcome ? 'The game is over.' : 'It is not your turn.');
  if (sources.length === 0)
    return whole(`You can only ${either.format(options.map(({ token }) => label(token)))} now.`);
  const [first, last = first] = [picks.at(0), picks.at(-1)];
  if (!first || !last) return whole('That cannot be played now.');
  const thing = thingAt(first);

  if (picks.length > 1) {
    const isGathered = pick(start, first)?.ways.every(({ isConfirmed }) => isConfirmed);
    if (isGathered) return partly('That cannot be added to your choice.');
    const subject = thing ?? (first.sort === 'cell' ? `a move from ${label(first)}` : 'that');
    return partly(
      `${capitalised(subject)} cannot go ${last.sort === 'cell' ? `to ${label(last)}` : 'there'}.`,
    );
  }
  const owner = pieceAt(first)?.owner ?? null;
  const areMoves = sources.every(({ ways }) => ways.every(({ left }) => left.at(1)?.isPointed));
  if (areMoves && owner !== null && owner !== chooserOf(view))
    return whole(`${capitalised(thing as string)} belongs to ${label({ sort: 'seat', value: owner })}.`);
  const [{ token: only }, other] = sources;
  if (areMoves && !other && only.sort === 'cell')
    return whole(`Only ${thingAt(only) ?? `a counter on ${label(only)}`} can move now.`);
  if (thing) return partly(`${capitalised(thing)} cannot be played now.`);
  if (first.sort !== 'cell') return partly('No move starts there now.');
  return partly(`No move ${areMoves ? 'starts from' : 'is made on'} ${label(first)} now.`);
}
