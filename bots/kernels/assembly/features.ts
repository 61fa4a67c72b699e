/** Where each feature of a placing policy has its weight, among those of one seat. A weight is a factor less 1. */
import { PATTERNS } from './shapes';

/** A pattern has a run of weights: one for each place of the last move in its ring, and then these. */
const RUN = 16;
export const ALONE = 8;
/** The tactics. Each is a reason to play on a liberty of a group that has one or two. */
export const CAPTURE = 9;
export const ESCAPE = 10;
export const THREAT = 11;
export const DEFENCE = 12;
export const SACRIFICE = 13;

const TACTICS = 1;
const CASES = 64;
const CRAMPED = TACTICS + 5 * CASES;
const PASSES = CRAMPED + 32;
const SITES = 1024;
const SHAPES = 1 << 14;
/** It is never trained, so its factor is 1. */
export const NONE = 0;
/** The weights of one seat. */
export const FEATURES = SHAPES + RUN * PATTERNS;

export function shapeFeature(shape: i32, sort: i32): i32 {
  return SHAPES + RUN * shape + sort;
}

export function siteFeature(site: i32, isBare: bool): i32 {
  return SITES + 2 * site + i32(isBare);
}

/** `detail` is from 0 to 3. */
export function tacticFeature(tactic: i32, size: i32, isRecent: bool, detail: i32): i32 {
  return TACTICS + CASES * (tactic - CAPTURE) + 8 * (min(size, 4) - 1) + 4 * i32(isRecent) + detail;
}

export function isSacrifice(feature: i32): bool {
  return feature >= tacticFeature(SACRIFICE, 1, false, 0) && feature < CRAMPED;
}

/** For a move that leaves its own group with one liberty or none. */
export function crampedFeature(liberties: i32, size: i32): i32 {
  return CRAMPED + 8 * liberties + min(size, 7);
}

export function passFeature(nth: i32, followsPass: bool): i32 {
  return PASSES + 2 * nth + i32(followsPass);
}
