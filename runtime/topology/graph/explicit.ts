/** Graphs that list their own nodes and edges. */
import { InputError, quoted } from '../../errors.js';
import type { Vector } from '../compass.js';
import { SAME_FRAME, type Topology } from '../contract.js';
import { polar } from '../drawing.js';
import { span } from '../lattice.js';
import { byBearing } from './bearings.js';
import { topologyOf, type Headings, type Line } from './network.js';

/** A name, or a name and a place, with y growing downwards. */
export type GraphNode = string | { readonly name: string; readonly x: number; readonly y: number };

export function explicitGraph(nodes: readonly GraphNode[], edges: readonly (readonly string[])[]): Topology {
  const names = nodes.map((node) => (typeof node === 'string' ? node : node.name));
  const lines = linesOf(names, edges);
  const places = placesOf(nodes);
  if (places) {
    const network = { names, points: places, lines, courses: lines };
    return topologyOf(network, byBearing(network, 'square', 'mirror'));
  }
  const all = span(names.length);
  const points = all.map((node): Vector => {
    const { x, y } = polar({ x: 0, y: 0 }, names.length, node / names.length - 1 / 4);
    return [x, -y];
  });
  return {
    ...topologyOf({ names, points, lines, courses: lines, rows: [all] }, byLine(lines)),
    coordinates: {},
  };
}

function linesOf(names: readonly string[], edges: readonly (readonly string[])[]): Line[] {
  const indices = new Map<string, number>();
  for (const [node, name] of names.entries()) {
    if (indices.has(name)) throw new InputError(`"nodes" lists ${quoted(name)} twice.`, 'bad-topology');
    indices.set(name, node);
  }
  return edges.map((edge) =>
    edge.map((name, i) => {
      const node = indices.get(name);
      if (node === undefined)
        throw new InputError(`"edges" names ${quoted(name)}, which is not in "nodes".`, 'bad-topology');
      if (name === edge[i - 1])
        throw new InputError(`"edges" joins ${quoted(name)} to itself.`, 'bad-topology');
      return node;
    }),
  );
}

function placesOf(nodes: readonly GraphNode[]): Vector[] | undefined {
  if (nodes.every((node) => typeof node === 'string')) return undefined;
  const occupants = new Map<string, string>();
  return nodes.map((node) => {
    if (typeof node === 'string')
      throw new InputError(
        `The node ${quoted(node)} has no "x" and "y". Give them to every node or to none.`,
        'bad-topology',
      );
    const place = [node.x, node.y].map((value) => Math.round(value * 1000)).join();
    const other = occupants.get(place);
    if (other !== undefined)
      throw new InputError(
        `The nodes ${quoted(other)} and ${quoted(node.name)} are in the same place.`,
        'bad-topology',
      );
    occupants.set(place, node.name);
    return [node.x, -node.y];
  });
}

/** With no drawing to go by, a ray keeps to its listed line. Lines that never meet share a heading. */
function byLine(lines: readonly Line[]): Headings {
  const waysAt = new Map<number, Set<number>>();
  const ways = lines.map((line) => {
    let way = 0;
    while (line.some((node) => waysAt.get(node)?.has(way))) way++;
    for (const node of line) waysAt.set(node, (waysAt.get(node) ?? new Set<number>()).add(way));
    return way;
  });
  const forward = span(new Set(ways).size, 1).map((way) => `way_${way}`);
  const reverse = (heading: string): string =>
    heading.endsWith('_back') ? heading.slice(0, -'_back'.length) : `${heading}_back`;
  const backward = forward.map(reverse);
  const directions = [...forward, ...backward];
  return {
    directions,
    compass: [],
    groups: { orthogonal: directions },
    relativeGroups: { forward, backward },
    headingOf: ({ line }) => forward[ways[line]],
    reverse,
    defaultFrame: 'rotate',
    frame: () => SAME_FRAME,
  };
}
