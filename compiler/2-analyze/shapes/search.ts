/** Finds the placements of a kind that lie within one set of sites and cover one of another. */
import {
  assign,
  binary,
  call,
  cast,
  constant,
  declare,
  forEach,
  has,
  isPresent,
  items,
  local,
  loop,
  returns,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { shapesIn, type Shapes } from './shapes.js';
import { classOf, entry, placementOf, PLACEMENTS, siteAt, spotOf } from './tables.js';

export const FEWEST_KINDS_AT_ONCE = 5;

/** A pose with one of its sites on a seed. The offsets are from the seed. */
export interface Alignment {
  readonly kind: number;
  readonly pose: number;
  readonly seedClass: number;
  readonly anchor: number;
  /** The other sites, the nearest first. */
  readonly offsets: readonly number[];
}

/** With `isAnchored`, only the anchor lies on the seed. */
export function alignmentsOf(shapes: Shapes, isAnchored: boolean): Alignment[] {
  const { poses, lattice } = shapes;
  return poses.flatMap((pose, i) => {
    const centres = shapes.firstPlace(pose)!.map((site) => lattice.centres[site - 1]);
    return pose.offsets.slice(0, isAnchored ? 1 : undefined).map((seed, at) => {
      const far = (other: number): number =>
        Math.round(100 * Math.hypot(centres[other].x - centres[at].x, centres[other].y - centres[at].y));
      const others = [...pose.offsets.keys()].filter((other) => other !== at).sort((a, b) => far(a) - far(b));
      const offsets = others.map((other) => pose.offsets[other] - seed);
      return { kind: pose.kind, pose: i + 1, seedClass: pose.classes[at], anchor: 0 - seed, offsets };
    });
  });
}

interface TreeNode {
  readonly offset: number;
  /** The node after all those below it. */
  skip: number;
  readonly ends?: Alignment;
}

/** Alignments that begin with the same sites share nodes, so that one blocked site rules them all out. In preorder. */
function grow(nodes: TreeNode[], offset: number, alignments: readonly Alignment[], depth: number): void {
  const node: TreeNode = {
    offset,
    skip: 0,
    ends: alignments.find(({ offsets }) => offsets.length === depth),
  };
  nodes.push(node);
  const longer = alignments.filter(({ offsets }) => offsets.length > depth);
  for (const next of new Set(longer.map(({ offsets }) => offsets[depth])))
    grow(
      nodes,
      next,
      longer.filter(({ offsets }) => offsets[depth] === next),
      depth + 1,
    );
  node.skip = nodes.length;
}

/**
 * Whether the search also takes the number after the last kind for all kinds at once. A seed that is hemmed in is then
 * ruled out once, and not for each kind. Two kinds of one shape would end at the same node.
 */
export function hasSharedTree(ctx: Context): boolean {
  return ctx.memo('shared placement tree', () => {
    const { poses } = shapesIn(ctx)!;
    const outlines = new Set(poses.map(({ offsets, classes }) => `${offsets.join()} ${classes.join()}`));
    return (
      outlines.size === poses.length && new Set(poses.map(({ kind }) => kind)).size >= FEWEST_KINDS_AT_ONCE
    );
  });
}

const uncast = (kind: Expr): Expr => (kind.op === 'cast' ? kind.value : kind);

function defineSearch(ctx: Context, isAnchored: boolean): string {
  const shapes = shapesIn(ctx)!;
  const alignments = alignmentsOf(shapes, isAnchored);
  const classes = Math.max(...shapes.lattice.classes);
  const nodes: TreeNode[] = [];
  // By kind and then by the class of the seed: where its tree starts, which is where the one before ends.
  const anyKind = ctx.kinds.length + 1;
  const roots = Array.from({ length: (anyKind + 1) * classes + 1 }, (_, index) => {
    const first = nodes.length;
    const own = alignments.filter(({ kind, seedClass }) =>
      [kind, ...(hasSharedTree(ctx) ? [anyKind] : [])].some((it) => it * classes + seedClass - 1 === index),
    );
    if (own.length > 0) grow(nodes, 0, own, 0);
    return first;
  });

  const name = ctx.claimName(isAnchored ? 'placements_within' : 'placements_covering');
  const kind: Variable = { name: 'kind', type: 'number' };
  const [room, seeds] = ['room', 'seeds'].map((it): Variable => ({ name: it, type: { of: 'cell' } }));
  const found: Variable = { name: 'found', type: PLACEMENTS, mutable: true };
  const [tree, spot, end, pose] = ['tree', 'spot', 'end', 'pose'].map((it): Variable => ({
    name: it,
    type: 'number',
  }));
  const node: Variable = { name: 'node', type: 'number', mutable: true };
  const ofNode = (part: string, value: (it: TreeNode) => number): Expr =>
    entry(ctx, `${name}_${part}`, 'number', () => nodes.map(value), local(node));
  const rootAt = (index: Expr): Expr => entry(ctx, `${name}_roots`, 'number', () => roots, index);
  const plus = (value: Expr, more: number): Expr => binary('+', value, constant(more));
  const anchor = siteAt(
    ctx,
    local(spot),
    ofNode('anchors', ({ ends }) => ends?.anchor ?? 0),
  );
  const placement = items('placement', placementOf(ctx, local(pose), anchor));
  const walk = (seed: Expr): Statement[] => [
    declare(tree, plus(binary('+', binary('*', local(kind), constant(classes)), classOf(ctx, seed)), -1)),
    declare(spot, spotOf(ctx, seed)),
    declare(node, rootAt(local(tree))),
    declare(end, rootAt(plus(local(tree), 1))),
    loop(binary('<', local(node), local(end)), [
      when(
        has(
          local(room),
          siteAt(
            ctx,
            local(spot),
            ofNode('offsets', ({ offset }) => offset),
          ),
        ),
        [
          declare(
            pose,
            ofNode('poses', ({ ends }) => ends?.pose ?? 0),
          ),
          when(isPresent(local(pose)), [
            assign(found, { op: 'union', type: PLACEMENTS, sets: [local(found), placement] }),
          ]),
          assign(node, plus(local(node), 1)),
        ],
        [
          assign(
            node,
            ofNode('skips', ({ skip }) => skip),
          ),
        ],
      ),
    ]),
  ];
  const about = `The placements of a kind, by its number, that lie within the room${isAnchored ? '' : ' and cover a seed'}.`;
  return ctx.define(name, about, isAnchored ? [kind, room] : [kind, room, seeds], PLACEMENTS, [
    declare(found, items('placement')),
    forEach(local(isAnchored ? room : seeds), walk, 'seed'),
    returns(local(found)),
  ]);
}

/** The seeds lie within the room. */
export function placementsOf(ctx: Context, kind: Expr, room: Expr, seeds?: Expr): Expr {
  const name = ctx.memo(`placement search ${!seeds}`, () => defineSearch(ctx, !seeds));
  return call(name, PLACEMENTS, cast(kind, 'number'), room, ...(seeds ? [seeds] : []));
}

export interface Search {
  readonly call: Expr & { op: 'call' };
  /** The kind, the room and any seeds. */
  readonly args: readonly Expr[];
  /** The whole set, with something else in the place of the search. */
  with(other: Expr): Expr;
}

/** The search that a set is, or filters. */
export function searchIn(ctx: Context, set: Expr): Search | undefined {
  if (set.op === 'call' && [true, false].some((it) => ctx.recall(`placement search ${it}`) === set.name))
    return { call: set, args: [uncast(set.args[0]), ...set.args.slice(1)], with: (other) => other };
  if (set.op !== 'filter') return undefined;
  const inner = searchIn(ctx, set.set);
  return inner && { ...inner, with: (other) => ({ ...set, set: inner.with(other) }) };
}
