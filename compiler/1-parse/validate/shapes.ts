/** Tells apart the maps that may stand in one place, by the same keys as the schema. */
import specSchema from '../../../schemas/spec.schema.json' with { type: 'json' };
import { hasAny } from '../read/nodes.js';
import type { Node } from '../read/tree.js';

const { ray, effectKeys } = specSchema.definitions;
const RAY_KEYS = Object.keys(ray.properties);
const SHAPE_KEYS = ray.oneOf.flatMap(({ required }) => required);
const EFFECT_KEYS = effectKeys.anyOf.flatMap(({ required }) => required);

/** One ray, and not a map of named rays. */
export function isRay(node: Node | undefined): boolean {
  return hasAny(node, RAY_KEYS);
}

/** An `if`, `for` or `while` effect, and not a ray or a named trigger. */
export function isEffectMap(node: Node | undefined): boolean {
  return hasAny(node, EFFECT_KEYS);
}

/** A ray wherever it stands, as no other map has a key such as `step`. */
export function hasShape(node: Node | undefined): boolean {
  return hasAny(node, SHAPE_KEYS);
}
