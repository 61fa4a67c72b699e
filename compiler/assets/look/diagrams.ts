/** Move diagrams, found by following each kind's own rays on a cleared board. */
import { distance, middleOf, spoken, type CellPlan, type MoveDiagram } from '../../../ui/index.js';
import type { Context } from '../../2-analyze/context.js';
import type { Ray } from '../../2-analyze/model.js';
import { local } from '../../ir/build.js';
import type { Expr, Path } from '../../ir/nodes.js';
import type { StartPosition } from './start-position.js';
import { shapesIn } from '../../2-analyze/shapes/shapes.js';
import { sitesIn } from '../../2-analyze/sites/declare.js';
import type { SiteSort } from '../../../runtime/index.js';

/** How many cells are tried as the start, once one has served and until then. */
const MOST_STARTS = { hopeful: 5, desperate: 40 };
const [ME, OTHER] = [1, 2];

interface Reach {
  readonly moves: readonly number[];
  readonly captures: readonly number[];
  /** It takes what it passes over. */
  readonly takes: boolean;
}

interface Survey {
  readonly from: number;
  readonly screens: readonly number[];
  /** By ray. */
  readonly reaches: readonly Reach[];
  readonly merit: number;
}

const distinct = (cells: readonly number[]): number[] => [...new Set(cells)];

/** The path cut short after its first step. */
function firstStepOf(path: Path): Path | undefined {
  if (path.op === 'step') return path;
  // Where there are walls, a step is in two halves with a test between.
  const [half] = path.op === 'sequence' ? path.parts : [];
  if (half?.op === 'step' && half.rail === 'out') return { op: 'step', headings: half.headings };
  if (path.op === 'sequence') return path.parts.map(firstStepOf).find(Boolean);
  if (path.op === 'either')
    return { op: 'either', parts: path.parts.flatMap((part) => firstStepOf(part) ?? []) };
  return path.op === 'repeat' ? firstStepOf(path.body) : undefined;
}

/** Cells and kinds are numbered from 1 here, as in the IR. */
class Surveyor {
  /** The kind that stands for any other piece: the least valuable, or else the first. */
  private readonly plainKind: number;
  /** The cells from the middle outwards, and by cell its place among them. */
  private readonly outward: readonly number[];
  private readonly remoteness: number[] = [];
  /** By cell, its piece at the start of a game. */
  private readonly opening: ArrayLike<number>;

  constructor(
    private readonly ctx: Context,
    private readonly startPosition: StartPosition,
    cells: readonly CellPlan[],
  ) {
    const worth = (kind: number): number => ctx.kindAttributes.get('value')?.values[kind] || Infinity;
    const kinds = ctx.kinds.flatMap(({ neutral, on }, kind) =>
      neutral || on !== 'cell' || this.hasShape(kind + 1) ? [] : [kind + 1],
    );
    this.plainKind = kinds.reduce(
      (least, kind) => (worth(kind) < worth(least) ? kind : least),
      kinds[0] ?? 1,
    );
    const middle = middleOf(cells.map(({ centre }) => centre));
    const offset = (cell: number): number => Math.round(100 * distance(cells[cell - 1].centre, middle));
    this.outward = cells.map((_, cell) => cell + 1).sort((a, b) => offset(a) - offset(b) || a - b);
    this.outward.forEach((cell, place) => (this.remoteness[cell] = place));
    this.opening = startPosition.p.s.slice(0, cells.length + 1);
  }

  diagramsOf(kind: number): MoveDiagram[] {
    const rays = this.ctx.rays.filter((ray) => ray.kind === kind && !this.hasShape(kind));
    const diagrams: MoveDiagram[] = [];
    let unshown = rays;
    const home = this.outward.find((cell) => this.opening[cell] === this.codeOf(kind, ME));
    // Each pass shows the rays that the earlier ones could not: on an open board, then over enemies, then over friends.
    for (const owner of [undefined, OTHER, ME]) {
      const best =
        unshown.length > 0
          ? this.bestStart(kind, unshown, owner, owner === undefined && home ? [home] : [])
          : undefined;
      if (!best) continue;
      const { from, screens, reaches } = best;
      diagrams.push(this.diagram(kind, from, screens, owner, reaches));
      unshown = unshown.filter((_, i) => reaches[i].moves.length + reaches[i].captures.length === 0);
    }
    return diagrams;
  }

  /** Walks from the first guesses towards the middle, so that the piece stands only where it could in play. */
  private bestStart(
    kind: number,
    rays: readonly Ray[],
    owner: number | undefined,
    guesses: readonly number[],
  ): Survey | undefined {
    const waiting = [...guesses];
    const starts = this.outward.filter((site) => this.sortOf(site) === this.ctx.kinds[kind - 1].on);
    const tried = new Set<number>();
    let best: Survey | undefined;
    while (tried.size < (best ? MOST_STARTS.hopeful : MOST_STARTS.desperate)) {
      const from = waiting.find((cell) => !tried.has(cell)) ?? starts.find((cell) => !tried.has(cell));
      if (from === undefined) break;
      tried.add(from);
      const survey = this.survey(kind, rays, owner, from);
      if (survey.merit > (best?.merit ?? 0)) best = survey;
      waiting.push(...survey.reaches.flatMap(({ moves }) => moves));
      waiting.sort((a, b) => this.remoteness[a] - this.remoteness[b]);
    }
    return best;
  }

