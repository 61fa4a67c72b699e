import { SAME_FRAME, type Frame, type FrameKind, type Topology } from '../../runtime/index.js';
import { constant, filter, lookup } from '../ir/build.js';
import type { Expr, Path, SetTable, Store, Table, Type } from '../ir/nodes.js';
import type { Geometry } from '../ir/paths/route.js';
import type { Symbols } from './symbols.js';

/** A table of `value` over every combination of indices below `extents`. */
export function tabulate(
  name: string,
  extents: readonly number[],
  value: (...index: number[]) => number,
): Table {
  const indices = extents.reduce<number[][]>(
    (partial, extent) => partial.flatMap((index) => Array.from({ length: extent }, (_, i) => [...index, i])),
    [[]],
  );
  return { name, extents, values: indices.map((index) => value(...index)) };
}

/** The topology as IR expressions: its cells, directions and regions, as each seat sees them. */
export class Board {
  readonly store: Store;
  /** Frame 0 maps nothing. The seats' frames follow, for each seat count in turn. */
  readonly frames: Frame[] = [SAME_FRAME];
  readonly geometry: Geometry;
  private readonly extent: number;
  /** The tables that rules read for any seat, each with a row for each frame. */
  private readonly mapped = new Set<Table>();

  constructor(
    protected readonly ctx: Symbols,
    readonly topology: Topology,
    kind: FrameKind | 'shared',
  ) {
    this.extent = ctx.sizeOf('cell') + 1;
    this.store = { name: 'board', type: 'number', slot: 0, extents: [this.extent], isBoard: true };
    if (kind !== 'shared')
      for (const count of ctx.seatCounts) {
        for (let seat = 0; seat < count; seat++) this.frames.push(topology.frame(seat, count, kind));
      }
    this.geometry = { topology, frames: this.frames.map((frame) => (heading) => frame.heading(heading)) };
  }

  /** Whether going on in one direction can lead back to the start. */
  get hasRings(): boolean {
    const { cells, directions } = this.topology;
    return this.ctx.memo('has rings', () =>
      directions.some((heading) => {
        const firstVisit = Array<number>(this.extent).fill(0);
        return cells.some((_, index) => {
          let at = index + 1;
          for (; at !== 0 && firstVisit[at] === 0; at = this.firstStep(at - 1, heading))
            firstVisit[at] = index + 1;
          return firstVisit[at] === index + 1;
        });
      }),
    );
  }

  frameOf(seat: Expr): Expr {
    return this.frames.length === 1 ? constant(0) : this.seatingOf(seat);
  }

  /** Numbers the seats from 1, for each seat count in turn. */
  seatingOf(seat: Expr): Expr {
    const { ctx } = this;
    if (ctx.seatCounts.length === 1) return seat;
    const extent = ctx.names.seat.length + 1;
    const table = ctx.memo('frames', () =>
      tabulate('frames', [extent, extent], (count, index) =>
        index > 0 && index <= count && ctx.seatCounts.includes(count)
          ? ctx.seatCounts.filter((other) => other < count).reduce((sum, other) => sum + other, index)
          : 0,
      ),
    );
    return lookup(table, 'number', ctx.seatCount(), seat);
  }

  /** Looks up something that is given for each frame and each index below `extents`. It is 0 for no seat. */
  framed(
    name: string,
    type: Type,
    seat: Expr,
    extents: number[],
    value: (frame: Frame, ...index: number[]) => number,
    ...index: Expr[]
  ): Expr {
    const { frames } = this;
    const table = this.ctx.memo(`framed ${name}`, () =>
      tabulate(name.replace(/^\w+ /, ''), [frames.length, ...extents], (frame, ...rest) =>
        frame === 0 && frames.length > 1 ? 0 : value(frames[frame], ...rest),
      ),
    );
    if (seat.op !== 'const') this.mapped.add(table);
    return lookup(table, type, this.frameOf(seat), ...index);
  }

  /** The name of something that the rules read, and that is not the same in all of these frames. */
  mappedApart(firstFrame: number, count: number): string | undefined {
    const table = [...this.mapped].find(({ values }) => {
      const size = values.length / this.frames.length;
      const rows = values.slice(firstFrame * size, (firstFrame + count) * size);
      return rows.some((value, i) => value !== rows[i % size]);
    });
    return table && `"${table.name.replace(/^(in|own)_|_(region|route)$/g, '')}"`;
  }

  /** A cell written for seat 0, as another seat has it. */
  mapCell(cell: number, seat: Expr): Expr {
    return this.framed(
      `cell own_${this.ctx.names.cell[cell - 1]}`,
      'cell',
      seat,
      [],
      (frame) => frame.cell(cell - 1) + 1,
    );
  }

