import { SAME_FRAME, type TopologyType } from './contract.js';

/** A table with no cells. The game lives in its zones and variables. */
export const tableau: TopologyType<object> = {
  schema: { type: 'object', additionalProperties: false, properties: {} },
  factory: () => ({
    cells: [],
    rows: [],
    directions: [],
    compass: [],
    groups: {},
    relativeGroups: {},
    step: () => [],
    reverse: (heading) => heading,
    defaultFrame: 'rotate',
    frame: () => SAME_FRAME,
    regions: {},
    landmarks: {},
    coordinates: {},
    layout: { cells: [], lines: [] },
  }),
};
