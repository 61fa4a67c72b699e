/** Counts and unranks the subsets of what a choice offers. Members of one group are copies, and only their number matters. */
import type { Float } from '../bits.js';
import { doubled } from '../buffers.js';
import type { MutablePosition } from '../mutable-position.js';

const LARGEST_COUNT = 0x7fffffff;
/** Stands in the place of a group. */
const A_SIZE = -0x7fffffff;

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
  /** What the table was last given, in that order. A listing asks for one table again and again. */
  given = new Int32Array(64);
  givenCount = 0;
  cursor = 0;
  total = 0;
  isStale = true;
  /** At `first * groupCount + other`: 1 if a subset that starts in the one group may go on to the other. */
  partners = new Int32Array(256);
  listed = new Int32Array(64);
  listedCount = 0;
}

export function openSubsets(p: MutablePosition): void {
  const table = (p.subsets ??= new SubsetTable());
  table.cursor = 0;
}

function give(table: SubsetTable, value: number, group: number): void {
  const at = table.cursor;
  table.cursor = at + 2;
  if (at < table.givenCount && table.given[at] === value && table.given[at + 1] === group) return;
  if (at === table.given.length) table.given = doubled(table.given);
  table.given[at] = value;
  table.given[at + 1] = group;
  table.isStale = true;
}

export function addMember(p: MutablePosition, member: number, group: number): void {
  give(p.subsets!, member, group);
}

/** Sizes come in rising order. */
export function allowSize(p: MutablePosition, size: number): void {
  give(p.subsets!, size, A_SIZE);
}

export function countSubsets(p: MutablePosition): number {
  const table = p.subsets!;
  if (table.isStale || table.cursor !== table.givenCount) rebuild(table);
  return table.total;
}

/** @rare */
function rebuild(table: SubsetTable): void {
  const { given, cursor } = table;
  table.size = table.sizeCount = 0;
  for (let at = 0; at < cursor; at += 2) {
    if (given[at + 1] === A_SIZE) insertSize(table, given[at]);
    else insertMember(table, given[at], given[at + 1]);
  }
  table.total = countWays(table);
  table.givenCount = cursor;
  table.isStale = false;
}

function insertMember(table: SubsetTable, member: number, group: number): void {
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

function insertSize(table: SubsetTable, size: number): void {
  if (table.sizeCount === table.sizes.length) table.sizes = doubled(table.sizes);
  while (table.picked.length < size) table.picked = doubled(table.picked);
  table.sizes[table.sizeCount++] = size;
}

function countWays(table: SubsetTable): number {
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

/** After `countSubsets`, starts a narrower listing, in which no member has a partner yet. */
export function openPartners(p: MutablePosition): void {
  const table = p.subsets!;
  const pairs = table.groupCount * table.groupCount;
  while (table.partners.length < pairs) table.partners = doubled(table.partners);
  for (let at = 0; at < pairs; at++) table.partners[at] = 0;
}

/** The member at an index below the count of those given. They are sorted by group. */
export function offeredMember(p: MutablePosition, index: number): number {
  return p.subsets!.members[index];
}

/** Lets a subset that starts with the member at one index hold the member at a later one. */
export function addPartner(p: MutablePosition, first: number, other: number): void {
  const table = p.subsets!;
  table.partners[groupAt(table, first) * table.groupCount + groupAt(table, other)] = 1;
}

function groupAt({ starts, groupCount, size }: SubsetTable, index: number): number {
  let group = Math.max(0, index - (size - groupCount));
  while (starts[group + 1] <= index) group++;
  return group;
}

/** Lists the ranks of the subsets whose members are all partners of the first, and gives how many there are. */
export function listSubsets(p: MutablePosition): number {
  const table = p.subsets!;
  table.listedCount = 0;
  if (table.total === 0) return 0;
  listRank(table, 0, 0);
  for (let first = 0; first < table.groupCount; first++) extend(table, first, first, 0, 0);
  return table.listedCount;
}

export function listedSubset(p: MutablePosition, index: number): number {
  return p.subsets!.listed[index];
}

/** Goes on from a subset of the earlier groups, which has this size and this rank among those of its size. */
function extend(table: SubsetTable, first: number, group: number, size: number, rank: Float): void {
  const { starts, groupCount, width } = table;
  const most = Math.min(starts[group + 1] - starts[group], width - 1 - size);
  for (let taken = 1; taken <= most; taken++) {
    let longer: Float = rank;
    for (let fewer = 0; fewer < taken; fewer++) longer += table.ways[group * width + size + taken - fewer];
    listRank(table, size + taken, longer);
    for (let next = group + 1; next < groupCount; next++)
      if (table.partners[first * groupCount + next] !== 0) extend(table, first, next, size + taken, longer);
  }
}

function listRank(table: SubsetTable, size: number, rank: Float): void {
  const { sizes, sizeCount, ways, groupCount, width } = table;
  let whole: Float = rank;
  let i = 0;
  for (; i < sizeCount && sizes[i] < size; i++) whole += ways[groupCount * width + sizes[i]];
  if (i === sizeCount || sizes[i] !== size) return;
  if (table.listedCount === table.listed.length) table.listed = doubled(table.listed);
  table.listed[table.listedCount++] = whole | 0;
}
