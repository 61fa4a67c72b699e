import { Ajv, type AnySchemaObject, type ValidateFunction } from 'ajv';
import { badSchema } from '../../diagnostics/catalogue/validate.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { entriesOf, valueOfText, without } from '../read/nodes.js';
import type { MapNode, Node, ScalarNode } from '../read/tree.js';
import { targetOf, toJson } from './json.js';
import { AJV_OPTIONS } from './options.js';
import { repair } from './repair.js';

const compiled = new WeakMap<object, ValidateFunction>();

function validatorOf(schema: object): ValidateFunction {
  const validator = compiled.get(schema) ?? new Ajv(AJV_OPTIONS).compile(schema as AnySchemaObject);
  compiled.set(schema, validator);
  return validator;
}

function isDamaged(node: Node): boolean {
  if (node.kind === 'list') return node.items.some(isDamaged);
  return node.kind === 'broken' || entriesOf(node).some(({ value }) => isDamaged(value));
}

/**
 * A topology's configuration as plain JSON, or nothing after an error. `substitute` gives the value of a scalar
 * such as `params.size`. A quoted number passes for a number, and a number for text, where the schema asks.
 */
export function validateConfig(
  node: MapNode,
  schema: object,
  substitute: (text: string) => unknown,
  reporter: Reporter,
): Record<string, unknown> | undefined {
  let validate: ValidateFunction;
  try {
    validate = validatorOf(schema);
  } catch (error) {
    reporter.report(badSchema(error instanceof Error ? error.message : String(error)), node.span);
    return undefined;
  }

  const root = without(node, ['type']);
  const coerced = new Map<Node, unknown>();
  const valueOf = (scalar: ScalarNode): unknown =>
    coerced.get(scalar) ?? substitute(scalar.text) ?? scalar.value;
  let config = toJson(root, valueOf);
  if (!validate(config)) {
    for (const error of validate.errors ?? []) {
      const { node: scalar } = targetOf(root, error);
      if (
        scalar.kind !== 'scalar' ||
        !['type', 'enum', 'const'].includes(error.keyword) ||
        error.data === null
      )
        continue;
      const text = String(substitute(scalar.text) ?? scalar.text);
      coerced.set(scalar, typeof error.data === 'string' ? valueOfText(text) : text);
    }
    config = toJson(root, valueOf);
    if (!validate(config)) {
      repair(root, validate.errors ?? [], '`topology`', reporter);
      return undefined;
    }
  }
  return isDamaged(root) ? undefined : (config as Record<string, unknown>);
}
