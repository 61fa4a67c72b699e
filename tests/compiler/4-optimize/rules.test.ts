/** What each pass makes of a tiny spec, against the same pipeline without it. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Program } from '../../../compiler/ir/nodes.js';
import { printProgram } from '../../../compiler/ir/print.js';
import { optimise } from '../../../compiler/4-optimize/index.js';
import { playout } from '../../../runtime/position/playout.js';
import { compareBackEnds } from '../../fuzz/playouts.js';
import { searchAt } from '../../runtime/fixtures/search.js';
import { change, game, linesOf, lowered, placing, presence, scoring } from './compiled.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';
import { SHORTCUTS } from '../../../compiler/ir/evaluate.js';

const GUARDED = game(`
pieces:
  chief: { moves: { step: orthogonal } }
  tower: { moves: { slide: orthogonal } }
state: { clock: { range: 0..99 } }
amend:
  all:
    do: clock += 1
    ensure: not any(c in pieces(me, chief), attacked(c, rival))`);

describe('recognise-kinds', () => {
  it('turns a test of kinds into a list of them', async () => {
    const spec = placing('score: count(cells where it.kind != stone and it in occupied)');
    const { before, after } = await change('recognise-kinds', spec);
    expect(linesOf(before, 'score').join()).toContain('~(bits[4] | bits[5] | bits[6])');
    expect(linesOf(after, 'score')).toEqual(['return bitCount(bits[8] | bits[9] | bits[10])']);
  });
});

describe('reverse-rays', () => {
  const turncoats = (direction): string =>
    game(`
pieces: { gun: { moves: { hop: ${direction} } } }
state: { origin: { per: piece, type: seat, frame: true } }
score: count(c in friend, attacked(c, rival))`);

  it('walks back for a piece with a frame of its own only if every frame gives it the same ray', async () => {
    expect(await presence('reverse-rays', turncoats('orthogonal'), 'backward(')).toEqual([false, true]);
    expect(await presence('reverse-rays', turncoats('forward'), 'backward(')).toEqual([false, false]);
  });
});

describe('untangle-rays', () => {
  it('parts a ray to empty cells from one to enemies, so that the first can be batched', async () => {
    const spec = game(`
pieces:
  gun:
    moves:
      roll: { slide: east, to: empty }
      fire: { hop: east, to: enemy }`);
    expect(await presence('untangle-rays', spec, 'offerBatch')).toEqual([false, true]);
  });
});

describe('skip-legality-tests', () => {
  it('tries only the moves that touch a watched cell', async () => {
    const { before, after } = await change('skip-legality-tests', GUARDED);
    expect(linesOf(before, 'needs_legality_test').join()).not.toContain('isDependency');
    expect(linesOf(after, 'needs_legality_test').join()).toContain(
      'p.isDependency(from) or p.isDependency(to)',
    );
  });
});

describe('batch-moves', () => {
  it('offers a word of cells at once, and finds a neighbour by a shift', async () => {
    const { before, after } = await change('batch-moves', placing('', 'empty where south(it) not in empty'));
    expect(linesOf(before, 'listPseudoLegal').at(-1)).toBe('    p.offer(number(to) << 1)');
    expect(linesOf(after, 'gather moves')).toEqual([
      'if tier == 0',
      '  let empty = bits[0]',
      `  p.offerBatch(empty & ~((empty << 4) & ${0xfff0}), 2, 2, 0)`,
    ]);
  });

  it('draws from a list of the empty cells on a large board', async () => {
    const { before, after } = await change('batch-moves', placing('').replace('rows: 4', 'rows: 20'));
    expect([before, after].map(({ descriptor }) => descriptor.indexes?.empties)).toEqual([undefined, true]);
    expect(linesOf(after, 'gather moves')).toEqual(['if tier == 0', '  p.offerEmpties(2, 2, 0)']);
  });

  it('keeps the order of a loop that can return different values', async () => {
    const spec = placing(`
define:
  first_kind:
    - for: c in occupied
      do:
        - { if: c.kind == rock, then: return 1 }
        - { if: c.kind == stone, then: return 2 }
    - return 0
score: first_kind`);
    expect(await presence('batch-moves', spec, 'for c in')).toEqual([true, true]);
  });
});

describe('defer-conditions', () => {
  const spec = placing('', 'cells where 2 * line(it) == 4');

  it('lets a playout test a costly condition only for the move that it draws', async () => {
    expect(await presence('defer-conditions', spec, 'function admits move')).toEqual([false, true]);
  });

  it('still plays every legal move and no other', async () => {
    const game = await runnable(await lowered(spec.replace('put(stone, to)', 'remove(to)')));
    const search = searchAt(game, game.create(['a', 'b'], 1));
    const stones = [1, 2, 16];
    for (const cell of stones) search.p.place(cell, 5);
    const removed = Array.from({ length: 30 }, (_, seed) =>
      search.p.undoing(() => {
        playout(search, seed, 1);
        return stones.find((cell) => search.p.s[cell] === 0);
      }),
    );
    expect(new Set(removed)).toEqual(new Set([1, 2]));
  });
});

describe('foresee-endings', () => {
  it('adds a test of the endings that changes nothing', async () => {
    const { before, after } = await change('foresee-endings', placing('use: { repetition: {} }'));
    expect(before.functions.has('may end')).toBe(false);
    expect(linesOf(after, 'may end')).toEqual([
      'if ending != none',
      '  return false',
      'if p.repetitions() >= 3',
      '  return true',
      'return false',
    ]);
  });
});

describe('skip-hashing', () => {
  it.each([
    ['use: { repetition: {} }', true],
    ['end: { again: { when: repetitions > 1, draw: true } }', undefined],
    ['amend: { all: { ensure: board_repetitions == 1 } }', undefined],
  ])('lets perft drop the hash only if no rule that it follows reads it: %s', async (rule, spared) => {
    const { before, after } = await change('skip-hashing', placing(rule));
    expect([before, after].map(({ descriptor }) => descriptor.indexes?.hashOnlyAdjudicates)).toEqual([
      undefined,
      spared,
    ]);
  });
});

describe('call-triggers', () => {
  it('runs the triggers of a lone event without the queue', async () => {
    const spec = placing(
      'state: { turns: { range: 0..99 } }\non: { tally: { event: turn_end, do: turns = 1 } }',
    );
    const { before, after } = await change('call-triggers', spec);
    expect(linesOf(before, 'close_turn')).toContain('p.enqueue(0)');
    expect(linesOf(after, 'close_turn')).toEqual(['turns := 1', 'turn := 3 - me', 'return false']);
  });
});

describe('screen-attacks', () => {
  it('tests a mask in place of a step, and before a slide, which it follows by masks too', async () => {
    const { before, after } = await change('screen-attacks', GUARDED);
    const count = (program: Program, word: string): number =>
      linesOf(program, 'attacked').join().split(word).length - 1;
    expect([count(before, 'backward'), count(before, 'origins_masks')]).toEqual([2, 0]);
    expect([count(after, 'backward'), count(after, 'origins_masks')]).toEqual([0, 2]);
    expect([count(before, 'ray_masks'), count(after, 'ray_masks')]).toEqual([0, 4]);
  });

  it('still walks a slide that wraps round the board', async () => {
    const { after } = await change('screen-attacks', GUARDED.replace('cols: 4', 'cols: 4, wrap: files'));
    expect(linesOf(after, 'attacked').join()).toContain('backward');
  });
});

describe('slice-look-ahead', () => {
  it('tries a move without its clock and its events, and still makes it with them', async () => {
    const { before, after } = await change('slice-look-ahead', GUARDED);
    expect(before.functions.has('probe_try_move')).toBe(false);
    expect(linesOf(after, 'probe_try_move').join()).not.toMatch(/clock|recording/);
    expect(linesOf(after, 'try_move').join()).toMatch(/recording.*clock/);
  });

  it('keeps what the answer reads', async () => {
    const { after } = await change('slice-look-ahead', `${GUARDED} and clock < 3`);
    expect(linesOf(after, 'probe_try_move').join()).toContain('clock := ');
  });
});

describe('drop-depth-checks', () => {
  it('stops counting depth where only the cut look-ahead recursed', async () => {
    const spec = `${GUARDED}
on:
  tally: { event: capture, do: clock = 0 }
  notice: { event: turn_start, if: can(move), do: clock = 1 }`;
    expect(await presence('drop-depth-checks', spec, 'descend')).toEqual([true, false]);
  });

  it('goes on counting in a rule that calls itself', async () => {
    const spec = placing(
      'define:\n  depth(n): if n <= 0 then 0 else 1 + depth(n - 1)\nscore: depth(count(friend))',
    );
    expect(await presence('drop-depth-checks', spec, 'descend')).toEqual([true, true]);
  });
});

describe('join-records', () => {
  it('records public values with one call', async () => {
    const { before, after } = await change('join-records', placing(''));
    expect(linesOf(before, 'try_place')).toContain('  p.record(move, -1)');
    expect(linesOf(after, 'try_place')).toContain('  p.announce(0, number(me), move, 0)');
  });
});

describe('track-groups', () => {
  it('reads a flag of the group in place of a flood', async () => {
    const { before, after } = await change('track-groups', scoring('any(group(b2) and rank(1))'));
    expect(printProgram(before)).not.toContain('groupFlags');
    expect(linesOf(after, 'score')).toEqual([
      'return if ((p.groupFlags(b2) >> number(me)) & 1) != 0 then 1 else 0',
    ]);
  });

  it('leaves a goal that depends on the position', async () => {
    expect(await presence('track-groups', scoring('any(group(b2) and pieces(rock))'), 'groupFlags')).toEqual([
      false,
      false,
    ]);
  });
});

describe('track-liberties', () => {
  const go = (breathes, size = 12) =>
    placing(`
define:
  breathes(cell): ${breathes}
amend:
  place:
    do: { for: c in neighbours(to), do: { if: c in enemy and not breathes(c), then: capture(group(c)) } }
    ensure: breathes(to)`).replace('rows: 4, cols: 4', `rows: ${size}, cols: ${size}`);

  it.each([
    'any(c in group(cell), any(n in neighbours(c), n in empty))',
    'any(c in group(cell), any(neighbours(c) and empty))',
    'any(border(group(cell)) and empty)',
  ])('keeps them on a large board, for %s', async (breathes) => {
    expect(await presence('track-liberties', go(breathes), 'groupBreathes')).toEqual([false, true]);
  });

  it.each([
    ['a small board', go('any(border(group(cell)) and empty)', 5)],
    ['other links', go('any(border(group(cell), all) and empty)')],
    ['a test of more than emptiness', go('any(border(group(cell)) and empty and rank(2))')],
  ])('leaves %s', async (_, spec) => {
    expect(await presence('track-liberties', spec, 'groupBreathes')).toEqual([false, false]);
  });
});

describe('match-lines', () => {
  it('tests masks in place of walking the runs', async () => {
    expect(await presence('match-lines', scoring('line(last.to) >= 3'), 'line(')).toEqual([true, false]);
  });

  it('leaves a length that must be exact', async () => {
    expect(await presence('match-lines', scoring('line(last.to) == 3'), 'line(')).toEqual([true, true]);
  });
});

describe('mask-queries', () => {
  it('counts bits in place of cells', async () => {
    const { before, after } = await change('mask-queries', placing('score: count(friend and rank(1))'));
    expect(linesOf(before, 'score')).toEqual([
      'return count(it in filter(cell in @cells_by_seat[me], owned(cell, me)), true)',
    ]);
    expect(linesOf(after, 'score')).toEqual(['return bitCount(bits[12 + number(me)] & @score_masks[me])']);
  });
});

describe('memoise-statics', () => {
  it('keeps the answers of a search over three cells', async () => {
    const inLine = 'any(d in all, step(a, d) == b and step(b, d) == c)';
    const spec = placing(
      `score: sum(a in friend, sum(b in enemy, sum(c in empty, if ${inLine} then 1 else 0)))`,
    );
    const { before, after } = await change('memoise-statics', spec);
    const memos = ({ functions }: Program): unknown[] =>
      [...functions.values()].flatMap(({ memo }) => (memo ? [memo] : []));
    expect([memos(before), memos(after)]).toEqual([[], [[17, 17, 17]]]);
  });
});

describe('test-in-place', () => {
  it.each([
    ['is_beside(it, cells)', 0],
    ['is_beside(it, empty)', 0],
    ['any(n in neighbours(it), n in empty)', 1],
  ])('keeps to the cells in play where a set of a board that grows is passed on: %s', async (test, count) => {
    const program = await lowered(`
seats: 2
topology: { type: grid, grows: true }
pieces: { stone: {} }
define:
  is_beside(c, some): any(n in neighbours(c), n in some)
actions:
  place:
    choose:
      to: empty where ${test}
    do: put(stone, to)`);
    // Only the origin is in play.
    for (const game of [plainGame(program), await runnable(program)])
      expect(game.actions(game.create(['a', 'b'], 1), { playerId: 0 })).toHaveLength(count);
  });
});

describe('draw-in-place', () => {
  it('draws what the move list would, over seats, kinds and priorities', async () => {
    const program = await lowered(
      game(`
pieces:
  runner: { moves: { take: { step: forward_diagonal, to: enemy, action: raid }, walk: { step: forward, to: empty } } }
  sidler: { moves: { step: sideways, to: empty } }
actions: { raid: { priority: 1, do: 'move(from, to)' } }
setup: { board: rrsr/4/4/RSRR }
end: { blocked: { when: stuck, lose: me } }`),
    );
    expect(linesOf(optimise(program), 'draw move').filter((line) => line.includes('nthBit('))).toHaveLength(
      2,
    );
    const engine = await runnable(program);
    for (let seed = 0; seed < 20; seed++) compareBackEnds(engine, engine.create(['a', 'b'], 1), seed, 40);
  });

  it('draws from a lone batch without storing it', async () => {
    const { before, after } = await change('draw-in-place', placing(''));
    expect(before.functions.has('draw move')).toBe(false);
    expect(linesOf(after, 'draw move').join()).toContain('nthBit(');
    expect(linesOf(after, 'draw move').join()).not.toContain('offerBatch');
  });

  it.each([
    ['may be refused', GUARDED],
    ['are compared by prefer', placing('    prefer: count(friend and edge)')],
  ])('leaves the move list to moves that %s', async (_, text) => {
    const { after } = await change('draw-in-place', text);
    expect(after.functions.has('draw move')).toBe(false);
  });
});

describe('skip-passed-tests', () => {
  it('makes a legal move without testing its ensure again', async () => {
    const after = optimise(await lowered(GUARDED));
    expect(linesOf(after, 'try_move')).toContain('  return 1');
    expect(linesOf(after, 'try_move unchecked')).not.toContain('  return 1');
    expect(linesOf(after, 'apply legal move').join()).toContain('try_move unchecked(');
  });
});

/** Too large for bitboards, which would take the whole loop. */
const vast = (spec: string): string => spec.replace('rows: 4, cols: 4', 'rows: 21, cols: 21');

