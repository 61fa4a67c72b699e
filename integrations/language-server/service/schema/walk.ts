/** Finds the parts of the JSON Schemas that describe a place in a document. */
import { stringify } from 'yaml';
import { topologyTypes } from '../../../../runtime/index.js';
import moduleSchema from '../../../../schemas/module.schema.json' with { type: 'json' };
import specSchema from '../../../../schemas/spec.schema.json' with { type: 'json' };
import { keysOf, textAt, type MapNode, type Node } from '../../../../compiler/index.js';
import type { Spot } from '../reading.js';
import { isModule } from '../role.js';

export interface Schema {
  readonly [keyword: string]: unknown;
  readonly $ref?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
}

/** A schema, with the document in which its `$ref`s are looked up. */
export interface Part {
  readonly schema: Schema;
  readonly home: Schema;
}

const SPEC = specSchema as Schema;
const MODULE = moduleSchema as Schema;
const FLOW = { collectionStyle: 'flow', lineWidth: 0 } as const;
const CODE = /\/definitions\/(expression|effects|visibility|rayOrExpression|definition)$/;
/** These hold expressions, though the schema asks for plain text. */
const CODE_KEYS = ['for', 'path', 'range', 'min', 'max', 'exactly', 'optional'];

export const isSchema = (value: unknown): value is Schema =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The short form of a topology's schema names its keys only under `required`. */
export function withRequiredKeys(schema: Schema): Schema {
  const required = Array.isArray(schema.required) ? (schema.required as string[]) : [];
  const bare = required.filter((key) => !Object.hasOwn(schema.properties ?? {}, key));
  const listed = Object.fromEntries(bare.map((key) => [key, { description: 'This type requires it.' }]));
  return { ...schema, properties: { ...schema.properties, ...listed } };
}

function referred({ schema: { $ref }, home }: Part): Part[] {
  if ($ref === undefined) return [];
  const [file, pointer = ''] = $ref.split('#');
  const root = file === SPEC.$id ? SPEC : home;
  const steps = pointer.split('/').slice(1);
  const schema = steps.reduce<unknown>((at, step) => (isSchema(at) ? at[step] : undefined), root);
  return isSchema(schema) ? [{ schema, home: root }] : [];
}

/** With all that they refer to, and every branch. The generated `allOf` of a spec is for other editors. */
function expanded(parts: readonly Part[]): Part[] {
  const found = new Map(parts.map((part) => [part.schema, part]));
  for (const part of found.values()) {
    const { schema, home } = part;
    const branches = [schema.then, schema.else, schema.anyOf, schema.oneOf, schema !== SPEC && schema.allOf];
    const inner = branches.flat().flatMap((branch) => (isSchema(branch) ? { schema: branch, home } : []));
    for (const next of [...referred(part), ...inner])
      if (!found.has(next.schema)) found.set(next.schema, next);
  }
  return [...found.values()];
}

function under(parts: readonly Part[], key: string, isItem: boolean): Part[] {
  const each = (pick: (schema: Schema) => unknown): Part[] =>
    parts.flatMap(({ schema, home }) => {
      const inner = pick(schema);
      return isSchema(inner) ? { schema: inner, home } : [];
    });
  if (isItem) return each(({ items }) => items);
  const named = each(({ properties = {} }) => Object.hasOwn(properties, key) && properties[key]);
  return named.length > 0 ? named : each(({ additionalProperties }) => additionalProperties);
}

/** Leaves out the closed maps that the keys already written rule out. */
function fitting(parts: readonly Part[], node: Node, except?: string): Part[] {
  const keys = keysOf(node).filter((key) => key !== except);
  const fits = ({ schema: { additionalProperties, properties = {} } }: Part): boolean =>
    additionalProperties !== false || keys.every((key) => Object.hasOwn(properties, key));
  const kept = parts.filter(fits);
  return kept.some(({ schema }) => schema.properties ?? schema.additionalProperties) ? kept : [...parts];
}

/** The parts for the value after `depth` steps of a spot's path. `inheritedType` is the parent's type of topology. */
export function partsAt({ path, nodes }: Spot, depth: number, inheritedType?: string): Part[] {
  const root = isModule(nodes[0] as MapNode) ? MODULE : SPEC;
  let parts = expanded([{ schema: root, home: root }]);
  for (const [index, key] of path.slice(0, depth).entries()) {
    const inner = under(fitting(parts, nodes[index], key), key, nodes[index].kind === 'list');
    const type = index === 0 && key === 'topology' && (textAt(nodes[1], 'type') ?? inheritedType);
    const config = type ? topologyTypes().get(type)?.schema : undefined;
    // `type` stands beside the configuration's own keys.
    parts = expanded(
      config
        ? [...inner, { schema: { ...withRequiredKeys(config), additionalProperties: true }, home: config }]
        : inner,
    );
  }
  return fitting(parts, nodes[depth], path[depth]);
}

/** Whether the scalar at a spot is an expression, a statement or a path. */
export function holdsCode({ path }: Spot, parts: readonly Part[]): boolean {
  const isCode = (schema: Schema | undefined): boolean => CODE.test(schema?.$ref ?? '');
  if (path[0] === 'topology' || path[0] === 'seats') return parts.some(({ schema }) => isCode(schema));
  return (
    parts.some(({ schema }) => isCode(schema) || isCode(schema.items)) ||
    (parts.length > 0 && CODE_KEYS.includes(path[path.length - 1]) && parts[0].schema.type !== undefined)
  );
}

export function descriptionOf(parts: readonly Part[]): string {
  return parts.find(({ schema }) => schema.description)?.schema.description ?? '';
}

/** A key with the first of its examples. */
export function exampleOf(key: string, parts: readonly Part[]): string {
  const example = parts.find(({ schema }) => schema.examples)?.schema.examples?.[0];
  return example === undefined ? key : `${key}: ${stringify(example, FLOW).trim()}`;
}

/** Each key that these parts name, with its own parts. */
export function keysIn(parts: readonly Part[]): [string, Part[]][] {
  const keys = new Set(parts.flatMap(({ schema }) => Object.keys(schema.properties ?? {})));
  return Array.from(keys, (key) => [key, expanded(under(parts, key, false))]);
}

/** The values that these parts list. */
export function valuesIn(parts: readonly Part[]): string[] {
  const isFlag = ({ type }: Schema): boolean =>
    [type].flat().includes('boolean') && ![type].flat().includes('number');
  const values = parts.flatMap(({ schema }) => schema.enum ?? (isFlag(schema) ? [true, false] : []));
  return [...new Set(values.filter((value) => value !== null).map(String))];
}
