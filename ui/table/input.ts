/** What a person is in the middle of, from the first tap to the chosen action. It knows nothing of the page. */
import { SITE_SORTS, type Action } from '../../runtime/index.js';
import { sceneOf } from '../scene/compose.js';
import type { Presentation } from '../scene/presentation.js';
import type { Choice, SceneOptions, Spot } from '../scene/scene.js';
import { spotsOf } from '../scene/spots.js';
import type { Sight } from '../scene/stage.js';
import type { Offer } from './offers.js';
import * as picker from './picking.js';
import type { Option, Picking, Way } from './picking.js';
import { refusalOf, type Refusal } from './refusals.js';
import {
  argumentsOf,
  choiceOf,
  isSame,
  isSameAction,
  keyOf,
  locator,
  meaningsOf,
  type Token,
} from './tokens.js';
import { waysOf } from './ways.js';
import { cellsOf, Placing, tileIn } from './placing.js';
import { shapedPieces } from '../scene/shapes.js';
import { own } from '../scene/data.js';
import { isBetweenCells } from '../scene/edges.js';
import { grown } from '../scene/growth.js';

/** Before the first pick, cells are marked only if they are this few, or if one tap plays there. */
const FEW_SOURCES = 4;

const MOST_MARKED = 120;

export type Marks = Required<Pick<SceneOptions, 'selected' | 'targets'>> & Pick<SceneOptions, 'held'>;

/** What a gesture came to. With neither, the action is still being picked. */
export interface Result {
  readonly chosen?: Way;
  readonly refused?: Refusal;
}

/** The buttons for one argument. */
export interface Row {
  /** How many picks come before it. */
  readonly depth: number;
  readonly options: readonly Option[];
  readonly picked: readonly Token[];
}

/** One of several ways between the same two places, and the cells that show it. */
export interface Route {
  readonly token: Token;
  readonly path: readonly string[];
  readonly touches: readonly string[];
}

const buttonsOf = (picking: Picking): Option[] => picker.optionsOf(picking).filter((it) => !it.isPointed);
const targetsOf = (picking: Picking): Option[] => picker.optionsOf(picking).filter((it) => it.isPointed);

/** What is put on a card goes to that card's pile. */
const placeAmong = (meanings: readonly Token[]): Token =>
  meanings.find(({ sort }) => sort !== 'card') ?? meanings[0];

export class MoveInput {
  private readonly start: Picking;
  /** Where only one action is on offer and it is all buttons, its name is picked already. */
  private readonly opening: Picking;
  picking: Picking;
  private held: { readonly picking: Picking; readonly placing: Placing | undefined } | undefined;

  constructor(
    private readonly presentation: Presentation,
    private readonly view: Sight,
    readonly offers: readonly Offer[],
  ) {
    const spots = offers.length > 0 ? spotsOf(sceneOf(presentation, view)) : [];
    const drawn = new Set(spots.flatMap((spot) => meaningsOf(presentation, view, spot)).map(keyOf));
    // The end of a chain, and a cell that the layout leaves out, are drawn once they are targets.
    const hasBoard = spots.some(({ type }) => type === 'cell');
    const isShown = (token: Token): boolean =>
      token.sort === 'end' || (token.sort === 'cell' ? hasBoard : drawn.has(keyOf(token)));
    this.start = { picked: [], ways: waysOf(presentation, offers, view, isShown) };
    const [only, other] = picker.optionsOf(this.start).filter(({ ways }) => !ways[0].offers[0].free);
    // The one tile that can be laid is in the hand from the start.
    const isTile = only?.ways.every(({ left }) => left.length > 1 && tileIn(left[1].tokens[0]));
    const opened =
      only && !other && (!only.isPointed || isTile) ? picker.pick(this.start, only.token) : undefined;
    this.picking = this.opening = opened && !picker.decidedWay(opened) ? opened : this.start;
  }

  /** The cells that some action names. A board that grows draws them from the start, so that it keeps still. */
  get cells(): readonly string[] {
    const { presentation, offers } = this;
    if (!presentation.growth) return [];
    return (
      choiceOf(
        offers.flatMap((offer) => argumentsOf(presentation, offer).flatMap(({ tokens = [] }) => tokens)),
      ).cells ?? []
    );
  }

  /** The piece in hand, while the next thing to pick is where it lies. */
  get placing(): Placing | undefined {
    const { picking, presentation } = this;
    if (this.held?.picking !== picking) {
      const tokens = targetsOf(picking).flatMap(({ token }) => (token.sort === 'placement' ? [token] : []));
      const placing =
        tokens.length > 0
          ? new Placing(
              grown(presentation, this.view, { cells: this.cells }),
              tokens,
              this.heldKind(tokens[0]),
            )
          : undefined;
      this.held = { picking, placing };
    }
    return this.held.placing;
  }

