/** Writes the functions that list a ray's routes. They drive the runtime's `Routes` through the ray's automaton. */
import type { Pose } from '../../runtime/index.js';
import type { Context } from '../2-analyze/context.js';
import type { Ray } from '../2-analyze/model.js';
import { forksOf } from '../2-analyze/ray-analysis/forks.js';
import { routeFunctions, routeFunctionsOf, type RouteFunctions } from '../2-analyze/rules/routes.js';
import { applyRay, frameOfRay } from '../2-analyze/walks.js';
import {
  and,
  assign,
  binary,
  call,
  constant,
  declare,
  dispatch,
  equal,
  forEach,
  isPresent,
  items,
  local,
  loop,
  native,
  returns,
  run,
  runNative,
  text,
  when,
} from '../ir/build.js';
import { ROUTE_ENTRY } from '../ir/evaluate.js';
import type { Expr, SetTable, Statement, Variable } from '../ir/nodes.js';
import { substitute } from '../ir/traverse.js';
import { ACCEPT, automatonOf, posesAfterStep, type State, type Step } from '../ir/paths/automaton.js';
import { cellBitsOf } from '../ir/paths/route.js';
import { defineFunction, letting, type Lowering } from './lowering.js';

const ENDS = { me: 'seat', 'from?': 'cell', 'to?': 'cell' } as const;
const NO_CELL = constant(0, 'cell');

export function defineRoutes(lowering: Lowering): void {
  const { ctx, game } = lowering;
  if (game.actions.some(({ forking }) => forking.length > 0)) defineTraceRoute(lowering);
  for (const functions of routeFunctionsOf(ctx).values()) {
    defineCount(ctx, functions);
    defineCells(ctx, functions);
  }
}

/** The steps of one ray as tables of poses. A pose is `heading << cellBits | cell`, and heading 0 is none. */
class Poses {
  private readonly headings = [''];
  private readonly tables = new Map<string, SetTable>();
  readonly cellBits: number;

  constructor(
    private readonly ctx: Context,
    steps: readonly Step[],
  ) {
    this.cellBits = cellBitsOf(ctx.board.topology);
    const distinct = new Map(steps.map((step) => [JSON.stringify(step), step]));
    // A turn may find a heading from which another turn finds more.
    for (let known = 0; known < this.headings.length;) {
      known = this.headings.length;
      for (const [key, step] of distinct) this.tables.set(key, this.tabulate(step));
    }
  }

  after(step: Step, frame: Expr, pose: Expr, cell: Expr): Expr {
    const table = this.tables.get(JSON.stringify(step))!;
    return {
      op: 'listed',
      type: { of: 'number' },
      table,
      index: step.op === 'step' ? [frame, cell] : [pose],
    };
  }

  private tabulate(step: Step): SetTable {
    const { geometry } = this.ctx.board;
    const cells = geometry.topology.cells.length;
    const row = (frame: number, at: Pose): number[] =>
      at.cell === 0 || at.cell > cells
        ? []
        : [...new Set(posesAfterStep(geometry, step, frame, at).map((pose) => this.numberOf(pose)))];
    const rows = (length: number, frame: number, heading: string): number[][] =>
      Array.from({ length }, (_, cell) => row(frame, { cell, heading }));
    if (step.op === 'step') {
      const sets = geometry.frames.flatMap((_, frame) => rows(cells + 1, frame, ''));
      return { name: 'route_steps', extents: [geometry.frames.length, cells + 1], sets };
    }
    const sets = [...this.headings].flatMap((heading) => rows(1 << this.cellBits, 0, heading));
    return { name: 'route_turns', extents: [sets.length], sets };
  }

  private numberOf({ cell, heading }: Pose): number {
    if (!this.headings.includes(heading)) this.headings.push(heading);
    return (this.headings.indexOf(heading) << this.cellBits) | cell;
  }
}

