/** Relations between integers, such as "one step leads from this pose to those". */

/** Holds only the keys that lead somewhere. No list repeats a member. */
export type Relation = ReadonlyMap<number, readonly number[]>;

export function relationOf(keys: Iterable<number>, targetsOf: (key: number) => readonly number[]): Relation {
  const relation = new Map<number, readonly number[]>();
  for (const key of keys) {
    const targets = targetsOf(key);
    if (targets.length > 0) relation.set(key, targets.length > 1 ? [...new Set(targets)] : targets);
  }
  return relation;
}

export function imageOf(relation: Relation, keys: readonly number[]): number[] {
  const image: number[] = [];
  for (const key of keys) for (const target of relation.get(key) ?? []) image.push(target);
  return image;
}

export function compose(first: Relation, second: Relation): Relation {
  return relationOf(first.keys(), (key) => imageOf(second, first.get(key) ?? []));
}

export function unite(relations: readonly Relation[]): Relation {
  const keys = new Set(relations.flatMap((relation) => [...relation.keys()]));
  return relationOf(keys, (key) => relations.flatMap((relation) => relation.get(key) ?? []));
}

export function invert(relation: Relation): Relation {
  const inverse = new Map<number, number[]>();
  for (const [key, targets] of relation) {
    for (const target of targets) {
      if (!inverse.get(target)?.push(key)) inverse.set(target, [key]);
    }
  }
  return inverse;
}

/** The most targets that any key has. */
export function fanOut(relation: Relation): number {
  let most = 0;
  for (const targets of relation.values()) most = Math.max(most, targets.length);
  return most;
}

export function areEqual(left: Relation, right: Relation): boolean {
  if (left.size !== right.size) return false;
  for (const [key, targets] of left) {
    const others = right.get(key);
    if (others?.length !== targets.length || !targets.every((target) => others.includes(target)))
      return false;
  }
  return true;
}

/**
 * The shape of a relation's transitive closure. It `ends` if it is acyclic, and `circles` if it can only return to its
 * start. Anything else `tangles`, and needs a visited set.
 */
export type Course = 'ends' | 'circles' | 'tangles';

export function courseOf(relation: Relation): Course {
  if (fanOut(relation) > 1) return 'tangles';
  if (!hasCycle(relation)) return 'ends';
  return fanOut(invert(relation)) > 1 ? 'tangles' : 'circles';
}

function hasCycle(relation: Relation): boolean {
  const reachedFrom = new Map<number, number>();
  for (const first of relation.keys()) {
    let key: number | undefined = first;
    for (; key !== undefined && !reachedFrom.has(key); key = relation.get(key)?.[0])
      reachedFrom.set(key, first);
    if (key !== undefined && reachedFrom.get(key) === first) return true;
  }
  return false;
}
