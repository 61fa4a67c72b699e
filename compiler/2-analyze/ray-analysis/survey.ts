/** Follows one ray over the bare board, from every cell and for every seat. */
import type { Pose } from '../../../runtime/index.js';
import { ACCEPT, automatonOf, explore, type Automaton } from '../../ir/paths/automaton.js';
import type { Context } from '../context.js';
import type { Ray } from '../model.js';
import { ANY_CONTENT, cellTestOf, contentBit, type CellTest, type Seating } from './tests.js';

export class Survey {
  readonly automaton: Automaton;
  readonly origin: CellTest;
  readonly landing: CellTest;
  /** By state, for those that test. */
  readonly tests: readonly (CellTest | undefined)[];

  static of(ctx: Context, ray: Ray): Survey {
    const surveys = ctx.memo('surveys', () => new Map<Ray, Survey>());
    if (!surveys.has(ray)) surveys.set(ray, new Survey(ctx, ray));
    return surveys.get(ray)!;
  }

  private constructor(
    private readonly ctx: Context,
    private readonly ray: Ray,
  ) {
    const { me, from, to } = ray;
    this.automaton = automatonOf(ray.path);
    this.origin = cellTestOf(ctx, ray.origin, me, { ...from }, from);
    this.landing = cellTestOf(ctx, ray.landing, me, from, to);
    this.tests = this.automaton.states.map(({ path }) =>
      path?.op === 'test' ? cellTestOf(ctx, path.test, me, from, path.binds) : undefined,
    );
  }

  /** The frames that may map the ray. A piece that remembers another seat's may have any. */
  framesFor(seating: Seating): number[] {
    const { frames } = this.ctx.board;
    return this.ray.facing.op === 'local' || frames.length === 1
      ? [seating.frame]
      : [...frames.keys()].slice(1);
  }

  mayStart(seating: Seating, from: number): boolean {
    return (this.origin(seating, from, from).may & contentBit('friend')) !== 0;
  }

  /** Visits the states that some position lets a walk into. */
  explore(seating: Seating, from: number, visit: (state: number, at: Pose) => boolean): void {
    for (const frame of this.framesFor(seating))
      explore(
        this.ctx.board.geometry,
        this.automaton,
        frame,
        from,
        (state, at) => visit(state, at) && this.tests[state]?.(seating, from, at.cell).may !== 0,
      );
  }

  /** The cells on which it can end, and those on which it can take, in some position. */
  possibleCells(seating: Seating, from: number): { ends: number[]; taken: number[] } {
    const [ends, taken] = [new Set<number>(), new Set<number>()];
    if (this.mayStart(seating, from))
      this.explore(seating, from, (state, { cell }) => {
        if (state === ACCEPT && this.landing(seating, from, cell).may !== 0) ends.add(cell);
        if (this.automaton.states[state].path?.op === 'take') taken.add(cell);
        return true;
      });
    return { ends: [...ends], taken: [...taken] };
  }

  /** The cells on which it ends whenever they are empty, whatever else stands on the board. */
  certainEnds(seating: Seating, from: number): number[] {
    const ends = new Set<number>();
    const starts = (this.origin(seating, from, from).must & contentBit('friend')) !== 0;
    if (starts && this.framesFor(seating).length === 1)
      this.explore(seating, from, (state, { cell }) => {
        if (state === ACCEPT && this.landing(seating, from, cell).must & contentBit('empty')) ends.add(cell);
        return (this.tests[state]?.(seating, from, cell).must ?? ANY_CONTENT) === ANY_CONTENT;
      });
    return [...ends];
  }
}