  private heldKind(placement: Token): string | undefined {
    const tile = tileIn(placement);
    if (tile) return tile.kind;
    const { picked } = this.picking;
    const piece = own(this.view.board, String(picked.find(({ sort }) => sort === 'cell')?.value));
    const kind =
      picked.find(({ sort }) => sort === 'kind')?.value ??
      (piece && 'kind' in piece ? piece.kind : undefined);
    const { length } = cellsOf(placement);
    return typeof kind === 'string'
      ? kind
      : this.presentation.pieces.find(({ shape }) => shape?.length === length)?.kind;
  }

  /** The cells of the piece that is picked, if it only slides. One tap or drag then moves it. */
  private get sliding(): readonly string[] | undefined {
    const from = this.picking.picked.at(-1);
    const slides = this.picking.ways.every(({ offers: [{ args }] }) => typeof args.to === 'string');
    return from?.sort === 'cell' && slides
      ? shapedPieces(this.presentation, this.view).get(String(from.value))
      : undefined;
  }

  /** Whether the player is at work on a placement. Until then, one that needs no piece picked is only on offer. */
  get isPlacing(): boolean {
    const { placing, picking } = this;
    return (
      placing !== undefined && !this.sliding && (picking.picked.length > 0 || placing.chosen !== undefined)
    );
  }

  /** Lays the piece where it has been aimed. */
  lay(token = this.placing?.chosen): Result {
    const next = token && picker.pick(this.picking, token);
    return next ? this.advance(next) : {};
  }

  /** `grip` is the cell by which a piece was dragged. */
  private aim([cell]: readonly Token[], grip?: Token): Result | undefined {
    const { placing, sliding } = this;
    if (!placing || cell?.sort !== 'cell') return undefined;
    const name = String(cell.value);
    if (!sliding) return placing.aimAt(name) ? {} : undefined;
    const tapped = sliding.includes(name) ? undefined : placing.nearest(sliding, name);
    const token = grip ? placing.shifted(sliding, String(grip.value), name) : tapped;
    return token && this.lay(token);
  }

  get isBegun(): boolean {
    return (
      this.isPlacing || String(this.picking.picked.map(keyOf)) !== String(this.opening.picked.map(keyOf))
    );
  }

  /** Whether several things are being chosen, to be confirmed together. */
  get isGathering(): boolean {
    return this.isBegun && this.picking.ways.some(({ isConfirmed }) => isConfirmed);
  }

  /** The actions that begin with a button. */
  get names(): Option[] {
    return buttonsOf(this.start);
  }

  /** The buttons after the first pick. Earlier rows stay, so that none moves and a choice can be changed. */
  get rows(): Row[] {
    const { picked } = this.picking;
    const rows: Row[] = [];
    for (let depth = 1; depth <= picked.length; depth++) {
      const options = buttonsOf(picker.replayed(this.start, picked.slice(0, depth)));
      const isChosen = depth === picked.length || options.some(({ token }) => isSame(token, picked[depth]));
      const argument = options.at(0)?.token.argument;
      const isMore = argument !== undefined && rows.some((row) => row.options[0].token.argument === argument);
      if (options.length === 0 || !isChosen || isMore) continue;
      const members = picked
        .slice(depth)
        .filter((token, i) => i === 0 || (argument && token.argument === argument));
      rows.push({ depth, options, picked: members });
    }
    return rows;
  }

  /** The ways that wait to be confirmed. */
  get complete(): Way[] {
    return picker.completeWays(this.picking);
  }

  /** While look-alikes are on offer, what sets each apart on the board. */
  get routes(): Route[] {
    const cells = this.picking.picked.filter(({ sort }) => sort === 'cell').map(({ value }) => String(value));
    const options = cells.length > 0 ? buttonsOf(this.picking) : [];
    const touched = options.map(
      ({ ways }) => (ways.length === 1 && ways[0].offers[0].gesture?.touches) || [],
    );
    const routes = options.map(({ token, ways: [{ via }] }, index) => ({
      token,
      path: token.sort === 'route' && via ? [...cells.slice(0, -1), ...via, ...cells.slice(-1)] : [],
      touches: touched[index].filter((cell) => !touched.every((others) => others.includes(cell))),
    }));
    return routes.some(({ path, touches }) => path.length + touches.length > 0) ? routes : [];
  }

