/** The passes that bound numbers, and that find and hold sets in bits. */
import { describe, expect, it } from 'vitest';
import { optimise } from '../../../compiler/4-optimize/index.js';
import { SHORTCUTS } from '../../../compiler/ir/evaluate.js';
import { printProgram } from '../../../compiler/ir/print.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';
import { playout } from '../../../runtime/position/playout.js';
import { searchAt } from '../../runtime/fixtures/search.js';
import { game, linesOf, lowered, placing, presence } from './compiled.js';

const large = (spec: string): string => spec.replace('rows: 4, cols: 4', 'rows: 9, cols: 9');

/** The hand is 1, 2 and 3 of red, 2 and 3 of blue, and 3 and 9 of green. */
const dealt = (rules: string, copies = 1): string => `
seats: 1
topology: { type: tableau }
decks: { pack: { suit: [red, blue, green], rank: 1..20, copies: ${copies} } }
zones: { stock: { holds: pack, ordered: true }, hand: { ordered: false } }
setup:
  do: move(stock where (it.rank <= 3 and it.suit == red) or (it.rank in 2..3 and it.suit == blue) or (it.rank in [3, 9] and it.suit == green), hand)
${rules}`;

async function scoreOf(spec: string): Promise<number> {
  const fast = await runnable(await lowered(spec));
  return searchAt(fast, fast.create(['a'], 0)).rules.score(1);
}

describe('bound-numbers', () => {
  const tally = (numbers: string): string =>
    placing(`state: { pips: { per: 1..6, range: 0..6 }, far: { range: 0..5000 } }
define:
  total(some): sum(d in some, pips[d])
score: total(${numbers})`);

  it('drops the test of an index that every caller keeps in range', async () => {
    expect(await presence('bound-numbers', tally('1..6 where pips[it] > far'), '>= 1')).toEqual([
      true,
      false,
    ]);
    expect(await presence('bound-numbers', tally('0..far'), '>= 1')).toEqual([true, true]);
  });

  it('is not needed for a short loop in a definition to go uncounted', async () => {
    const counts = async (numbers: string): Promise<boolean> =>
      linesOf(await lowered(tally(numbers)), 'total')
        .join()
        .includes('count_step');
    expect([await counts('1..6'), await counts('0..far')]).toEqual([false, true]);
  });
});