  /** The best start shows the most rays, then the most cells, and then is nearest the middle. */
  private survey(kind: number, rays: readonly Ray[], owner: number | undefined, from: number): Survey {
    const screens =
      owner === undefined ? [] : distinct(rays.flatMap((ray) => this.ends(ray, firstStepOf(ray.path), from)));
    const reaches = this.startPosition.p.undoing(() => {
      for (const cell of screens) this.put(cell, this.plainKind, owner ?? OTHER);
      this.put(from, kind, ME);
      return rays.map((ray) => this.reachOf(ray, from));
    });
    const { length } = this.outward;
    const sizes = reaches.map(({ moves, captures }) => moves.length + captures.length);
    const shown = sizes.reduce((sum, size) => sum + size + (size > 0 ? 2 * length : 0), 0);
    return { from, screens, reaches, merit: shown - this.remoteness[from] / length };
  }

  private reachOf(ray: Ray, from: number): Reach {
    const { p } = this.startPosition;
    const ends = this.holds(ray, ray.origin, from, from)
      ? this.ends(ray, ray.path, from).filter((to) => p.s[to] === 0)
      : [];
    const takes = (to: number): boolean =>
      p.undoing(() => {
        this.put(to, this.plainKind, OTHER);
        return this.holds(ray, ray.landing, from, to);
      });
    return {
      moves: ends.filter((to) => this.holds(ray, ray.landing, from, to)),
      captures: ends.filter(takes),
      takes: ray.takes,
    };
  }

  private hasShape(kind: number): boolean {
    return Boolean(shapesIn(this.ctx)?.isShaped[kind - 1]);
  }

  private sortOf(site: number): SiteSort {
    return sitesIn(this.ctx)?.sorts[site - 1] ?? 'cell';
  }

  private codeOf(kind: number, owner: number): number {
    return (kind << this.ctx.ownerBits) | Math.min(owner, this.ctx.names.seat.length);
  }

  private put(cell: number, kind: number, owner: number): void {
    this.startPosition.p.place(cell, this.codeOf(kind, owner));
  }

  private holds(ray: Ray, test: Expr, from: number, to: number): boolean {
    return Boolean(
      this.startPosition.value(test, [
        [ray.me, ME],
        [ray.from, from],
        [ray.to, to],
      ]),
    );
  }

  private ends(ray: Ray, path: Path | undefined, from: number): readonly number[] {
    if (!path) return [];
    const walk: Expr = {
      op: 'walk',
      type: { of: 'cell' },
      path,
      start: local(ray.from),
      frame: this.ctx.board.frameOf(ray.facing),
    };
    return this.startPosition.members(walk, [
      [ray.me, ME],
      [ray.from, from],
    ]);
  }

  private diagram(
    kind: number,
    from: number,
    screens: readonly number[],
    owner: number | undefined,
    reaches: readonly Reach[],
  ): MoveDiagram {
    const { names } = this.ctx;
    const namesOf = (cells: readonly number[]): string[] =>
      distinct(cells)
        .sort((a, b) => a - b)
        .map((cell) => names.cell[cell - 1]);
    const moves = namesOf(reaches.flatMap((reach) => reach.moves));
    const captures = namesOf(reaches.flatMap((reach) => reach.captures));
    const parts =
      moves.join() === captures.join()
        ? [`moves or captures to ${moves.join(', ')}`]
        : [
            moves.length > 0 ? `moves to ${moves.join(', ')}` : '',
            captures.length > 0 ? `captures on ${captures.join(', ')}` : '',
          ];
    const isTaking = owner === OTHER && reaches.some((reach) => reach.takes && reach.moves.length > 0);
    if (isTaking) parts.push('captures what it passes over');
    const setting = owner === undefined ? '' : ` over ${owner === ME ? 'its own' : 'enemy'} pieces`;
    return {
      kind: names.kind[kind - 1],
      from: names.cell[from - 1],
      screens: namesOf(screens).map((cell) => ({
        cell,
        owner: Math.min(owner ?? OTHER, names.seat.length) - 1,
      })),
      screenKind: names.kind[this.plainKind - 1],
      moves,
      captures,
      caption: `From ${names.cell[from - 1]}${setting}, the ${spoken(names.kind[kind - 1])} ${parts.filter(Boolean).join(' and ')}.`,
    };
  }
}

export function diagramsOf(
  ctx: Context,
  startPosition: StartPosition,
  cells: readonly CellPlan[],
): MoveDiagram[] {
  const surveyor = new Surveyor(ctx, startPosition, cells);
  return startPosition.p.undoing(() => {
    cells.forEach((_, cell) => startPosition.p.place(cell + 1, 0));
    return ctx.kinds.flatMap((_, kind) => surveyor.diagramsOf(kind + 1));
  });
}
