import { writeFullKey } from '../search/full-key.js';
import { Evaluator } from '../search/evaluator.js';
import { isOneSide, natives, type Search } from '../../runtime/index.js';
import { LimitMet } from './contract.js';

const NODES_PER_CHECK = 4096;

/** Walks the game tree within a limit on nodes. Seats are numbered from 1. */
export class Walker {
  nodes = 0;
  readonly evaluator: Evaluator;
  readonly key = new Int32Array(2);
  /** Where a rule counts repetitions, what follows a position depends on the way there. */
  readonly dependsOnRoute: boolean;
  readonly isOneSide: boolean;

  constructor(
    readonly search: Search,
    private readonly mostNodes: number,
    /** Called now and then. It may throw, to stop the search. */
    private readonly checkStop?: () => void,
  ) {
    this.evaluator = new Evaluator(search);
    this.dependsOnRoute = search.descriptor.remembersPositions;
    this.isOneSide = isOneSide(search.p);
  }

  make(seat: number, move: number): void {
    if (this.nodes >= this.mostNodes) throw new LimitMet('nodes');
    if (++this.nodes % NODES_PER_CHECK === 0) this.checkStop?.();
    this.search.make(seat, move);
  }

  /** Appends the legal moves to the buffer and returns how many, which is 0 if the game turns out to be over. */
  expand(): number {
    const { search } = this;
    if (search.isOver()) return 0;
    const start = search.p.moves.size;
    const count = search.generate(search.turn());
    search.checkFinalEndings(count === 0, true);
    if (search.isOver()) search.p.moves.size = start;
    else if (count === 0) natives.fail('The game is stuck, with no action and no ending.', 'end', 'stuck');
    return search.p.moves.size - start;
  }

  /** The legal moves in their stable order. */
  moves(): Int32Array {
    const { p } = this.search;
    const start = p.moves.size;
    const end = start + this.expand();
    p.moves.size = start;
    return p.moves.items.slice(start, end).sort();
  }

  /** The first seat's result. A rival's must be the opposite. */
  result(): number {
    const { evaluator } = this;
    const result = evaluator.result(1);
    if (!this.isOneSide && evaluator.result(2) !== -result) throw new LimitMet('shared');
    return result;
  }

  margin(): number {
    const { p, rules } = this.search;
    p.refresh();
    if (this.search.seatCount() === 1) return rules.score(1);
    return this.isOneSide ? (rules.score(1) + rules.score(2)) / 2 : rules.score(1) - rules.score(2);
  }

  updateKey(): void {
    writeFullKey(this.search.p, this.key);
  }
}
