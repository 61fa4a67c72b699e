/** Turns a test of a cell's contents into a union of the position's bitboards. */
import { binary, cast, constant } from '../../../ir/build.js';
import type { Expr } from '../../../ir/nodes.js';
import { isNeverNone } from '../../../ir/bounds.js';
import type { NodeOf } from '../../analysis/shapes.js';
import { wordName, type Block } from './block.js';
import { bailOut, type BitboardContext } from './context.js';
import { boundOf, complement, intersection, union, type Mask } from './words.js';

export function namedBitboard(context: BitboardContext, block: Block, name: string, row: Mask): Mask {
  return row.map((word, i) => block.name(wordName(name, row, i), word, boundOf(context.everyCell[i])));
}

/** A seat's occupancy bitboard. That of `none` includes the empty cells. */
export function occupancyOf(context: BitboardContext, block: Block, seat: Expr): Mask {
  const row = binary('+', constant(context.layout.owners), cast(seat, 'number'));
  return namedBitboard(context, block, 'owned', context.bitboard(row));
}

/** The seat and the kinds must be uniform. Bits beyond the board are undefined. */
export function cellsHolding(
  context: BitboardContext,
  block: Block,
  { what, seat, kinds }: NodeOf<'is'>,
): Mask {
  const { descriptor } = context.program;
  const empty = (): Mask => namedBitboard(context, block, 'empty', context.bitboard(constant(0)));
  if (what === 'empty') return empty();
  const ofKinds = (owners: readonly Expr[]): Mask => {
    if (!kinds?.every((kind) => isNeverNone(kind, descriptor))) return bailOut();
    const rows = kinds.flatMap((kind) => {
      const code = binary('<<', cast(kind, 'number'), constant(descriptor.ownerBits));
      const name = kind.op === 'const' ? descriptor.names.kind[kind.value - 1] : 'pieces';
      return owners.map((owner) =>
        namedBitboard(context, block, name, context.bitboard(binary('+', code, cast(owner, 'number')))),
      );
    });
    return rows.reduce(union, context.maskOf([]));
  };
  if (what === 'owned' && seat) {
    if (kinds) return ofKinds([seat]);
    const owned = occupancyOf(context, block, seat);
    return isNeverNone(seat, descriptor) ? owned : intersection(owned, complement(empty()));
  }
  const everyOwner = Array.from({ length: descriptor.names.seat.length + 1 }, (_, owner) => constant(owner));
  if (what === 'occupied' || !seat) return kinds ? ofKinds(everyOwner) : complement(empty());
  const hostile = complement(
    union(occupancyOf(context, block, constant(0)), occupancyOf(context, block, seat)),
  );
  return kinds ? intersection(hostile, ofKinds(everyOwner)) : hostile;
}
