import { InputError, quoted } from '../../errors.js';
import { MAX_CELLS, type Topology, type TopologyType } from '../contract.js';
import { flag, list, oneOf, settings, whole } from '../schema.js';
import { explicitGraph, type GraphNode } from './explicit.js';
import { concentricRings, gridCross, perimeterCross, star, type StructureParams } from './structures.js';

const STRUCTURES = {
  'concentric-rings': { build: concentricRings, takes: ['rings', 'midpoints', 'diagonals'] },
  star: { build: star, takes: ['arm'] },
  'perimeter-cross': { build: perimeterCross, takes: ['side', 'spoke'] },
  'grid-cross': { build: gridCross, takes: ['width', 'arm', 'diagonals'] },
};

interface GraphConfig {
  readonly structure?: keyof typeof STRUCTURES;
  readonly params?: StructureParams;
  readonly nodes?: readonly GraphNode[];
  readonly edges?: readonly (readonly string[])[];
}

/** Points joined by lines. */
export const graph: TopologyType<GraphConfig> = {
  get schema() {
    const name = { description: "The node's name.", type: 'string', examples: ['gate'] };
    const place = (description: string): TopologyType['schema'] => ({
      description,
      type: 'number',
      minimum: -1e6,
      maximum: 1e6,
      examples: [2],
    });
    const node = settings(['name', 'x', 'y'], {
      name,
      x: place('Grows rightwards.'),
      y: place('Grows downwards.'),
    });
    return settings([], {
      structure: oneOf('A ready-made graph.', Object.keys(STRUCTURES)),
      params: {
        description: "The structure's sizes. Each has a default.",
        examples: [{ rings: 3 }],
        ...settings([], {
          rings: whole('The squares of concentric-rings, 3 by default.', 2, 4, 3),
          midpoints: flag('Whether the rings have midpoints, which spokes join. True by default.'),
          diagonals: {
            description:
              "Whether the rings' corners are joined, or which points of a grid-cross have diagonals.",
            enum: [true, false, 'all', 'alternate', 'none'],
            examples: [true],
          },
          arm: whole('The rows in an arm: 4 by default on a star, and 2 on a grid-cross.', 1, 20, 4),
          width: whole('The points across an arm of a grid-cross, 3 by default.', 1, 21, 3),
          side: whole('The steps from corner to corner of a perimeter-cross, 5 by default.', 1, 64, 5),
          spoke: whole(
            'The nodes between a corner of a perimeter-cross and its centre, 2 by default.',
            0,
            64,
            2,
          ),
        }),
      },
      nodes: list(
        'The nodes of any other graph: names, or { name, x, y } to place them.',
        { ...node, type: ['string', 'object'] },
        MAX_CELLS,
        ['a', 'b', 'c'],
      ),
      edges: list(
        'Lists of two or more nodes, each joined to the next.',
        { type: 'array', items: { type: 'string' }, minItems: 2, maxItems: MAX_CELLS + 1 },
        4 * MAX_CELLS,
        [['a', 'b', 'c']],
      ),
    });
  },
  factory: buildGraph,
};

function buildGraph({ structure, params, nodes, edges }: GraphConfig): Topology {
  if (nodes && edges && !structure && !params) return explicitGraph(nodes, edges);
  if (!structure || nodes || edges)
    throw new InputError(
      'Give either a "structure" with its "params", or "nodes" and "edges".',
      'bad-topology',
    );
  const { build, takes } = STRUCTURES[structure];
  const stray = Object.keys(params ?? {}).find((key) => !takes.includes(key));
  if (stray)
    throw new InputError(
      `The ${structure} structure has no ${quoted(stray)}. It takes ${takes.join(', ')}.`,
      'bad-topology',
    );
  return build(params ?? {});
}
