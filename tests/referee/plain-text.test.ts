import { expect, test } from 'vitest';
import { plainText } from '../../referee/play/engine.js';

test('a report writes the cells of a placement as a player types them', () => {
  expect(plainText({ name: 'lay', args: { piece: 'bar', at: ['a1', 'b1'] } })).toBe('lay bar a1,b1');
});