describe('hoist-floods', () => {
  const hoists = (text: string): Promise<boolean[]> => presence('hoist-floods', text, 'flooded');

  it('floods once for a loop that asks what is in a group', async () => {
    expect(await hoists(scoring('any(group(a1, not group(b2)) and corners - a1)'))).toEqual([false, true]);
    expect(await hoists(vast(placing('', 'rank(1) where it not in group(a1, not enemy)')))).toEqual([
      false,
      true,
    ]);
  });

  it('is needed by a connection game that counts the sides which a group touches', async () => {
    const spec = readFileSync(new URL('../../specs/unbundled/three-ways.yaml', import.meta.url), 'utf8');
    expect(await hoists(spec)).toEqual([false, true]);
  });

  it('leaves a group that differs from round to round, or that the loop changes', async () => {
    expect(await hoists(scoring('any(c in friend, a1 in group(c) and b2 in group(c))'))).toEqual([
      false,
      false,
    ]);
    const pruning = 'on:\n  put:\n    for: c in occupied\n    do: { if: c in group(b2), then: remove(c) }';
    expect(await hoists(placing(pruning))).toEqual([false, false]);
  });
});

describe('hoist-conditions', () => {
  const hoists = (text: string): Promise<boolean[]> => presence('hoist-conditions', text, 'settled');

  it('searches once for a loop whose rounds all need the answer', async () => {
    expect(
      await hoists(vast(placing('score: count(c in friend, c.rank < max(e in enemy, e.rank))'))),
    ).toEqual([false, true]);
  });

  it('leaves a search that few rounds reach, or that the loop changes', async () => {
    const rare = 'score: sum(c in friend, if c.rank == 4 then max(e in enemy, e.rank) else 0)';
    expect(await hoists(placing(rare))).toEqual([false, false]);
    const pruning =
      'on:\n  put:\n    for: c in enemy\n    do: { if: "c.rank == max(e in enemy, e.rank)", then: remove(c) }';
    expect(await hoists(placing(pruning))).toEqual([false, false]);
  });
});

