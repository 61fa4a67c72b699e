import {
  and,
  binary,
  cond,
  constant,
  equal,
  filter,
  fold,
  gather,
  has,
  isPresent,
  items,
  not,
  sharing,
  TRUE,
} from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import { asSet, coerce } from '../coerce.js';
import type { Context } from '../context.js';
import { checkValue, expect } from '../expression.js';
import type { Call } from '../names.js';
import { bestOf } from '../operators.js';
import { innerType } from '../types.js';
import type { Builtins } from './arguments.js';
import { checkStep } from './step.js';
import { directionsOf } from './topology.js';
import { eachOf } from '../sites/relations.js';
import { onAnySite } from '../sites/sorts.js';
import { hasWalls, openNeighbours, openStep } from '../sites/walls.js';
import { TileCode } from '../tiles/code.js';
import { groupBy, lineBy, spread } from '../../ir/spell-board.js';

type Test = (cell: Expr) => Expr;

const CELLS = { of: 'cell' } as const;
const DIRECTIONS = { of: 'direction' } as const;

/** The cells after `cell` in one direction, while they pass a test. On a ring it stops short of `cell`. */
function runFrom(ctx: Context, cell: Expr, direction: Expr, test: Test): Expr {
  const { board } = ctx;
  const passes: Test = (at) => (board.hasRings ? and(binary('!=', at, cell), test(at)) : test(at));
  return spread('chain', openStep(ctx, cell, direction), (at) => openStep(ctx, at, direction), passes);
}

function checkRun(call: Call, use: (run: Expr, cell: Expr, direction: Expr) => Expr): Expr {
  const { scope, args } = call;
  const within = expect({ ...scope, effects: 'none' }, args[2], CELLS);
  return sharing(expect(scope, args[0], 'cell'), 'start', (cell) =>
    sharing(expect(scope, args[1], 'direction'), 'direction', (direction) =>
      use(
        runFrom(scope.ctx, cell, direction, (at) => has(onAnySite(scope.ctx, within), at)),
        cell,
        direction,
      ),
    ),
  );
}

export function headingsIn(ctx: Context, directions: Expr): string[] | undefined {
  if (directions.op !== 'items') return undefined;
  const headings = directions.items.map((item) =>
    item.op === 'const' ? ctx.names.direction[item.value - 1] : undefined,
  );
  return headings.every((heading) => heading !== undefined) ? headings : undefined;
}

/** Gives the cells next to a cell, in these directions or else in the adjacent ones. */
function linksBy(ctx: Context, directions: Expr | undefined): (cell: Expr) => Expr {
  const headings = directions && headingsIn(ctx, directions);
  if (directions && !headings)
    return (cell) =>
      gather(directions, (direction) => items('cell', openStep(ctx, cell, direction)), 'direction');
  return (cell) => openNeighbours(ctx, cell, headings);
}

function directionsAt({ scope, args }: Call, index: number): Expr | undefined {
  return args.length > index ? expect({ ...scope, effects: 'none' }, args[index], DIRECTIONS) : undefined;
}

function checkNeighbours(call: Call): Expr {
  const around = linksBy(call.scope.ctx, directionsAt(call, 1));
  return eachOf(expect(call.scope, call.args[0], CELLS), around);
}

function checkBorder(call: Call): Expr {
  const around = linksBy(call.scope.ctx, directionsAt(call, 1));
  return sharing(expect(call.scope, call.args[0], CELLS), 'inside', (inside) =>
    filter(gather(inside, around, 'cell'), (cell) => not(has(inside, cell)), 'neighbour'),
  );
}

function checkLine({ scope, args }: Call): Expr {
  const { ctx } = scope;
  const { board } = ctx;
  const directions =
    args.length > 1
      ? expect(scope, args[1], { of: 'direction' })
      : directionsOf(ctx, board.topology.groups.all ?? []);
  const middle = expect(scope, args[0], 'cell');
  const reverse = (heading: string): string => board.topology.reverse(heading);
  const axes = headingsIn(ctx, directions)?.filter(
    (heading, i, all) => !all.slice(0, i).includes(reverse(heading)),
  );
  if (axes?.length && !ctx.grows && !board.hasRings && !hasWalls(ctx))
    return {
      op: 'line',
      type: 'number',
      middle,
      table: board.stepsOf(axes.flatMap((it) => [it, reverse(it)])),
    };
  return lineBy(middle, (cell, test) => {
    const lengthOf = (direction: Expr): Expr => {
      const runs = [direction, board.reverse(direction)].map((way) => runFrom(ctx, cell, way, test));
      // On a ring the two runs may be the same cells.
      if (board.hasRings) return fold('count', { op: 'union', type: CELLS, sets: runs }, () => TRUE);
      return runs.map((run) => fold('count', run, () => TRUE)).reduce((a, b) => binary('+', a, b));
    };
    const lengths = axes?.map((heading) => lengthOf(constant(ctx.idOf('direction', heading), 'direction')));
    return lengths?.length
      ? lengths.reduce((a, b) => binary('max', a, b))
      : fold('max', directions, lengthOf, 'direction');
  });
}

