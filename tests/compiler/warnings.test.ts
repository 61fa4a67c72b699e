import { expect, test } from 'vitest';
import { compile, load } from '../../exports/index.js';

test('a warning is reported, and the game is still built and loaded', async () => {
  const text = 'extends: tic-tac-toe\nvoice: { start: "Certainly, let us play." }\n';
  const { diagnostics, files } = await compile(text);
  expect(diagnostics).toMatchObject([{ code: 'voice-style', severity: 'warning' }]);
  expect(files.map(({ path }) => path)).toContain('index.ts');
  expect(files.filter((file) => file.text.includes('Certainly'))).toEqual([]);
  expect((await load(text)).meta.seats.max).toBe(2);
});
