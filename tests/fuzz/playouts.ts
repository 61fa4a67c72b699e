/**
 * Follows a playout on the plain evaluator, from the outside. One seed with rising limits gives the positions on its
 * way, and each must be what some legal round makes of the one before.
 */
import { extentOf, GROWN_CELLS, registerSlot, type GameDescriptor } from '../../runtime/descriptor/index.js';
import type { Game, State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { InputError, RuleError } from '../../runtime/errors.js';
import type { CellNumbers } from '../../runtime/position/cell-numbers.js';
import { dividePerft } from '../../runtime/position/perft.js';
import { playout } from '../../runtime/position/playout.js';
import type { Search } from '../../runtime/position/search.js';
import { searchAt } from '../runtime/fixtures/search.js';
import { Disagreement, OutOfTime } from './oracle.js';

/** These last for one action, and are no part of a position. */
const PASSING = ['again', 'turn_skipped', 'refusal'] as const;

export function slotsOf({ p, descriptor }: Search): string {
  const slots = p.s.slice();
  for (const register of PASSING) slots[registerSlot(descriptor, register)] = 0;
  return p.growth ? byName(slots, descriptor, p.growth) : slots.join();
}

/** The slots in use, with each cell's name for its number, which on a board that grows depends on what was tried before. */
function byName(slots: Int32Array, descriptor: GameDescriptor, cells: CellNumbers): string {
  const entries: string[] = [];
  slots.forEach((value, slot) => {
    if (value === 0) return;
    if (slot <= GROWN_CELLS) return void entries.push(`${cells.nameOf(slot)}=${value}`);
    const variable = descriptor.variables.find(
      (it) => slot >= it.slot && slot < it.slot + extentOf(descriptor, it.axes),
    );
    let place = `${slot}`;
    if (variable?.axes.includes('cell')) {
      const stride = extentOf(descriptor, variable.axes.slice(variable.axes.indexOf('cell') + 1));
      const cell = Math.floor((slot - variable.slot) / stride) % (GROWN_CELLS + 1);
      place = `${slot - cell * stride}@${cells.nameOf(cell)}`;
    }
    entries.push(`${place}=${variable?.type === 'cell' ? cells.nameOf(value) : value}`);
  });
  return entries.sort().join(' ');
}

/** Visits the position after each legal round, with its endings judged. */
export function eachSuccessor(search: Search, visit: () => void): void {
  dividePerft(search, 1, 'actions', () => {
    search.p.save();
    search.checkFinalEndings(search.isStuck(), true);
    visit();
    search.p.restore();
  });
}

/** How many of the positions follow each other by legal rounds. */
function follow(search: Search, positions: readonly string[]): number {
  let followed = 0;
  if (positions.length === 0) return followed;
  eachSuccessor(search, () => {
    if (followed === 0 && slotsOf(search) === positions[0]) followed = 1 + follow(search, positions.slice(1));
  });
  return followed;
}

interface Played {
  readonly rounds: number;
  readonly slots: string;
  readonly isOver: boolean;
}

function played(search: Search, seed: number, limit: number): Played {
  return { rounds: playout(search, seed, limit), slots: slotsOf(search), isOver: search.isOver() };
}

const twins = new WeakMap<Game, Game>();

/** One seed must take WebAssembly and TypeScript to the same position, or to the same failure of a rule. Returns the rounds played. */
export function compareBackEnds(game: Game, state: State, seed: number, limit: number): number {
  if (!twins.has(game)) twins.set(game, internalsOf(game).withRules({}));
  const [expected, actual] = [twins.get(game)!, game].map((each) => {
    try {
      const search = searchAt(each, state);
      const end = played(search, seed, limit);
      search.p.refresh();
      return { ...end, hash: search.hash(), score: search.rules.score(1), worth: search.rules.heuristic(1) };
    } catch (error) {
      if (error instanceof RuleError) return error.message;
      throw error;
    }
  });
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    throw Disagreement.over(
      `the back ends' playouts of seed ${seed} from ${game.formatPosition(state)}`,
      expected,
      actual,
    );
  return typeof actual === 'string' ? 0 : actual.rounds;
}

/** Returns how many rounds it followed. */
export function checkPlayout(plain: Game, fast: Game, state: State, seed: number, longest = 24): number {
  const what = (): string => `the playout of seed ${seed} from ${plain.formatPosition(state)}`;
  const run = (game: Game, limit: number): Played => played(searchAt(game, state), seed, limit);
  const whole = run(fast, longest);
  const positions = Array.from({ length: whole.rounds }, (_, round) =>
    round + 1 === whole.rounds ? whole.slots : run(fast, round + 1).slots,
  );
  let followed: number;
  try {
    followed = follow(searchAt(plain, state), positions);
  } catch (error) {
    // A round with too many joint inputs to list cannot be followed.
    throw error instanceof InputError ? new OutOfTime() : error;
  }
  if (followed < whole.rounds)
    throw new Disagreement(`No legal round gives step ${followed + 1} of ${what()}.`);
  if (whole.rounds < longest && !whole.isOver)
    throw new Disagreement(`The game is not over after ${what()}.`);
  return followed;
}
