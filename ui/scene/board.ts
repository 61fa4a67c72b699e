/** The board and all that stands on it. */
import type { Data, Event, MaskedPiece, Seat } from '../../runtime/index.js';
import { FULL_WIDTH, group, type Block } from './blocks.js';
import { mix, ON_BOARD, PAPER, tintOf } from './colours.js';
import { drawCoordinates, letteringOf } from './coordinates.js';
import { isHidden, isList, own } from './data.js';
import { inradius, minus, ORIGIN, times } from './geometry.js';
import { describeHeap, type Heap } from './heaps.js';
import type { Holding } from './holdings.js';
import { drawCoveredWords, drawMark, textAt } from './marks.js';
import { badge, describePiece, drawOnCell, drawShaped, emblem } from './pieces.js';
import { Piles } from './piles.js';
import { isShown, plotOf, type Plot, type Site } from './plot.js';
import type { Colour } from './presentation.js';
import type { Group, Item, Paint } from './scene.js';
import { signsOf, type Sign } from './signs.js';
import { drawHeaps } from './stacks.js';
import type { Reading, Stage } from './stage.js';
import { cellArea, drawSurface, spikeOf } from './surface.js';
import { fittedSize, spoken, words } from './text.js';
import { drawSitePiece, isBetweenCells, sitePointer, siteReach, siteStroke } from './edges.js';
import { drawGround, groundsOf, type Ground } from './terrain.js';
import { anchorAt, drawGhost, movedTile, shapedPieces } from './shapes.js';

/** What variables and marks say of one cell. */
interface Contents {
  readonly heaps: Heap[];
  readonly notes: Reading[];
  readonly signs: Sign[];
  /** Such as `Price 80`. */
  readonly figures: string[];
  owner?: Seat;
  title?: string;
}

/** The cells that the last round's actions named, or else those where a piece moved. */
function cellsNamedBy(
  events: readonly Event[],
  isCell: (value: Data | undefined) => value is string,
): string[] {
  const named = events.flatMap(({ type, args }) =>
    type === 'action' && typeof args === 'object' && args !== null ? (Object.values(args) as Data[]) : [],
  );
  const moved = events.flatMap(({ type, from, to, at }) =>
    type === 'move' ? [from, to] : type === 'put' ? [at] : [],
  );
  return [...named, ...(moved.length <= 4 ? moved : [])].filter(isCell);
}

function contentsOf(stage: Stage, { sites }: Plot, heaps: readonly Heap[]): Map<string, Contents> {
  const contents = new Map(
    sites.map(({ name }): [string, Contents] => [name, { heaps: [], notes: [], signs: [], figures: [] }]),
  );
  for (const heap of heaps) contents.get(heap.cell ?? '')?.heaps.push(heap);
  for (const sign of signsOf(stage)) contents.get(sign.cell)?.signs.push(sign);
  for (const reading of stage.styled('owner', 'text')) {
    const { plan, cell = '', value } = reading;
    const here = contents.get(cell);
    if (plan.style === 'owner' && isList(value))
      for (const member of value) (contents.get(member as string) as Contents).owner = reading.seat;
    else if (here && plan.style === 'owner' && typeof value === 'number') here.owner = value;
    else if (plan.style === 'text' && (isList(value) ? value.length > 0 : value && !isHidden(value)))
      here?.notes.push(reading);
  }
  for (const [name, cells] of Object.entries(stage.presentation.level?.sets ?? {}))
    for (const cell of cells) contents.get(sites[cell].name)?.figures.push(`in ${spoken(name)}`);
  for (const mark of stage.seating.marks) {
    mark.cells.forEach((cell, place) => {
      const here = contents.get(sites[cell].name);
      if (here) here.title = textAt(mark, place) ?? here.title;
      for (const { label, values } of mark.figures)
        if (values[place] !== null) here?.figures.push(`${label} ${values[place]}`);
    });
  }
  return contents;
}

