/** Writes what would read tables, or go on for ever, in terms that a board which grows can answer. */
import { GROWN_CELLS } from '../../runtime/index.js';
import { tabulate } from '../2-analyze/board.js';
import type { Context } from '../2-analyze/context.js';
import { GrowingBoard, xOf, yOf } from '../2-analyze/growing-board.js';
import { routeFunctionsOf } from '../2-analyze/rules/routes.js';
import { needsSize } from '../diagnostics/catalogue/boards.js';
import {
  and,
  binary,
  cast,
  conjuncts,
  constant,
  declare,
  equal,
  filter,
  fold,
  gather,
  has,
  isPresent,
  items,
  local,
  lookup,
  native,
  not,
  sharing,
  TRUE,
} from '../ir/build.js';
import { cellList, isEveryGrownCell } from '../ir/growth.js';
import type { AnyNode, Expr, IrFunction, Path, Statement, Variable } from '../ir/nodes.js';
import { posesAfterStep } from '../ir/paths/automaton.js';
import { forEachNode, given, mapList, rewrite, some } from '../ir/traverse.js';

/** A walk's pose is one number, with its heading above its cell. */
const HEADING_SHIFT = 12;
const MOST_HEADINGS = 127;
const POSES = { of: 'number' } as const;

const cellOf = (pose: Expr): Expr => binary('&', pose, constant(GROWN_CELLS), 'cell');
const headingOf = (pose: Expr): Expr => binary('>>', pose, constant(HEADING_SHIFT));
const cellsOf = (poses: Expr): Expr => gather(poses, (pose) => items('cell', cellOf(pose)), 'pose');
const posesOn = (start: Expr): Expr =>
  gather(items('cell', start), (cell) => items('number', cast(cell, 'number')), 'start');
const isInBounds = (cell: Expr): Expr => native('isInBounds', 'boolean', cell);

/** Whether a cell that passes the test surely holds a piece or a value. */
function needsContents(test: Expr, cell: Variable): boolean {
  const isCell = (value: Expr): boolean => value.op === 'local' && value.variable === cell;
  return conjuncts(test).some(
    (part) =>
      (part.op === 'is' && part.what !== 'empty' && isCell(part.cell)) ||
      (part.op === 'read' && part.index.some(isCell)),
  );
}

/** Paths as sets of states, which grow step by step. */
class Walks {
  /** Numbered from 1. The directions come first, so that theirs are their own numbers. */
  private readonly headings: string[];

  constructor(
    private readonly ctx: Context,
    private readonly board: GrowingBoard,
    bodies: readonly AnyNode[],
  ) {
    const { topology, frames } = board;
    const headings = new Set([...topology.directions, ...topology.compass]);
    forEachNode(bodies, (node) => {
      for (const heading of node.op === 'step' ? node.headings : [])
        for (const mapped of frames.map((frame) => frame.heading(heading)))
          headings.add(mapped).add(topology.reverse(mapped));
    });
    this.headings = ['', ...headings];
    if (headings.size > MOST_HEADINGS || [...headings].some((heading) => !board.vectorOf(heading)))
      ctx.abandon(
        needsSize('so many leaps, or so long a one', 'Write a long leap as a path of several steps.'),
        ctx.spec.root.span,
      );
  }

  ends(path: Path, start: Expr, frame: Expr): Expr {
    return sharing(frame, 'frame', (mapping) => cellsOf(this.follow(path, posesOn(start), mapping)));
  }

  trace({ path, start, end, frame, cells }: Expr & { op: 'trace' }): Expr {
    return sharing(frame, 'frame', (mapping) =>
      sharing(end, 'end', (last) =>
        this.onTheWay(path, posesOn(start), mapping, cells, (pose) => equal(cellOf(pose), last)),
      ),
    );
  }

  /** The cells that a part of a path passes or takes, on its way to a pose that `arrives`. */
  private onTheWay(
    path: Path,
    poses: Expr,
    frame: Expr,
    wanted: 'passed' | 'taken',
    arrives: (pose: Expr) => Expr,
  ): Expr {
    const through = (rest: Path) => (pose: Expr) =>
      fold('any', this.follow(rest, items('number', pose), frame), arrives, 'pose');
    const union = (sets: Expr[]): Expr => ({ op: 'union', type: { of: 'cell' }, sets });
    if (!some(path, ({ op }) => (wanted === 'taken' ? op === 'take' : op === 'step' || op === 'turn')))
      return items('cell');
    switch (path.op) {
      case 'sequence':
        return union(
          path.parts.map((part, i) => {
            const before = this.follow({ ...path, parts: path.parts.slice(0, i) }, poses, frame);
            return this.onTheWay(
              part,
              before,
              frame,
              wanted,
              through({ ...path, parts: path.parts.slice(i + 1) }),
            );
          }),
        );
      case 'either':
        return union(path.parts.map((part) => this.onTheWay(part, poses, frame, wanted, arrives)));
      case 'repeat':
        return this.onTheWay(path.body, this.follow(path, poses, frame), frame, wanted, through(path));
      default:
        // A pose with no heading is the start.
        return cellsOf(
          filter(
            poses,
            (pose) => and(wanted === 'passed' ? isPresent(headingOf(pose)) : TRUE, through(path)(pose)),
            'pose',
          ),
        );
    }
  }

