/** Words Ajv's errors about one value. */
import type { ErrorObject } from 'ajv';
import { stringify } from 'yaml';
import * as problems from '../../diagnostics/catalogue/validate.js';
import { quote, series } from '../../diagnostics/wording.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import type { Node } from '../read/tree.js';

export interface Schema {
  readonly title?: string;
  readonly description?: string;
  readonly examples?: readonly unknown[];
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, unknown>>;
  readonly required?: readonly string[];
}

const TYPE_NAMES: ReadonlyMap<string, string> = new Map([
  ['string', 'text'],
  ['integer', 'a whole number'],
  ['number', 'a number'],
  ['boolean', '`true` or `false`'],
  ['array', 'a list'],
  ['object', 'a map'],
]);

const BOUNDS: ReadonlyMap<string, (limit: unknown) => string> = new Map([
  ['minimum', (limit) => `must be at least ${limit}`],
  ['maximum', (limit) => `is above the limit of ${limit}`],
  ['minItems', (limit) => `must have at least ${limit} ${limit === 1 ? 'item' : 'items'}`],
  ['maxItems', (limit) => `has more items than the limit of ${limit}`],
  ['minLength', (limit) => (limit === 1 ? 'must not be empty' : `must have at least ${limit} characters`)],
]);

export function schemaOf(error: ErrorObject): Schema {
  return (error.parentSchema ?? {}) as Schema;
}

function hintOf({ description, examples }: Schema): string {
  if (!examples?.length) return description ?? '';
  const example = stringify(examples[0], { collectionStyle: 'flow', lineWidth: 0 }).trim();
  return `${description ?? ''} For example: \`${example.replace(/\s+/g, ' ')}\`.`.trim();
}

function shapeOf(node: Node): string {
  return node.kind === 'scalar' ? quote(node.text) : `a ${node.kind}`;
}

export function explain(error: ErrorObject, node: Node, owner: string): Problem {
  const schema = schemaOf(error);
  const hint = hintOf(schema);
  switch (error.keyword) {
    case 'type': {
      const names = [schema.type ?? []].flat().flatMap((type) => TYPE_NAMES.get(type) ?? []);
      return problems.wrongShape(owner, schema.title ?? series(names, 'or'), shapeOf(node), hint);
    }
    case 'enum':
    case 'const': {
      const allowed = [error.schema]
        .flat()
        .filter((value) => value !== null)
        .map(String);
      if (node.kind === 'scalar') return problems.unknownValue(node.text, owner, allowed, schema.description);
      return problems.wrongShape(owner, series(allowed.map(quote), 'or'), shapeOf(node), hint);
    }
    case 'anyOf':
    case 'oneOf':
    case 'pattern':
      return problems.badValue(
        owner,
        schema.title ? `must be ${schema.title}` : 'fits none of its forms',
        hint,
      );
    default:
      return problems.badValue(
        owner,
        BOUNDS.get(error.keyword)?.(error.schema) ?? error.message ?? 'is not allowed',
        hint,
      );
  }
}
