/** What is special to the WebAssembly back end. The fuzzer and `agreement.test.ts` cover the rest. */
import { afterEach, describe, expect, it, vi } from 'vitest';
import { load } from '../../../compiler/compile.js';
import { runtimeSources } from '../../../compiler/5-emit/wasm/runtime/sources.js';
import { internalsOf } from '../../../runtime/api/internals.js';
import { playout } from '../../../runtime/position/playout.js';
import { HOST_FUNCTIONS } from '../../../runtime/wasm/host.js';
import { compareBackEnds } from '../../fuzz/playouts.js';

const spec = (rest: string, seats = 2): string => `seats: ${seats}
topology: { type: grid, rows: 2, cols: 2 }
${rest}`;

const NUMBERS = spec(`
options:
  share: { values: [0.35, 0.5], default: 0.35 }
state:
  x: { range: 0..2147483647, initial: 12345 }
  y: { range: -200000..200000, initial: -7 }
  rounds: { range: 0..100 }
actions:
  stir:
    choose: { n: 1..3 }
    do:
      - x = (x * 1103515245 + 12345 * n) % 2147483647
      - y = (y * x + sum(i in 1..4, x / i)) / 4099 % -100003 + (y - x) / 7 % 1000
      - rounds += 1
score: options.share * y + x % 7
end:
  done: { when: rounds == 20, draw: true }
`);

describe('numbers', () => {
  it('that outgrow 32 and 53 bits come out as JavaScript works them out', async () => {
    const game = await load(NUMBERS);
    const modulo = (a: number, b: number): number => ((a % b) + b) % b;
    let [x, y] = [12345, -7];
    internalsOf(game).withSearch(game.create(['a', 'b'], 1), (search) => {
      expect(search.p).not.toBe(internalsOf(game).p);
      for (let round = 0; round < 12; round++) {
        search.make(search.turn(), search.list(search.turn())[round % 3]);
        x = modulo(x * 1103515245 + 12345 * (1 + (round % 3)), 2147483647);
        const sum = [1, 2, 3, 4].reduce((total, i) => total + Math.floor(x / i), 0);
        y = modulo(Math.floor((y * x + sum) / 4099), -100003) + modulo(Math.floor((y - x) / 7), 1000);
        expect(search.rules.score(1)).toBe(0.35 * y + modulo(x, 7));
      }
    });
  });
});

describe('memory', () => {
  it('grows under a search, whose views of the slots stay alive', async () => {
    const game = await load(
      spec(`
state: { picked: { range: 0..1000000 } }
actions:
  pick: { choose: { a: 1..700, b: 1..700 }, do: picked = a * b }
`),
    );
    internalsOf(game).withSearch(game.create(['a', 'b'], 1), (search) => {
      const { s } = search.p;
      const moves = search.list(1);
      search.make(1, moves.at(-1)!);
      expect([moves.length, Math.max(...s)]).toEqual([490_000, 490_000]);
    });
  });
});

describe('a playout that marks no move for a test', () => {
  it('leaves the tests of perft as they are', async () => {
    const game = await load(`seats: 2
topology: { type: grid, rows: 3, cols: 3 }
pieces: { wall: { on: edge, blocks: true } }
actions:
  build:
    choose: { at: (edges - rim) - occupied }
    do: put(wall, at)
    ensure: count(group(a1, cells)) > 1
end: { full: { when: stuck, draw: true } }
`);
    // Of the 12 inner edges, the two beside a1 cannot both be built, in either order.
    expect(game.positionOf(game.create(['a', 'b'], 1)).perft(2)).toBe(12 * 11 - 2);
  });
});

describe('a rule that fails', () => {
  it.each([
    ['total += 4', 'out-of-range'],
    ['total = 3 % total', 'division-by-zero'],
    ['{ while: total == 0, do: total = 0 }', 'runaway'],
  ])('by %s names its line, in a playout and in perft', async (effect, code) => {
    const text = spec(
      `state: { total: { range: 0..3 } }\nendless: true\nactions:\n  fail:\n    do: ${effect}`,
    );
    const game = await load(text, { path: 'faulty.yaml' });
    expect(internalsOf(game).searchesInWasm()).toBe(true);
    const at = () => game.positionOf(game.create(['a', 'b'], 1));
    const fault = expect.objectContaining({
      code,
      location: { rule: 'actions.fail', file: 'faulty.yaml', line: 7 },
    });
    expect(() => at().playout(1)).toThrow(fault);
    expect(() => at().perft(2)).toThrow(fault);
  });
});

describe('forfeits', () => {
  const quitting = (free: boolean): string =>
    spec(
      `
state:
  points: { per: seat, range: 0..50 }
  rounds: { range: 0..50 }
actions:
  gain: { choose: { n: 1..2 }, do: ['points[me] += n', 'rounds += 1', 'rounds += 0 / (count(rivals) - 1)'] }
  quit: { free: ${free}, do: 'forfeit(me, left)' }
score: points[me]
end:
  left: { draw: true, when: false }
  done: { when: rounds == 9, win: seats }
`,
      3,
    );

  it.each([true, false])('end the game when a rule then fails, with free: %s', async (free) => {
    const game = await load(quitting(free));
    const start = game.create(['a', 'b', 'c'], 1);
    const left = game.resolve(start, { 0: { name: 'quit', args: {} } });
    for (const state of [start, left])
      for (let seed = 0; seed < 8; seed++) compareBackEnds(game, state, seed, 20);
    expect(internalsOf(game).withSearch(left, (search) => [playout(search, 1, 20), search.isOver()])).toEqual(
      [1, true],
    );
  });
});

describe('a host that refuses WebAssembly', () => {
  afterEach(() => void vi.unstubAllGlobals());

  it('gets the same results from TypeScript', async () => {
    const [usual, refused] = [await load(NUMBERS), await load(NUMBERS)];
    expect(internalsOf(usual).searchesInWasm()).toBe(true);
    vi.stubGlobal('WebAssembly', undefined);
    expect(internalsOf(refused).searchesInWasm()).toBe(false);
    for (const game of [usual, refused])
      expect(game.positionOf(game.create(['a', 'b'], 1)).perft(4)).toBe(3 ** 4);
  });
});

describe("the runtime's source", () => {
  it('lists every function that is marked for the host', () => {
    const marked = Object.entries(runtimeSources().names).filter(
      ([, it]) => 'routine' in it && it.routine.tag === 'host',
    );
    expect([...marked.map(([name]) => name), 'remainder'].sort()).toEqual(Object.keys(HOST_FUNCTIONS).sort());
  });

  it('says why a function is outside the subset', () => {
    expect(runtimeSources().names.playout).toMatchObject({
      routine: { body: expect.stringMatching(/^line \d+ has a TryStatement$/) },
    });
  });
});
