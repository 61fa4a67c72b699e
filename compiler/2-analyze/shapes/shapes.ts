/**
 * Every way in which each kind can lie. A pose is a shape after turning and flipping, and a placement is a pose with
 * its anchor, the first of its sites in reading order, on a site: `pose << siteBits | anchor`.
 */
import type { Point, ShapesInfo } from '../../../runtime/index.js';
import { entriesOf, flagOf, get, textOf, valueOf } from '../../1-parse/read/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import type { Store } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { sitesIn } from '../sites/declare.js';
import { Lattice } from './lattice.js';
import { pictured, straight, type Part } from './pictures.js';

export interface Pose {
  readonly kind: number;
  /** For each of its sites: what to add to the anchor's spot, and the site's class. The anchor is first. */
  readonly offsets: readonly number[];
  readonly classes: readonly number[];
}

/** A pose in steps of the lattice. */
type Outline = readonly (Point & { readonly class: number })[];

export const shapesIn = (ctx: Context): Shapes | undefined => ctx.recall<Shapes>('shapes');

export class Shapes {
  readonly poses: readonly Pose[];
  /** By site from 0: its place in a rectangle with a margin so wide that no shape reaches round it. */
  readonly spots: readonly number[];
  /** By spot: the site from 1, or 0. */
  readonly sites: readonly number[];
  readonly siteBits: number;

  constructor(
    readonly lattice: Lattice,
    /** By kind from 0. A kind with no shape has one site in each pose. */
    outlines: readonly (readonly Outline[])[],
    readonly isShaped: readonly boolean[],
    /** The field that joins a piece's sites. It is `none` for a kind with no shape. */
    readonly anchor: Store,
  ) {
    const margin = (axis: 'x' | 'y'): number =>
      Math.max(
        ...outlines
          .flat()
          .map((it) => Math.max(...it.map((p) => p[axis])) - Math.min(...it.map((p) => p[axis]))),
      );
    const [side, top] = [margin('x'), margin('y')];
    const width = lattice.size.x + 1 + side;
    this.spots = lattice.centres.map((centre) => {
      const { x, y } = lattice.coordinatesOf(centre);
      return (y + top) * width + x + side;
    });
    const sites = Array<number>((lattice.size.y + 1 + 2 * top) * width + side).fill(0);
    this.spots.forEach((spot, site) => (sites[spot] = site + 1));
    this.sites = sites;
    this.siteBits = 32 - Math.clz32(this.spots.length);
    this.poses = outlines
      .flatMap((poses, kind) =>
        poses.map((pose) => ({
          kind: kind + 1,
          offsets: pose.map(({ x, y }) => y * width + x),
          classes: pose.map((part) => part.class),
        })),
      )
      .filter((pose) => this.firstPlace(pose));
  }

  /** The sites from 1 of the first placement of a pose on the empty board. */
  firstPlace({ offsets, classes }: Pose): number[] | undefined {
    const at = (spot: number): number[] => offsets.map((offset) => this.sites[spot + offset]);
    const spot = this.spots.find(
      (it, site) => this.lattice.classes[site] === classes[0] && at(it).every(Boolean),
    );
    return spot === undefined ? undefined : at(spot);
  }

  get info(): ShapesInfo {
    const { spots, siteBits, anchor, lattice } = this;
    return {
      anchor: anchor.slot,
      siteBits,
      spots,
      ...(new Set(lattice.classes).size > 1 && { classes: lattice.classes }),
      shaped: this.isShaped.flatMap((isShaped, kind) => (isShaped ? [kind + 1] : [])),
      poses: this.poses.map(({ kind, classes, offsets }) => [kind, classes[0], ...offsets]),
    };
  }
}

