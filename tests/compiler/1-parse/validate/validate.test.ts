import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { Reporter } from '../../../../compiler/diagnostics/index.js';
import { readYaml } from '../../../../compiler/1-parse/read/index.js';
import { valueAt } from '../../../../compiler/1-parse/read/nodes.js';
import type { MapNode } from '../../../../compiler/1-parse/read/tree.js';
import { validateConfig, validateSpec } from '../../../../compiler/1-parse/validate/index.js';
import moduleSchema from '../../../../schemas/module.schema.json' with { type: 'json' };
import specSchema from '../../../../schemas/spec.schema.json' with { type: 'json' };
import { codesOf, fileOf } from '../../diagnostics/helpers.js';

function read(text: string): MapNode {
  return readYaml(fileOf(text), new Reporter()) as MapNode;
}

/** Each key's schema, with its JSON pointer. */
function* keysIn(
  schema: unknown,
  pointer: string,
): Generator<[string, { description?: string; examples?: unknown[] }]> {
  if (typeof schema !== 'object' || schema === null) return;
  for (const [key, part] of Object.entries(schema)) {
    if (pointer.endsWith('/properties')) yield [`${pointer}/${key}`, part];
    yield* keysIn(part, `${pointer}/${key}`);
  }
}

test.each([specSchema, moduleSchema])(
  'every key of $title has a description and examples that pass',
  (schema) => {
    const ajv = new Ajv({ strictTypes: false, schemas: [specSchema, moduleSchema] });
    const keys = [...keysIn({ ...schema, allOf: undefined }, `${schema.$id}#`)];
    expect(keys.length).toBeGreaterThan(15);
    for (const [pointer, { description, examples = [] }] of keys) {
      expect(description, pointer).toBeTruthy();
      expect(examples, pointer).not.toEqual([]);
      for (const example of examples) expect(ajv.validate(pointer, example), pointer).toBe(true);
    }
  },
);

test('what fails is broken, and a misspelt key moves to the one that was meant', () => {
  const root = validateSpec(read('name: Game\nframe: 3\npeices: {}\nzzz: 1\nzoens: 3'), new Reporter());
  expect(
    ['name', 'frame', 'pieces', 'zones', 'peices', 'zzz'].map((key) => valueAt(root, key)?.kind),
  ).toEqual(['scalar', 'broken', 'map', 'broken', undefined, undefined]);
});

test('odd keys are found and are harmless', () => {
  const root = read('__proto__: { polluted: true }\npieces:\n  a/b~c: { moves: x }\n  constructor: {}');
  const reporter = new Reporter();
  validateSpec(root, reporter);
  expect(reporter.diagnostics.map(({ code, line, column }) => [code, line, column])).toEqual([
    ['unknown-key', 1, 1],
    ['wrong-shape', 3, 19],
  ]);
  expect({}).not.toHaveProperty('polluted');
});

describe("a topology's configuration", () => {
  const schema = {
    type: 'object',
    required: ['rows'],
    additionalProperties: false,
    properties: {
      rows: { type: 'integer', maximum: 64 },
      names: { type: 'array', items: { type: 'string' } },
      wrap: { anyOf: [{ type: 'boolean' }, { enum: ['files', 'ranks'] }] },
    },
  };
  const substitute = (text: string): unknown => (text === 'params.size' ? 9 : undefined);

  test.each([
    ['type: grid\nrows: params.size', { rows: 9 }],
    ['rows: "8"\nnames: [1, 1e1, a]\nwrap: "true"', { rows: 8, names: ['1', '1e1', 'a'], wrap: true }],
  ])('%j becomes plain JSON', (text, config) => {
    expect(validateConfig(read(text), schema, substitute, new Reporter())).toEqual(config);
  });

  test.each([
    ['type: grid', ['missing-key']],
    ['row: 8', ['unknown-key']],
    ['rows: true', ['wrong-shape']],
    ['rows: 65\nwrap: both', ['bad-value', 'bad-value']],
  ])('%j gives %j', (text, codes) => {
    expect(
      codesOf((reporter) => expect(validateConfig(read(text), schema, substitute, reporter)).toBeUndefined()),
    ).toEqual(codes);
  });

  test('an unusable schema is an error and no crash', () => {
    expect(
      codesOf((reporter) => validateConfig(read('a: 1'), { type: 'thing' }, substitute, reporter)),
    ).toEqual(['bad-schema']);
  });
});
