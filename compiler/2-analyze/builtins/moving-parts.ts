/** A part of the board that turns or slides, with all that stands on it. */
import { badValue } from '../../diagnostics/catalogue/check.js';
import {
  and,
  assign,
  binary,
  call,
  cond,
  constant,
  declare,
  equal,
  fold,
  forEach,
  has,
  isPresent,
  items,
  local,
  lookup,
  loop,
  native,
  not,
  range,
  read,
  returns,
  run,
  text,
  TRUE,
  when,
  write,
} from '../../ir/build.js';
import type { Expr, Statement, Store, Variable } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import { declareEvent, raise } from '../events.js';
import { expect } from '../expression.js';
import { weighted, xOf, yOf } from '../growing-board.js';
import { hold } from '../guarded.js';
import type { Call } from '../names.js';
import { helper, StackCode } from '../stacks.js';
import { TileCode } from '../tiles/code.js';
import { tilingOf, type Tiling } from '../tiles/tiling.js';
import { UNKNOWN } from '../types.js';
import type { Builtins } from './arguments.js';
import { effect } from './effects.js';
import { shapesIn } from '../shapes/shapes.js';
import { unshaped } from '../shapes/effects.js';

const CELLS = { of: 'cell' } as const;

/** The name of a function that `defineMovingParts` writes again, once every field is known. */
function lateName(ctx: Context, wanted: string): string {
  const name = ctx.memo(`late ${wanted}`, () => ctx.claimName(wanted));
  defineMovingParts(ctx);
  return name;
}

const number = (name: string, mutable = false): Variable => ({ name, type: 'number', mutable });

function coordinatesOf({ board, grows }: Context, { points }: Tiling, cell: Expr): Expr[] {
  if (grows) return [xOf(cell), yOf(cell)];
  return [0, 1].map((axis) =>
    board.byCell(`lattice_${'xy'[axis]}`, 'number', (at) => points[at]?.[axis] ?? 0, cell),
  );
}

function cellAt(ctx: Context, { points }: Tiling, x: Expr, y: Expr): Expr {
  if (ctx.grows) return native('cellAt', 'cell', x, y);
  const lowest = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
  const extents = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])) - lowest[axis] + 1);
  const table = ctx.memo('cells by point', () => {
    const cells = new Map(points.map((point, cell) => [point.join(), cell + 1]));
    return tabulate('cell_at_point', extents, (a, b) => cells.get(`${a + lowest[0]},${b + lowest[1]}`) ?? 0);
  });
  const index = [x, y].map((value, axis) => binary('-', value, constant(lowest[axis])));
  const isInside = and(
    ...index.flatMap((value, axis) => [
      binary('>=', value, constant(0)),
      binary('<', value, constant(extents[axis])),
    ]),
  );
  return cond(isInside, lookup(table, 'cell', ...index), constant(0, 'cell'));
}

/** Where a cell goes. Coordinates are multiplied by the number of cells, so that their middle is a whole number. */
function rotated(ctx: Context, tiling: Tiling, cell: Expr, cells: Expr, turns: Expr, site: Expr): Expr {
  return helper(
    ctx,
    'rotated_cell',
    'Where a turn of some cells about their middle takes one.',
    { cell, cells, turns, site },
    'cell',
    (from, set, by, rule) => {
      const [size, sums, at] = [
        number('size'),
        [number('sum_x'), number('sum_y')],
        [number('x', true), number('y', true)],
      ];
      const [held, to] = [number('held'), { name: 'to', type: 'cell' } as const];
      const [first, second] = tiling.turn;
      const turned = (axis: number): Expr =>
        weighted(constant(first[axis]), local(at[0]), constant(second[axis]), local(at[1]));
      const scaled = at.map((value, axis) => binary('+', local(value), local(sums[axis])));
      const isWhole = and(...scaled.map((value) => equal(binary('%', value, local(size)), constant(0))));
      const [x, y] = scaled.map((value) => binary('quotient', value, local(size)));
      const problem = text('These cells do not cover themselves when they are turned about their middle.');
      return [
        when(not(has(set, from)), [returns(from)]),
        declare(
          size,
          fold('count', set, () => TRUE),
        ),
        ...sums.map((sum, axis) =>
          declare(
            sum,
            fold('sum', set, (member) => coordinatesOf(ctx, tiling, member)[axis]),
          ),
        ),
        ...at.map((value, axis) =>
          declare(
            value,
            binary('-', binary('*', coordinatesOf(ctx, tiling, from)[axis], local(size)), local(sums[axis])),
          ),
        ),
        forEach(
          range('number', constant(1), native('modulo', 'number', by, constant(tiling.directions.length))),
          () => [declare(held, turned(0)), assign(at[1], turned(1)), assign(at[0], local(held))],
          'turn',
        ),
        declare(to, cond(isWhole, cellAt(ctx, tiling, x, y), constant(0, 'cell'))),
        returns(
          native('present', 'cell', cond(has(set, local(to)), local(to), constant(0, 'cell')), problem, rule),
        ),
      ];
    },
  );
}