/** The poses that differ. The first is the shape as it was drawn. */
function outlinesOf(lattice: Lattice, parts: readonly Part[], turns: boolean, flips: boolean): Outline[] {
  const count = !turns ? 1 : lattice.tiling === 'squares' ? 4 : 6;
  const found = new Map<string, Outline>();
  for (const hand of flips ? [1, -1] : [1])
    for (let turn = 0; turn < count; turn++) {
      const [cos, sin] = [Math.cos((2 * Math.PI * turn) / count), Math.sin((2 * Math.PI * turn) / count)];
      const moved = ({ x, y }: Point): Point => ({
        x: hand * x * cos - y * sin,
        y: hand * x * sin + y * cos,
      });
      const outline = parts.flatMap(({ at, like }) => {
        const steps = lattice.stepsOf(moved({ x: at.x - parts[0].at.x, y: at.y - parts[0].at.y }));
        const sort = lattice.classLike(like, lattice.figures[like].map(moved));
        return steps && sort ? [{ ...steps, class: sort }] : [];
      });
      if (outline.length < parts.length) continue;
      const [first] = outline.sort((a, b) => a.y - b.y || a.x - b.x);
      const anchored = outline.map((part) => ({ ...part, x: part.x - first.x, y: part.y - first.y }));
      if (!found.has(JSON.stringify(anchored))) found.set(JSON.stringify(anchored), anchored);
    }
  return [...found.values()];
}

function shapeNode(ctx: Context, node: Node, on: string): Node | undefined {
  const [shape, length] = [get(node, 'shape'), get(node, 'length')];
  const stray = (on !== 'cell' && shape) || (on !== 'edge' && length);
  if (stray) {
    const mend = 'Give a piece on cells a "shape", as in XXX, and one with "on: edge" a "length".';
    ctx.abandon(badValue(`A piece on ${on}s cannot have this.`, mend), stray.span);
  }
  const idle = shape
    ? undefined
    : (get(node, 'flips') ?? (get(node, 'sides') ? undefined : get(node, 'turns')));
  if (idle)
    ctx.fail(
      badValue('Only a piece with a "shape" turns or flips.', 'Add a "shape", or remove this.'),
      idle.span,
    );
  if (shape && get(node, 'sides'))
    ctx.abandon(
      badValue('A tile with "sides" covers one cell.', 'Keep either "shape" or "sides".'),
      shape.span,
    );
  const given = shape ?? length;
  return given?.kind === 'broken' ? undefined : given;
}

export function declareShapes(ctx: Context): void {
  const pieces = entriesOf(get(ctx.spec.root, 'pieces')).map(({ value }) => value);
  const nodes = pieces.map((node, kind) => shapeNode(ctx, node, ctx.kinds[kind].on));
  const first = nodes.find(Boolean);
  if (!first) return;
  const { root } = ctx.spec;
  if (ctx.grows)
    ctx.abandon(
      badValue('A shape needs a board with a size.', 'Remove "grows", and give the board its size.'),
      first.span,
    );
  if ((textOf(get(root, 'stacks')) ?? 'false') !== 'false')
    ctx.abandon(
      badValue(
        'Pieces with shapes cannot be stacked.',
        'Remove "stacks", and keep heights in a variable per cell.',
      ),
      first.span,
    );
  const lattice = new Lattice(ctx.board.topology);
  if (!lattice.tiling)
    ctx.abandon(
      badValue(
        'A shape needs a regular board of squares, hexagons or triangles.',
        'Use a grid, hex or triangular topology.',
      ),
      first.span,
    );
  const outlines = ctx.kinds.map(({ on }, kind) => {
    const node = nodes[kind];
    if (node?.kind === 'scalar' && on === 'edge')
      return outlinesOf(lattice, straight(ctx, lattice, Number(valueOf(node)), node.span), true, false);
    const [turns, flips] = ['turns', 'flips'].map((key) => flagOf(get(pieces[kind], key)) ?? false);
    if (node) return outlinesOf(lattice, pictured(ctx, lattice, node), turns, flips);
    const classes = lattice.classes.filter((_, site) => (sitesIn(ctx)?.sorts[site] ?? on) === on);
    return [...new Set(classes)].map((sort) => [{ x: 0, y: 0, class: sort }]);
  });
  let name = 'anchor';
  while (ctx.spec.rules.state.some(({ bare }) => bare === name) || ctx.kindAttributes.has(name)) name += '_';
  const anchor: Store = { name, type: 'cell', slot: 0, extents: [ctx.names.cell.length + 1] };
  ctx.variables.push({ store: anchor, role: 'field', dimensions: [{ axis: 'cell' }], compared: true });
  const { poses } = ctx.memo('shapes', () => new Shapes(lattice, outlines, nodes.map(Boolean), anchor));
  nodes.forEach((node, i) => {
    if (node && !poses.some(({ kind }) => kind === i + 1))
      ctx.abandon(
        badValue(
          'This shape fits nowhere on the board.',
          'Make it smaller, let it turn, or use a larger board.',
        ),
        node.span,
      );
  });
}
