/** What a game adds to a plain board: room to grow, and stacks. */

/** The most cells that a board which grows can have in play. A cell then takes 12 bits of a move. */
export const GROWN_CELLS = 4095;

/**
 * A board with no edge. Its cells are named `x,y`, and get their numbers as the rules reach them. `names.cell` lists only
 * those round the origin, which a spec can name and whose numbers never change.
 */
export interface GrowthInfo {
  /** The x and y of each direction, end to end. */
  readonly steps: readonly number[];
  /** The same for the way to each cell within the margin. */
  readonly margin: readonly number[];
  /** The same for the factors of each sum of x and y that stays constant along a line of cells. */
  readonly axes: readonly number[];
  /** The directions that lead to a cell's neighbours. */
  readonly adjacent: readonly number[];
}

/** The pieces that lie under the one on a cell. Each array is by cell and level, and level 1 is the bottom. */
export interface StacksInfo {
  /** The most pieces in a stack. */
  readonly most: number;
  /** The slot from which they are counted by cell. */
  readonly counts: number;
  /** The slots of the arrays: the pieces' codes, and then each of their fields. */
  readonly arrays: readonly number[];
}

/** A cell has a link for `none`, then one for each direction, then one for each cell within the margin. */
export const linksPerCell = ({ steps, margin }: GrowthInfo): number => 1 + (steps.length + margin.length) / 2;
