import { expect, test } from 'vitest';
import { letteringOf } from '../../../ui/scene/coordinates.js';
import { sceneOf } from '../../../ui/scene/compose.js';
import { textOf } from '../../compiler/boards/support.js';
import { groupsWith, itemsIn, presented } from './helpers.js';

const nodes = (places: Record<string, number[]>) =>
  Object.entries(places).map(([name, [x, y]]) => ({ name, centre: { x, y }, shape: 'point' as const }));

test('a graph has coordinates only if its names count straight lines', () => {
  expect(letteringOf(nodes({ a1: [0, 1], a2: [0, 0], b1: [1, 1], b2: [1, 0] }))).toBe('any');
  expect(letteringOf(nodes({ a1: [0, 0], a2: [2, 1], b1: [1, 3], b2: [4, 0], c1: [3, 3] }))).toBe('none');
  expect(letteringOf(nodes({ a1: [0, 0], b2: [1, 3], c3: [2, 1] }))).toBe('none');
});

test('a large piece stays within its box in the reserve', async () => {
  const { game, presentation, start } = await presented(
    textOf({
      pieces: { giant: {} },
      state: { hand: { per: ['seat', 'kind'], range: '0..1', initial: 1 } },
      actions: { pass: {} },
      look: { pieces: { giant: { size: 1.8 } } },
    }),
  );
  const [reserve] = groupsWith(sceneOf(presentation, game.view(start(), 0)).items, 'reserve');
  const [box, art] = itemsIn(reserve.items).flatMap((item) =>
    item.type === 'box' ? item.w : item.type === 'art' ? item.size : [],
  );
  expect(art).toBeLessThanOrEqual(box);
});