/** The cell at the front of a line comes round to its back. */
function shifted(ctx: Context, cell: Expr, cells: Expr, direction: Expr): Expr {
  const { board } = ctx;
  return helper(
    ctx,
    'shifted_cell',
    'Where a shift of some cells takes one.',
    { cell, cells, direction },
    'cell',
    (from, set, way) => {
      const at: Variable = { name: 'at', type: 'cell', mutable: true };
      const behind = board.step(local(at), board.reverse(way));
      return [
        when(not(has(set, from)), [returns(from)]),
        when(has(set, board.step(from, way)), [returns(board.step(from, way))]),
        declare(at, from),
        // No line is longer than the set, even where a board forks or comes round.
        forEach(set, () => [when(not(has(set, behind)), [returns(local(at))]), assign(at, behind)]),
        returns(local(at)),
      ];
    },
  );
}

/** Goes round each cycle of cells, exchanging its first with each of the others. */
function permuted({ scope, span }: Call, cells: Expr, image: (cell: Expr) => Expr): Statement[] {
  const { ctx, me } = scope;
  const event = declareEvent(ctx, 'carried_along', [
    { name: 'from', type: 'cell' },
    { name: 'to', type: 'cell' },
  ]);
  const done: Variable = { name: 'done', type: CELLS, mutable: true };
  const next: Variable = { name: 'next', type: 'cell', mutable: true };
  const problem = text('Two of these cells would move to the same one.');
  const torn = 'A piece with a shape cannot be carried along with a part of the board.';
  return [
    ...(shapesIn(ctx) ? [forEach(cells, (cell) => [run(unshaped(scope, cell, torn, span))], 'cell')] : []),
    // Empty cells are told of too, since a seat may not see which they are.
    when(native('recording', 'boolean'), [
      forEach(cells, (cell) => [raise(ctx, event, me, [cell, image(cell)])], 'cell'),
    ]),
    declare(done, items('cell')),
    forEach(
      cells,
      (first) => [
        when(not(has(local(done), first)), [
          declare(next, image(first)),
          loop(binary('!=', local(next), first), [
            run(
              native(
                'present',
                'cell',
                cond(has(local(done), local(next)), constant(0, 'cell'), local(next)),
                problem,
                text(ctx.site(scope.rule, span)),
              ),
            ),
            assign(done, { op: 'union', type: CELLS, sets: [local(done), items('cell', local(next))] }),
            run(call(lateName(ctx, 'exchange_contents'), 'void', first, local(next))),
            assign(next, image(local(next))),
          ]),
        ]),
      ],
      'first',
    ),
  ];
}

/** Tiles that look the same have the same facing, unless a marker tells their features apart. */
function turnTiles(ctx: Context, cell: Expr, turns: Expr): Statement[] {
  const tiles = TileCode.of(ctx);
  if (!tiles) return [];
  const { facing, directions } = tiles.tiles;
  const turn = (valueOf: (store: Store) => Expr, set: (value: Expr) => Statement): Statement => {
    const period = tiles.periodOf(binary('>>', valueOf(ctx.board.store), constant(ctx.ownerBits), 'kind'));
    const marked = ctx.variables.find(
      ({ role, store, declaration }) => role === 'field' && store.name === 'marked' && !declaration,
    )?.store;
    const round = marked ? cond(isPresent(valueOf(marked)), constant(directions.length), period) : period;
    return when(isPresent(period), [
      set(native('modulo', 'number', binary('+', valueOf(facing), turns), round)),
    ]);
  };
  const below = (store: Store): Store => ctx.stacks!.arrays.find(({ top }) => top === store)!.below;
  const buried =
    ctx.stacks &&
    forEach(
      range('number', constant(1), read(ctx.stacks.counts, cell)),
      (level) => [
        turn(
          (store) => read(below(store), cell, level),
          (value) => write(below(facing), [cell, level], value),
        ),
      ],
      'level',
    );
  return [
    turn(
      (store) => read(store, cell),
      (value) => write(facing, [cell], value),
    ),
    ...(buried ? [buried] : []),
  ];
}

