/** Rounds in which several seats act. Seats are numbered from 1. */
import type { MoveGenerator } from './move-generator.js';
import { spelling } from './ranked-moves.js';

/**
 * Plays a joint input, which is a seat and a move for each seat that acts, in `inputs` up to `end`. A part that an
 * earlier one has made illegal lapses.
 */
export function applyTogether(search: MoveGenerator, inputs: ArrayLike<number>, end: number): void {
  const { p, rules } = search;
  const { actions, actionBits } = search.descriptor;
  for (let at = 2; at < end; at += 2)
    if (actions[inputs[at + 1] & ((1 << actionBits) - 1)].ranked)
      return applyRankedTogether(search, inputs, end);
  // Nothing has changed since the first input was listed.
  p.refresh();
  rules.applyMove(inputs[0], inputs[1]);
  for (let at = 2; at < end && !search.isOver(); at += 2)
    applyIfStillLegal(search, inputs[at], inputs[at + 1]);
}

/**
 * A ranked move is found again by what it meant before the earlier parts were played.
 * @host
 */
export function applyRankedTogether(search: MoveGenerator, inputs: ArrayLike<number>, end: number): void {
  const { p, rules } = search;
  const meanings: (string | undefined)[] = [];
  for (let at = 2; at < end; at += 2) meanings[at] = meaningOf(search, inputs[at], inputs[at + 1]);
  p.refresh();
  rules.applyMove(inputs[0], inputs[1]);
  for (let at = 2; at < end && !search.isOver(); at += 2) {
    const [seat, move, meaning] = [inputs[at], inputs[at + 1], meanings[at]];
    if (meaning === undefined) {
      applyIfStillLegal(search, seat, move);
      continue;
    }
    const start = generateEveryTier(search, seat);
    const listed = p.moves.items.slice(start, p.moves.size);
    const means = (other: number): boolean => meaningOf(search, seat, other) === meaning;
    const found = listed.includes(move) && means(move) ? move : listed.find(means);
    p.moves.size = start;
    if (found !== undefined) rules.applyMove(seat, found);
  }
}

/** For a ranked move, a text that is the same for the same action in any position. */
function meaningOf({ p, rules, descriptor }: MoveGenerator, seat: number, move: number): string | undefined {
  const action = move & ((1 << descriptor.actionBits) - 1);
  const { ranked, args } = descriptor.actions[action];
  if (!ranked) return undefined;
  const fixed = args.map(({ shift, bits }) => (move >>> shift) & (2 ** bits - 1));
  return [action, ...fixed, ...spelling(p, rules, seat, move)].join();
}

/** Gives where they start in the move list. */
function generateEveryTier(search: MoveGenerator, seat: number): number {
  const start = search.p.moves.size;
  for (let tier = 0; tier < search.descriptor.tiers; tier++) search.generateTier(seat, tier);
  return start;
}

function applyIfStillLegal(search: MoveGenerator, seat: number, move: number): void {
  const { moves } = search.p;
  const start = generateEveryTier(search, seat);
  const end = moves.size;
  let at = start;
  while (at < end && moves.items[at] !== move) at++;
  moves.size = start;
  if (at < end) search.rules.applyMove(seat, move);
}