  get marks(): Marks {
    const { placing, sliding } = this;
    if (placing && (this.isPlacing || sliding)) {
      const over = placing.chosen && cellsOf(placing.chosen);
      const cells = placing.fitting.filter((cell) => !(over ?? sliding)?.includes(cell));
      // Where it fits nearly everywhere, marks would only hide the board.
      const marked =
        placing.facing === undefined ? cells : [...placing.reach].filter((cell) => !over?.includes(cell));
      const targets = marked.length > MOST_MARKED ? {} : { cells: marked };
      return {
        selected: choiceOf(this.picking.picked),
        targets,
        held: {
          kind: placing.kind,
          over,
          ...(placing.facing === undefined
            ? { shape: placing.heldCells }
            : { facing: placing.facing, fitting: cells }),
        },
      };
    }
    const marked = picker.withForcedSource(this.picking) ?? this.picking;
    const options = targetsOf(marked);
    const { cells } = this.presentation;
    // Cells, edges and corners are each counted against their own sort.
    const between = new Map<Token['value'], string>(
      cells.filter(isBetweenCells).map(({ name, shape }) => [name, shape]),
    );
    const sortOf = (name: Token['value']): string => between.get(name) ?? 'cell';
    const countOf = (names: readonly Token['value'][], sort: string): number =>
      names.filter((name) => sortOf(name) === sort).length;
    const offered = options.flatMap(({ token }) => (token.sort === 'placement' ? [] : [token.value]));
    const crowded = new Set<string>(
      SITE_SORTS.filter(
        (sort) =>
          countOf(offered, sort) >
          countOf(
            cells.map(({ name }) => name),
            sort,
          ) /
            2,
      ),
    );
    const isWorthMarking = ({ token, ways: [{ left }] }: Option): boolean => {
      if (token.sort !== 'cell' || marked.picked.length > 0 || options.length <= FEW_SOURCES) return true;
      if (cells.some(({ name, shape }) => name === token.value && shape === 'absent')) return true;
      return !left.at(1)?.isPointed && !crowded.has(sortOf(token.value));
    };
    return {
      selected: choiceOf(marked.picked),
      targets: choiceOf(options.filter(isWorthMarking).map(({ token }) => token)),
    };
  }

  /** All the places of some actions, to show a move that waits to be confirmed. */
  placesOf(actions: readonly Action[]): Choice {
    const locate = locator(this.presentation, this.view, this.offers);
    return choiceOf(
      actions.flatMap((action) => {
        const { from, to, dice } = this.offers.find((offer) => isSameAction(offer, action))?.gesture ?? {};
        const tokens = locate(action).flatMap(({ tokens = [] }) => tokens);
        const rolled = dice
          ? tokens.map(({ value }): Token => ({ sort: 'die', value: `${dice}:${value}` }))
          : [];
        return [...tokens, ...rolled, ...(from ? [from] : []), ...(to ? [to] : [])];
      }),
    );
  }

  /** Whether pointing at a spot would go on with an action. */
  opener(): (spot: Spot) => boolean {
    const bases = [this.picking, picker.withForcedSource(this.picking) ?? []].flat();
    const open = new Set(bases.flatMap(targetsOf).map(({ token }) => keyOf(token)));
    if (this.placing?.facing !== undefined)
      open.add(keyOf({ sort: 'kind', value: this.placing.kind ?? null }));
    for (const value of this.placing?.reach ?? []) open.add(keyOf({ sort: 'cell', value }));
    return (spot) => this.meanings(spot).some((token) => open.has(keyOf(token)));
  }

  /** `inner` is the card on a cell that was pointed at. It comes first if an action names it. */
  meanings(spot: Spot, inner?: Spot): Token[] {
    const { presentation, view } = this;
    if (!inner || spot.type !== 'cell') return meaningsOf(presentation, view, spot);
    const isNamed = (token: Token): boolean =>
      this.start.ways.some(({ left }) =>
        left.some((part) => part.isNeeded && part.tokens.some((it) => isSame(it, token))),
      );
    return [
      ...meaningsOf(presentation, view, inner).filter(isNamed),
      ...meaningsOf(presentation, view, { ...spot, holds: [inner] }),
    ];
  }

  clear(): void {
    this.held = undefined;
    this.picking = this.opening;
  }

