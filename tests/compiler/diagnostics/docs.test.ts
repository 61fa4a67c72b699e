import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatDiagnostic } from '../../../compiler/diagnostics/index.js';
import { compile } from '../../../compiler/index.js';

const CATALOGUE = new URL('../../../compiler/diagnostics/catalogue/', import.meta.url);
const page = readFileSync(new URL('../../../docs/diagnostics.md', import.meta.url), 'utf8');

test.each(readdirSync(CATALOGUE))('docs/diagnostics.md lists every code of %s', (name) => {
  const source = readFileSync(new URL(name, CATALOGUE), 'utf8');
  const codes = Array.from(source.matchAll(/(?:code: |problem\(\s*)'([a-z-]+)'/g), (match) => match[1]);
  expect(codes).not.toEqual([]);
  expect(codes.filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
});

test('its example is what the compiler prints', async () => {
  const text = 'extends: tic-tac-toe\nbot: if stuck && true then 0 else 1\n';
  const { diagnostics } = await compile(text, { path: 'game.yaml' });
  expect(page).toContain(`text\n${formatDiagnostic(diagnostics[0])}\n`);
});