function tintsOf(stage: Stage, { sites }: Plot, contents: ReadonlyMap<string, Contents>): Map<Site, Colour> {
  const tints = new Map<Site, Colour>();
  for (const { cells, fill } of stage.seating.marks)
    if (fill) for (const cell of cells) tints.set(sites[cell], fill);
  for (const site of sites) {
    const owner = contents.get(site.name)?.owner;
    if (owner !== undefined) tints.set(site, stage.colourOf(owner));
  }
  return tints;
}

const isNumeral = (name: string): boolean => /^\d+$/.test(name);

function noteText(stage: Stage, { plan, value }: Reading): string {
  return value === true ? plan.label : stage.valueText(plan.type, value);
}

class BoardPainter {
  private readonly contents: ReadonlyMap<string, Contents>;
  private readonly lastMove: ReadonlySet<string>;
  private readonly grounds: ReadonlyMap<string, Ground>;
  private readonly shapes: ReadonlyMap<string, readonly string[]>;
  private readonly hottest: number;
  /** On a track the cells' own numbers are the only coordinates. */
  private readonly isNumbered: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly plot: Plot,
    heaps: readonly Heap[],
    private readonly holdings: readonly Holding[],
  ) {
    const { lastMove, events = [], heat = {}, bare } = stage.options;
    this.contents = contentsOf(stage, plot, heaps);
    this.grounds = groundsOf(stage);
    this.shapes = shapedPieces(stage.presentation, stage.view);
    this.lastMove = new Set(
      lastMove ??
        cellsNamedBy(
          events,
          (value): value is string => typeof value === 'string' && this.contents.has(value),
        ),
    );
    this.hottest = Math.max(0, ...Object.values(heat));
    this.isNumbered =
      stage.presentation.hasCoordinates &&
      !bare &&
      plot.sites.filter(({ name }) => isNumeral(name)).length >
        plot.sites.filter((site) => !isBetweenCells(site)).length / 2;
  }

  paint(): Item[] {
    const { stage, plot } = this;
    // A point lies over the edges that end in it.
    const isPoint = (site: Site): boolean => !site.outline && !site.line;
    const shown = plot.sites.filter((site) => isShown(site) && !site.isWall);
    const sites = shown.some(({ line }) => line)
      ? [...shown.filter((it) => !isPoint(it)), ...shown.filter(isPoint)]
      : shown;
    return [
      ...drawSurface(
        stage,
        plot,
        tintsOf(stage, plot, this.contents),
        ({ name }) => this.grounds.get(name)?.faces[0]?.colour,
      ),
      ...stage.seating.marks.map((mark) => drawMark(stage, plot, mark)),
      // A piece with a shape is drawn with its anchor, and lies under whatever else is on its cells.
      ...sites
        .toSorted((a, b) => Number(this.shapes.has(b.name)) - Number(this.shapes.has(a.name)))
        .map((site) => this.cell(site)),
      ...stage.seating.marks.flatMap((mark) => drawCoveredWords(stage, plot, mark)),
      ...this.ghost(),
    ];
  }

  private cell(site: Site): Item {
    const { stage } = this;
    const { name, centre, radius } = site;
    const { heaps, notes, owner, title, signs, figures } = this.contents.get(name) as Contents;
    const found = own(stage.view.board, name);
    const isDark = isHidden(found);
    const piece = isDark ? undefined : found;
    const piles = new Piles(stage, this.holdings, name);
    const isTaken = Boolean(piece) || heaps.length > 0 || piles.hasCards;
    const status = stage.status('cells', name) ?? piles.status;
    const size = Math.min(
      radius * (site.shape === 'tile' ? (site.outline?.length === 3 ? 2.2 : 1.94) : 2.06),
      110,
    );
    const anchor = anchorAt(stage.presentation, stage.view, name);
    const isPart = anchor !== undefined && anchor !== name;
    const ground = this.grounds.get(name);
    const [under, over] = ground ? drawGround(stage, this.plot, site, ground, isTaken) : [[], []];
    const held = this.heldTile(site, size);
    const items = [
      ...this.washes(site, isDark, isDark || isTaken).slice(0, anchor === undefined ? undefined : 1),
      ...under,
      ...signs.flatMap((sign) => sign.draw(site)),
      ...(this.isNumbered && isNumeral(name) && site.title === undefined ? this.number(site) : []),
      ...(owner === undefined
        ? []
        : [
            emblem(owner, radius * 0.15, tintOf(stage.colourOf(owner)).edge, {
              x: -radius * 0.68,
              y: site.outline?.length === 4 ? radius * 0.68 : 0,
            }),
          ]),
      ...piles.draw(radius, piece && !isPart ? this.piece(piece, site, size) : undefined),
      ...drawHeaps(
        stage,
        heaps,
        site,
        owner,
        Boolean(piece) || piles.hasCards || (title !== undefined && !stage.presentation.isRing),
      ),
      ...(piece && !site.outline && !isBetweenCells(site) && this.lastMove.has(name)
        ? [{ type: 'circle', at: ORIGIN, radius: radius * 1.02, stroke: ON_BOARD.heat, width: 2 } as const]
        : []),
      ...over,
      ...this.plates(site, notes, piles.hasCards),
      ...held,
      ...(held.length > 0 || (anchor !== undefined && (status === 'selected' || stage.options.held))
        ? []
        : isBetweenCells(site)
          ? sitePointer(site, status, isTaken)
          : this.pointers(site, status, isTaken)),
    ];
    const said = [
      title === site.title ? '' : (title ?? ''),
      ...figures,
      ...(ground?.said ?? []),
      isDark
        ? 'hidden'
        : piece
          ? describePiece(stage, piece)
          : isTaken || site.title === (title ?? '')
            ? ''
            : 'empty',
      ...signs.map(({ text }) => text),
      ...piles.describe(),
      owner === undefined ? '' : `held by ${stage.nameOf(owner)}`,
      ...heaps.map((heap) => describeHeap(stage, heap)),
      ...notes.map(({ plan, value }) => `${plan.label} ${stage.valueText(plan.type, value)}`),
    ];
    return group(items, {
      at: centre,
      spot: { id: `cell:${name}`, type: 'cell', cell: name, ...piles.spots },
      data: {
        cell: name,
        status,
        last: this.lastMove.has(name) ? 'true' : undefined,
        site: isBetweenCells(site) ? site.shape : undefined,
      },
      label: [site.title ?? name, ...said, status ?? ''].filter((part) => part !== '').join(', '),
    });
  }

  /** The tile in hand is shown faintly wherever it fits as it is turned, and whole where it is about to lie. */
  private heldTile(site: Site, size: number): Item[] {
    const { kind, facing, over, fitting } = this.stage.options.held ?? {};
    const isAimed = over?.includes(site.name);
    if (kind === undefined || facing === undefined || !(isAimed || fitting?.includes(site.name))) return [];
    const tile = {
      ...(this.piece({ kind, owner: this.stage.chooser, facing }, site, size) as Group),
      data: undefined,
    };
    const rim = cellArea(
      site,
      { stroke: ON_BOARD.accent, width: isAimed ? 4 : 2.5, dashed: !isAimed },
      site.centre,
    );
    return [group([tile], { opacity: isAimed ? 1 : 0.5, data: { held: isAimed ? 'aimed' : 'fits' } }), rim];
  }

  private ghost(): Item[] {
    const { stage, plot } = this;
    const { kind, over } = stage.options.held ?? {};
    const tiles = plot.sites.filter(
      ({ name }) => over?.includes(name) && stage.options.held?.facing === undefined,
    );
    const colour = stage.presentation.pieces.find((plan) => plan.kind === kind)?.colour;
    return tiles.length > 0 ? [drawGhost(tiles, plot.pitch, colour ?? stage.colourOf(stage.chooser))] : [];
  }

  private piece(piece: MaskedPiece, site: Site, size: number): Item {
    const names = this.shapes.get(site.name);
    if (names) {
      const sites = this.plot.sites.filter(({ name }) => names.includes(name));
      const tiles = sites.map((it) => movedTile(it, (point) => minus(point, site.centre)));
      const isLast = names.some((name) => this.lastMove.has(name));
      const halo =
        this.stage.status('cells', site.name) === 'selected'
          ? ON_BOARD.accent
          : isLast
            ? ON_BOARD.last
            : undefined;
      return drawShaped(this.stage, piece, tiles, this.plot.pitch, halo);
    }
    return isBetweenCells(site)
      ? drawSitePiece(this.stage, piece, site)
      : drawOnCell(this.stage, piece, size, site.outline ? inradius(site.centre, site.outline) : site.radius);
  }

  /** The first is unseen, and catches the pointer. */
  private washes(site: Site, isDark: boolean, isTaken: boolean): Item[] {
    const { stage, hottest } = this;
    const heat = own(stage.options.heat, site.name) ?? 0;
    const paints: Paint[] = [{ fill: PAPER, opacity: 0 }];
    if (isDark) paints.push({ fill: ON_BOARD.fog, opacity: 0.78 });
    if (heat > 0) paints.push({ fill: ON_BOARD.heat, opacity: (0.8 * heat) / hottest });
    if (this.lastMove.has(site.name))
      paints.push({ fill: ON_BOARD.last, opacity: site.outline ? 0.42 : 0.75 });
    if (stage.status('cells', site.name) === 'selected') paints.push({ fill: ON_BOARD.accent, opacity: 0.3 });
    if (isBetweenCells(site))
      return [
        siteReach(site),
        ...paints.slice(1).map(({ fill = PAPER, opacity }) => siteStroke(site, fill, 1.8, opacity)),
      ];
    const isRound = site.shape === 'hole' || !site.outline;
    const halo = { ...site, outline: undefined, radius: site.radius * (isTaken ? 1.16 : 0.6) };
    return paints.map((paint, i) => cellArea(i > 0 && isRound ? halo : site, paint, site.centre));
  }

  private number({ name, radius, shape, centre, outline = [] }: Site): Item[] {
    const { line, plain } = this.stage.surface;
    if (shape === 'spike')
      return [words(name, times(minus(spikeOf(outline).tip, centre), 1.03), radius * 0.6, line)];
    const size = Math.min(15, radius * 0.5);
    return [
      words(name, { x: size * 0.3 - radius, y: size * 0.8 - radius }, size, mix(line, plain, 0.15), {
        anchor: 'start',
      }),
    ];
  }

  private plates({ name, radius }: Site, notes: readonly Reading[], hasCards: boolean): Item[] {
    const { labels } = this.stage.options;
    const plate = (text: string | undefined, y: number): Item[] =>
      text
        ? [badge(text, { x: 0, y }, fittedSize(text, Math.min(16, radius * 0.62), radius * 1.7), PAPER)]
        : [];
    return [
      ...plate(notes.map((note) => noteText(this.stage, note)).join(', '), -radius * (hasCards ? 0.82 : 0.6)),
      ...plate(labels === true ? name : own(labels, name), 0),
    ];
  }

  private pointers(site: Site, status: string | undefined, isTaken: boolean): Item[] {
    const { radius, shape } = site;
    const { accent } = ON_BOARD;
    if (status === undefined) return [];
    const width = Math.max(2.5, radius * 0.11);
    if (status === 'target' && !isTaken)
      return [
        {
          type: 'circle',
          at: ORIGIN,
          radius: Math.min(13, radius * 0.36),
          fill: accent,
          stroke: PAPER,
          width: 1.5,
        },
      ];
    const paint = { stroke: accent, width, dashed: status === 'target' };
    if (shape === 'bowl' || shape === 'spike') return [cellArea(site, paint, site.centre)];
    return [{ type: 'circle', at: ORIGIN, radius: radius * 0.96, ...paint }];
  }
}

export function boardBlock(
  stage: Stage,
  heaps: readonly Heap[],
  holdings: readonly Holding[] = [],
): Block & { readonly plot: Plot } {
  const { presentation, options } = stage;
  const lettering =
    presentation.hasCoordinates && !options.bare
      ? letteringOf(presentation.cells.filter((cell) => !isBetweenCells(cell)))
      : 'none';
  const plot = plotOf(presentation, stage.turn, FULL_WIDTH, lettering);
  const items = [
    ...new BoardPainter(stage, plot, heaps, holdings).paint(),
    ...(lettering === 'none' ? [] : drawCoordinates(stage, plot)),
  ];
  return { w: plot.w, h: plot.h, plot, items: [group(items, { data: { board: '' } })] };
}
