import { describe, expect, test } from 'vitest';
import type { Presentation } from '../../../ui/index.js';
import { nearestTowards } from '../../../ui/table/arrows.js';
import {
  completeWays,
  decidedWay,
  optionsOf,
  point,
  type Picking,
  type Way,
} from '../../../ui/table/picking.js';
import type { Token } from '../../../ui/table/tokens.js';
import { textOf, waysOf } from '../../../ui/table/ways.js';

const NAMES = ['move', 'drop', 'bid', 'discard', 'pass', 'resign', 'build', 'enter'];

function tokenOf(word: string, argument?: string): Token {
  if (/^\d+$/.test(word)) return { sort: 'number', value: Number(word), argument };
  const sort = NAMES.includes(word)
    ? 'name'
    : /^[a-h]\d$/.test(word)
      ? 'cell'
      : /^\d[CD]$/.test(word)
        ? 'card'
        : word.includes('[')
          ? 'zone'
          : 'kind';
  return { sort, value: word, argument };
}

/** Braces hold a subset, and what follows `>` is the gesture. */
function startOf(written: string): Picking {
  const plans = new Map<string, object[]>();
  const offers = written.split('; ').map((line) => {
    const [text, places = ''] = line.split(' > ');
    const [name, ...words] = text.split(' ');
    const plan = plans.get(name) ?? [];
    plans.set(name, plan);
    const args = words.map((word, i) => {
      const [tokens, isSubset] = [
        (word.match(/[^{},]+/g) ?? []).map((it) => tokenOf(it)),
        word.startsWith('{'),
      ];
      plan[i] = { name: `x${i}`, type: tokens[0]?.sort ?? 'number', isSubset };
      return [`x${i}`, isSubset ? tokens.map(({ value }) => value) : tokens[0].value];
    });
    const [to, from] = places
      .split(' ')
      .filter(Boolean)
      .map((word) => tokenOf(word))
      .reverse();
    return {
      name,
      args: Object.fromEntries(args),
      gesture: { from, to },
      ...(name === 'resign' && { free: true as const }),
    };
  });
  const presentation = {
    actions: [...plans].map(([name, args]) => ({ name, args })),
    zones: [],
  } as unknown as Presentation;
  return {
    picked: [],
    ways: waysOf(
      presentation,
      offers,
      { viewer: 0, waiting: [0], turn: 0 } as never,
      ({ sort }) => sort !== 'number',
    ),
  };
}

function after(offers: string, input: string): Picking | undefined {
  const start = startOf(offers);
  const words = input.split(' ').filter(Boolean);
  return words.reduce<Picking | undefined>((now, word) => now && point(start, now, [tokenOf(word)]), start);
}

const written = (way: Way | undefined): string | undefined => way?.actions.map(textOf).join('; ');

describe('the shortest input that decides an action', () => {
  test.each([
    ['move a1 a2; move b1 b2', 'a1 a2', 'move a1 a2'],
    ['move a1 a2; move b1 b2', 'a1 b1 b2', 'move b1 b2'],
    ['move a1 a2; move a1 a3; pass', 'a3', 'move a1 a3'],
    ['move a7 a8 tower; move a7 a8 horse', 'a7 a8 horse', 'move a7 a8 horse'],
    ['drop c3 horse; move c4 c3', 'horse c3', 'drop c3 horse'],
    ['enter a1 4; enter a2 5', 'a2', 'enter a2 5'],
    ['bid 1 6; bid 2 5; bid 2 6; pass', 'bid 1', 'bid 1 6'],
    ['bid 1 6; bid 2 5; bid 2 6; pass', 'bid 2 5', 'bid 2 5'],
    ['pass', 'pass', 'pass'],
    ['build 2C 1 > pile[1]; build 3C 2 > pile[2]', '2C', 'build 2C 1'],
    ['build 2C 1 > pile[1]; build 2C 2 > pile[2]', '2C pile[2]', 'build 2C 2'],
    ['move 1 2 > a1 a3; move 1 3 > a1 a4; move 2 2 > b1 b3', 'a1 a4', 'move 1 3'],
  ])('among %s, "%s" plays %s', (offers, input, text) => {
    expect(written(decidedWay(after(offers, input)!))).toBe(text);
    const shorter = after(offers, input.split(' ').slice(0, -1).join(' '))!;
    expect(decidedWay(shorter)).toBeUndefined();
  });
});

test.each([
  ['move a1 a2; move b1 b2; pass; resign', '', 'a1 b1 pass resign', ''],
  ['move a1 a2; move a1 a3; move b1 b2', 'a1 a1', 'a1 b1', ''],
  ['move a7 a8; move a7 a8 tower', 'a7 a8', 'null tower', ''],
  ['enter a1; move a1 a3', 'a1', 'enter a3', ''],
  ['discard {2C}; discard {2C,3C}; discard {3C,4C}', '3C', '2C 4C', ''],
  ['discard {2C}; discard {2C,3C}; discard {3C,4C}', '3C 2C', '', 'discard 2C,3C'],
  ['discard {2C}; discard {2C,3C}; discard {3C,4C}', '3C 2C 3C', '3C', 'discard 2C'],
  ['discard {2C,2C}; discard {2C,3C}', '2C 2C', '', 'discard 2C,2C'],
  ['discard {}; discard {1}; discard {1,2}', 'discard', '1 2', 'discard none'],
])('among %s, "%s" leaves "%s" to pick and "%s" to confirm', (offers, input, options, complete) => {
  const picking = after(offers, input)!;
  expect(
    optionsOf(picking)
      .map(({ token }) => String(token.value))
      .join(' '),
  ).toBe(options);
  expect(completeWays(picking).map(written).join('; ')).toBe(complete);
  expect(decidedWay(picking)).toBeUndefined();
});

test('a wrong target plays nothing, even where a tap on it alone would', () => {
  expect(after('move a1 a2; move b1 b2', 'a1 b2')).toBeUndefined();
  expect(after('move a1 a2; enter c3', 'a1 c3')).toBeUndefined();
});

test('an arrow goes straight ahead before it goes aside, and stops at the edge', () => {
  const places = [{ at: { x: 10, y: 10 } }, { at: { x: 20, y: 0 } }, { at: { x: -5, y: 0 } }];
  expect(nearestTowards(places, { x: 0, y: 0 }, { x: 1, y: 0 })).toBe(places[1]);
  expect(nearestTowards(places, { x: 0, y: 0 }, { x: 0, y: -1 })).toBeUndefined();
});
