import { expect, it } from 'vitest';
import { compile, load } from '../../../exports/index.js';

const OBLONG = 'topology: { type: grid, rows: 4, cols: 6 }';
const PITS = 'topology: { type: pit, cols: 3 }\nscore: count(side)';
const moving = (moves: string): string =>
  `${OBLONG}\npieces: { man: { symbol: [A, B, C], moves: ${moves} } }`;

async function errorsOf(seats: string, rules: string): Promise<string[]> {
  const { diagnostics } = await compile(`seats: ${seats}\n${rules}\nactions: { wait: {} }`);
  return diagnostics.filter(({ severity }) => severity === 'error').map(({ code }) => code);
}

it.each([
  ['{ min: 2, max: 3 }', PITS],
  ['{ names: [a, b, c, d], teams: [[a, b], [c, d]] }', PITS],
  ['3', moving('{ step: forward }')],
  ['3', moving('{ betza: fW }')],
  ['3', `${OBLONG}\nregions: { camp: [a1] }\nscore: count(camp)`],
  ['5', 'topology: { type: grid, rows: 4, cols: 4 }\nscore: count(rank(1))'],
  ['4', 'topology: { type: hexagonal-trisection, size: 4 }\nscore: count(home)'],
  ['3', 'topology: { type: track, positions: 9 }\nframe: mirror\nscore: start.place'],
])('rivals may not silently share a side: %s, %j', async (seats, rules) => {
  expect(await errorsOf(seats, rules)).toEqual(['shared-side']);
});

it.each([
  ['{ names: [a, b, c, d], teams: me.index % 2 }', PITS],
  ['{ names: [a, b, c], share_sides: true }', PITS],
  ['3', 'topology: { type: pit, cols: 3 }\nscore: count(pits)'],
  ['3', moving('{ step: orthogonal }')],
  ['3', moving('{ leap: [1, 2] }')],
  ['3', `${OBLONG}\nregions: { camp: { cells: [a1], absolute: true } }\nscore: count(camp)`],
  ['4', 'topology: { type: grid, rows: 4, cols: 4 }\nscore: count(rank(1))'],
])('but this is sound: %s, %j', async (seats, rules) => {
  expect(await errorsOf(seats, rules)).toEqual([]);
});

it('own_rank counts from the side of the seat', async () => {
  const game = await load(`seats: 2\n${OBLONG}
actions: { point: { choose: { at: cells where it.own_rank == 1 and it.own_file == 2 } } }`);
  const first = game.create(['a', 'b'], 0);
  const second = game.resolve(first, { 0: game.parseAction(first, 0, 'b1') });
  expect(game.actions(second, { playerId: 1 }).map(game.formatAction)).toEqual(['point b4']);
});
