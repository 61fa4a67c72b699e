/** The part of the spec schema that is generated for editors: the library's parameters and each topology's keys. */
import { topologyTypes } from '../../../../runtime/index.js';
import specSchema from '../../../../schemas/spec.schema.json' with { type: 'json' };
import { bundledModules, entriesOf, textAt, valueAt, type MapNode } from '../../../../compiler/index.js';
import { bundledRoot } from '../references.js';
import { aboutOf, ofParameter } from '../symbols.js';
import { isSchema, withRequiredKeys, type Schema } from './walk.js';

/** What a topology's setting may also be: `params.size`, a quoted number or boolean, or the `null` that removes it. */
const STAND_IN = { type: ['string', 'null'], pattern: String.raw`^(params\..+|[+-]?[\d.]+|true|false)$` };
const ROOT = '#/allOf/0/definitions';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

function mapped(record: unknown, change: (value: Schema) => unknown): Record<string, unknown> {
  const entries = isSchema(record) ? Object.entries(record) : [];
  return Object.fromEntries(entries.map(([key, value]) => [key, isSchema(value) ? change(value) : value]));
}

/** Nothing is required or forbidden here, since a child spec inherits, and a key may name another module. */
function moduleSchema(root: MapNode | undefined): Schema {
  const parameters = entriesOf(valueAt(root, 'params')).map((entry): [string, Schema] => {
    const { name, detail, about } = ofParameter(entry);
    const description = `${oneLine(about)} (${oneLine(detail.slice(detail.indexOf(': ') + 2))})`.trim();
    return [
      name,
      { description, ...(textAt(entry.value, 'type') === 'boolean' && { examples: [true, false] }) },
    ];
  });
  return {
    description: oneLine(aboutOf(root)),
    ...(parameters.length > 0 && { properties: Object.fromEntries(parameters) }),
  };
}

/** A topology's schema as it holds for one file's text, before `extends` and `params` are resolved. */
function asWritten(schema: Schema): Schema {
  const orStandIn = (inner: Schema): Schema => {
    const { description, examples, ...rest } = asWritten(inner);
    // A name such as `7` is read as a number.
    const own = [rest.type].flat().includes('string')
      ? { ...rest, type: [...new Set([rest.type, 'number'].flat())] }
      : rest;
    return { description, examples, anyOf: [own, { $ref: `${ROOT}/standIn` }] };
  };
  const kept = Object.entries(schema).filter(
    ([keyword]) => !['required', '$id', '$schema'].includes(keyword),
  );
  return {
    ...Object.fromEntries(kept),
    ...(schema.properties && { properties: mapped(schema.properties, orStandIn) as Schema['properties'] }),
    ...(isSchema(schema.items) && { items: orStandIn(schema.items) }),
  };
}

function topologySchema(schema: Schema, home: string): Schema {
  const moved = JSON.stringify(schema, (key, value: unknown) =>
    key === '$ref' && typeof value === 'string' && value.startsWith('#') ? home + value.slice(1) : value,
  );
  const own = asWritten(withRequiredKeys(JSON.parse(moved) as Schema));
  return {
    ...own,
    properties: { type: specSchema.properties.topology.properties.type, ...own.properties },
  };
}

/** A child that leaves out `type` is offered the keys of every type. */
function anyTopology(types: readonly (readonly [string, Schema])[]): Schema {
  const meanings = new Map<string, string[]>();
  for (const [name, { properties = {} }] of types) {
    for (const [key, { description = '' }] of Object.entries(properties))
      if (key !== 'type') meanings.set(key, [...(meanings.get(key) ?? []), `${name}: ${description}`.trim()]);
  }
  return {
    properties: Object.fromEntries(
      Array.from(meanings, ([key, lines]) => [key, { description: lines.join('\n') }]),
    ),
  };
}

function hintsOf({ properties }: Schema): Schema {
  return { properties: mapped(properties, ({ description }) => ({ description })) as Schema['properties'] };
}

/** For the topologies that are registered now. */
export function generatedPart(): Schema {
  const homeOf = (index: number): string => `#/allOf/0/properties/topology/allOf/${index}/then`;
  const types = Array.from(
    topologyTypes(),
    ([name, { schema }], index) => [name, topologySchema(schema, homeOf(index))] as const,
  );
  const modules = bundledModules();
  const ids = modules.map(({ id }) => id);
  return {
    $comment:
      'Generated from specs/lib and the topologies by `npm run schema`. The compiler does not read it.',
    definitions: { standIn: STAND_IN },
    properties: {
      use: {
        properties: Object.fromEntries(
          modules.map((module) => [module.id, moduleSchema(bundledRoot(module))]),
        ),
        additionalProperties: {
          // Editors show the first description that they meet, so the general ones are here and not in the part written by hand.
          description: "A module's parameters. Write `{}` if there are none.",
          properties: { module: { examples: ids } },
          allOf: [
            ...ids.map((id) => ({
              if: { type: 'object', required: ['module'], properties: { module: { const: id } } },
              then: { $ref: `#/allOf/0/properties/use/properties/${id}` },
            })),
            {
              if: { properties: { module: { enum: ids } } },
              else: {
                additionalProperties: { description: 'A parameter of the module: an expression or a ray.' },
              },
            },
          ],
        },
      },
      // While a map is empty, the part written by hand cannot tell one ray from named rays, and offers no key.
      pieces: { additionalProperties: { properties: { moves: hintsOf(specSchema.definitions.ray) } } },
      topology: {
        properties: { type: { examples: types.map(([name]) => name) } },
        allOf: [
          ...types.map(([name, then]) => ({
            if: { type: 'object', required: ['type'], properties: { type: { const: name } } },
            then,
          })),
          { if: { required: ['type'] }, else: anyTopology(types) },
        ],
      },
    },
  };
}

/** The whole schema of a spec, in one file. */
export function editorSchema(): Schema {
  return { ...specSchema, allOf: [generatedPart()] };
}