  private follow(path: Path, poses: Expr, frame: Expr): Expr {
    const each = (body: (pose: Expr) => Expr): Expr => gather(poses, body, 'pose');
    switch (path.op) {
      case 'test':
        return filter(
          poses,
          (pose) => sharing(cellOf(pose), 'cell', (cell) => given(path.test, path.binds, cell)),
          'pose',
        );
      case 'take':
        return poses;
      case 'sequence':
        return path.parts.reduce((before, part) => this.follow(part, before, frame), poses);
      case 'either':
        return each((pose) => ({
          op: 'union',
          type: POSES,
          sets: path.parts.map((part) => this.follow(part, items('number', pose), frame)),
        }));
      case 'repeat':
        return each((start) => {
          const binds: Variable = { name: 'pose', type: 'number' };
          const next = this.follow(path.body, items('number', local(binds)), frame);
          const test = binary('or', equal(local(binds), start), isInBounds(cellOf(local(binds))));
          return { op: 'flood', type: POSES, binds, start, next, test };
        });
      default:
        return each((pose) => this.step(path, pose, frame));
    }
  }

  private step(path: Path & { op: 'step' | 'turn' }, pose: Expr, frame: Expr): Expr {
    const { ctx, board, headings } = this;
    const cell = board.indexAt(0, 0) + 1;
    const after = (mapping: number, heading: string): number[] => [
      ...new Set(
        posesAfterStep(board.geometry, path, mapping, { cell, heading }).map((next) =>
          headings.indexOf(next.heading),
        ),
      ),
    ];
    const sets =
      path.op === 'step'
        ? board.frames.map((_, mapping) => after(mapping, ''))
        : headings.map((heading) => (heading ? after(0, heading) : []));
    const table = { name: 'headings', extents: [sets.length], sets };
    const chosen: Expr = {
      op: 'listed',
      type: POSES,
      table,
      index: [path.op === 'step' ? frame : headingOf(pose)],
    };
    const isDirection = sets.flat().every((heading) => heading <= board.topology.directions.length);
    const offset = (axis: number, heading: Expr): Expr => {
      const name = `${'xy'[axis]}_of_heading`;
      const offsets = ctx.memo(name, () =>
        tabulate(name, [headings.length], (i) => (i === 0 ? 0 : board.vectorOf(headings[i])![axis])),
      );
      return binary('+', [xOf, yOf][axis](cellOf(pose)), lookup(offsets, 'number', heading));
    };
    return gather(
      chosen,
      (heading) => {
        const next = isDirection
          ? board.step(cellOf(pose), heading)
          : native('cellAt', 'cell', offset(0, heading), offset(1, heading));
        return items('number', binary('|', binary('<<', heading, constant(HEADING_SHIFT)), next));
      },
      'heading',
    );
  }

  /** A cell goes only to the first branch that reaches it. */
  branches({ start, frame, branches }: Statement & { op: 'rays' }): Statement[] {
    const reached = branches.map((): Variable => ({ name: 'ends', type: { of: 'cell' } }));
    return branches.flatMap(({ binds, path, body }, i): Statement[] => {
      const set = filter(local(reached[i]), (cell) =>
        and(...reached.slice(0, i).map((earlier) => not(has(local(earlier), cell)))),
      );
      return [
        declare(reached[i], this.ends(path, start, frame)),
        { op: 'for', binds, set, body, anyOrder: true },
      ];
    });
  }
}

/** The routes of a ray are listed from tables. */
export function refuseForks(ctx: Context): void {
  const [ray] = routeFunctionsOf(ctx).keys();
  if (ray && ctx.grows)
    ctx.abandon(
      needsSize(
        'a ray that takes or passes different cells on its ways to one cell',
        'Make each leg an action of its own, joined by "again".',
      ),
      ctx.sites.get(ray.about) ?? ctx.spec.root.span,
    );
}

export function withGrowth(
  ctx: Context,
  functions: ReadonlyMap<string, IrFunction>,
): ReadonlyMap<string, IrFunction> {
  const { board } = ctx;
  if (!(board instanceof GrowingBoard)) return functions;
  const walks = new Walks(
    ctx,
    board,
    [...functions.values()].flatMap(({ body }) => body),
  );
  const change = (node: AnyNode): AnyNode | AnyNode[] | undefined => {
    switch (node.op) {
      case 'walk':
        return walks.ends(node.path, node.start, node.frame);
      case 'trace':
        return walks.trace(node);
      case 'rays':
        return walks.branches(node);
      case 'filter':
        return isEveryGrownCell(node.set) && needsContents(node.test, node.binds)
          ? { ...node, set: cellList('used') }
          : undefined;
      case 'chain':
      case 'flood':
        return node.binds.type !== 'cell' || needsContents(node.test, node.binds)
          ? undefined
          : { ...node, test: and(node.test, isInBounds(local(node.binds))) };
      default:
        return undefined;
    }
  };
  return new Map(
    [...functions].map(([name, fn]) => [
      name,
      { ...fn, body: mapList(fn.body, (node) => rewrite(node, change)) as readonly Statement[] },
    ]),
  );
}
