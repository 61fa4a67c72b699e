/** The frames of the paused effects, to and from the position's slots. */
import { PAUSE_SLOTS, type FrameInfo, type PausedInfo } from '../descriptor/index.js';
import type { MutablePosition } from './mutable-position.js';

export interface Frame {
  readonly info: FrameInfo;
  /** By value: its one word, or a set's members. */
  readonly values: readonly number[][];
}

export interface Pause {
  /** The seat whose turn it is, from 1. */
  readonly turn: number;
  /** The seat whose turn passes afterwards, one of `AFTER_SETUP`, or 0 if it is passing already. */
  readonly then: number;
  /** From the top of the stack: a question, then the rules that led to it from the outermost in, and so on. */
  readonly frames: readonly Frame[];
}

export function isPaused({ s, descriptor: { paused } }: MutablePosition): boolean {
  return paused !== undefined && s[paused.slot + PAUSE_SLOTS.question] !== 0;
}

export function pauseOf(p: MutablePosition): Pause | undefined {
  if (!isPaused(p)) return undefined;
  const { s } = p;
  const { slot, frames: infos } = p.descriptor.paused!;
  const bottom = slot + PAUSE_SLOTS.stack;
  let at = bottom + s[slot + PAUSE_SLOTS.top];
  const frames: Frame[] = [];
  while (at > bottom) {
    const info = infos[s[at--] - 1];
    if (info.question) at--;
    const values = info.values.map(({ isSet }) => Array.from({ length: isSet ? s[at--] : 1 }, () => s[at--]));
    frames.push({ info, values });
  }
  return { turn: s[slot + PAUSE_SLOTS.turn], then: s[slot + PAUSE_SLOTS.then], frames };
}

function wordsOf({ frames }: PausedInfo, { info, values }: Frame): number[] {
  const words = values.flatMap((value, i) => (info.values[i].isSet ? [value.length, ...value] : value));
  return [frames.indexOf(info) + 1, ...(info.question ? [words.length + 2] : []), ...words];
}

/** Gives false, and changes nothing, unless the frames start with a question and fit on the stack. */
export function setPause(p: MutablePosition, { turn, then, frames }: Pause): boolean {
  const paused = p.descriptor.paused!;
  const { slot, size } = paused;
  const words = frames.flatMap((frame) => wordsOf(paused, frame));
  const action = frames[0]?.info.question?.action;
  if (action === undefined || words.length > size) return false;
  for (let at = Math.max(words.length, p.s[slot + PAUSE_SLOTS.top]); at > 0; at--)
    p.write(slot + PAUSE_SLOTS.stack + at, words[words.length - at] ?? 0);
  p.write(slot + PAUSE_SLOTS.top, words.length);
  p.write(slot + PAUSE_SLOTS.question, action);
  p.write(slot + PAUSE_SLOTS.turn, turn);
  p.write(slot + PAUSE_SLOTS.then, then);
  return true;
}

/** The seats that know a value of a frame, as a bit mask. */
export function audienceIn({ info, values }: Frame, index: number): number {
  const { seenBy } = info.values[index];
  return seenBy === undefined ? -1 : seenBy === 'nobody' ? 0 : values[seenBy][0];
}
