// Games that the package does not bundle, written from the docs alone. They show that the language is general.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { analyse } from '../../compiler/pipeline.js';
import { runExamples } from '../../referee/examples/index.js';
import { runnable } from '../../compiler/runnable.js';

const folder = join(import.meta.dirname, 'unbundled');
const plugins = [join(folder, 'wheel.mjs')];

it.each(readdirSync(folder).filter((name) => name.endsWith('.yaml')))(
  '%s passes its examples',
  async (name) => {
    const path = join(folder, name);
    const { spec, program, reporter } = await analyse(readFileSync(path, 'utf8'), { path, plugins });
    const tally = spec && program && runExamples(spec, await runnable(program), reporter);
    expect(reporter.diagnostics).toEqual([]);
    expect(tally?.passed).toBeGreaterThan(0);
  },
);

it('draws the number of each tile, though the look does not ask for it', async () => {
  const { present } = await analyse(readFileSync(join(folder, 'eight-puzzle.yaml'), 'utf8'));
  expect(present?.().pieces).toMatchObject([{ kind: 'tile', count: 'number' }]);
});
