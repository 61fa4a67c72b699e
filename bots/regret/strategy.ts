/** A mixed strategy in a table, with a row for each action in each situation that a seat can tell apart. */
import { scramble, type RandomGenerator, type Search } from '../../runtime/index.js';
import { Moves } from '../features/moves.js';
import { observationsOf, type Observation } from '../features/observation.js';
import { Kernels, type Exports } from '../kernels/kernels.js';
import type { Weights } from '../model/model.js';
import type { Rows } from '../model/tables.js';

/** A row's two weights: its regret, and its sum over the strategies so far. */
export const [REGRET, AVERAGE] = [0, 1];
/** A situation that came up less often is left to the search. */
const FEWEST_VISITS = 20;

export function drawFrom(odds: readonly number[], generator: RandomGenerator): number {
  let ticket = (generator.next() >>> 0) * 2 ** -32;
  let index = 0;
  while (index < odds.length - 1 && (ticket -= odds[index]) >= 0) index++;
  return index;
}

export class Strategy {
  readonly moves: Moves;
  readonly table: Rows;
  private readonly run: Exports;
  private readonly observations: Observation[];

  constructor(
    private readonly search: Search,
    { regrets, memory }: Weights,
  ) {
    this.table = regrets;
    this.run = Kernels.on(memory).run;
    this.moves = new Moves(search.descriptor);
    this.observations = observationsOf(search);
  }

  /** By move: its row, or -1. */
  rowsOf(seat: number, moves: Int32Array, grows: boolean): number[] {
    const situation = this.observations[seat].key();
    return Array.from(moves, (move) => {
      const key = scramble(situation + this.moves.key(move));
      return grows
        ? this.run.claimRow(this.table.address, key, 0)
        : this.run.findRow(this.table.address, key);
    });
  }

  /** In proportion to one of the rows' weights where that is positive, or else even. */
  oddsOf(rows: readonly number[], column: number): number[] {
    const weights = rows.map((row) => (row < 0 ? 0 : Math.max(0, this.table.weights[2 * row + column])));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => (total > 0 ? weight / total : 1 / rows.length));
  }

  /** By the average strategy, with a share of random slips. Undefined in a situation that was not learnt. */
  choose(seat: number, among: Int32Array, generator: RandomGenerator, slips: number): number | undefined {
    const moves = this.moves.distinct(among);
    const rows = this.rowsOf(seat, moves, false);
    if (rows.some((row) => row < 0 || this.table.visits[row] < FEWEST_VISITS)) return undefined;
    const odds = this.oddsOf(rows, AVERAGE).map((share) => (1 - slips) * share + slips / rows.length);
    return moves[drawFrom(odds, generator)];
  }
}
