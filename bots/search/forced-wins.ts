/**
 * Searches a game of two rivals to its very end, which settles a small game or an ending where playouts mislead.
 * Seats are numbered from 1.
 */
import type { Search } from '../../runtime/index.js';
import { writeFullKey } from './full-key.js';
import { Evaluator } from './evaluator.js';

/** A line that offers more moves in all is too wide to search, or goes round in a circle, where a win need not come nearer. */
const MOST_MOVES_ON_LINE = 400;

/** Whether one seat can force a win. Each answer is undefined once the search has given up. */
export class ForcedWins {
  /** The positions visited. */
  positions = 0;
  hasGivenUp = false;
  private readonly evaluator: Evaluator;
  private readonly known = new Map<number, boolean>();
  private readonly key = new Int32Array(2);

  constructor(
    private readonly search: Search,
    private readonly winner: number,
    private readonly mostPositions: number,
  ) {
    this.evaluator = new Evaluator(search);
  }

  after(move: number, movesOnLine = 0): boolean | undefined {
    const { search } = this;
    this.hasGivenUp ||= this.positions >= this.mostPositions || movesOnLine > MOST_MOVES_ON_LINE;
    if (this.hasGivenUp) return undefined;
    this.positions++;
    search.make(search.turn(), move);
    const wins = this.fromHere(movesOnLine);
    search.unmake();
    return wins;
  }

  private fromHere(movesOnLine: number): boolean | undefined {
    const { search, known, key } = this;
    writeFullKey(search.p, key);
    const id = (key[0] >>> 11) * 2 ** 32 + (key[1] >>> 0);
    const wins = known.get(id) ?? this.tryMoves(movesOnLine);
    // Where a rule counts repetitions, what follows a position depends on the way there.
    if (wins !== undefined && !search.descriptor.remembersPositions) known.set(id, wins);
    return wins;
  }

  private tryMoves(movesOnLine: number): boolean | undefined {
    const { search, winner } = this;
    const moves = search.list(search.turn());
    search.checkFinalEndings(moves.length === 0, true);
    if (search.isOver() || moves.length === 0) return this.evaluator.winners() === 1 << (winner - 1);
    const isWinnersTurn = search.turn() === winner;
    for (const move of moves) {
      const wins = this.after(move, movesOnLine + moves.length);
      if (wins === undefined || wins === isWinnersTurn) return wins;
    }
    return !isWinnersTurn;
  }
}
