import { expect, test } from 'vitest';
import { sceneOf } from '../../../ui/scene/index.js';
import { groupsWith, presented } from './helpers.js';

async function linesAfter(per: string, effects: string) {
  const { game, presentation, start } = await presented(`seats: 1
topology: { type: tableau }
state: { sheet: { per: ${per}, range: 0..99 } }
setup: { do: ${effects} }
actions: { wait: {} }`);
  const { items } = sceneOf(presentation, game.view(start(), 0));
  return groupsWith(items, 'variable', 'sheet').map(({ label }) => label);
}

test('a large table is shown row by row, with its zeros in place', async () => {
  const filled = "{ for: i in 1..6, do: { for: j in 2..4, do: 'sheet[i][j] = i + j' } }";
  const lines = await linesAfter('[1..8, 1..4]', filled);
  expect([lines.length, lines[0], lines[5]]).toEqual([6, 'Sheet 1 0 3 4 5', 'Sheet 6 0 8 9 10']);
});

test('a long list says how much of it is left out', async () => {
  const lines = await linesAfter('1..20', "{ for: i in 1..20, do: 'sheet[i] = 7' }");
  expect(lines.slice(15)).toEqual(['Sheet 16 7', 'Sheet 4 more']);
});
