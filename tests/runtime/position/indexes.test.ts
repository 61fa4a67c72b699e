import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { natives } from '../../../runtime/index.js';
import { samplerOf } from '../../../runtime/position/sampler.js';
import type { GameDescriptor } from '../../../runtime/descriptor/index.js';
import { bitCount } from '../../../runtime/position/bits.js';
import { nthBit } from '../../../runtime/position/pairs.js';
import { groupsPart, indexesPart } from '../../../runtime/api/all-parts.js';
import { MutablePosition } from '../../../runtime/position/mutable-position.js';
import { BATCH, MOST_BATCHES } from '../../../runtime/position/move-list.js';
import { bitboardLayoutOf } from '../../../runtime/position/bitboards.js';

const SIZE = 40;
const CELLS = Array.from({ length: SIZE }, (_, i) => i + 1);
const MARKS = SIZE + 1;
const neighboursOf = (cell: number): number[] =>
  [cell - 5, cell - 1, cell + 1, cell + 5].map((it) => (cell > 0 && CELLS.includes(it) ? it : 0));
const flags = [0, ...CELLS.map((cell) => 1 << (cell % 13))];

const descriptor = {
  names: { cell: CELLS.map(String), seat: ['a', 'b'], kind: ['stone'], zone: [], card: [] },
  options: [],
  variables: [],
  dice: [],
  registers: 2 * MARKS,
  slots: 2 * MARKS + 16,
  ownerBits: 2,
  remembersPositions: false,
  indexes: {
    sets: [MARKS],
    empties: true,
    groups: { degree: 4, neighbours: [0, ...CELLS].flatMap(neighboursOf), flags },
  },
} as unknown as GameDescriptor;

function fresh(): MutablePosition {
  const p = new MutablePosition(descriptor, { groups: groupsPart, indexes: indexesPart });
  p.rebuild();
  return p;
}

function floodedFlags(board: Int32Array, start: number): number {
  if (board[start] === 0) return 0;
  const group = new Set([start]);
  for (const cell of group)
    for (const next of neighboursOf(cell)) if (board[next] === board[start]) group.add(next);
  return [...group].reduce((all, cell) => all | flags[cell], 0);
}

describe('words', () => {
  it('count and find their bits', () => {
    const agrees = fc.property(fc.integer(), (word) => {
      const bits = [...Array(32).keys()].filter((bit) => (word >> bit) & 1);
      expect(bitCount(word)).toBe(bits.length);
      const twice = [...bits, ...bits.map((bit) => bit + 32)];
      expect(twice.map((_, rank) => nthBit(word, word, rank))).toEqual(twice);
    });
    fc.assert(agrees, { seed: 1, examples: [[-1], [1 << 31], [0]] });
  });
});

describe('indexes', () => {
  const step = fc.tuple(fc.nat(9), fc.constantFrom(...CELLS), fc.constantFrom(0, 5, 5, 6));

  it('follow the position through writes, undoing and copies', () => {
    const follows = fc.property(fc.array(step, { minLength: 60, maxLength: 120 }), (steps) => {
      const p = fresh();
      let depth = 0;
      for (const [what, cell, piece] of steps) {
        if (what === 0) {
          p.save();
          depth++;
        } else if (what === 1 && depth > 0) {
          p.restore();
          depth--;
        } else if (what === 2) p.write(MARKS + cell, piece & 1);
        else if (what === 3 && depth === 0) p.loadImage(p.image.slice());
        else if (what === 4) expect(natives.groupFlags(p, cell)).toBe(floodedFlags(p.s, cell));
        else p.place(cell, piece);
      }
      expect(CELLS.map((cell) => natives.groupFlags(p, cell))).toEqual(
        CELLS.map((cell) => floodedFlags(p.s, cell)),
      );
      expect(natives.countBitboard(p, bitboardLayoutOf(descriptor).sets)).toBe(
        CELLS.filter((cell) => p.s[MARKS + cell]).length,
      );
      const empty = CELLS.filter((cell) => p.s[cell] === 0);
      const drawn = new Set(
        Array.from(
          { length: 1000 },
          () => (p.moves.dropBatches(), p.moves.offerEmpties(1, 1, 0), samplerOf(p).drawMove()),
        ),
      );
      expect([...drawn].sort((a, b) => a - b)).toEqual(empty);
    });
    fc.assert(follows, { seed: 1, numRuns: 40 });
  });
});

describe('batches', () => {
  function offering(): MutablePosition {
    const p = fresh();
    p.moves.offer(7);
    p.moves.offerBatch(0b1011, 0, 100, 10, 0b0010, 0);
    p.moves.offerBatch(0, 0, 500, 1, -1, -1);
    p.moves.offerBatch(0, 1 << 31, -86, 2, 0, 0);
    return p;
  }
  const listed = (p: MutablePosition): number[] => [...p.moves.items.subarray(0, p.moves.size)];

  it('list the moves in doubt, and count the others', () => {
    const p = offering();
    p.moves.listUntested(true);
    expect([listed(p), p.moves.batched]).toEqual([[7, 110], 3]);
    p.moves.listBatches();
    expect(listed(p)).toEqual([7, 110, 100, 130, 40]);
  });

  it('are only counted, if asked, unless some move of theirs is in doubt', () => {
    const p = fresh();
    p.moves.onlyCount(1);
    p.moves.offerBatch(0b1011, 0, 100, 10, 0b0100, 0);
    p.moves.offerBatch(0, 0b0011, -120, 10, 0, 0b0010);
    p.moves.listUntested(true);
    expect([listed(p), p.moves.onOffer(), p.moves.batchTop]).toEqual([[210], 5, BATCH]);
  });

  it('are listed at once when there are too many to hold', () => {
    const p = fresh();
    for (let i = 0; i <= MOST_BATCHES; i++) p.moves.offerBatch(0b11, 0, 2 * i, 1, 0, 0);
    expect([listed(p), p.moves.onOffer()]).toEqual([
      [2 * MOST_BATCHES, 2 * MOST_BATCHES + 1],
      2 * MOST_BATCHES + 2,
    ]);
  });

  it('give each move once when drawn to the end', () => {
    const p = offering();
    samplerOf(p).seed('any');
    const drawn = Array.from({ length: 6 }, () => {
      const move = samplerOf(p).drawMove();
      if (move >= 0) samplerOf(p).discard();
      return move;
    });
    expect(drawn.pop()).toBe(-1);
    expect(drawn.sort((a, b) => a - b)).toEqual([7, 40, 100, 110, 130]);
  });
});
