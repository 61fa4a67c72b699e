import { expect, it } from 'vitest';
import { History } from '../../../runtime/position/history.js';
import { hashText } from '../../../runtime/random.js';

const hashOf = (name: unknown): Int32Array => Int32Array.from(hashText(String(name)));

function historyOf(names: readonly unknown[]): History {
  const history = new History();
  for (const name of names) history.push(hashOf(name));
  return history;
}

it('counts whole positions, or boards alone', () => {
  const history = new History();
  for (const rest of [1, 1, 2]) history.push(Int32Array.of(5, 6, rest, 0));
  expect([false, true].map((boardOnly) => history.count(Int32Array.of(5, 6, 1, 0), boardOnly))).toEqual([
    2, 3,
  ]);
});

it('grows, and forgets what is truncated', () => {
  const history = historyOf(Array.from({ length: 3000 }, (_, i) => i % 1000));
  expect(history.count(hashOf(700), false)).toBe(3);
  history.truncate(1500);
  expect([history.count(hashOf(400), false), history.count(hashOf(700), false)]).toEqual([2, 1]);
});

it('writes each word as seven digits of base 36', () => {
  const words = [0, -1, 2 ** 31 - 1, 36 ** 3, ...hashText('a')];
  const history = new History();
  history.push(Int32Array.from(words.slice(0, 4)));
  history.push(Int32Array.from(words.slice(4)));
  expect(history.extend('')).toBe(words.map((word) => (word >>> 0).toString(36).padStart(7, '0')).join(''));
});

it.each(['', 'ab', 'abc', 'abcd', 'abx', 'xbc'])('loads the history "%s" over another', (names) => {
  const history = historyOf([...'abc']);
  const text = historyOf([...names]).extend('');
  history.load(text, history.extend(''));
  expect(history.extend('')).toBe(text);
  expect(history.count(hashOf('c'), false)).toBe(Number(names.includes('c')));
});

it.each(['abc', '!'.repeat(28), 5])('refuses the text %j', (text) => {
  expect(() => new History().load(text as string)).toThrow('damaged');
});
