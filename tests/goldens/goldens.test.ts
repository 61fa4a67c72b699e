import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundledSpecs } from '../../compiler/1-parse/compose/index.js';
import { loadBundled } from '../specs/table.js';
import { playthrough } from './playthrough.js';

const folder = fileURLToPath(new URL('.', import.meta.url));
const bundled = bundledSpecs().map(({ id }) => id);
/** Set by `npm run goldens`: the ids to write, or none for all. */
const asked = process.env.RULEWRIGHT_WRITE_GOLDENS?.split(' ').filter(Boolean);

test.each(asked?.length ? asked : bundled)('%s plays as its golden does', async (id) => {
  const path = join(folder, `${id}.txt`);
  const played = playthrough(await loadBundled(id));
  if (asked) writeFileSync(path, played);
  const mend = `Run \`npm run goldens -- ${id}\`, and read the result before you commit it.`;
  expect(existsSync(path), `${id} has no golden. ${mend}`).toBe(true);
  expect(played, mend).toBe(readFileSync(path, 'utf8'));
});

test('every golden belongs to a bundled game', () => {
  const goldens = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  expect(goldens.filter((name) => !bundled.includes(name.slice(0, -'.txt'.length)))).toEqual([]);
});
