/** Counts and unranks the subsets of what a choice offers. Members of one group are copies, and only their number matters. */
import type { Float } from '../bits.js';
import { doubled } from '../buffers.js';
import type { MutablePosition } from '../mutable-position.js';

const LARGEST_COUNT = 0x7fffffff;

export class SubsetTable {
  /** Sorted by group, and then by value. */
  members = new Int32Array(32);
  groups = new Int32Array(32);
  size = 0;
  /** Rising. */
  sizes = new Int32Array(32);
  sizeCount = 0;
  /** Where each group starts in `members`, and where the last ends. */
  starts = new Int32Array(32);
  groupCount = 0;
  /** At `groups * width + size`: how many subsets of that size the first so many groups have. */
  ways = new Float64Array(256);
  width = 0;
  picked = new Int32Array(32);
}

export function openSubsets(p: MutablePosition): void {
  const table = (p.subsets ??= new SubsetTable());
  table.size = table.sizeCount = 0;
}

export function addMember(p: MutablePosition, member: number, group: number): void {
  const table = p.subsets!;
  if (table.size === table.members.length) {
    table.members = doubled(table.members);
    table.groups = doubled(table.groups);
  }
  const { members, groups } = table;
  let at = table.size++;
  for (; at > 0 && (groups[at - 1] === group ? members[at - 1] > member : groups[at - 1] > group); at--) {
    members[at] = members[at - 1];
    groups[at] = groups[at - 1];
  }
  members[at] = member;
  groups[at] = group;
}

/** Sizes come in rising order. */
export function allowSize(p: MutablePosition, size: number): void {
  const table = p.subsets!;
  if (table.sizeCount === table.sizes.length) table.sizes = doubled(table.sizes);
  while (table.picked.length < size) table.picked = doubled(table.picked);
  table.sizes[table.sizeCount++] = size;
}

export function countSubsets(p: MutablePosition): number {
  const table = p.subsets!;
  while (table.starts.length <= table.size) table.starts = doubled(table.starts);
  const { groups, starts, sizes, size, sizeCount } = table;
  if (sizeCount === 0) return 0;
  let count = 0;
  for (let at = 0; at < size; at++) if (at === 0 || groups[at] !== groups[at - 1]) starts[count++] = at;
  starts[(table.groupCount = count)] = size;
  const width = (table.width = sizes[sizeCount - 1] + 1);
  if (table.ways.length < (count + 1) * width) table.ways = new Float64Array(2 * (count + 1) * width);
  const { ways } = table;
  for (let k = 0; k < width; k++) ways[k] = k === 0 ? 1 : 0;
  for (let group = 0; group < count; group++) {
    const row = group * width;
    const copies = starts[group + 1] - starts[group];
    for (let k = 0; k < width; k++) {
      let sum: Float = 0;
      for (let taken = Math.min(copies, k); taken >= 0; taken--) sum += ways[row + k - taken];
      ways[row + width + k] = sum;
    }
  }
  let total: Float = 0;
  for (let i = 0; i < sizeCount; i++) total += ways[count * width + sizes[i]];
  return Math.min(total, LARGEST_COUNT) | 0;
}

/** After `countSubsets`, picks the subset of a rank and gives its size. They go by size, then in colexicographic order. */
export function pickSubset(p: MutablePosition, rank: number): number {
  const { members, starts, sizes, sizeCount, groupCount, ways, width, picked } = p.subsets!;
  let rest: Float = rank;
  let i = 0;
  for (; i < sizeCount && rest >= ways[groupCount * width + sizes[i]]; i++)
    rest -= ways[groupCount * width + sizes[i]];
  if (i === sizeCount) return 0;
  for (let group = groupCount - 1, left = sizes[i]; left > 0; group--) {
    let taken = 0;
    for (; rest >= ways[group * width + left - taken]; taken++) rest -= ways[group * width + left - taken];
    while (taken > 0) picked[--left] = members[starts[group] + --taken];
  }
  return sizes[i];
}

export function pickedMember(p: MutablePosition, index: number): number {
  return p.subsets!.picked[index];
}
