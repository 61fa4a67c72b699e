/** A board of which each level uses a part. The rest is off the board: no step, ray or list of cells reaches it. */
import { sitesOf, type FrameKind, type LevelsInfo, type Topology } from '../../../runtime/index.js';
import { overLimit } from '../../diagnostics/catalogue/check.js';
import { levelTooLarge } from '../../diagnostics/catalogue/levels.js';
import { binary, cond, constant, filter, lookup, native, sharing } from '../../ir/build.js';
import type { Expr, Path, Table, Type } from '../../ir/nodes.js';
import { mapChildren } from '../../ir/traverse.js';
import { LIMITS } from '../../limits.js';
import { Board } from '../board.js';
import type { Context } from '../context.js';
import { sequence, testing } from '../path-parts.js';
import { OUTSIDE, type Level, type Levels } from './read.js';

export const OPTION = 'level';

export class LevelBoard extends Board {
  /** By level and by cell from 0, the picture's character. */
  readonly signs: readonly (readonly string[])[];
  /** Whether every level covers the whole board, so that rules need not ask. */
  readonly isFull: boolean;
  /** The characters of cells that are in play. A table holds their places in this list, from 1. */
  private readonly used: readonly string[];

  /** `sized` gives the topology at a level's own size, if the board was fitted to the levels. */
  constructor(
    protected override readonly ctx: Context,
    topology: Topology,
    kind: FrameKind | 'shared',
    readonly levels: Levels,
    private readonly sized?: (level: Level) => Topology,
  ) {
    super(ctx, topology, kind);
    if (levels.all.length * topology.cells.length > LIMITS.levelCells)
      ctx.abandon(
        overLimit(
          'The number of levels times the cells of the board',
          LIMITS.levelCells,
          'Split the levels, or remove the largest.',
        ),
        levels.all[0].span,
      );
    this.signs = levels.all.map((level) => this.laidOut(level));
    const all = [...new Set(this.signs.flatMap((signs) => [...new Set(signs)]))];
    this.used = all.filter((sign) => this.isInPlay(sign)).sort();
    this.isFull = this.used.length === all.length;
  }

  /** The cells of the level in play that have one of these characters. */
  marked(name: string, signs: readonly string[]): Expr {
    const flags = this.ctx.memo(`signs ${name}`, (): Table => ({
      name: `is_${name}`,
      extents: [this.used.length + 1],
      values: [0, ...this.used.map((sign) => Number(signs.includes(sign)))],
    }));
    return filter(this.ctx.every('cell'), (cell) => lookup(flags, 'boolean', this.signAt(cell)), 'cell');
  }

  override inPlay(cells: Expr): Expr {
    return this.isFull ? cells : filter(cells, (cell) => this.has(cell), 'cell');
  }

  /** The path, with a test of the cell after each step. */
  override confine(path: Path): Path {
    if (this.isFull || path.op === 'test' || path.op === 'take') return path;
    if (path.op !== 'step' && path.op !== 'turn')
      return mapChildren(path, (inner) => this.confine(inner as Path));
    return sequence(
      path,
      testing((cell) => this.has(cell)),
    );
  }

  override step(cell: Expr, direction: Expr): Expr {
    const next = super.step(cell, direction);
    return this.isFull ? next : sharing(next, 'next', (at) => cond(this.has(at), at, constant(0, 'cell')));
  }

  override neighbours(cell: Expr, headings?: readonly string[]): Expr {
    return this.inPlay(super.neighbours(cell, headings));
  }

  /** The edge or the centre is that of the level, and not of the largest. */
  override region(name: string, cells: readonly number[], seat: Expr): Expr {
    const { sized, topology } = this;
    if ((!sized && name !== 'rim') || topology.regions[name] !== cells)
      return this.inPlay(super.region(name, cells, seat));
    const flagsIn = (level: number): number[] => {
      const members = new Set(this.regionIn(level, name));
      return topology.cells.map((_, cell) => Number(members.has(cell)));
    };
    return this.inPlay(
      filter(this.ctx.every('cell'), (cell) => this.perLevel(`in_${name}`, 'boolean', flagsIn, cell), 'cell'),
    );
  }

