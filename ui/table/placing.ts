/** A piece in the player's hand: how it is turned, where it fits, and where it is about to be laid. */
import type { Point } from '../../runtime/index.js';
import { distance, middleOf, minus, turned } from '../scene/geometry.js';
import type { CellPlan, Presentation } from '../scene/presentation.js';
import { shapedPieces } from '../scene/shapes.js';
import type { Sight } from '../scene/stage.js';
import type { Token } from './tokens.js';

/** Names have no spaces. */
export const placementToken = (cells: readonly string[], argument?: string): Token => ({
  sort: 'placement',
  value: cells.join(' '),
  argument,
});

/** A tile's cell, and after a tab its facing and its kind. */
export const tileToken = (cell: string, facing: number, kind: string): Token => ({
  sort: 'placement',
  value: [cell, facing, kind].join('\t'),
});

export const cellsOf = ({ value }: Token): string[] => String(value).split('\t')[0].split(' ');

/** The tile that a placement lays, if it is one. */
export function tileIn({ sort, value }: Token): { kind: string; facing: number } | undefined {
  const [, facing, kind] = String(value).split('\t');
  return sort === 'placement' && kind !== undefined ? { kind, facing: Number(facing) } : undefined;
}

const plansByName = new WeakMap<Presentation, ReadonlyMap<string, CellPlan>>();

export function planNamed(presentation: Presentation, cell: string): CellPlan {
  if (!plansByName.has(presentation))
    plansByName.set(presentation, new Map(presentation.cells.map((it) => [it.name, it])));
  return plansByName.get(presentation)!.get(cell)!;
}

/** The cells of the shaped piece on `from` once that cell of it has slid to `to`. */
export function slidCells(
  presentation: Presentation,
  view: Sight,
  from: string,
  to: string,
): string[] | undefined {
  const cells = shapedPieces(presentation, view).get(from);
  if (!cells || cells.length < 2) return undefined;
  const centreOf = (cell: string): Point => planNamed(presentation, cell).centre;
  const back = minus(centreOf(from), centreOf(to));
  const moved = cells.flatMap(
    (cell) =>
      presentation.cells.find(({ centre }) => distance(centre, minus(centreOf(cell), back)) < 0.01)?.name ??
      [],
  );
  return moved.length === cells.length ? moved : undefined;
}

/** One way to lay the piece. */
interface Lay {
  readonly token: Token;
  readonly cells: readonly string[];
  readonly middle: Point;
  /** The cells' middles and corners, about `middle`. */
  readonly figure: readonly Point[];
  /** The same for all that differ only in where they lie. */
  readonly pose: string;
  /** Set for a tile, whose figure is the same however it is turned. */
  readonly facing?: number;
}

function poseOf(figure: readonly Point[]): string {
  const rounded = (value: number): number => Math.round(value * 50 + 0.01) + 0;
  return [...new Set(figure.map(({ x, y }) => `${rounded(x)},${rounded(y)}`))].sort().join(' ');
}

function figureOf(
  tiles: readonly Pick<CellPlan, 'centre' | 'outline' | 'line'>[],
): Pick<Lay, 'middle' | 'figure' | 'pose'> {
  const middle = middleOf(tiles.map(({ centre }) => centre));
  const figure = tiles
    .flatMap(({ centre, outline, line }) => outline ?? line ?? [centre])
    .map((point) => minus(point, middle));
  return { middle, figure, pose: poseOf(figure) };
}

/** Every turn that a board of squares, hexagons or triangles allows is a multiple of this many degrees. */
const TURN = 30;

export class Placing {
  private readonly lays: readonly Lay[];
  /** A lay in the pose in which the piece is held. */
  private held: Lay;
  private aim: { readonly lay: Lay; readonly cell: string } | undefined;

  constructor(
    private readonly presentation: Presentation,
    tokens: readonly Token[],
    readonly kind: string | undefined,
  ) {
    this.lays = tokens.map((token) => {
      const cells = cellsOf(token);
      const facing = tileIn(token)?.facing;
      const figure = figureOf(cells.map((cell) => planNamed(presentation, cell)));
      return { token, cells, ...figure, ...(facing !== undefined && { facing, pose: String(facing) }) };
    });
    const drawn = presentation.pieces.find((plan) => plan.kind === kind)?.shape;
    const pose = drawn
      ? figureOf(drawn).pose
      : String(Math.min(...this.lays.map(({ facing = 0 }) => facing)));
    this.held = this.lays.find((lay) => lay.pose === pose) ?? this.lays[0];
  }

