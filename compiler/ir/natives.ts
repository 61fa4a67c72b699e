import {
  natives,
  samplerOf,
  type MoveList,
  type MutablePosition,
  type Sampler,
} from '../../runtime/index.js';

/**
 * The runtime's functions that the IR calls, by what they do: `checks` passes its first argument on or throws,
 * `computes` depends on its arguments alone, `reads` on the position too, and `acts` changes the position.
 * `chance` and `zones` act, and also write to the stores of the zones.
 */
export const NATIVES = {
  within: 'checks',
  present: 'checks',
  divisor: 'checks',
  modulo: 'computes',
  mix: 'computes',
  bitCount: 'computes',
  nthBit: 'computes',
  lowestBit: 'computes',
  leadingZeros: 'computes',
  countBitboard: 'reads',
  groupBreathes: 'reads',
  groupFlags: 'reads',
  groupLeader: 'reads',
  groupWord: 'reads',
  option: 'reads',
  stepFrom: 'reads',
  cellAt: 'reads',
  xOf: 'reads',
  yOf: 'reads',
  usedCount: 'reads',
  usedCell: 'reads',
  nearCount: 'reads',
  nearCell: 'reads',
  isInBounds: 'reads',
  isCutCell: 'reads',
  occupiedAround: 'reads',
  directionTo: 'reads',
  repetitions: 'reads',
  boardRepetitions: 'reads',
  cycleLength: 'reads',
  recording: 'reads',
  defers: 'reads',
  offered: 'reads',
  moveAt: 'reads',
  queued: 'reads',
  queueSize: 'reads',
  isDependency: 'reads',
  offer: 'acts',
  offerBatch: 'acts',
  offerEmpties: 'acts',
  listUntested: 'acts',
  listBatches: 'acts',
  below: 'acts',
  onlyCount: 'acts',
  keepMove: 'acts',
  dropMoves: 'acts',
  enqueue: 'acts',
  dropQueue: 'acts',
  record: 'acts',
  announce: 'acts',
  remember: 'acts',
  openLoop: 'acts',
  recurs: 'acts',
  save: 'acts',
  restore: 'acts',
  dependOn: 'acts',
  dependOnBitboard: 'acts',
  clearDependencies: 'acts',
  spend: 'acts',
  descend: 'acts',
  ascend: 'acts',
  fail: 'acts',
  openSubsets: 'acts',
  addMember: 'acts',
  allowSize: 'acts',
  countSubsets: 'acts',
  pickSubset: 'acts',
  pickedMember: 'acts',
  openPartners: 'acts',
  offeredMember: 'acts',
  addPartner: 'acts',
  listSubsets: 'acts',
  listedSubset: 'acts',
  roll: 'chance',
  drawLot: 'chance',
  drawFromBag: 'chance',
  shuffle: 'chance',
  transfer: 'zones',
  transferAll: 'zones',
  'routes.open': 'acts',
  'routes.next': 'acts',
  'routes.pose': 'reads',
  'routes.goOn': 'acts',
  'routes.arrive': 'acts',
  'routes.close': 'acts',
  'routes.pick': 'acts',
  'routes.cell': 'reads',
  'routes.digest': 'reads',
} as const satisfies Partial<
  Record<
    | keyof typeof natives
    | keyof MoveList
    | keyof Sampler
    | keyof MutablePosition
    | `routes.${keyof MutablePosition['routes']}`,
    string
  >
>;

export type Native = keyof typeof NATIVES;

/**
 * How a native is called. `pure` is a function of its arguments, and `function` takes the position first. The others are
 * methods: of the position, its move list, its sampler or its route finder.
 */
export type Receiver = 'pure' | 'function' | 'position' | 'moves' | 'sampler' | 'routes';

const ON_POSITION: readonly Native[] = ['save', 'restore'];

export function receiverOf(name: Native): Receiver {
  if (name === 'fail' || NATIVES[name] === 'checks' || NATIVES[name] === 'computes') return 'pure';
  if (name in natives) return 'function';
  if (name.startsWith('routes.')) return 'routes';
  if (name === 'below') return 'sampler';
  return ON_POSITION.includes(name) ? 'position' : 'moves';
}

/** A native's name on its receiver. */
export const methodOf = (name: Native): string => name.replace('routes.', '');

type Caller = (p: MutablePosition, values: readonly unknown[]) => unknown;

function callerOf(name: Native): Caller {
  const [receiver, method] = [receiverOf(name), methodOf(name)];
  const plain = Reflect.get(natives, name) as (...values: readonly unknown[]) => unknown;
  if (receiver === 'pure') return (_, values) => plain(...values);
  if (receiver === 'function') return (p, values) => plain(p, ...values);
  return (p, values) => {
    const owner = receiver === 'position' ? p : receiver === 'sampler' ? samplerOf(p) : p[receiver];
    return Reflect.apply(Reflect.get(owner, method), owner, values);
  };
}

const CALLERS = new Map((Object.keys(NATIVES) as Native[]).map((name) => [name, callerOf(name)]));

export function callNative(p: MutablePosition, name: Native, values: readonly unknown[]): number {
  return Number(CALLERS.get(name)!(p, values) ?? 0);
}
