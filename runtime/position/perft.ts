import { InputError, quoted } from '../errors.js';
import type { Float } from './bits.js';
import { EveryChance } from './chance.js';
import type { MutablePosition } from './mutable-position.js';
import type { Search } from './search.js';

export const DEEPEST_PERFT = 1000;

/** `actions` counts each round, `turns` whole turns, and `distinct-turns` merges routes to one position. */
export type PerftMode = 'actions' | 'turns' | 'distinct-turns';

/** One seat's move in a round. */
export type Input = readonly [seat: number, move: number];

/** Counts the game tree below a position, and leaves the position as it was. */
export function perft(search: Search, depth: number, mode: PerftMode): number {
  return depth === 0 ? 1 : dividePerft(search, depth, mode, () => undefined);
}

/** As `perft`, and tells `report` the count below each first round. */
export function dividePerft(
  search: Search,
  depth: number,
  mode: PerftMode,
  report: (inputs: readonly Input[], count: number) => void,
): number {
  if (!Number.isInteger(depth) || depth < 1 || depth > DEEPEST_PERFT) {
    throw new InputError(
      `A perft depth is a whole number up to ${DEEPEST_PERFT}, and ${quoted(depth)} is not.`,
    );
  }
  const { p, descriptor } = search;
  const simple = !descriptor.drawsInPlay && !descriptor.meta.hasSimultaneousPlay;
  const counter = new TreeCounter(search, mode, simple && mode === 'actions');
  let total = 0;
  try {
    p.undoing(() => {
      const seen = new Set<number>();
      eachRound(search, (inputs) => {
        const count = counter.countAfterRound(depth, seen, 0);
        report(inputs, count);
        total += count;
      });
    });
  } finally {
    p.chance = p.random;
    p.moves.size = 0;
  }
  return total;
}

/** The common case, with one seat to move and no chance. It allocates nothing, and counts the last ply in bulk, without making its moves. */
export function countActions(search: Search, depth: number): Float {
  if (depth === 1) return countLastPly(search);
  if (search.isOver()) return 0;
  const { p } = search;
  const seat = search.turn();
  const start = p.moves.size;
  const end = start + search.generate(seat);
  if (end > start) search.checkFinalEndings(false, false);
  let total: Float = 0;
  if (!search.isOver()) {
    for (let i = start; i < end; i++) {
      search.make(seat, p.moves.items[i]);
      total += depth === 2 ? countLastPly(search) : countActions(search, depth - 1);
      search.unmake();
    }
  }
  p.moves.size = start;
  return total;
}

function countLastPly(search: Search): number {
  if (search.isOver()) return 0;
  const count = search.count(search.turn());
  if (count > 0) search.checkFinalEndings(false, false);
  return search.isOver() ? 0 : count;
}

/** Runs `work`, which takes back all that it does and reads no hash, without keeping the hash or the history. */
function unhashed(p: MutablePosition, work: () => number): number {
  const { hashing } = p;
  p.hashing = 0;
  try {
    return p.undoing(work);
  } finally {
    p.hashing = hashing;
  }
}

class TreeCounter {
  constructor(
    private readonly search: Search,
    private readonly mode: PerftMode,
    private readonly quick: boolean,
  ) {}

  /** Counts below a round just made, which is the first of `depth` and the latest of `steps` in its turn. */
  countAfterRound(depth: number, seen: Set<number>, steps: number): number {
    const { search, mode } = this;
    if (mode !== 'actions' && search.keptTurn() && !search.isOver()) {
      if (steps > DEEPEST_PERFT / 2)
        throw new InputError('A turn can go on without end, so count actions instead.');
      let total = 0;
      const goesOn = eachRound(search, () => (total += this.countAfterRound(depth, seen, steps + 1)));
      if (goesOn) return total;
    }
    if (mode === 'distinct-turns') {
      if (seen.has(search.hash())) return 0;
      seen.add(search.hash());
    }
    if (depth === 1) return 1;
    if (this.quick) {
      const count = (): number => search.countActions(depth - 1);
      return search.descriptor.indexes?.hashOnlyAdjudicates ? unhashed(search.p, count) : count();
    }
    let total = 0;
    const seenBelow = mode === 'distinct-turns' ? new Set<number>() : seen;
    eachRound(search, () => (total += this.countAfterRound(depth - 1, seenBelow, 0)));
    return total;
  }
}

/** Makes each possible round in turn, for every way that its chance can fall. Returns whether there was any. */
function eachRound(search: Search, visit: (inputs: readonly Input[]) => void): boolean {
  const { p, rules } = search;
  const rounds = possibleRounds(search);
  if (rounds.length > 0) search.checkFinalEndings(false, false);
  if (rounds.length === 0 || search.isOver()) return false;
  const chance = p.parts.chance && new EveryChance();
  for (const inputs of rounds) {
    do {
      if (chance) p.chance = chance;
      if (inputs.length === 1) search.make(inputs[0][0], inputs[0][1]);
      else {
        p.save();
        search.applyTogether(inputs.flat());
        rules.advance(search.turn());
      }
      visit(inputs);
      search.unmake();
    } while (chance?.next());
  }
  return true;
}

const MOST_JOINT_INPUTS = 1_000_000;

function possibleRounds(search: Search): Input[][] {
  const bySeat: Input[][] = [];
  for (let seat = 1; seat <= search.seatCount(); seat++) {
    if (!search.mayAct(seat)) continue;
    const inputs = Array.from(search.list(seat), (move): Input => [seat, move]);
    if (inputs.length > 0) bySeat.push(inputs);
  }
  if (search.whoActs() !== 'all' || bySeat.length === 0) return bySeat.flat().map((input) => [input]);
  if (bySeat.reduce((product, inputs) => product * inputs.length, 1) > MOST_JOINT_INPUTS) {
    throw new InputError(`One round has over ${MOST_JOINT_INPUTS} joint inputs, too many to count.`);
  }
  return bySeat.reduce<Input[][]>(
    (rounds, inputs) => rounds.flatMap((round) => inputs.map((i) => [...round, i])),
    [[]],
  );
}