  /** The placement that waits to be confirmed. */
  get chosen(): Token | undefined {
    return this.aim?.lay.token;
  }

  /** How a tile is turned. A shape has no facing. */
  get facing(): number | undefined {
    return this.held.facing;
  }

  /** Some cells that have the shape of the piece as it is held. */
  get heldCells(): readonly string[] {
    return this.held.cells;
  }

  /** The cells that the piece could cover as it is held. */
  get fitting(): string[] {
    return [...new Set(this.lays.flatMap(({ pose, cells }) => (pose === this.held.pose ? cells : [])))];
  }

  get reach(): Set<string> {
    return new Set(this.lays.flatMap(({ cells }) => cells));
  }

  /** Lays the piece over a cell, turning it only if it must. Each further call for that cell gives the next way. */
  aimAt(cell: string): boolean {
    const { aim, held } = this;
    const over = this.byDistance(cell).filter(({ cells }) => cells.includes(cell));
    const ways = [...new Set(over.map(({ pose }) => pose))].flatMap((pose) =>
      over.filter((lay) => lay.pose === pose),
    );
    const next = aim?.cell === cell ? ways[(ways.indexOf(aim.lay) + 1) % ways.length] : undefined;
    const lay = next ?? ways.find(({ pose }) => pose === held.pose) ?? ways.at(0);
    if (lay) [this.held, this.aim] = [lay, { lay, cell }];
    return lay !== undefined;
  }

  /** The next pose that fits somewhere, after turning clockwise or mirroring. */
  private changed(isMirrored: boolean): Lay | undefined {
    const { figure, pose, facing } = this.held;
    if (facing !== undefined) {
      const others = this.lays.filter((lay) => !isMirrored && lay.facing !== facing);
      const here = others.filter(({ cells }) => cells[0] === this.aim?.cell);
      const turnsTo = (lay: Lay): number => (lay.facing! - facing + 360) % 360;
      return (here.length > 0 ? here : others).sort((a, b) => turnsTo(a) - turnsTo(b)).at(0);
    }
    const start = figure.map(({ x, y }) => ({ x: isMirrored ? -x : x, y }));
    const turns = Array.from({ length: 360 / TURN }, (_, i) =>
      poseOf(start.map((point) => turned(point, i * TURN))),
    );
    // A shape that is its own mirror image needs no flip, unless it may not turn.
    if (isMirrored && turns.includes(pose) && this.changed(false)) return undefined;
    return turns
      .flatMap((other) => (other !== pose && this.lays.find((lay) => lay.pose === other)) || [])
      .at(0);
  }

  can(change: 'turn' | 'flip'): boolean {
    return this.changed(change === 'flip') !== undefined;
  }

  /** A piece that lies on the board stays as near as it can. */
  change(change: 'turn' | 'flip'): void {
    const { aim } = this;
    const { pose } = (this.held = this.changed(change === 'flip') ?? this.held);
    if (!aim) return;
    const alike = this.byDistance(aim.cell).filter((lay) => lay.pose === pose);
    const lay = alike.find(({ cells }) => cells.includes(aim.cell));
    // A tile that no longer fits goes back to the hand.
    this.aim = lay || this.facing === undefined ? { ...aim, lay: lay ?? alike[0] } : undefined;
  }

  /** The placement that has moved a piece's cells most nearly by the way from one cell to another. */
  shifted(cells: readonly string[], from: string, to: string): Token | undefined {
    const [start, end] = [from, to].map((cell) => planNamed(this.presentation, cell).centre);
    const middle = middleOf(cells.map((cell) => planNamed(this.presentation, cell).centre));
    const miss = (lay: Lay): number => distance(minus(lay.middle, middle), minus(end, start));
    const [best] = this.lays.toSorted((a, b) => miss(a) - miss(b));
    return miss(best) < distance(start, end) ? best.token : undefined;
  }

  /** Of the placements that cover a cell, the one nearest to some others. */
  nearest(cells: readonly string[], cell: string): Token | undefined {
    const middle = middleOf(cells.map((it) => planNamed(this.presentation, it).centre));
    const over = this.lays.filter((lay) => lay.cells.includes(cell));
    return over.sort((a, b) => distance(a.middle, middle) - distance(b.middle, middle)).at(0)?.token;
  }

  private byDistance(cell: string): Lay[] {
    const { centre } = planNamed(this.presentation, cell);
    return this.lays.toSorted((a, b) => distance(a.middle, centre) - distance(b.middle, centre));
  }
}
