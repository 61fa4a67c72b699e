import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './workspace.js';

test('--filmstrip prints a frame for the start and for each move', () => {
  const { status, stdout } = workspace().rulewright(
    'render',
    'tic-tac-toe',
    '--moves',
    'a1; b2',
    '--filmstrip',
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^<svg .*<\/svg>\n$/);
  expect(stdout.match(/data-frame=/g)).toHaveLength(3);
  expect(stdout.match(/data-piece=/g)).toHaveLength(0 + 1 + 2);
  expect(stdout).toContain('2. place b2');
});

test('--out writes a PNG of the width asked for', () => {
  const space = workspace();
  expect(space.rulewright('render', 'kalah', '--out', 'pictures/board.png', '--width', '320').status).toBe(0);
  const bytes = readFileSync(space.path('pictures/board.png'));
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['PNG', 320]);
});
