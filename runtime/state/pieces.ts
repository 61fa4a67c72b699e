/** The pieces of a cell: the one on top, and any that lie under it. */
import type { Model } from '../api/model.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Data, Piece } from '../contract.js';

/** A piece's code, and then its fields. */
export type StoredPiece = readonly number[];

/** From the bottom. */
export function piecesUnder(
  { descriptor: { stacks } }: Model,
  p: MutablePosition,
  cell: number,
): StoredPiece[] {
  if (!stacks) return [];
  const { most, counts, arrays } = stacks;
  return Array.from({ length: p.s[counts + cell] }, (_, i) =>
    arrays.map((slot) => p.s[slot + cell * (most + 1) + i + 1]),
  );
}

export function topPiece({ fields }: Model, p: MutablePosition, cell: number): StoredPiece {
  return [p.s[cell], ...fields.map(({ slot }) => p.s[slot + cell])];
}

/** Replaces what lies under the piece on a cell. There must be room for them. */
export function setPiecesUnder(
  { descriptor: { stacks } }: Model,
  p: MutablePosition,
  cell: number,
  pieces: readonly StoredPiece[],
): void {
  if (!stacks) return;
  const { most, counts, arrays } = stacks;
  p.write(counts + cell, pieces.length);
  for (let level = 1; level < most; level++)
    arrays.forEach((slot, i) => p.write(slot + cell * (most + 1) + level, pieces[level - 1]?.[i] ?? 0));
}

export function makePiece(model: Model, [code, ...fields]: readonly number[]): Piece {
  const piece = Object.fromEntries([
    ['kind', model.decode('kind', model.kindOf(code))],
    ['owner', model.decode('seat', model.ownerOf(code))],
    ...model.fields.map(({ name, type }, i) => [name, model.decode(type, fields[i])]),
  ]) as Piece;
  return Object.freeze(piece);
}

/** The key `under` of the piece on a cell, if it tops a stack. */
export function underOf(model: Model, p: MutablePosition, cell: number): { under: Data } | undefined {
  const { stacks } = model.descriptor;
  if (!stacks || p.s[stacks.counts + cell] === 0) return undefined;
  return {
    under: Object.freeze(piecesUnder(model, p, cell).map((piece) => makePiece(model, piece) as Data)),
  };
}
