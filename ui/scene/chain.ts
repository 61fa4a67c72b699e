/** A line of dominoes. It winds to and fro, turns each corner with a tile, and has its doubles crosswise. */
import type { Point } from '../../runtime/index.js';
import type { Holding } from './holdings.js';

const JOINT = 2;

export interface Link {
  /** The tile's middle. The first row's is at 0, and its left edge where an upright tile's at 0 would be. */
  readonly at: Point;
  /** Degrees from upright, where its first number is on top. */
  readonly turn: number;
}

/** By tile, whether its second number comes first, so that like halves meet. */
function reversalsOf(pips: readonly (readonly number[])[]): boolean[] {
  const joins = (start: number | undefined): { reversed: boolean[]; breaks: number } => {
    let [open, breaks] = [start, 0];
    const reversed = pips.map(([first, second]) => {
      const isReversed = first !== open;
      if (isReversed && second !== open) breaks++;
      open = isReversed ? first : second;
      return isReversed;
    });
    return { reversed, breaks };
  };
  const [plain, other] = [joins(pips[0]?.[0]), joins(pips[0]?.[1])];
  return (other.breaks < plain.breaks ? other : plain).reversed;
}

/** `size` is that of an upright tile. */
export function chainOf(cards: Holding['cards'], size: Point, room: number): Link[] {
  const pips = cards.map((card) => card?.pips ?? []);
  // `edge` is the open end of the line, from the left of the room.
  let [edge, y, way, isAfterCorner] = [0, 0, 1, false];
  return reversalsOf(pips).map((isReversed, index) => {
    // Just below a corner the line runs downwards, so there a double lies along the row.
    const isCrosswise = pips[index].length === 2 && pips[index][0] === pips[index][1] && !isAfterCorner;
    const length = isCrosswise ? size.x : size.y;
    const beyond = edge + way * (length + JOINT + size.x);
    const isCorner = !isAfterCorner && index > 0 && (beyond > room || beyond < 0);
    const x = edge + (way * (isCorner ? size.x : length)) / 2 - size.x / 2;
    isAfterCorner = isCorner;
    if (!isCorner) {
      edge += way * (length + JOINT);
      return { at: { x, y }, turn: isCrosswise ? 0 : isReversed === way < 0 ? -90 : 90 };
    }
    const at = { x, y: y + (size.y - size.x) / 2 };
    [edge, y, way] = [edge + way * size.x, y + size.y + JOINT, -way];
    return { at, turn: isReversed ? 180 : 0 };
  });
}
