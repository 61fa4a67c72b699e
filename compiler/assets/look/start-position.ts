/** Evaluates checked expressions on the opening position, for what is drawn once and for all. */
import {
  GameError,
  internalsOf,
  MutablePosition,
  partsFor,
  registerSlot,
  type Game,
} from '../../../runtime/index.js';
import type { Context } from '../../2-analyze/context.js';
import { callNative } from '../../ir/natives.js';
import { Evaluation, type Value, type Environment } from '../../ir/evaluate-tree.js';
import type { Expr, Program, Variable } from '../../ir/nodes.js';

export class StartPosition {
  readonly p: MutablePosition;
  private readonly env: Environment;

  constructor(
    ctx: Context,
    private readonly program: Program,
    game: Game,
  ) {
    const start = game.create(ctx.names.seat.slice(0, game.seatsFor()[0]), 0);
    const p = (this.p = new MutablePosition(program.descriptor, partsFor(program.descriptor)));
    internalsOf(game).inspect(start, (search) => {
      p.loadImage(search.p.image);
      p.options.set(search.p.options);
    });
    this.env = {
      functions: new Map([...ctx.functions, ...program.functions]),
      position: () => p,
      geometry: () => program,
      native: (method, values) => callNative(p, method, values),
      charge: () => undefined,
    };
  }

  withSeats<T>(count: number, work: () => T): T {
    return this.p.undoing(() => {
      this.p.write(registerSlot(this.program.descriptor, 'seat_count'), count);
      return work();
    });
  }

  /** A rule may fault in a position that no game reaches. It then has no value. */
  value(expr: Expr, given: readonly (readonly [Variable, number])[]): Value | undefined {
    try {
      this.p.refresh();
      return new Evaluation(this.env, new Map(given)).value(expr);
    } catch (error) {
      if (error instanceof GameError) return undefined;
      throw error;
    }
  }

  /** Cells are numbered from 1 here, as in the IR. */
  members(expr: Expr, given: readonly (readonly [Variable, number])[]): readonly number[] {
    const value = this.value(expr, given);
    if (typeof value !== 'object') return [];
    // What is drawn once and for all can only lie on the cells that have names from the start.
    const { growth, names } = this.program.descriptor;
    return growth ? value.filter((cell) => cell <= names.cell.length) : value;
  }
}
