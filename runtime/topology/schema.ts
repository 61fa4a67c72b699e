/** Pieces of the JSON Schemas of the built-in types. */
import type { TopologyType } from './contract.js';

type Schema = TopologyType['schema'];

export function settings(required: readonly string[], properties: Record<string, Schema>): Schema {
  return { type: 'object', required, additionalProperties: false, properties };
}

export function whole(description: string, minimum: number, maximum: number, example: number): Schema {
  return { description, type: 'integer', minimum, maximum, examples: [example] };
}

export function flag(description: string): Schema {
  return { description, type: 'boolean', examples: [true] };
}

export function oneOf(description: string, values: readonly string[]): Schema {
  return { description, enum: values, examples: values.slice(-1) };
}

export function list(description: string, items: Schema, maxItems: number, example: unknown): Schema {
  return { description, type: 'array', items, maxItems, examples: [example] };
}

export function pairOf(items: Schema): Schema {
  return { type: 'array', items, minItems: 2, maxItems: 2 };
}
