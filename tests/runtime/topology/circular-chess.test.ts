import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { checkTopology, load } from '../../../exports/index.js';

const inExample = (name: string): string =>
  fileURLToPath(new URL(`../../../examples/circular-chess/${name}`, import.meta.url));
const path = inExample('circular-chess.yaml');
const game = await load(readFileSync(path, 'utf8'), { path, plugins: [inExample('rulewright.config.ts')] });

// A second move generator, on rings 0 to 3 from the inside and places 0 to 15 round them.
type Board = Map<string, string>;
const nameOf = (ring: number, place: number): string =>
  place < 8 ? `${'dcba'[ring]}${place + 1}` : `${'efgh'[ring]}${16 - place}`;
const SQUARES = [0, 1, 2, 3].flatMap((ring) => Array.from({ length: 16 }, (_, place) => [ring, place]));
const OFFSETS = [-2, -1, 0, 1, 2].flatMap((across) => [-2, -1, 0, 1, 2].map((round) => [across, round]));
const SQUARED_LENGTHS: Record<string, number[]> = {
  king: [1, 2],
  queen: [1, 2],
  rook: [1],
  bishop: [2],
  knight: [5],
};

function movesOf(board: Board, seat: number): string[][] {
  return SQUARES.flatMap(([ring, place]) => {
    const from = nameOf(ring, place);
    if (!board.get(from)?.startsWith(`${seat}`)) return [];
    const kind = board.get(from)!.slice(1);
    const at = (across: number, round: number): string =>
      [0, 1, 2, 3].includes(ring + across) ? nameOf(ring + across, (place + round + 32) % 16) : '';
    const isEnemy = (cell: string): boolean | undefined => board.get(cell)?.startsWith(`${1 - seat}`);
    const targets: string[] = [];
    if (kind === 'pawn') {
      const way = place < 8 === (seat === 0) ? 1 : -1;
      if (!board.has(at(0, way))) targets.push(at(0, way));
      if (targets.length > 0 && from[1] === '27'[seat] && !board.has(at(0, 2 * way)))
        targets.push(at(0, 2 * way));
      targets.push(...[at(1, way), at(-1, way)].filter(isEnemy));
    }
    for (const [across, round] of OFFSETS.filter(([a, b]) =>
      SQUARED_LENGTHS[kind]?.includes(a * a + b * b),
    )) {
      for (let steps = 1; steps <= (kind === 'king' || kind === 'knight' ? 1 : 15); steps++) {
        const to = at(across * steps, round * steps);
        if (to && (!board.has(to) || isEnemy(to))) targets.push(to);
        if (!to || board.has(to)) break;
      }
    }
    return targets.map((to) => [from, to]);
  });
}

function isLegal(board: Board, seat: number, [from, to]: string[]): boolean {
  const after = new Map(board).set(to, board.get(from)!);
  after.delete(from);
  return !movesOf(after, 1 - seat).some(([, target]) => after.get(target) === `${seat}king`);
}

it('agrees with a second move generator along a game', () => {
  let state = game.create(['Ada', 'Bo'], 1);
  for (let ply = 0; ply < 160 && !game.outcome(state); ply++) {
    const seat = ply % 2;
    const pieces = Object.entries(state.board as Record<string, { owner: number; kind: string } | null>);
    const board = new Map(
      pieces.flatMap(([cell, piece]) => (piece ? [[cell, `${piece.owner}${piece.kind}`] as const] : [])),
    );
    const expected = movesOf(board, seat).filter((move) => isLegal(board, seat, move));
    const actions = game.actions(state, { playerId: seat });
    expect(new Set(actions.map(({ args }) => `${args.from},${args.to}`))).toEqual(
      new Set(expected.map(String)),
    );
    state = game.resolve(state, { [seat]: actions[(ply * 7919) % actions.length] });
  }
  expect(state.round).toBeGreaterThan(60);
});

it('has a ring that conforms, in under 80 lines', () => {
  expect([
    checkTopology('ring', { rings: 4, ranks: 8 }),
    checkTopology('ring', { rings: 1, ranks: 3 }),
  ]).toEqual([[], []]);
  expect(readFileSync(inExample('ring.ts'), 'utf8').trimEnd().split('\n').length).toBeLessThan(80);
});