  /** Looks up what `row` gives for the level in play, by cell from 0. */
  perLevel(name: string, type: Type, row: (level: number) => readonly number[], cell: Expr): Expr {
    return lookup(
      this.ctx.memo(`by level ${name}`, () => this.byLevel(name, row)),
      type,
      this.level(),
      cell,
    );
  }

  /** `ground` gives what a character leaves on its cell when its piece has gone, and `kind` that piece. */
  info(kindOf: (sign: string) => string | undefined, groundOf: (sign: string) => string): LevelsInfo {
    const { legend, floor, alphabet } = this.levels;
    const signs = [...legend.keys()].flatMap((sign) => {
      const kind = kindOf(sign);
      return kind === undefined ? [] : [[groundOf(sign), kind, sign] as const];
    });
    const grounds = this.signs.map((level) =>
      level
        .map((sign) => (legend.has(sign) ? groundOf(sign) : sign))
        .join('')
        .trimEnd(),
    );
    return { floor, walls: [...alphabet.walls].join(''), grounds, signs };
  }

  /** The picture's bottom left corner is the board's, so that a cell keeps its name when a larger level is added. */
  private laidOut({ rows, span }: Level): string[] {
    const { topology } = this;
    const signs = topology.cells.map(() => OUTSIDE);
    rows.forEach((row, y) =>
      row.forEach((sign, x) => {
        const cell = topology.rows[topology.rows.length - rows.length + y]?.[x] ?? undefined;
        if (cell !== undefined) signs[cell] = sign;
        else if (this.isInPlay(sign)) this.ctx.abandon(levelTooLarge(row.length, rows.length), span);
      }),
    );
    // An edge or a corner is in play if it touches a cell that is.
    const sites = sitesOf(topology);
    const isTouched = (site: number): boolean => this.cellsInPlayAt(signs, site) > 0;
    return signs.map((sign, site) =>
      sites && sites.sorts[site] !== 'cell' && isTouched(site) ? this.levels.floor : sign,
    );
  }

  private isInPlay(sign: string): boolean {
    return sign !== OUTSIDE && !this.levels.alphabet.walls.has(sign);
  }

  private cellsInPlayAt(signs: readonly string[], site: number): number {
    return sitesOf(this.topology)!
      .touching(site, 'cell')
      .filter((cell) => this.isInPlay(signs[cell])).length;
  }

  /** The sites of one of the topology's regions, in a level. */
  private regionIn(level: number, name: string): readonly number[] {
    const { topology, sized } = this;
    const sites = sitesOf(topology);
    if (sites && name === 'rim') {
      const edges = sites.all('edge').filter((edge) => this.cellsInPlayAt(this.signs[level], edge) === 1);
      return [
        ...edges,
        ...edges.flatMap((edge) => sites.ends[edge]).filter((end) => sites.sorts[end] === 'corner'),
      ];
    }
    if (!sized) return topology.regions[name];
    const own = sized(this.levels.all[level]);
    const names = new Set(
      own.regions[sites && name === 'corner_cells' ? 'corners' : name].map((cell) => own.cells[cell]),
    );
    return topology.cells.flatMap((cell, i) => (names.has(cell) ? [i] : []));
  }

  private level(): Expr {
    return native('option', 'number', constant(this.ctx.options.findIndex(({ name }) => name === OPTION)));
  }

  private byLevel(name: string, row: (level: number) => readonly number[]): Table {
    const width = this.topology.cells.length + 1;
    const values = [Array<number>(width).fill(0), ...this.signs.map((_, level) => [0, ...row(level)])].flat();
    return { name, extents: [this.signs.length + 1, width], values };
  }

  private signAt(cell: Expr): Expr {
    const row = (level: number): number[] => this.signs[level].map((sign) => this.used.indexOf(sign) + 1);
    return this.perLevel('level_signs', 'number', row, cell);
  }

  private has(cell: Expr): Expr {
    return binary('!=', this.signAt(cell), constant(0));
  }
}
