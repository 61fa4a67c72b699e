import { expect, test } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';
import { pictureOf } from '../../../ui/text/board.js';
import { linesOfRows, type Row } from '../../../ui/text/rows.js';
import { plainGame } from '../../../compiler/runnable.js';

const rows = (...texts: string[]): Row[] =>
  texts.map((row) =>
    row.split(' ').map((tile) => ({ name: tile.split('=')[0], text: tile.split('=')[1] ?? '.' })),
  );

test('a wide character takes two columns', () => {
  expect(linesOfRows(rows('a2=王 b2', 'a1 b1=K'), false)).toEqual(['2 王  .', '1  .  K', '   a  b']);
});

test('rows of unequal length keep to their files', () => {
  expect(linesOfRows(rows('a3 c3=X', 'b2', 'a1 c1'), false)).toEqual([
    '3 .   X',
    '2   .',
    '1 .   .',
    '  a b c',
  ]);
});

test('staggered rows lean, or are centred with their names beside them', () => {
  expect(linesOfRows(rows('a1=X b1', 'a2 b2'), true)).toEqual(['1 X .', ' 2 . .', '    a b']);
  expect(linesOfRows(rows('0,0=X', '-1,1 0,1'), true)).toEqual([' X    0,0', '. .   -1,1 0,1']);
});

test('a picture has counts on the board, variables, and only the cards that its viewer sees', async () => {
  const { program } = await analyse(`name: All sorts
seats: [a, b]
topology: { type: track, positions: 3 }
decks: { suit: { rank: 1..2 } }
zones: { hand: { per: seat, holds: suit, visible: owner } }
state:
  beads: { per: cell, range: 0..20, initial: 12 }
  points: { per: seat, range: 0..9 }
  leader: { type: seat, initial: b }
actions: { pass: {} }
`);
  const game = plainGame(program!);
  expect(pictureOf(game, game.view(game.create(['Ada', 'B\u001bn'], 1), 0)).split('\n')).toEqual([
    ' 0  1  2',
    '12 12 12',
    'points: Ada 0, B\\u001Bn 0',
    'leader: B\\u001Bn',
    'hand[Ada]: 1 2',
    'hand[B\\u001Bn]: ? ?',
    'to act: Ada',
  ]);
});

test('a number per key says that the entries left out are 0', async () => {
  const { program } = await analyse(`name: Results
seats: [a]
topology: { type: tableau }
state:
  exact: { per: 1..100, range: 0..4 }
  near: { per: [seat, 1..100], range: 0..4 }
setup: { do: 'near[a][2] = 3' }
actions: { pass: {} }
`);
  const game = plainGame(program!);
  expect(pictureOf(game, game.view(game.create(['Ada'], 1), 0))).toContain(
    'exact: all 0\nnear: Ada (2 3, others 0)',
  );
});

test('a loss for everyone is not called a draw', async () => {
  const { program } = await analyse(`seats: 2
topology: { type: tableau }
actions: { slip: { do: finish(flood) } }
end: { flood: { lose: seats } }
`);
  const game = plainGame(program!);
  const state = game.resolve(game.create(['Ada', 'Bo'], 1), { 0: { name: 'slip', args: {} } });
  expect(pictureOf(game, game.view(state, 0))).toBe('lost: flood');
});
