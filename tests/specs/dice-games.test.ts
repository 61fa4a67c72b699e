import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import type { Game, State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { referenceOf, words, type Reference } from './reference.js';
import { countTree, loadBundled, offered, PLAYERS } from './table.js';

const POINTS = Array.from({ length: 24 }, (_, i) => i + 1);

describe('backgammon', () => {
  // Each is the mover's points 1 to 24, the bars and the trays; the roll; the count; a digest of the results.
  const { cases } = referenceOf('backgammon') as Reference & { cases: string[] };

  function positionOf(board: string, [first, second]: number[]): string {
    const pool = first === second ? `pool[${first}]=4` : `pool[${first}]=1 pool[${second}]=1`;
    return `${board} ${pool}`;
  }

  function boardOf(state: State): string {
    const [white, black] = state.variables.counters as Record<number, number>[];
    const points = POINTS.map((point) => white[25 - point] - black[point]);
    return [...points, '|', white[0], black[0], '|', white[25], black[25]].join(' ');
  }

  function resultsOf(game: Game, start: State): string[] {
    const results = new Set<string>();
    const visited = new Set<string>();
    const visit = (state: State): void => {
      if (state.turn !== 0 || game.outcome(state)) return void results.add(boardOf(state));
      const key = boardOf(state) + JSON.stringify(state.variables.pool);
      if (visited.has(key)) return;
      visited.add(key);
      for (const action of game.actions(state, { playerId: 0 })) visit(game.resolve(state, { 0: action }));
    };
    visit(start);
    return [...results].sort();
  }

  it('writes a position as it reads it, and names what is wrong with a bad one', async () => {
    const game = await loadBundled('backgammon');
    const text = '-2 0 0 0 0 5 0 3 0 0 0 -5 5 0 0 0 -3 0 -5 0 0 0 0 1 | 1 0 | 0 0 b';
    expect(game.formatPosition(game.parsePosition(text))).toBe(text);
    expect(() => game.parsePosition(text.slice(3))).toThrow(
      '"|" for board_points, which must be a whole number',
    );
    expect(() => game.parsePosition(`0 ${text}`.slice(0, -2))).toThrow('the sign before bars');
  });

  it('reaches the reference positions in all 200 cases', { timeout: 120_000 }, async () => {
    const game = await loadBundled('backgammon');
    expect(cases).toHaveLength(200);
    for (const text of cases) {
      const [board, roll, count, digest] = text.split(' ; ');
      const state = game.parsePosition(positionOf(board, words(roll).map(Number)));
      expect(countTree(game, state, 1, 'distinct-turns'), text).toBe(Number(count));
      const results = resultsOf(game, state).join('\n');
      expect(createHash('sha256').update(results).digest('hex').slice(0, 16), text).toBe(digest);
    }
  });
});

describe.each(['yacht', 'liars-dice'])('%s', (id) => {
  it.each(referenceOf(id).games)(
    'replays recorded game %#',
    async ({ moves, legal, seats, result, scores }) => {
      const game = await loadBundled(id);
      const { createScripted, resolveScripted } = internalsOf(game);
      const plies = words(moves).map((text, i) => ({
        text,
        legal: Number(words(legal)[i]),
        seat: Number(words(seats)[i]),
      }));
      const rolls = plies.flatMap(({ text, seat }) => (seat < 0 ? [...text.split('-')[1]].map(Number) : []));
      const script = { rolls, deals: [] };
      let state = createScripted(PLAYERS, 1, undefined, script);
      for (const ply of plies.filter(({ seat }) => seat >= 0)) {
        expect([state.turn, offered(game, state).length], ply.text).toEqual([ply.seat, ply.legal]);
        state = resolveScripted(state, { [ply.seat]: game.parseAction(state, ply.seat, ply.text) }, script);
        expect(game.invariants(state)).toEqual([]);
      }
      expect(script.rolls).toEqual([]);
      expect(game.outcome(state)?.winners).toEqual([0, 1].filter((seat) => result[seat] === 1));
      if (scores) expect(game.outcome(state)?.scores).toEqual(scores);
    },
  );
});

describe('chance over consecutive seeds', () => {
  const chiSquared = (counts: number[], shares: number[]): number => {
    const [total, whole] = [counts, shares].map((list) => list.reduce((a, b) => a + b));
    return counts.reduce(
      (sum, n, i) => sum + (n - (total * shares[i]) / whole) ** 2 / ((total * shares[i]) / whole),
      0,
    );
  };

  it('throws the dice of Ur by their weights', async () => {
    const game = await loadBundled('royal-game-of-ur');
    const counts = [0, 0, 0, 0, 0];
    for (let seed = 0; seed < 1600; seed++) {
      const state = game.resolve(game.create(PLAYERS, seed), { 0: { name: 'roll', args: {} } });
      counts[game.events(state, 0).find(({ type }) => type === 'roll')?.value as number]++;
    }
    // The 99.9th percentile with 4 degrees of freedom.
    expect(chiSquared(counts, [1, 4, 6, 4, 1])).toBeLessThan(18.47);
  });

  it('deals a different island from each seed, and its centre to any seat alike', async () => {
    const game = await loadBundled('territories');
    const deals = Array.from(
      { length: 300 },
      (_, seed) => game.create([...PLAYERS, 'Cy'], seed).variables.holder as Record<string, number>,
    );
    expect(new Set(deals.map((deal) => JSON.stringify(deal))).size).toBe(300);
    const counts = [0, 1, 2].map((seat) => deals.filter((deal) => deal.d4 === seat).length);
    // The 99.9th percentile with 2 degrees of freedom.
    expect(chiSquared(counts, [1, 1, 1])).toBeLessThan(13.82);
  });
});
