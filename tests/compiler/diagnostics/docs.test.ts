import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatDiagnostic } from '../../../compiler/diagnostics/index.js';
import { compile } from '../../../exports/index.js';

const page = readFileSync(new URL('../../../docs/reference/diagnostics.md', import.meta.url), 'utf8');

test('the example in docs/reference/diagnostics.md is what the compiler prints', async () => {
  const text = 'extends: tic-tac-toe\nbot: if stuck && true then 0 else 1\n';
  const { diagnostics } = await compile(text, { path: 'game.yaml' });
  expect(page).toContain(`text\n${formatDiagnostic(diagnostics[0])}\n`);
});