function defineCount(ctx: Context, { ray, count, cells }: RouteFunctions): void {
  const tracksSteps = cells.passed !== undefined && !forksOf(ctx, ray).wanders;
  defineFunction(ctx, count, ray.about, ENDS, 'number', (me, from, to) => {
    const { states, start } = automatonOf(applyRay(ray, ray.path, me, from));
    const poses = new Poses(
      ctx,
      states.flatMap(({ path }) => (path?.op === 'step' || path?.op === 'turn' ? [path] : [])),
    );
    const cellOf = (pose: Expr): Expr => binary('&', pose, constant((1 << poses.cellBits) - 1), 'cell');
    const goOn = (state: number, pose: Expr, step = NO_CELL, take = NO_CELL): Statement =>
      runNative('routes.goOn', constant(state), pose, step, take);
    const act = ({ path, next }: State, id: number, pose: Expr, cell: Expr): Statement[] => {
      if (id === ACCEPT) return [when(equal(cell, to), [runNative('routes.arrive')])];
      if (!path) return next.map((state) => goOn(state, pose));
      if (path.op === 'take') return [goOn(next[0], pose, NO_CELL, cell)];
      if (path.op === 'test')
        return [when(substitute([path.test], new Map([[path.binds, cell]]))[0], [goOn(next[0], pose)])];
      const targets = poses.after(path, frameOfRay(ctx, ray, me, from), pose, cell);
      return [forEach(targets, (target) => [goOn(next[0], target, cellOf(target))], 'target')];
    };
    const state: Variable = { name: 'state', type: 'number', mutable: true };
    const next = native('routes.next', 'number');
    return [
      runNative('routes.open', constant(start), from, constant(Number(tracksSteps))),
      declare(state, next),
      loop(binary('>=', local(state), constant(0)), [
        runNative('spend', text(ray.about)),
        ...letting('pose', native('routes.pose', 'number'), (pose) =>
          letting('cell', cellOf(pose), (cell) =>
            dispatch(
              local(state),
              0,
              states.map((one, id) => act(one, id, pose, cell)),
            ),
          ),
        ),
        assign(state, next),
      ]),
      returns(native('routes.close', 'number')),
    ];
  });
}

function picking({ count }: RouteFunctions, me: Expr, from: Expr, to: Expr, route: Expr): Statement[] {
  return [run(call(count, 'number', me, from, to)), runNative('routes.pick', route)];
}

function defineCells(ctx: Context, functions: RouteFunctions): void {
  const type = { of: 'cell' } as const;
  for (const [way, name] of Object.entries(functions.cells)) {
    defineFunction(
      ctx,
      name,
      functions.ray.about,
      { ...ENDS, route: 'number' },
      type,
      (me, from, to, route) => {
        const [cells, index]: Variable[] = [
          { name: way, type, mutable: true },
          { name: 'index', type: 'number', mutable: true },
        ];
        const cell = native('routes.cell', 'cell', local(index), constant(Number(way === 'taken')));
        return [
          ...picking(functions, me, from, to, route),
          declare(cells, items('cell')),
          declare(index, constant(0)),
          loop(isPresent(cell), [
            ...letting('cell', cell, (next) => [
              assign(cells, { op: 'union', type, sets: [local(cells), items('cell', next)] }),
            ]),
            assign(index, binary('+', local(index), constant(1))),
          ]),
          returns(local(cells)),
        ];
      },
    );
  }
}

function defineTraceRoute({ ctx, game, encoding }: Lowering): void {
  const about = 'Picks the route of a move in `MutablePosition.routes`, and gives its ray.';
  defineFunction(ctx, ROUTE_ENTRY, about, { me: 'seat', move: 'number' }, 'number', (me, move) => [
    ...game.actions.flatMap((action) => {
      const decoded = encoding.decode(action, me, move);
      const valueOf = (wanted: Variable): Expr =>
        decoded[action.args.findIndex(({ variable }) => variable === wanted)];
      const tracing = (ray: Ray): Statement =>
        when(
          and(
            equal(encoding.actionOf(move), constant(action.id - 1)),
            equal(valueOf(action.piece), constant(ray.kind, 'kind')),
            equal(valueOf(action.ray), constant(ray.id, 'ray')),
          ),
          [
            ...picking(routeFunctions(ctx, ray), me, decoded[0], decoded[1], valueOf(action.route)),
            returns(constant(ray.id)),
          ],
        );
      return action.rays.filter(({ kind }) => action.forking.includes(kind)).map(tracing);
    }),
    runNative('routes.pick', constant(-1)),
    returns(constant(0)),
  ]);
}
