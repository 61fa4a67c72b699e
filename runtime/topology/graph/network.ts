/** A topology from nodes and the lines that join them. */
import type { Bearings, Vector } from '../compass.js';
import type { Layout, Pose, Topology } from '../contract.js';
import { ordinals, refuseOversize, rowsOf, span } from '../lattice.js';

/** Nodes in order, each joined to the next. */
export type Line = readonly number[];

export interface Network extends Partial<Pick<Topology, 'rows' | 'regions' | 'landmarks' | 'coordinates'>> {
  readonly names: readonly string[];
  /** By node, with y growing upwards. */
  readonly points: readonly Vector[];
  readonly lines: readonly Line[];
  /** The lines that `next` follows, and `previous` follows back. */
  readonly courses?: readonly Line[];
}

/** What a network's edges are called, and how the seats see them. */
export interface Headings extends Bearings, Pick<Topology, 'reverse' | 'defaultFrame' | 'frame'> {
  headingOf(edge: Edge): string;
}

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly line: number;
}

const ONE_WAY: Readonly<Record<string, string | undefined>> = { next: 'previous', previous: 'next' };

export function edgesOf(lines: readonly Line[]): Edge[] {
  return lines.flatMap((nodes, line) => nodes.slice(1).map((to, i) => ({ from: nodes[i], to, line })));
}

export function topologyOf(network: Network, headings: Headings): Topology {
  const { names, points, lines, courses = [] } = network;
  refuseOversize(names.length);
  const reverse = (heading: string): string => ONE_WAY[heading] ?? headings.reverse(heading);
  const exits = names.map((): Pose[] => []);
  const link = (from: number, cell: number, heading: string): void => {
    if (!exits[from].some((pose) => pose.cell === cell && pose.heading === heading))
      exits[from].push({ cell, heading });
  };
  const join = ({ from, to }: Edge, heading: string): void => {
    link(from, to, heading);
    link(to, from, reverse(heading));
  };
  for (const edge of edgesOf(lines)) join(edge, headings.headingOf(edge));
  for (const edge of edgesOf(courses)) join(edge, 'next');

  const taken = new Set(exits.flat().map(({ heading }) => heading));
  const all = headings.directions.filter((heading) => taken.has(heading));
  const [file, rank] = [0, 1].map((axis) => ordinals(points.map((point) => Math.round(point[axis] * 1000))));
  return {
    cells: names,
    rows: network.rows ?? rowsOf(file, rank),
    directions: [...headings.directions, ...(courses.length > 0 ? Object.keys(ONE_WAY) : [])],
    compass: headings.compass,
    groups: { ...headings.groups, all, adjacent: all },
    relativeGroups: headings.relativeGroups,
    step: (cell, heading) => exits[cell].filter((pose) => pose.heading === heading),
    reverse,
    defaultFrame: headings.defaultFrame,
    frame(seat, seatCount, kind) {
      const { cell, heading: mapped } = headings.frame(seat, seatCount, kind);
      return { cell, heading: (heading) => (ONE_WAY[heading] ? heading : mapped(heading)) };
    },
    regions: network.regions ?? {},
    landmarks: network.landmarks ?? {},
    coordinates: { file, rank, ...network.coordinates },
    layout: draw(network),
  };
}

/** Scales the drawing so that the two closest nodes are one unit apart. */
function draw({ points, lines }: Network): Layout {
  let closest = points.length > 1 ? Infinity : 1;
  points.forEach(([x, y], node) => {
    for (const other of span(node))
      closest = Math.min(closest, Math.hypot(x - points[other][0], y - points[other][1]));
  });
  const centres = points.map(([x, y]) => ({ x: x / closest, y: 0 - y / closest }));
  return {
    cells: centres.map((centre) => ({ centre })),
    lines: edgesOf(lines).map(({ from, to }) => [centres[from], centres[to]]),
  };
}
