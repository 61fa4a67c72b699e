import { expect, it } from 'vitest';
import { natives } from '../../../runtime/index.js';
import { positionHash } from '../../../runtime/position/hash.js';
import { internalsOf } from '../../../runtime/api/internals.js';
import { partsFor } from '../../../runtime/api/all-parts.js';
import { MutablePosition } from '../../../runtime/position/mutable-position.js';
import { generatorFromSeed, quickIndex } from '../../../runtime/random.js';
import { auction } from '../fixtures/auction.js';
import { skirmish } from '../fixtures/skirmish.js';

const { descriptor } = internalsOf(skirmish(7, '7/7/7/7/7/7/7'));

function emptyPosition(): MutablePosition {
  const p = new MutablePosition(descriptor, partsFor(descriptor));
  p.rebuild();
  return p;
}

function picture(p: MutablePosition): unknown {
  return { s: p.s.join(), bits: p.bitboards.join(), hash: positionHash(p), history: p.history.size };
}

function scribble(p: MutablePosition, seed: number): void {
  const generator = generatorFromSeed(seed);
  for (let i = 0; i < 30; i++) {
    p.place(1 + quickIndex(generator, 49), [0, 5, 6, 9, 10, 12][quickIndex(generator, 6)]);
    p.write(50 + quickIndex(generator, descriptor.slots - 50), quickIndex(generator, 9) - 4);
  }
  natives.remember(p);
}

it('restores every frame exactly, past the first size of its buffers', () => {
  const p = emptyPosition();
  const pictures = Array.from({ length: 100 }, (_, seed) => {
    const before = picture(p);
    p.save();
    scribble(p, seed);
    return before;
  });
  for (const before of pictures.reverse()) {
    p.restore();
    expect(picture(p)).toEqual(before);
  }
});

it('keeps the hash and the index equal to a rebuild', () => {
  const p = emptyPosition();
  scribble(p, 1);
  const running = picture(p);
  p.rebuild();
  expect(picture(p)).toEqual(running);
});

it('undoes a committed frame with the one round it, even after a throw', () => {
  const p = emptyPosition();
  const before = picture(p);
  const work = (): void => {
    p.save();
    scribble(p, 1);
    p.commit();
    p.save();
    scribble(p, 2);
    natives.fail('It broke.', 'a rule');
  };
  expect(() => p.undoing(work)).toThrow('It broke.');
  expect(picture(p)).toEqual(before);
});

it('keeps an unordered zone sorted and an ordered one as dealt, and undoes both', () => {
  const p = new MutablePosition(
    internalsOf(auction()).descriptor,
    partsFor(internalsOf(auction()).descriptor),
  );
  for (const card of [3, 1, 2]) p.zones.transfer(card, 1);
  p.save();
  for (const card of [3, 1]) p.zones.transfer(card, 2);
  expect([p.zones.cardsIn(1), p.zones.cardsIn(2), p.zones.zoneOf(3)]).toEqual([[2], [1, 3], 2]);
  p.restore();
  expect([p.zones.cardsIn(1), p.zones.cardsIn(2), p.zones.zoneOf(3)]).toEqual([[3, 1, 2], [], 1]);
});
