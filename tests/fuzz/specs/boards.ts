/** Random boards of every topology. Their sizes straddle the words of a bit set. */
import type { Topology } from '../../../runtime/topology/contract.js';
import { topologyTypes } from '../../../runtime/topology/registry.js';
import type { Luck } from '../luck.js';

type Configuration = { type: string } & Record<string, unknown>;

export interface Board {
  readonly configuration: Configuration;
  readonly topology: Topology;
}

// prettier-ignore
const GRIDS = [[3, 3], [4, 4], [4, 4], [5, 5], [5, 5], [3, 7], [4, 8], [6, 6], [6, 6], [3, 11], [6, 7], [8, 8], [5, 13], [9, 9], [1, 9], [2, 33]];

function plainGrid(luck: Luck): Configuration {
  const [rows, cols] = luck.pick(GRIDS);
  return { type: 'grid', rows, cols };
}

function oddGrid(luck: Luck): Configuration {
  const [rows, cols] = [luck.between(3, 7), luck.between(3, 7)];
  const anyCell = (): string => `${luck.pick([...'abc'])}${luck.between(1, 3)}`;
  const corner = [
    [0, 1],
    [1, 0],
  ];
  const oddity = luck.pick([
    { wrap: luck.pick(['files', 'ranks', 'both']) },
    { wrap: 'files', holes: [anyCell()] },
    { holes: [...new Set(luck.several(1, 3, anyCell))] },
    { diagonals: 'alternate' },
    { arcs: [corner] },
    { rows: 7, cols: 7, layout: 'cross' },
  ]);
  return { type: 'grid', rows, cols, ...oddity };
}

function hex(luck: Luck): Configuration {
  const side = luck.between(3, 9);
  const shape = luck.pick([
    { shape: 'hexagonal', radius: luck.between(2, 4) },
    { shape: 'triangular', side: side + 1 },
    { rows: side, cols: side },
  ]);
  return { type: 'hex', ...shape, orientation: luck.pick(['pointy', 'flat']) };
}

function graph(luck: Luck): Configuration {
  const nodes = luck.several(6, 9, (index) => `v${index}`);
  const chords = luck.several(1, 3, (index) => [nodes[index], nodes[index + luck.between(2, 3)]]);
  const shape = luck.pick([
    { structure: 'concentric-rings', params: { rings: luck.between(2, 4), diagonals: luck.chance(0.5) } },
    { structure: 'star', params: { arm: 2 } },
    { structure: 'perimeter-cross' },
    { structure: 'grid-cross' },
    { nodes, edges: [nodes, ...chords] },
  ]);
  return { type: 'graph', ...shape };
}

const rarity = (luck: Luck): Configuration =>
  luck.pick([
    { type: 'track', positions: luck.between(8, 40), circuit: luck.chance(0.5) },
    { type: 'pit', cols: luck.between(3, 6), rows: luck.pick([2, 4]) },
    { type: 'hexagonal-trisection', size: luck.between(2, 3) },
    { type: 'triangular', shape: ['...A...', '..AVA..', '.AVAVA.', 'AVAVAVA'] },
  ]);

export function randomBoard(luck: Luck): Board {
  const configuration = luck.pick([
    plainGrid,
    plainGrid,
    plainGrid,
    plainGrid,
    oddGrid,
    oddGrid,
    hex,
    graph,
    rarity,
  ])(luck);
  const factory = topologyTypes().get(configuration.type)?.factory as (config: Configuration) => Topology;
  return { configuration, topology: factory(configuration) };
}