function checkGroup(call: Call): Expr {
  const { scope, args } = call;
  const cell = expect(scope, args[0], 'cell');
  const tiles = args.length === 2 ? TileCode.of(scope.ctx) : undefined;
  const isFeature = tiles && args[1].form === 'name' && tiles.tiles.features.includes(args[1].name);
  const second =
    args.length > 1
      ? checkValue({ ...scope, effects: 'none' }, args[1], isFeature ? 'symbol' : CELLS)
      : undefined;
  if (tiles && second?.type === 'symbol') return tiles.cellsOf(cell, second);
  const isDirections = args.length === 2 && second && innerType(second.type) === 'direction';
  const within = second && !isDirections ? coerce(scope, second, CELLS, args[1].span) : undefined;
  const around = linksBy(scope.ctx, isDirections ? asSet(scope, second) : directionsAt(call, 2));
  if (within)
    return sharing(cell, 'start', (start) =>
      spread('flood', start, around, (at) => has(onAnySite(scope.ctx, within), at)),
    );
  const links = around(cell);
  return links.op === 'listed'
    ? { op: 'group', type: CELLS, start: cell, table: links.table }
    : groupBy(cell, around);
}

function checkBetween({ scope, args }: Call): Expr {
  return cellsBetween(scope.ctx, expect(scope, args[0], 'cell'), expect(scope, args[1], 'cell'));
}

export function cellsBetween(ctx: Context, first: Expr, last: Expr): Expr {
  return sharing(first, 'start', (start) =>
    sharing(last, 'end', (end) => {
      const leadsThere = (direction: Expr): Expr =>
        fold(
          'any',
          runFrom(ctx, start, direction, () => TRUE),
          (cell) => equal(cell, end),
          'cell',
        );
      const lines = filter(directionsOf(ctx, ctx.board.topology.groups.all ?? []), leadsThere, 'direction');
      const way = (direction: Expr): Expr =>
        runFrom(ctx, start, direction, (cell) => binary('!=', cell, end));
      // A ring leads there both ways round.
      const shortest = ctx.board.hasRings
        ? bestOf(lines, 'min', (direction) => fold('count', way(direction), () => TRUE))
        : lines;
      return sharing(
        fold('first', shortest, (direction) => direction),
        'direction',
        way,
      );
    }),
  );
}

export function geometryBuiltins(): Builtins {
  return {
    step: { usage: 'step(cell, direction) or step(cell, direction, count)', arity: [2, 3], call: checkStep },
    reverse: {
      usage: 'reverse(direction)',
      arity: [1, 1],
      call: ({ scope, args }) => scope.ctx.board.reverse(expect(scope, args[0], 'direction')),
    },
    run: { usage: 'run(cell, direction, set)', arity: [3, 3], call: (call) => checkRun(call, (run) => run) },
    beyond: {
      usage: 'beyond(cell, direction, set)',
      arity: [3, 3],
      call: (call) =>
        checkRun(call, (run, cell, direction) =>
          sharing(
            fold('last', run, (at) => at, 'cell'),
            'end',
            (end) => {
              const { ctx } = call.scope;
              const next = openStep(ctx, cond(isPresent(end), end, cell), direction);
              // A ring comes back to the start, which does not lie beyond itself.
              return ctx.board.hasRings
                ? sharing(next, 'next', (at) => cond(equal(at, cell), constant(0, 'cell'), at))
                : next;
            },
          ),
        ),
    },
    between: { usage: 'between(cell, cell)', arity: [2, 2], call: checkBetween },
    neighbours: {
      usage: 'neighbours(cells) or neighbours(cells, directions)',
      arity: [1, 2],
      call: checkNeighbours,
    },
    line: { usage: 'line(cell) or line(cell, directions)', arity: [1, 2], call: checkLine },
    group: {
      usage:
        'group(cell), group(cell, set), group(cell, directions), group(cell, set, directions) or group(cell, feature)',
      arity: [1, 3],
      call: checkGroup,
    },
    border: { usage: 'border(set) or border(set, directions)', arity: [1, 2], call: checkBorder },
  };
}
