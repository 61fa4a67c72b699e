/** The cells whose contents pass a test, from the rows of `Memory.bits`. */
import { binary, cast, constant } from '../../../ir/build.js';
import type { Expr } from '../../../ir/nodes.js';
import { isNeverNone } from '../../analysis/bounds.js';
import type { NodeOf } from '../../analysis/shapes.js';
import { wordName, type Block } from './block.js';
import { unfit, type Terrain } from './terrain.js';
import { boundOf, complement, intersection, union, type Mask } from './words.js';

export function namedRow(terrain: Terrain, block: Block, name: string, row: Mask): Mask {
  return row.map((word, i) => block.name(wordName(name, row, i), word, boundOf(terrain.everyCell[i])));
}

/** For `none` it has the empty cells too. */
export function ownerRow(terrain: Terrain, block: Block, seat: Expr): Mask {
  const row = binary('+', constant(terrain.rows.owners), cast(seat, 'number'));
  return namedRow(terrain, block, 'owned', terrain.row(row));
}

/** The seat and the kinds must be the same for all cells. Bits beyond the board may be anything. */
export function cellsHolding(terrain: Terrain, block: Block, { what, seat, kinds }: NodeOf<'is'>): Mask {
  const { descriptor } = terrain.program;
  const empty = (): Mask => namedRow(terrain, block, 'empty', terrain.row(constant(0)));
  if (what === 'empty') return empty();
  const ofKinds = (owners: readonly Expr[]): Mask => {
    if (!kinds?.every((kind) => isNeverNone(kind, descriptor))) return unfit();
    const rows = kinds.flatMap((kind) => {
      const code = binary('<<', cast(kind, 'number'), constant(descriptor.ownerBits));
      const name = kind.op === 'const' ? descriptor.names.kind[kind.value - 1] : 'pieces';
      return owners.map((owner) =>
        namedRow(terrain, block, name, terrain.row(binary('+', code, cast(owner, 'number')))),
      );
    });
    return rows.reduce(union, terrain.maskOf([]));
  };
  if (what === 'owned' && seat) {
    if (kinds) return ofKinds([seat]);
    const owned = ownerRow(terrain, block, seat);
    return isNeverNone(seat, descriptor) ? owned : intersection(owned, complement(empty()));
  }
  const everyOwner = Array.from({ length: descriptor.names.seat.length + 1 }, (_, owner) => constant(owner));
  if (what === 'occupied' || !seat) return kinds ? ofKinds(everyOwner) : complement(empty());
  const hostile = complement(union(ownerRow(terrain, block, constant(0)), ownerRow(terrain, block, seat)));
  return kinds ? intersection(hostile, ofKinds(everyOwner)) : hostile;
}
