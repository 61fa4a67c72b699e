/**
 * The few numbers that say most of a position, each with a weight that learns quickly. The first is the standing, whose
 * weight is 1 more than is stored. The last ones are the leads in pieces of each kind, which are counted here.
 */
import { Floats, Ints, newObject } from './memory';
import { Rows, Terms } from './rows';

@unmanaged
export class Gauges {
  count: i32;
  values: Floats;
  /** By gauge: the row whose first weight is its own. */
  rows: Ints;
  table: Rows;
  firstKind: i32;
  ownerBits: i32;
  /** By owner: what one of its pieces adds to a lead. */
  shares: Floats;

  clearPieces(): void {
    this.values.from(this.firstKind).clear(this.count - this.firstKind);
  }

  @inline
  changePiece(from: i32, to: i32): void {
    const kinds = this.values.from(this.firstKind - 1);
    const mask = (1 << this.ownerBits) - 1;
    if (from > 0) kinds[from >> this.ownerBits] -= this.shares[from & mask];
    if (to > 0) kinds[to >> this.ownerBits] += this.shares[to & mask];
  }

  @inline
  read(): f32 {
    let total: f32 = 0;
    for (let i = 0; i < this.count; i++) total += this.values[i] * this.table.at(this.rows[i])[0];
    return total;
  }

  list(terms: Terms): void {
    terms.count = 0;
    for (let i = 0; i < this.count; i++) terms.push(this.rows[i], this.values[i]);
  }
}

export function newGauges(
  table: Rows,
  count: i32,
  values: Floats,
  rows: Ints,
  firstKind: i32,
  ownerBits: i32,
  shares: Floats,
): Gauges {
  const own = newObject<Gauges>();
  own.table = table;
  own.count = count;
  own.values = values;
  own.rows = rows;
  own.firstKind = firstKind;
  own.ownerBits = ownerBits;
  own.shares = shares;
  return own;
}
