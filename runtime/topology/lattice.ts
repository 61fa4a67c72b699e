/** Cells that stand at points of the plane, and the arithmetic that boards of them share. */
import { InputError } from '../errors.js';
import {
  flip,
  halfTurn,
  quarterTurn,
  repeated,
  type Compass,
  type Transform,
  type Vector,
} from './compass.js';
import { MAX_CELLS, NO_CELL, SAME_FRAME, type Frame, type FrameKind } from './contract.js';

export function span(length: number, start = 0): number[] {
  return Array.from({ length }, (_, i) => start + i);
}

/** The letters of a file from 0: `a` to `z`, and then `aa`. */
export function fileName(x: number): string {
  return (x >= 26 ? fileName(Math.floor(x / 26) - 1) : '') + String.fromCharCode(97 + (x % 26));
}

export function refuseOversize(cells: number): void {
  if (cells > MAX_CELLS)
    throw new InputError(`It has ${cells} cells, and the limit is ${MAX_CELLS}.`, 'bad-topology');
  if (cells === 0) throw new InputError('It has no cells.', 'bad-topology');
}

/** Each value's place among the different values, from 1 for the lowest. */
export function ordinals(values: readonly number[]): number[] {
  const places = new Map([...new Set(values)].sort((a, b) => a - b).map((value, i) => [value, i + 1]));
  return values.map((value) => places.get(value) ?? 0);
}

/** Cells as a picture lists them: the highest rank first, and each from its lowest file. */
export function rowsOf(files: readonly number[], ranks: readonly number[]): number[][] {
  const rows = new Map<number, number[]>();
  for (const cell of span(files.length).sort((a, b) => ranks[b] - ranks[a] || files[a] - files[b])) {
    if (!rows.get(ranks[cell])?.push(cell)) rows.set(ranks[cell], [cell]);
  }
  return [...rows.values()];
}

/** Rounds away the error of fractional points. */
function keyOf([x, y]: Vector): string {
  return `${Math.round(x * 1000)},${Math.round(y * 1000)}`;
}

export class Lattice {
  private readonly cells: ReadonlyMap<string, number>;

  constructor(
    readonly points: readonly Vector[],
    readonly compass: Compass,
  ) {
    refuseOversize(points.length);
    this.cells = new Map(points.map((point, cell) => [keyOf(point), cell]));
  }

  cellAt(point: Vector): number | undefined {
    return this.cells.get(keyOf(point));
  }

  /** The point that a heading leads to, whether or not a cell is there. */
  ahead(cell: number, heading: string): Vector {
    const [dx, dy] = this.compass.vectorOf(heading);
    return [this.points[cell][0] + dx, this.points[cell][1] + dy];
  }

  where(test: (x: number, y: number) => boolean): number[] {
    return this.points.flatMap(([x, y], cell) => (test(x, y) ? [cell] : []));
  }

  /** Applies a transform about a centre. */
  frame(transform: Transform, [cx, cy]: Vector): Frame {
    return {
      cell: (cell) => {
        const [x, y] = transform([this.points[cell][0] - cx, this.points[cell][1] - cy]);
        return this.cellAt([x + cx, y + cy]) ?? NO_CELL;
      },
      heading: (heading) => this.compass.map(heading, transform),
    };
  }

  /** Three or four seats sit round a square board. Otherwise the seats face each other in turn. */
  squareFrame(seat: number, seatCount: number, kind: FrameKind, centre: Vector, isSquare: boolean): Frame {
    const isRound = isSquare && (seatCount === 3 || seatCount === 4);
    if ((isRound ? seat : seat % 2) === 0) return SAME_FRAME;
    return this.frame(isRound ? repeated(quarterTurn, seat) : kind === 'rotate' ? halfTurn : flip, centre);
  }
}
