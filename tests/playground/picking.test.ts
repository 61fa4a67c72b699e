import { describe, expect, test } from 'vitest';
import { nearestTowards } from '../../playground/table/arrows.js';
import {
  completeOffers,
  decidedOffer,
  optionsOf,
  point,
  startPicking,
} from '../../playground/table/picking.js';
import type { Offer, Picking, Token } from '../../playground/table/picking.js';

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
function offerOf(written: string): Offer {
  const [text, gesture] = written.split(' > ');
  const [name, ...words] = text.split(' ');
  const args = words.map((word, i) => ({
    tokens: (word.match(/[^{},]+/g) ?? []).map((member) => tokenOf(member, `argument ${i}`)),
    isSubset: word.startsWith('{'),
  }));
  const action = { name, args: {}, ...(name === 'resign' && { free: true as const }) };
  return { action, text, args, gesture: gesture?.split(' ').map((word) => tokenOf(word)) };
}

function after(offers: string, input: string): Picking | undefined {
  const start = startPicking(offers.split('; ').map(offerOf), ({ sort }) => sort !== 'number');
  const words = input.split(' ').filter(Boolean);
  return words.reduce<Picking | undefined>((now, word) => now && point(start, now, [tokenOf(word)]), start);
}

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
    expect(decidedOffer(after(offers, input)!)?.text).toBe(text);
    const shorter = after(offers, input.split(' ').slice(0, -1).join(' '))!;
    expect(decidedOffer(shorter)).toBeUndefined();
  });
});

test.each([
  ['move a1 a2; move b1 b2; pass; resign', '', 'a1 b1 pass resign', ''],
  ['move a1 a2; move a1 a3; move b1 b2', 'a1 a1', 'a1 b1', ''],
  ['move a7 a8; move a7 a8 tower', 'a7 a8', 'tower', 'move a7 a8'],
  ['enter a1; move a1 a3', 'a1', 'a3', 'enter a1'],
  ['discard {2C}; discard {2C,3C}; discard {3C,4C}', '3C', '2C 4C', ''],
  ['discard {2C}; discard {2C,3C}; discard {3C,4C}', '3C 2C', '', 'discard {2C,3C}'],
  ['discard {2C}; discard {2C,3C}; discard {3C,4C}', '3C 2C 3C', '3C', 'discard {2C}'],
  ['discard {2C,2C}; discard {2C,3C}', '2C 2C', '', 'discard {2C,2C}'],
  ['discard {}; discard {1}; discard {1,2}', 'discard', '1 2', 'discard {}'],
])('among %s, "%s" leaves "%s" to pick and "%s" to confirm', (offers, input, options, complete) => {
  const picking = after(offers, input)!;
  expect(
    optionsOf(picking)
      .map(({ token }) => token.value)
      .join(' '),
  ).toBe(options);
  expect(
    completeOffers(picking)
      .map(({ text }) => text)
      .join('; '),
  ).toBe(complete);
  expect(decidedOffer(picking)).toBeUndefined();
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
