/** The functions that rules call. They are plain functions, so that a bundle holds only those of its game. */
export { countBitboard } from '../bitboards.js';
export { bitCount, lowestBit } from '../bits.js';
export { nthBit } from '../pairs.js';
export { groupBreathes, groupFlags, groupLeader, groupWord } from '../indexes.js';
export { divisor, fail, present, within } from './checks.js';
export { clearDependencies, dependOn, dependOnBitboard, isDependency } from './dependencies.js';
export { drawFromBag } from './bags.js';
export { drawLot, roll, shuffle, transfer, transferAll } from './draws.js';
export { announce, dropQueue, enqueue, queued, queueSize, record, recording } from './events.js';
export {
  cellAt,
  occupiedAround,
  directionTo,
  isCutCell,
  isInBounds,
  nearCell,
  nearCount,
  stepFrom,
  usedCell,
  usedCount,
  xOf,
  yOf,
} from './growth.js';
export { ascend, descend, spend } from './limits.js';
export { leadingZeros, mix, modulo, option } from './numbers.js';
export {
  openPartners,
  offeredMember,
  addPartner,
  listSubsets,
  listedSubset,
  addMember,
  allowSize,
  countSubsets,
  openSubsets,
  pickedMember,
  pickSubset,
} from './subsets.js';
export { boardRepetitions, cycleLength, openLoop, recurs, remember, repetitions } from './repetitions.js';
