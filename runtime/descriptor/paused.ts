/** Where a game keeps the effects that wait for an answer. */
import type { ValueType } from './layout.js';

/** From `PausedInfo.slot`. The stack's words lie from `stack + 1` to `stack + top`, and each frame is read downwards. */
export const PAUSE_SLOTS = { question: 0, turn: 1, then: 2, top: 3, stack: 4 } as const;

/** What follows a paused setup: the first phase is entered, or only the first turn starts. */
export const AFTER_SETUP = { enter: -1, start: -2 } as const;

export interface FrameValueInfo {
  readonly name: string;
  readonly type: ValueType;
  /** It is stored as its size and then its members. */
  readonly isSet?: true;
  readonly isNeverNone?: true;
  /** If it may be a secret: the index of the value that has a bit for each seat that knows it. */
  readonly seenBy?: number | 'nobody';
  readonly range?: readonly [number, number];
}

/** A frame is its number from 1 and then its values. A question's has its length in between, and first the seats asked. */
export interface FrameInfo {
  /** A function and a place in it, a question, or an event that waits for its triggers. */
  readonly name: string;
  readonly values: readonly FrameValueInfo[];
  readonly question?: {
    readonly action: number;
    /** Pieces of text, and the indices of the values between them. */
    readonly prompt: readonly (string | number)[];
    /** The index of the card whose rule asks. */
    readonly card?: number;
    readonly isJoint?: true;
  };
}

export interface PausedInfo {
  readonly slot: number;
  /** The most words that the stack holds. */
  readonly size: number;
  readonly frames: readonly FrameInfo[];
}
