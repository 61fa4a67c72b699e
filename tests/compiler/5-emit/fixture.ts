/** A small game's descriptor, into which tests put IR functions of their own. */
import { emit, instantiate } from '../../../compiler/5-emit/index.js';
import { ENTRY_POINTS } from '../../../compiler/ir/evaluate.js';
import type { IrFunction, Program, Store } from '../../../compiler/ir/nodes.js';
import { ENGINE_FORMAT, REGISTERS, type GameDescriptor } from '../../../runtime/descriptor/index.js';
import { internalsOf } from '../../../runtime/api/internals.js';
import type { MutablePosition } from '../../../runtime/position/mutable-position.js';
import type { Rules } from '../../../runtime/rules.js';
import type { Topology } from '../../../runtime/topology/contract.js';
import { grid } from '../../../runtime/topology/grid.js';

const SIDE = 6;
export const CELL_COUNT = SIDE * SIDE;
export const KINDS = ['chief', 'tower', 'runner', 'star'];

const flat = grid.factory({ rows: SIDE, cols: SIDE });

/** East and west wrap round. */
const cylinder: Topology = {
  ...flat,
  step(cell, heading, rail) {
    const steps = flat.step(cell, heading, rail);
    if (steps.length > 0 || !['east', 'west'].includes(heading)) return steps;
    return [{ cell: heading === 'east' ? cell - SIDE + 1 : cell + SIDE - 1, heading }];
  },
};

/** Some cells fork a step, and some bend it. */
const maze: Topology = {
  ...flat,
  step(cell, heading, rail) {
    const ahead = flat.step(cell, heading, rail);
    const bent = flat.step(cell, flat.compass[(flat.compass.indexOf(heading) + 2) % 8], rail);
    if (cell % 11 === 3) return [...ahead, ...bent];
    return rail && cell % 5 === 0 ? bent : ahead;
  },
};

export const TOPOLOGIES = { flat, cylinder, maze };

const registers = 2 * (CELL_COUNT + 1);
export const BOARD: Store = {
  name: 'board',
  type: 'number',
  slot: 0,
  extents: [CELL_COUNT + 1],
  isBoard: true,
};
export const HEIGHT: Store = {
  name: 'height',
  type: 'number',
  slot: CELL_COUNT + 1,
  extents: [CELL_COUNT + 1],
};
export const FLAG: Store = { name: 'flag', type: 'boolean', slot: registers + REGISTERS.length, extents: [] };

export const DESCRIPTOR: GameDescriptor = {
  format: ENGINE_FORMAT,
  meta: {
    id: 'sample',
    name: 'Sample',
    about: '',
    revision: 1,
    hasChance: false,
    hasSecrets: false,
    hasSimultaneousPlay: false,
  },
  options: [{ name: 'target', type: 'number', default: 3, values: [3, 4] }],
  seatCounts: [2],
  names: {
    cell: flat.cells,
    seat: ['south', 'north'],
    kind: KINDS,
    phase: ['play'],
    action: ['move'],
    ending: ['over'],
    ray: [],
    direction: flat.directions,
    symbol: [],
    card: [],
    zone: [],
    die: [],
  },
  registers,
  slots: FLAG.slot + 1,
  ownerBits: 2,
  actionBits: 1,
  variables: [
    { name: 'height', role: 'variable', slot: HEIGHT.slot, type: 'number', axes: ['cell'], compared: true },
    { name: 'flag', role: 'variable', slot: FLAG.slot, type: 'boolean', axes: [], compared: true },
  ],
  actions: [
    {
      name: 'move',
      args: [
        { name: 'to', type: 'cell', shift: 1, bits: 6, offset: 0 },
        { name: 'as', type: 'kind', shift: 7, bits: 3, offset: 0, optional: true },
      ],
    },
    { name: 'resign', args: [], free: true },
  ],
  tiers: 1,
  turns: ['one'],
  endings: [{ reason: 'It is over.' }],
  events: [
    { type: 'action', fields: [] },
    { type: 'capture', fields: [{ name: 'at', type: 'cell' }] },
  ],
  refusals: [],
  invariants: [],
  dice: [],
  notation: { fields: [], seats: ['s', 'n'], rows: [], symbols: KINDS.map(() => ['', '', '']) },
  start: {},
  hasScore: false,
  remembersPositions: false,
  drawsInPlay: false,
};

/** The entry points that are not given do nothing. */
export function programOf(
  functions: readonly IrFunction[],
  topology = flat,
  descriptor = DESCRIPTOR,
): Program {
  const idle = ENTRY_POINTS.map((name): IrFunction => {
    const isTest = ['allowsSeatCount', 'holds', 'sees', 'hasLetter', 'castlesLong'].includes(name);
    return { name, params: [], returns: isTest ? 'boolean' : 'number', body: [], about: name };
  });
  return {
    functions: new Map([...idle, ...functions].map((each) => [each.name, each])),
    descriptor,
    board: BOARD,
    topology,
    frames: [(heading) => heading, ...[0, 1].map((seat) => flat.frame(seat, 2, 'mirror').heading)],
    actions: [],
    move: { name: 'move', type: 'number' },
    triggers: new Map(),
  };
}

export async function loadedRules(program: Program): Promise<{ p: MutablePosition; rules: Rules }> {
  return internalsOf(await instantiate(emit(program)));
}
