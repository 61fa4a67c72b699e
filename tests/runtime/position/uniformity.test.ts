import { describe, expect, test } from 'vitest';
import { printProgram } from '../../../compiler/ir/print.js';
import { optimise } from '../../../compiler/4-optimize/index.js';
import { analyse } from '../../../compiler/pipeline.js';
import { Snapshot } from '../../../runtime/position/snapshot.js';
import { playout } from '../../../runtime/position/playout.js';
import { eachSuccessor, slotsOf } from '../../fuzz/playouts.js';
import { searchAt } from '../fixtures/search.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';

const DRAWS_FOR_EACH = 300;

const board = (rows, cols): string => `seats: 2\ntopology: { type: grid, rows: ${rows}, cols: ${cols} }\n`;
const STONES = `
pieces: { stone: {} }
state: { note: { range: 0..9 } }
setup:
  do: { for: c in rank(2), do: 'put(stone, c, first(seats))' }`;
const placing = (more = ''): string => `  place: { choose: { to: empty }, do: 'put(stone, to)', ${more} }`;
const NOTING = `  jot: { choose: { n: 1..4 }, do: note = n, ensure: note != 2 }`;
const together = (turn): string => `
seats: 3
topology: { type: tableau }
state: { bid: { per: seat, range: 0..9 } }
phases: { bidding: { turn: ${turn} } }
actions:
  offer: { choose: { n: 1..2 + 2 * me.index }, do: 'bid[me] = n', ensure: 'bid[me] != 3' }`;

// Each has the call or the fact that shows its shortcut to be in use.
const CASES = [
  ['listed moves, some refused', 'offer(', `${board(3, 3)}${STONES}\nactions:\n${NOTING}`],
  [
    'batches in two words beside listed moves',
    'offerBatch(',
    `${board(6, 7)}${STONES}\nactions:\n${placing('ensure: to.file != 3')}\n${NOTING}`,
  ],
  [
    'batches in two words that are drawn from in place',
    'nthBit(',
    `${board(6, 7)}${STONES}\nactions:\n${placing()}`,
  ],
  [
    'the list of empty cells beside listed moves',
    'offerEmpties(',
    `${board(9, 9)}${STONES}\nactions:\n${placing()}\n${NOTING}`,
  ],
  [
    'the list of empty cells, nearly all refused',
    'offerEmpties(',
    `${board(9, 9)}${STONES}\nactions:\n${placing('ensure: to in corners')}\n${NOTING}`,
  ],
  [
    'a lower priority, when all of the higher is refused',
    'offerEmpties(',
    `${board(9, 9)}${STONES}\nactions:\n${placing('ensure: to in empty, priority: 1')}\n${NOTING}`,
  ],
  [
    'preferred moves beside others',
    'offerBatch(',
    `${board(4, 4)}${STONES}\nactions:\n${placing('prefer: count(friend and edge)')}\n${NOTING}`,
  ],
  [
    'steps and slides with a pinned piece',
    'dependOn(',
    `${board(6, 6)}
pieces:
  king: { symbol: K, moves: { step: all } }
  rook: { symbol: R, moves: { slide: orthogonal } }
  pawn: { symbol: P, moves: { step: forward, to: empty } }
use: { check: { royal: king } }
setup: { board: 2r2k/6/6/R3P1/2R2P/2K3 }`,
  ],
  [
    'a costly condition that is tested only once the move is drawn',
    'defers(',
    `${board(5, 5)}${STONES}\nactions:\n${placing("if: 'count(group(to, empty)) > 5 and to.file != 2'")}\n${NOTING}`,
  ],
  [
    'preferred moves whose best value is known',
    '"ceiling":1',
    `${board(5, 5)}${STONES}\nactions:\n${placing("prefer: 'if last.to in edge then 1 else 0'")}`,
  ],
  ['a round in which all seats act', 'offer(', together('all')],
  ['a round in which any seat acts', 'offer(', together('any')],
];

/** A chi-squared statistic as a standard normal one, after Wilson and Hilferty. */
function deviation(counts): number {
  const freedom = counts.length - 1;
  const statistic = counts.reduce((sum, count) => sum + (count - DRAWS_FOR_EACH) ** 2 / DRAWS_FOR_EACH, 0);
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(statistic / freedom) - 1 + variance) / Math.sqrt(variance);
}

describe('a playout chooses uniformly among the legal actions', () => {
  test.each(CASES)('with %s', async (_, shortcut, text) => {
    const { program, reporter } = await analyse(text);
    expect(reporter.diagnostics).toEqual([]);
    expect(printProgram(optimise(program)) + JSON.stringify(program.descriptor.actions)).toContain(shortcut);
    const plain = plainGame(program);
    const state = plain.create(plain.meta.seats.names, 0);
    const counts = new Map();
    const oracle = searchAt(plain, state);
    eachSuccessor(oracle, () => counts.set(slotsOf(oracle), 0));
    expect(counts.size).toBe(plain.positionOf(state).perft(1));
    expect(counts.size).toBeGreaterThan(2);

    const search = searchAt(await runnable(program), state);
    const start = new Snapshot(search.p).take();
    for (let seed = 0, draws = counts.size * DRAWS_FOR_EACH; seed < draws; seed++) {
      start.restore();
      playout(search, seed, 1);
      const reached = slotsOf(search);
      if (!counts.has(reached)) expect.unreachable(`Seed ${seed} plays an illegal action.`);
      counts.set(reached, counts.get(reached) + 1);
    }
    expect(deviation([...counts.values()])).toBeLessThan(4);
  });

  test('and a lean of a third towards one action in five would show', () => {
    expect(deviation([400, 275, 275, 275, 275])).toBeGreaterThan(4);
  });
});
