// Each sample states one part of docs/reference/language.md. Its examples were worked out from that page.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';
import { runExamples } from '../../../referee/examples/index.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';

const folder = join(import.meta.dirname, 'samples');

describe.each(readdirSync(folder).filter((name) => name.endsWith('.yaml')))('%s', (name) => {
  test.each([
    ['plain evaluator', plainGame],
    ['generated engine', runnable],
  ])('holds on the %s', async (_, make) => {
    const path = join(folder, name);
    const { spec, program, reporter } = await analyse(readFileSync(path, 'utf8'), { path });
    expect(reporter.diagnostics).toEqual([]);
    const game = await make(program);
    const { passed } = runExamples(spec, game, reporter);
    expect(reporter.diagnostics.map(({ line, message }) => `${line}: ${message}`)).toEqual([]);
    expect(passed).toBeGreaterThan(0);
    expect(game.invariants(game.create(game.meta.seats.names.slice(0, game.meta.seats.min), 1))).toEqual([]);
  });
});
