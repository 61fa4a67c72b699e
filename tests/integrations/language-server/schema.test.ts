import { readFileSync } from 'node:fs';
import { Ajv, type ValidateFunction } from 'ajv';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { bundledSpecs } from '../../../compiler/1-parse/compose/index.js';
import { editorSchema } from '../../../integrations/language-server/service/schema/editor.js';
import { register, unregister } from '../../../runtime/topology/registry.js';
import shipped from '../../../schemas/spec.schema.json' with { type: 'json' };

const compiled = (schema: object): ValidateFunction =>
  new Ajv({ strictTypes: false, code: { optimize: false } }).compile(schema);

test("the shipped schema describes a module's parameters and a topology's keys", () => {
  const { use, topology } = shipped.allOf[0].properties;
  expect(use.properties.promotion.properties.piece.description).toBe(
    'The kinds that promote. (set of kind, required)',
  );
  expect(JSON.stringify(topology.allOf[0])).toContain('Ranks, numbered from 1');
});

test('a fresh schema accepts every bundled spec, and knows a registered topology', () => {
  const factory = (): never => {
    throw new Error('The schema builds no board.');
  };
  const size = { type: 'integer', minimum: 2 };
  register('spiral', {
    factory,
    schema: { definitions: { size }, properties: { turns: { $ref: '#/definitions/size' } } },
  });
  register('brief', { factory, schema: { type: 'brief', required: ['width'] } });
  onTestFinished(() => ['spiral', 'brief'].forEach(unregister));
  const schema = editorSchema();
  const isValid = compiled(schema);

  for (const { path } of bundledSpecs())
    expect(isValid(parse(readFileSync(path, 'utf8'), { merge: true })), path).toBe(true);
  const takes = (topology: object): boolean => isValid({ topology });
  expect(
    [
      { type: 'spiral', turns: 3 },
      { type: 'grid', rows: 'params.size' },
      { rows: '9', holes: null },
    ].map(takes),
  ).toEqual([true, true, true]);
  expect(
    [
      { type: 'spiral', turns: 1 },
      { type: 'grid', radius: 3 },
      { type: 'grid', wrap: 'up' },
    ].map(takes),
  ).toEqual([false, false, false]);
  expect(JSON.stringify(schema)).toContain('"width":{"description":"This type requires it."');
});
