/** Distances between cells, which are tabulated at compile time unless walls may come between. */
import type { Topology } from '../../../runtime/index.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import {
  assign,
  binary,
  call,
  constant,
  declare,
  filter,
  fold,
  gather,
  has,
  items,
  local,
  lookup,
  loop,
  not,
  returns,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import { expect } from '../expression.js';
import type { Call } from '../names.js';
import { UNKNOWN } from '../types.js';
import type { Builtins } from './arguments.js';
import { headingsIn } from './geometry.js';
import { GrowingBoard } from '../growing-board.js';
import { needsSize } from '../../diagnostics/catalogue/boards.js';
import { adjacentHeadings, hasWalls, openNeighbours } from '../sites/walls.js';

/** The largest board on which every pair of cells is tabulated. */
const MOST_PAIRED_CELLS = 400;

/** By cell id, the ids of the cells one step away. Id 0 is `none`. */
type Links = readonly (readonly number[])[];

function linksOf(topology: Topology, headings: readonly string[]): Links {
  const around = (from: number): number[] =>
    headings.flatMap((heading) => topology.step(from, heading, false).map(({ cell }) => cell + 1));
  return [[], ...topology.cells.map((_, from) => around(from))];
}

function reversed(links: Links): Links {
  const sources = links.map((): number[] => []);
  for (const [from, targets] of links.entries()) for (const to of targets) sources[to].push(from);
  return sources;
}

/** The steps to each cell id. One out of reach gets the number of cells, which is more than any way takes. */
function stepsFrom(links: Links, start: number): number[] {
  const steps = new Map<number, number>(start === 0 ? [] : [[start, 0]]);
  // A map visits the entries added while it is read, so this is a breadth-first search.
  for (const [cell, count] of steps)
    for (const next of links[cell]) if (!steps.has(next)) steps.set(next, count + 1);
  return links.map((_, cell) => steps.get(cell) ?? links.length - 1);
}

/** The same breadth-first search, at run time. */
function defineSearch(ctx: Context, headings: readonly string[]): string {
  const [from, to] = ['from', 'to'].map((name): Variable => ({ name, type: 'cell' }));
  const [front, seen] = ['front', 'seen'].map((name): Variable => ({
    name,
    type: { of: 'cell' },
    mutable: true,
  }));
  const steps: Variable = { name: 'steps', type: 'number', mutable: true };
  const around = gather(local(front), (cell) => openNeighbours(ctx, cell, headings), 'cell');
  const about = 'The fewest steps between two cells that cross no wall.';
  return ctx.define(ctx.claimName('distance_round_walls'), about, [from, to], 'number', [
    ...[front, seen].map((set) => declare(set, items('cell', local(from)))),
    declare(steps, constant(0)),
    loop(
      fold('any', local(front), () => TRUE),
      [
        when(has(local(front), local(to)), [returns(local(steps))]),
        assign(
          front,
          filter(around, (cell) => not(has(local(seen), cell)), 'cell'),
        ),
        assign(seen, { op: 'union', type: seen.type, sets: [local(seen), local(front)] }),
        assign(steps, binary('+', local(steps), constant(1))),
      ],
    ),
    returns(constant(ctx.board.topology.cells.length)),
  ]);
}

function checkDistance({ scope, args, span }: Call): Expr {
  const { ctx } = scope;
  const { topology } = ctx.board;
  const [from, to] = [expect(scope, args[0], 'cell'), expect(scope, args[1], 'cell')];
  const headings =
    args.length > 2 ? headingsIn(ctx, expect(scope, args[2], { of: 'direction' })) : adjacentHeadings(ctx);
  if (!headings) {
    const message = 'The directions of a distance must be fixed, and the same for every seat.';
    ctx.fail(badValue(message, 'Name a group such as `all`, or list compass directions.'), args[2].span);
    return UNKNOWN;
  }
  if (ctx.board instanceof GrowingBoard) {
    const problem = needsSize(
      'a distance by these directions',
      'Use `adjacent`, or on a grid `all`, or work it out from coordinates.',
    );
    return ctx.board.distance(from, to, headings) ?? ctx.fail(problem, span);
  }
  if (hasWalls(ctx)) {
    const search = ctx.memo(`distance round walls by ${headings.join()}`, () => defineSearch(ctx, headings));
    return call(search, 'number', from, to);
  }
  const links = linksOf(topology, headings);
  const tabled = (key: string, make: () => number[][], ...index: Expr[]): Expr => {
    const table = ctx.memo(`distance ${key} by ${headings.join()}`, () => {
      const rows = make();
      const extents = index.map(() => links.length);
      return tabulate('distances', extents, (a, b) => (index.length === 1 ? rows[0][a] : rows[a][b]));
    });
    return lookup(table, 'number', ...index);
  };
  if (from.op === 'const') return tabled(`from ${from.value}`, () => [stepsFrom(links, from.value)], to);
  if (to.op === 'const') return tabled(`to ${to.value}`, () => [stepsFrom(reversed(links), to.value)], from);
  if (topology.cells.length <= MOST_PAIRED_CELLS)
    return tabled('of pairs', () => links.map((_, start) => stepsFrom(links, start)), from, to);
  const message = `On a board of over ${MOST_PAIRED_CELLS} cells, one end of a distance must be a named cell.`;
  ctx.fail(badValue(message, 'Name one end, or use coordinates, as in abs(a.file - b.file).'), span);
  return UNKNOWN;
}

export function distanceBuiltins(): Builtins {
  return {
    distance: {
      usage: 'distance(cell, cell) or distance(cell, cell, directions)',
      arity: [2, 3],
      call: checkDistance,
    },
  };
}