/** Defines the two functions that read every field. A rule that speaks of markers may yet add to those. */
export function defineMovingParts(ctx: Context): void {
  const [exchange, turn] = ['exchange_contents', 'turn_tiles'].map((name) =>
    ctx.recall<string>(`late ${name}`),
  );
  const [a, b]: Variable[] = ['first', 'second'].map((name) => ({ name, type: 'cell', present: true }));
  const turns = number('turns');
  if (turn)
    ctx.define(
      turn,
      'Turns the tiles on a cell.',
      [a, turns],
      'void',
      turnTiles(ctx, local(a), local(turns)),
    );
  if (!exchange) return;
  const stores = [
    ctx.board.store,
    ...ctx.variables.filter(({ role }) => role === 'field').map(({ store }) => store),
  ];
  ctx.define(exchange, "Exchanges two cells' pieces, with no event.", [a, b], 'void', [
    ...stores.flatMap((store) => {
      const held: Variable = { name: 'held', type: store.type };
      return [
        declare(held, read(store, local(a))),
        write(store, [local(a)], read(store, local(b))),
        write(store, [local(b)], local(held)),
      ];
    }),
    ...(StackCode.of(ctx)?.exchange(local(a), local(b)) ?? []),
  ]);
}

function tilingFor({ scope: { ctx }, name, span }: Call): Tiling | undefined {
  const tiling = tilingOf(ctx);
  if (!tiling)
    ctx.fail(
      badValue(`"${name}" needs a board of squares or hexagons.`, 'On a ring, use shift(cells, direction).'),
      span,
    );
  return tiling;
}

const ruleOf = ({ scope, span }: Call): Expr => text(scope.ctx.site(scope.rule, span));

function checkRotate(site: Call): Statement[] {
  const { scope, args } = site;
  const { ctx } = scope;
  const tiling = tilingFor(site);
  const statements: Statement[] = [];
  const cells = hold(statements, expect(scope, args[0], CELLS), 'cells');
  const turns = hold(statements, args.length > 1 ? expect(scope, args[1], 'number') : constant(1), 'turns');
  if (!tiling) return [];
  const turning = ctx.tiles
    ? [forEach(cells, (cell) => [run(call(lateName(ctx, 'turn_tiles'), 'void', cell, turns))], 'cell')]
    : [];
  return [
    ...statements,
    ...permuted(site, cells, (cell) => rotated(ctx, tiling, cell, cells, turns, ruleOf(site))),
    ...turning,
  ];
}

function checkShift(site: Call): Statement[] {
  const { scope, args } = site;
  const statements: Statement[] = [];
  const cells = hold(statements, expect(scope, args[0], CELLS), 'cells');
  const direction = hold(statements, expect(scope, args[1], 'direction'), 'direction');
  return [...statements, ...permuted(site, cells, (cell) => shifted(scope.ctx, cell, cells, direction))];
}

export function movingPartBuiltins(): Builtins {
  return {
    rotate: effect('rotate(cells) or rotate(cells, turns)', [1, 2], checkRotate),
    shift: effect('shift(cells, direction)', [2, 2], checkShift),
    rotated: {
      usage: 'rotated(cell, cells, turns)',
      arity: [3, 3],
      call(site) {
        const { scope, args } = site;
        const tiling = tilingFor(site);
        const given = [
          expect(scope, args[0], 'cell'),
          expect(scope, args[1], CELLS),
          expect(scope, args[2], 'number'),
        ] as const;
        return tiling ? rotated(scope.ctx, tiling, ...given, ruleOf(site)) : UNKNOWN;
      },
    },
    shifted: {
      usage: 'shifted(cell, cells, direction)',
      arity: [3, 3],
      call: ({ scope, args }) =>
        shifted(
          scope.ctx,
          expect(scope, args[0], 'cell'),
          expect(scope, args[1], CELLS),
          expect(scope, args[2], 'direction'),
        ),
    },
  };
}
