import type { Machine } from '../../runtime/position/machine.js';

/**
 * The methods of `Machine` that the kernel calls, by what they do: `checks` passes its first argument on or throws,
 * `computes` depends on its arguments alone, `reads` on the machine too, and `acts` changes the machine.
 * `chance` and `zones` act, and also write to the stores of the zones.
 */
export const NATIVES = {
  within: 'checks',
  present: 'checks',
  divisor: 'checks',
  modulo: 'computes',
  mix: 'computes',
  option: 'reads',
  repetitions: 'reads',
  boardRepetitions: 'reads',
  cycleLength: 'reads',
  recording: 'reads',
  offered: 'reads',
  moveAt: 'reads',
  queued: 'reads',
  queueSize: 'reads',
  watched: 'reads',
  offer: 'acts',
  keepMove: 'acts',
  dropMoves: 'acts',
  enqueue: 'acts',
  dropQueue: 'acts',
  record: 'acts',
  remember: 'acts',
  openLoop: 'acts',
  recurs: 'acts',
  save: 'acts',
  restore: 'acts',
  watch: 'acts',
  clearWatch: 'acts',
  spend: 'acts',
  descend: 'acts',
  ascend: 'acts',
  fail: 'acts',
  roll: 'chance',
  shuffle: 'chance',
  transfer: 'zones',
} as const satisfies Partial<Record<keyof Machine, string>>;

export type Native = keyof typeof NATIVES;