describe('index-zones', () => {
  it.each([
    ['sum(c in hand, c.rank)', 'zone_cards[hand, place]', 23],
    ['count(cards - stock)', 'card_zone[card] != stock', 7],
  ])('takes the shorter way for %s', async (score, store, expected) => {
    const spec = dealt(`actions: { wait: {} }\nscore: ${score}`);
    const program = await lowered(spec);
    const scores = [['index-zones'], []].map((without) =>
      printProgram(optimise(program, { without }))
        .split('# ')
        .filter((fn) => fn.includes('function score'))
        .join(),
    );
    expect(scores.map((text) => text.replace(/'\d+/g, '').includes(store))).toEqual([false, true]);
    expect(await scoreOf(spec)).toBe(expected);
  });
});

describe('share-values', () => {
  const LARGEST = 'define:\n  largest: max(c in friend, c.rank + c.file)\n';

  it('searches once for a value that a rule asks for twice', async () => {
    const spec = placing(`${LARGEST}score: if largest > 3 then largest else 0`);
    expect(await presence('share-values', spec, 'shared')).toEqual([false, true]);
  });

  it('searches again after a write that can change it', async () => {
    const effects = (middle: string): string =>
      placing(
        `${LARGEST}state: { a: { range: 0..9 }, b: { range: 0..9 } }\non:\n  put: [a = largest, ${middle}, b = largest]`,
      );
    expect(await presence('share-values', effects('a = 0'), 'shared')).toEqual([false, true]);
    expect(await presence('share-values', effects('remove(friend and edge)'), 'shared')).toEqual([
      false,
      false,
    ]);
  });
});

describe('pack-sets', () => {
  it('passes a set of cards down a recursion in a word', async () => {
    const spec = dealt(`actions: { wait: {} }
define:
  longest(some, last): max(c in some where it.rank == last + 1, 1 + longest(some - c, c.rank))
score: longest(hand where true, 0)`);
    expect(printProgram(optimise(await lowered(spec)))).toContain('some: bits');
    expect(await scoreOf(spec)).toBe(3);
  });

  it('holds a set that grows in words, unless its order shows', async () => {
    const growing = (result: string): string =>
      large(
        placing(`define:
  seen():
    - let found = neighbours(e5) and friend
    - for: c in enemy
      do: found += neighbours(c)
    - return ${result}
score: seen()`),
      );
    expect(await presence('pack-sets', growing('count(found)'), 'found_1')).toEqual([false, true]);
    expect(await presence('pack-sets', growing('first(found).rank'), 'found_1')).toEqual([false, false]);
  });
});

describe('mask-queries', () => {
  it.each([
    ['count(group(b2))', 'front'],
    ['if all(c in group(b2, not enemy), c.rank < 4) then 1 else 0', 'front'],
    ['sum(c in border(group(b2)), c.file)', 'inside_1'],
    ['count(each(c in friend, group(c, empty or c, all)))', 'front'],
    ['count(closure(c in pieces(rock), neighbours(c) and empty))', 'front'],
    ['count(each(d in all, run(e5, d, empty)))', 'run_stops'],
    ['count(empty where count(neighbours(it, all) and occupied) == 3)', 'at_least_3'],
    ['count(friend where line(it) == 2)', 'run_0'],
    ['count(empty where all(n in border(group(it, empty)), n in friend))', 'untested'],
    ['count(cells where it.file < 3 * count(enemy) - 40)', 'value = '],
    ['count(each(c in friend, c.rank * 2))', 'single'],
  ])('finds %s in bits, on a board of two words', async (score, mark) => {
    expect(await presence('mask-queries', large(placing(`score: ${score}`)), mark)).toEqual([false, true]);
  });
});

describe('track-groups', () => {
  it('keeps whole groups that a loop needs, and floods for a lone one', async () => {
    const keeps = (rule: string): Promise<boolean[]> =>
      presence(
        'track-groups',
        large(placing(`end: { big: { when: "${rule} > 3", win: mover } }`)),
        'groupWord',
      );
    expect(await keeps('max(c in friend, count(group(c)))')).toEqual([false, true]);
    expect(await keeps('count(group(last.to))')).toEqual([false, false]);
  });
});

describe('prune-subsets', () => {
  const laying = (test: string, copies?: number): string =>
    dealt(
      `actions:\n  lay:\n    choose: { some: { from: hand, size: any } }\n    if: ${test}\n    do: move(some, stock)`,
      copies,
    );

  // The empty subset passes too. With two copies, each face is taken 0, 1 or 2 times.
  it.each([
    ['all(c in some, c.suit == first(some).suit)', 1, 1 + 7 + 3 + 3],
    ['all(c in some, c.suit == first(some).suit)', 2, 1 + 26 + 8 + 8],
    [
      'count(some) == 2 and (count(each(c in some, c.rank)) == 1 or not any(c in some, c.suit != red))',
      1,
      4 + 3,
    ],
    // 1 + 3 in three ways and 2 + 2, and then 1 2 2, 2 2 3 and 2 3 3.
    ['sum(c in some, c.rank) == 4', 1, 3 + 1],
    ['count(some) == 3 and max(c in some, c.rank) - min(c in some, c.rank) == 1', 1, 1 + 3 + 6],
  ])('lists all that pass %s, with %i of each card', async (test, copies, expected) => {
    const program = await lowered(laying(test, copies));
    expect(printProgram(optimise(program))).toContain('listSubsets');
    const [plain, fast] = [plainGame(program), await runnable(program)].map((engine) =>
      searchAt(engine, engine.create(['a'], 0)).list(1),
    );
    expect(fast).toEqual(plain);
    expect(fast).toHaveLength(expected);
  });

  it('leaves a test of the whole subset, which a playout puts off', async () => {
    const optimised = optimise(await lowered(laying('sum(c in some, c.rank) % 5 == 0')));
    expect(printProgram(optimised)).not.toContain('listSubsets');
    expect(optimised.functions.has(SHORTCUTS.admits)).toBe(true);
  });
});

it('tabulates the directions that pass by the pieces round a cell, on a board that grows', async () => {
  const spec = `
seats: 2
topology: { type: hex, grows: true }
pieces: { stone: {} }
setup: { board: SsS/sS }
define:
  blocks(c, start): c in occupied and c != start
  slide(c, start): each(d in adjacent where step(c, it) in empty and blocks(step(c, turn(it, 2)), start), step(c, d))
actions:
  crawl:
    choose: { from: friend where not holds_together(it), to: 'closure(x in from, slide(x, from)) - from' }
    do: move(from, to)`;
  const program = await lowered(spec);
  expect(printProgram(optimise(program))).toContain('directions_by_neighbours');
  const counts = [plainGame(program), await runnable(program)].map((it) =>
    it.positionOf(it.create(['a', 'b'], 0)).perft(2),
  );
  expect(counts[0]).toBeGreaterThan(100);
  expect(counts[1]).toBe(counts[0]);
});

it('draws each move equally often where a playout picks from short lists', async () => {
  const program = await lowered(
    game(`
state: { code: { range: 0..999 } }
actions:
  dial:
    choose: { a: 1..3, b: a..4, c: [1, 2, 7] }
    if: a + b != c
    do: code = 100 * a + 10 * b + c`),
  );
  expect(program.functions.has(SHORTCUTS.sample)).toBe(true);
  const fast = await runnable(program);
  const state = fast.create(['a', 'b'], 0);
  const counts = new Map<string, number>();
  // Nine pairs and three more numbers, less 1 + 1 = 2 and 3 + 4 = 7.
  const moves = 25;
  for (let seed = 0; seed < 200 * moves; seed++) {
    const search = searchAt(fast, state);
    playout(search, seed, 1);
    counts.set(search.p.s.join(), (counts.get(search.p.s.join()) ?? 0) + 1);
  }
  expect(counts.size).toBe(moves);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(56);
});
