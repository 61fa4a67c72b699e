/** The module's exports, as `Exports` of ../kernels.ts describes them. This folder is AssemblyScript. */
export { mostSampleBytes, newAccumulator, output, refresh, writeSample } from './accumulator';
export { newBoard, newSide } from './board';
export { newDescent, train } from './descent';
export { FEATURES } from './features';
export { newGauges } from './gauges';
export { forgetNotes, newGradient, noteChoice, noteRefusal, reinforce } from './gradient';
export { loadPolicy, newPolicy, propose, proposeAnother, rewindPolicy, writeOdds } from './policy';
export { claimRow, findRow, newRows } from './rows';
export { newShapes } from './shapes';
export { newTuples, PATTERN_WEIGHTS } from './tuples';
