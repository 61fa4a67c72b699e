import { expect, it } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';

const RING = new URL('../../../examples/circular-chess/ring.ts', import.meta.url).href;

/** The seat puts a rook or a king on an empty board, and moves it. */
const specOn = (topology: string): string => `
name: Rays
seats: 1
topology: { ${topology} }
pieces:
  rook: { symbol: R, moves: { slide: orthogonal } }
  king: { symbol: K, moves: { step: all } }
actions:
  place:
    if: not any(occupied)
    choose: { kind: kinds, to: empty }
    do: put(kind, to)
end:
  stranded: { when: stuck, draw: true }
`;

// Each list is worked out from a drawing of the board.
it.each([
  ['type: grid, rows: 3, cols: 4, holes: [c1]', 'a1', 'b1 a2 a3', 'b1 a2 b2'],
  ['type: grid, rows: 2, cols: 4, wrap: files', 'a1', 'b1 c1 d1 a2', 'b1 d1 a2 b2 d2'],
  ['type: grid, rows: 5, cols: 5, layout: cross, arm: 1', 'c2', 'c1 c3 c4 c5', 'c1 b3 c3 d3'],
  ['type: hex, shape: hexagonal, radius: 1', '-1,0', '0,0 1,0 0,-1 -1,1', '0,0 0,-1 -1,1 1,-1 0,1'],
  ['type: hex, shape: triangular, side: 3, orientation: flat', '0,0', '0,1 0,2 -1,1 -2,2', '0,1 -1,1 -1,2'],
  ['type: hex, rows: 2, cols: 3', '0,0', '1,0 2,0 0,1', '1,0 0,1 1,1'],
  ['type: track, positions: 4', '1', '0 2 3', '0 2'],
  ['type: track, positions: 4, circuit: true', '0', '1 2 3', '1 3'],
  ['type: graph, structure: concentric-rings', 'n5', 'n1 n2 n13 n21', 'n1 n2 n13'],
  ['type: graph, structure: star, params: { arm: 1 }', 'h1', 'h3 h6 h9 h4 h8 h12', 'h3 h4'],
  ['type: graph, structure: perimeter-cross, params: { side: 2 }', 'n1', 'n2 n3 n8 n7', 'n2 n8 n10'],
  ['type: graph, structure: grid-cross', 'n1', 'n2 n3 n4 n9 n16 n23 n28 n31', 'n2 n4 n5'],
  ['type: graph, nodes: [a, b, c, d], edges: [[a, b, c], [c, d]]', 'a', 'b c', 'b'],
  [
    'type: hexagonal-trisection, size: 2',
    'Ab2',
    'Aa2 Ac2 Ad2 Ab1 Bc2 Bc1',
    'Aa1 Ab1 Ac1 Aa2 Ac2 Bd2 Bc2 Bb2 Cb2',
  ],
  ['type: triangular, shape: [..A.., .AVA., AVAVA]', 'c3', 'c2 b2 b1 a1 d2 d1 e1', 'c2'],
  ['type: ring, rings: 2, ranks: 2', 'a1', 'b1 a2 d2 d1', 'b1 a2 b2 c1 d1'],
])('the same rook and king move on { %s }', async (topology, cell, rook, king) => {
  const { program, reporter } = await analyse(specOn(topology), { plugins: [RING] });
  expect(reporter.diagnostics).toEqual([]);
  for (const game of [plainGame(program!), await runnable(program!)]) {
    const movesOf = (kind: string): unknown[] => {
      const state = game.resolve(game.create(['Ada'], 1), { 0: { name: 'place', args: { kind, to: cell } } });
      return game
        .actions(state, { playerId: 0 })
        .map(({ args }) => args.to)
        .sort();
    };
    expect([movesOf('rook'), movesOf('king')]).toEqual([rook, king].map((cells) => cells.split(' ').sort()));
  }
});
