/** Counts and unranks the subsets of what a choice offers. Members of one group are copies, and only their number matters. */
import type { MutablePosition } from '../mutable-position.js';

const LARGEST_COUNT = 0x7fffffff;

export class SubsetTable {
  /** Sorted by group, and then by value. */
  readonly members: number[] = [];
  readonly groups: number[] = [];
  size = 0;
  /** Rising. */
  readonly sizes: number[] = [];
  sizeCount = 0;
  /** Where each group starts in `members`, and where the last ends. */
  readonly starts: number[] = [];
  groupCount = 0;
  /** At `groups * width + size`: how many subsets of that size the first so many groups have. */
  ways = new Float64Array(256);
  width = 0;
  readonly picked: number[] = [];
}

export function openSubsets(p: MutablePosition): void {
  const table = (p.subsets ??= new SubsetTable());
  table.size = table.sizeCount = 0;
}

export function addMember(p: MutablePosition, member: number, group: number): void {
  const table = p.subsets!;
  const { members, groups } = table;
  let at = table.size++;
  for (; at > 0 && (groups[at - 1] - group || members[at - 1] - member) > 0; at--) {
    members[at] = members[at - 1];
    groups[at] = groups[at - 1];
  }
  members[at] = member;
  groups[at] = group;
}

/** Sizes come in rising order. */
export function allowSize(p: MutablePosition, size: number): void {
  const table = p.subsets!;
  table.sizes[table.sizeCount++] = size;
}

export function countSubsets(p: MutablePosition): number {
  const table = p.subsets!;
  const { groups, starts, sizes, size, sizeCount } = table;
  if (sizeCount === 0) return 0;
  let count = 0;
  for (let at = 0; at < size; at++) if (at === 0 || groups[at] !== groups[at - 1]) starts[count++] = at;
  starts[(table.groupCount = count)] = size;
  const width = (table.width = sizes[sizeCount - 1] + 1);
  if (table.ways.length < (count + 1) * width) table.ways = new Float64Array(2 * (count + 1) * width);
  const { ways } = table;
  for (let k = 0; k < width; k++) ways[k] = k === 0 ? 1 : 0;
  for (let group = 0, row = 0; group < count; group++, row += width) {
    const copies = starts[group + 1] - starts[group];
    for (let k = 0; k < width; k++) {
      let sum = 0;
      for (let taken = Math.min(copies, k); taken >= 0; taken--) sum += ways[row + k - taken];
      ways[row + width + k] = sum;
    }
  }
  let total = 0;
  for (let i = 0; i < sizeCount; i++) total += ways[count * width + sizes[i]];
  return Math.min(total, LARGEST_COUNT) | 0;
}

/** After `countSubsets`, picks the subset of a rank and gives its size. They go by size, then in colexicographic order. */
export function pickSubset(p: MutablePosition, rank: number): number {
  const { members, starts, sizes, sizeCount, groupCount, ways, width, picked } = p.subsets!;
  let rest = rank;
  let i = 0;
  for (; i < sizeCount && rest >= ways[groupCount * width + sizes[i]]; i++)
    rest -= ways[groupCount * width + sizes[i]];
  if (i === sizeCount) return 0;
  while (picked.length < sizes[i]) picked.push(0);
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