  /** Reads numbers that are given by cell for seat 0. */
  byOwnCell(name: string, type: Type, values: readonly number[], cell: Expr, seat: Expr): Expr {
    const mapped = new Map<Frame, number[]>();
    const valueAt = (frame: Frame, at: number): number => {
      if (!mapped.has(frame)) {
        const row = Array<number>(this.extent).fill(0);
        values.forEach((value, i) => (row[frame.cell(i) + 1] = value));
        mapped.set(frame, row);
      }
      return mapped.get(frame)?.[at] ?? 0;
    };
    return this.framed(name, type, seat, [this.extent], valueAt, cell);
  }

  byCell(name: string, type: Type, value: (cell: number) => number, cell: Expr): Expr {
    const make = (): Table =>
      tabulate(name, [this.extent], (at) =>
        at === 0 || at > this.topology.cells.length ? 0 : value(at - 1),
      );
    return lookup(this.ctx.memo(`by cell ${name}`, make), type, cell);
  }

  /** A cell's coordinate, as a seat sees it if one is given. */
  coordinate(name: string, cell: Expr, seat?: Expr): Expr {
    const numbers = this.topology.coordinates[name];
    return seat
      ? this.byOwnCell(`coordinate own_${name}`, 'number', numbers, cell, seat)
      : this.byCell(name, 'number', (at) => numbers[at], cell);
  }

  /** A set of cells, given by their indices for seat 0. */
  region(name: string, cells: readonly number[], seat: Expr): Expr {
    const members = new Set(cells);
    const flags = this.topology.cells.map((_, cell) => Number(members.has(cell)));
    return filter(
      this.ctx.every('cell'),
      (cell) => this.byOwnCell(`region in_${name}`, 'boolean', flags, cell, seat),
      'cell',
    );
  }

  /** Those of some cells that this game has. */
  inPlay(cells: Expr): Expr {
    return cells;
  }

  /** A path that keeps to those cells. */
  confine(path: Path): Path {
    return path;
  }

  /** A heading written for seat 0, as another seat has it. */
  mapDirection(heading: string, seat: Expr): Expr {
    return this.framed(`direction own_${heading}`, 'direction', seat, [], (frame) =>
      this.ctx.idOf('direction', frame.heading(heading)),
    );
  }

  step(cell: Expr, direction: Expr): Expr {
    const { directions } = this.topology;
    if (direction.op === 'const' && direction.value > 0) {
      const heading = directions[direction.value - 1];
      return this.byCell(`${heading}_of`, 'cell', (from) => this.firstStep(from, heading), cell);
    }
    const table = this.ctx.memo('steps', () =>
      tabulate('steps', [directions.length + 1, this.extent], (heading, from) =>
        heading === 0 || from === 0 ? 0 : this.firstStep(from - 1, directions[heading - 1]),
      ),
    );
    return lookup(table, 'cell', direction, cell);
  }

  /** The next cell, by a heading's place in this list and by cell. */
  stepsOf(headings: readonly string[]): Table {
    return this.ctx.memo(`steps ${headings.join()}`, () =>
      tabulate('line_steps', [headings.length, this.extent], (heading, from) =>
        from === 0 ? 0 : this.firstStep(from - 1, headings[heading]),
      ),
    );
  }

  reverse(direction: Expr): Expr {
    const { ctx, topology } = this;
    const table = ctx.memo('reverse', () =>
      tabulate('reverse', [topology.directions.length + 1], (id) =>
        id === 0 ? 0 : ctx.idOf('direction', topology.reverse(topology.directions[id - 1])),
      ),
    );
    return direction.op === 'const'
      ? constant(table.values[direction.value], 'direction')
      : lookup(table, 'direction', direction);
  }

  neighbours(cell: Expr, headings: readonly string[] = this.topology.groups.adjacent ?? []): Expr {
    const table = this.ctx.memo(`neighbours ${headings.join()}`, (): SetTable => {
      const around = (from: number): number[] => [
        ...new Set(
          headings.flatMap((heading) =>
            this.topology.step(from, heading, false).map((pose) => pose.cell + 1),
          ),
        ),
      ];
      return {
        name: 'neighbours',
        extents: [this.extent],
        sets: [[], ...this.topology.cells.map((_, from) => around(from))],
      };
    });
    return { op: 'listed', type: { of: 'cell' }, table, index: [cell] };
  }

  private firstStep(cell: number, heading: string): number {
    return (this.topology.step(cell, heading, false)[0]?.cell ?? -1) + 1;
  }
}
