/** Evaluates checked expressions on the opening position, for what is drawn once and for all. */
import { registerSlot } from '../../runtime/blueprint.js';
import type { Game } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/engine/internals.js';
import { GameError } from '../../runtime/errors.js';
import { partsFor } from '../../runtime/engine/parts.js';
import { Machine } from '../../runtime/position/machine.js';
import type { Context } from '../check/context.js';
import { callNative } from '../kernel/evaluate.js';
import { Evaluation, type Value, type World } from '../kernel/evaluate-tree.js';
import type { Expr, Program, Variable } from '../kernel/nodes.js';

export class Studio {
  readonly p: Machine;
  private readonly world: World;

  constructor(
    ctx: Context,
    private readonly program: Program,
    game: Game,
  ) {
    const start = game.create(ctx.names.seat.slice(0, game.seatsFor()[0]), 0);
    const p = (this.p = new Machine(program.blueprint, partsFor(program.blueprint)));
    internalsOf(game).inspect(start, (search) => {
      p.loadImage(search.p.image);
      p.options.set(search.p.options);
    });
    this.world = {
      functions: new Map([...ctx.functions, ...program.functions]),
      machine: () => p,
      geometry: () => program,
      native: (method, values) => callNative(p, method, values),
      charge: () => undefined,
    };
  }

  withSeats<T>(count: number, work: () => T): T {
    return this.p.undoing(() => {
      this.p.write(registerSlot(this.program.blueprint, 'seat_count'), count);
      return work();
    });
  }

  /** A rule may fault in a position that no game reaches. It then has no value. */
  value(expr: Expr, given: readonly (readonly [Variable, number])[]): Value | undefined {
    try {
      this.p.refresh();
      return new Evaluation(this.world, new Map(given)).value(expr);
    } catch (error) {
      if (error instanceof GameError) return undefined;
      throw error;
    }
  }

  /** Cells are numbered from 1 here, as in the kernel. */
  members(expr: Expr, given: readonly (readonly [Variable, number])[]): readonly number[] {
    const value = this.value(expr, given);
    return typeof value === 'object' ? value : [];
  }
}
