/** Boards with no edge. */
import { InputError } from '../errors.js';
import type { Vector } from './compass.js';
import type { Topology, TopologyType } from './contract.js';
import { flag, whole } from './schema.js';

export interface GrowingConfig {
  readonly grows?: boolean;
  readonly margin?: number;
}

/** How far from the origin a spec can name a cell. */
export const NAMED_REACH = 7;
export const WIDEST_MARGIN = 4;

export const growingSettings = (): Record<string, TopologyType['schema']> => ({
  grows: flag('The board has no edge and no size, and follows the pieces.'),
  margin: whole(
    'On a board that grows, how far `cells` and `empty` reach beyond the pieces. It is 1 by default.',
    1,
    WIDEST_MARGIN,
    2,
  ),
});

/** Refuses the keys that give a board a size, or a margin to one that has a size. */
export function checkGrowing(config: GrowingConfig, sizes: readonly string[]): void {
  const size = sizes.find((key) => key in config);
  if (config.grows && size)
    throw new InputError(`A board that grows has no "${size}". Remove one of them.`, 'bad-topology');
  if (!config.grows && config.margin !== undefined)
    throw new InputError('Only a board with "grows: true" has a "margin".', 'bad-topology');
}

/** A board that grows, from a patch of it whose cells lie at these points. */
export function growing(
  patch: Topology,
  points: readonly Vector[],
  { margin = 1 }: GrowingConfig,
  touching: readonly string[],
  coordinates: Topology['coordinates'],
): Topology {
  const cells = points.map((point) => point.join());
  return {
    ...patch,
    cells,
    regions: {},
    landmarks: { origin: cells.indexOf('0,0') },
    coordinates,
    grows: { touching, margin },
  };
}