describe('test-in-place', () => {
  it('does not build a set that is only tested', async () => {
    const beside =
      'define:\n  beside(c, some): count(n in neighbours(c), n in some)\nscore: beside(b2, friend - edge)';
    expect(await presence('test-in-place', vast(placing(beside)), 'has(some')).toEqual([true, false]);
  });
});

describe('tally-cards', () => {
  // The pile has ranks 1, 2, 2, 40, 40 and 40, so that its counts lie in two words.
  it.each([
    ['count(c in pile, count(pile where it.rank == c.rank) > 1)', 5],
    ['count(c in pile, count(pile where it.rank == c.rank) == 2)', 2],
    ['count(r in 0..50, count(pile where it.rank == r) < 1)', 48],
    ['count(r in 0..50, count(c in pile, c.suit == red and c.rank == r) != 1)', 48],
    ['count(c in pile, any(d in pile, d.rank == c.rank + 1))', 1],
  ])('counts once for %s', async (score, expected) => {
    const program = await lowered(`
seats: 1
topology: { type: tableau }
decks: { pack: { suit: [red, blue, green], rank: 1..40 } }
zones: { stock: { holds: pack }, pile: {} }
setup:
  do: move(stock where (it.rank == 1 and it.suit == red) or (it.rank == 2 and it.suit != green) or it.rank == 40, pile)
actions: { wait: {} }
score: ${score}`);
    expect(printProgram(optimise(program))).toContain('at_least_1');
    const fast = await runnable(program);
    expect(searchAt(fast, fast.create(['a'], 0)).rules.score(1)).toBe(expected);
  });
});

it.each([
  'each(d in all, last(run(from, d, empty))) - a4',
  '(neighbours(from, all) or reach(from, hops)) and empty',
])('draws each move equally often where a playout does not list %s', async (to) => {
  const program = await lowered(
    game(`
pieces: { stone: {} }
setup: { board: 8/8/8/8/3s4/8/1S6/S2S4 }
define: { hops: { path: '(all [occupied] ahead [empty])*' } }
actions:
  skid:
    choose:
      from: friend
      to: ${to}
    do: move(from, to)`).replace('rows: 4, cols: 4', 'rows: 8, cols: 8'),
  );
  expect(program.functions.has(SHORTCUTS.sample)).toBe(true);
  const fast = await runnable(program);
  const state = fast.create(['a', 'b'], 0);
  const moves = fast.actions(state, { playerId: 0 }).length;
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 400 * moves; seed++) {
    const search = searchAt(fast, state);
    playout(search, seed, 1);
    const key = search.p.s.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(moves);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(80);
});
