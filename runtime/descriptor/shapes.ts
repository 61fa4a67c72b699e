/** Pieces that cover several sites. A placement is `pose << siteBits | anchor`, with poses numbered from 1. */
export interface ShapesInfo {
  /** The slot of the field that each site of such a piece has: its first site in reading order. */
  readonly anchor: number;
  readonly siteBits: number;
  /** By site from 0: its place in a rectangle, so that a shape is a list of numbers to add. */
  readonly spots: readonly number[];
  /** By site from 0, where not all are alike: a pose's anchor lies only on sites of one class. */
  readonly classes?: readonly number[];
  /** The kinds that have a shape. */
  readonly shaped: readonly number[];
  /** Each is its kind, its anchor's class, and then what to add to the anchor's spot for each site. */
  readonly poses: readonly (readonly number[])[];
}
