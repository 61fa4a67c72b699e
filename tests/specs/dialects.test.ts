/** Position strings as other programs write them. */
import { expect, test } from 'vitest';
import { load } from '../../exports/index.js';
import { loadBundled } from './table.js';

const KINGS = '4k3/8/8/8/8/8/8/4K3';
const SMALL = '4k/5/5/5/K4';

test.each([
  ['crazyhouse', `${KINGS}[] w - - 0 0`, `${KINGS}[] w - - 0 0`],
  ['crazyhouse', `${KINGS}/QPPn b - - 0 7`, `${KINGS}[QPPn] b - - 0 7`],
  ['crazyhouse', `${KINGS}/ w - - 0 7`, `${KINGS}[] w - - 0 7`],
  ['three-check', `${KINGS} b - - 2 7 +0+1`, `${KINGS} b - - 3+2 2 7`],
  ['three-check', `${KINGS} b - - 1+2 2 7`, `${KINGS} b - - 1+2 2 7`],
  ['minishogi', `${SMALL} b - 1`, `${SMALL}[] w - - 0 1`],
  ['minishogi', `${SMALL} w 2Pg 12`, `${SMALL}[PPg] b - - 0 6`],
  ['minishogi', `${SMALL}[P] b - -`, `${SMALL}[P] b - - 0 1`],
])('%s reads %s', async (id, text, own) => {
  const game = await loadBundled(id);
  expect(game.formatPosition(game.parsePosition(text))).toBe(own);
});

test.each([
  ['crazyhouse', `${KINGS}/8 w`, /needs 8 rows/],
  ['crazyhouse', `${KINGS}[100P] w`, /"100" for hand/],
  ['three-check', `${KINGS} w - - 0 1 +4+0`, /checks_to_go/],
  ['minishogi', `${SMALL} b 2X 1`, /no known piece at "X"/],
])('%s refuses %s', async (id, text, message) => {
  const game = await loadBundled(id);
  expect(() => game.parsePosition(text)).toThrow(message);
});

test.each([
  ['{ order: [turn, turn] }', /each once/],
  ['{ order: [turn], counts: { clock: spent } }', /clock/],
  ['{ order: [turn], seats: [x, x] }', /same word/],
])('the dialect %s is refused', async (dialect, message) => {
  await expect(load(`extends: tic-tac-toe\nnotation: { dialects: { odd: ${dialect} } }`)).rejects.toThrow(
    message,
  );
});