  tap(meanings: readonly Token[]): Result {
    const isOn = ({ path, touches }: Route): boolean =>
      meanings.some(
        ({ sort, value }) => sort === 'cell' && [...path.slice(1, -1), ...touches].includes(String(value)),
      );
    const [route, other] = this.routes.filter(isOn);
    if (other) return {};
    const { placing } = this;
    if (
      placing?.facing !== undefined &&
      meanings.some(({ sort, value }) => sort === 'kind' && value === placing.kind)
    ) {
      placing.change('turn');
      return {};
    }
    const isPicked = this.picking.picked.length > 0;
    const aimed = isPicked || !picker.pickAny(this.picking, meanings) ? this.aim(meanings) : undefined;
    if (aimed) return aimed;
    const next = route
      ? picker.pick(this.picking, route.token)
      : picker.point(this.start, this.picking, meanings);
    if (next) return this.advance(next);
    if (this.isPlacing && meanings[0]?.sort === 'cell')
      return {
        refused: {
          picks: [...this.picking.picked, meanings[0]],
          reason: 'The piece does not fit there.',
          isWhole: false,
        },
      };
    const { picked } = this.picking;
    const isPlace = picked.length > 0 && meanings.length > 0 && !this.isGathering;
    return this.refuse([...picked, ...(isPlace ? [placeAmong(meanings)] : meanings.slice(0, 1))]);
  }

  /** A button of the row at `depth`, or with 0 an action's name. */
  press(token: Token, depth: number): Result {
    const { picked } = this.picking;
    const base = picker.replayed(this.start, picked.slice(0, depth));
    const isMember = base.ways.some(
      ({ left: [part] }) => part?.isSubset && part.tokens.some((it) => isSame(it, token)),
    );
    const next = isMember ? picker.point(this.start, this.picking, [token]) : picker.pick(base, token);
    if (!next) return {};
    // The only subset that fits is laid out for the player to confirm.
    const [part] = next.ways.length === 1 && !isMember ? next.ways[0].left : [];
    return this.advance(part?.isSubset ? picker.replayed(next, part.tokens) : next);
  }

  /** The picking once a thing is taken up, if it goes anywhere. Where one tap plays, a slip of the hand is that tap. */
  private lifted(meanings: readonly Token[]): Picking | undefined {
    const token = meanings.find((meaning) => picker.pick(this.start, meaning));
    const ways = this.start.ways.filter(
      ({ left: [part] }) => token && part.tokens.some((it) => isSame(it, token)),
    );
    const travels = ({ left: [part, next] }: Way): boolean =>
      !part.isSubset && (next?.isPointed || token?.sort === 'card');
    if (!token || !ways.some(travels)) return undefined;
    // Nothing is filled in, so that the place where it goes is marked and must be hit.
    return {
      picked: picker.pick(this.start, token)?.picked ?? [],
      ways: ways.filter(travels).map((way) => ({ ...way, left: way.left.slice(1) })),
    };
  }

  canLift(meanings: readonly Token[]): boolean {
    return this.lifted(meanings) !== undefined;
  }

  /** Takes a thing up to drag it, and gives the cards that go along. Nothing is played until it is put down. */
  lift(meanings: readonly Token[]): readonly string[] | undefined {
    const picking = this.lifted(meanings);
    if (!picking) return undefined;
    // A piece that has been turned in the hand stays so.
    const isHeld =
      this.isPlacing && String(picking.picked.map(keyOf)) === String(this.picking.picked.map(keyOf));
    if (!isHeld) this.picking = picking;
    return picking.ways.flatMap(({ offers }) => offers[0].gesture?.carries ?? []);
  }

  /** `source` is what the thing was taken from. */
  drop(source: readonly Token[], meanings: readonly Token[]): Result {
    const { picking } = this;
    const aimed = this.aim(meanings, source[0]?.sort === 'cell' ? source[0] : undefined);
    if (aimed) return aimed;
    const isBack = meanings.some((token) => source.some((other) => isSame(token, other)));
    const held = picker.replayed(this.start, picking.picked);
    const next = isBack ? undefined : picker.pickAny(picking, meanings);
    // A card that can go only one way is played by putting it down on the table.
    const isAimless = meanings.length === 0 || targetsOf(picking).length === 0;
    const isPlayed = picking.picked[0]?.sort === 'card' && !isBack && isAimless;
    if (next || isPlayed) return this.advance(next ?? held);
    if (!isBack && meanings.length > 0) return this.refuse([...picking.picked, placeAmong(meanings)]);
    this.picking = picker.decidedWay(held) ? this.opening : held;
    return {};
  }

  private advance(picking: Picking): Result {
    const chosen = picker.decidedWay(picking);
    this.held = undefined;
    this.picking = chosen || picking.picked.length === 0 ? this.opening : picking;
    return { chosen };
  }

  private refuse(picks: readonly Token[]): Result {
    if (!this.isGathering) this.clear();
    return { refused: refusalOf(this.presentation, this.view, this.start, picks) };
  }
}
