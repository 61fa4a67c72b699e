/** Draws the table from its properties, and passes the player's gestures on. */
import type { View } from '../../../runtime/index.js';
import { own } from '../../scene/data.js';
import { sceneOf } from '../../scene/compose.js';
import { cardScene } from '../../scene/diagram.js';
import type { Presentation } from '../../scene/presentation.js';
import type { Scene, Theme } from '../../scene/scene.js';
import { spotsOf, type PlacedSpot } from '../../scene/spots.js';
import { motionsOf } from '../motion.js';
import { roomFor } from '../room.js';
import { withRoutes } from '../routes.js';
import { chooserOf, isArranging, isSame, type Token } from '../tokens.js';
import { promptOf } from '../prompt.js';
import { RecentEvents } from '../recent.js';
import { statusOf } from '../words.js';
import { prepare } from './animation.js';
import { Bar } from './bar.js';
import { Board } from './board.js';
import { DOUBLE_TAP_MS, ignoreSecondTaps, type Button } from './buttons.js';
import { html, movablePart, setChildren, spotElement } from './dom.js';
import { Inspector } from './inspector.js';
import { placeBeside } from './picker.js';
import { Play } from './play.js';
import type { PointerHandlers } from './pointer.js';
import { Preview } from './preview.js';
import type { Emit, TableProperties } from './properties.js';
import { Rows } from './rows.js';
import { Sender } from './sender.js';
import { anchorAt } from '../../scene/shapes.js';

/** A picture that outgrows its room keeps its scale up to this, and the page scrolls. */
const MOST_GROWTH = 1.3;

const CHANGE_KEYS: Readonly<Record<string, 'turn' | 'flip'>> = { r: 'turn', f: 'flip' };

export class Surface {
  private readonly board = new Board(this.handlers(), () => this.redraw());
  private readonly inspector = new Inspector(() => this.board.takeFocus());
  private readonly preview = new Preview(this.board.element, (id) =>
    this.inspector.isOpen ? undefined : this.cardAt(id),
  );
  private readonly picker = html('div', { class: 'picker', part: 'picker', hidden: '' });
  private readonly felt = html(
    'div',
    { class: 'felt' },
    this.board.element,
    this.picker,
    this.preview.element,
    this.inspector.element,
  );
  private readonly bar = new Bar();
  private readonly rows = new Rows();
  readonly element = html('div', { class: 'table' }, this.felt, this.bar.element);

  private readonly sender: Sender;
  private play: Play | undefined;
  private question = '';
  private drawn: { presentation: Presentation; view: View } | undefined;
  /** The greatest height that the picture has had in this game. */
  private height = 0;
  /** The height that its scale was chosen for. */
  private fitted = 0;
  /** The player has just put the thing where it goes, and need not see it travel. */
  private wasDropped = false;
  private tappedAt = -Infinity;
  private readonly recent = new RecentEvents();
  private shown: Pick<TableProperties, 'proposal' | 'notice'> = { proposal: undefined, notice: undefined };

  constructor(
    private readonly table: TableProperties,
    private readonly emit: Emit,
    private readonly redraw: () => void,
  ) {
    this.sender = new Sender(emit);
    ignoreSecondTaps(this.element);
    this.element.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      const change = own(CHANGE_KEYS, key.toLowerCase());
      if (change && !ctrlKey && !metaKey) this.play?.change(change);
      if (key !== 'Escape') return;
      if (this.inspector.isOpen) this.inspector.close();
      else this.play?.cancel();
    });
  }

  /** Nothing is sent for a table that is out of the page. */
  pause(): void {
    this.sender.stop();
    this.question = '';
  }

  draw(theme: Theme, allowsMotion: boolean): void {
    const { presentation, view, events = [] } = this.table;
    this.element.dataset.theme = theme;
    this.element.hidden = !presentation || !view;
    if (!presentation || !view) return this.clear();
    const { board, drawn } = this;
    const focused = (this.element.getRootNode() as ShadowRoot).activeElement;
    const isSameGame =
      drawn?.presentation.name === presentation.name && drawn.view.names.length === view.names.length;
    if (!isSameGame) this.reset();
    const play = this.playFor(presentation, view);
    const scene = this.sceneFor(presentation, view, theme, play);
    const spots = spotsOf(scene);

    const isNextRound =
      isSameGame && view.round > drawn.view.round && view.round <= drawn.view.round + view.names.length;
    const isAnimated = isNextRound && allowsMotion && !this.wasDropped && board.spots.length > 0;
    const motions = isAnimated
      ? motionsOf(presentation, events, { view: drawn.view, spots: board.spots }, { view, spots })
      : undefined;
    const animate =
      motions &&
      prepare(
        board.element,
        motions,
        events.some(({ type }) => type === 'roll'),
      );
    const isOpen = this.table.proposal ? () => false : play.input.opener();
    board.draw(withRoutes(scene, spots, play.input.routes), spots, isOpen);
    animate?.();
    if (view.round !== drawn?.view.round) this.wasDropped = false;
    if (view.round !== drawn?.view.round || view.viewer !== drawn.view.viewer) this.preview.hide();
    if (view.viewer !== drawn?.view.viewer) this.inspector.close();
    this.drawn = { presentation, view };
    this.drawChoices(presentation, view, theme, play);
    if (focused) this.leadFocus(focused);
  }

  /** Under a cover, nothing of the last view stays in the page. */
  private clear(): void {
    this.pause();
    this.play = undefined;
    this.board.clear();
    this.inspector.close();
    this.preview.hide();
    this.picker.replaceChildren();
    // Which buttons a seat has had would tell the next one what it holds.
    this.bar.forget();
    this.bar.show({ status: '', prompt: '', names: [], tools: [], decisions: [] });
  }

  private reset(): void {
    this.height = this.fitted = 0;
    this.bar.forget();
    this.board.zoom.set(1);
  }

  /** Another seat's input may arrive in the middle of a pick, and leaves it as it is. */
  private playFor(presentation: Presentation, view: View): Play {
    const { table, emit, sender, redraw } = this;
    const { actions = [] } = table;
    const question = JSON.stringify([
      view.round,
      view.viewer,
      view.waiting,
      view.outcome,
      view.board,
      view.zones,
      actions,
    ]);
    if (this.play && question === this.question && presentation === this.drawn?.presentation)
      return this.play;
    if (this.play) this.forgetStale();
    this.question = question;
    // A seat that is arranging says for itself when it has done.
    const mayArrange = actions.some((action) => isArranging(presentation, action));
    sender.onQuestion(view, actions, mayArrange ? null : table.passDelay);
    return (this.play = new Play(table, presentation, view, actions, { emit, sender, redraw }));
  }

  /** What was said of the last question does not hold for the next. */
  private forgetStale(): void {
    const { table, shown } = this;
    if (table.proposal === shown.proposal) table.proposal = undefined;
    if (table.notice === shown.notice) table.notice = undefined;
  }

  private sceneFor(presentation: Presentation, view: View, theme: Theme, { marks, input }: Play): Scene {
    const { events, bottom, flip, sceneOptions } = this.table;
    const options = {
      theme,
      events,
      earlierEvents: this.recent.before(view, events),
      bottom,
      flip,
      cells: input.cells,
      ...marks,
      ...sceneOptions,
    };
    this.fitted ||= this.height = roomFor(presentation, view, options);
    const scene = sceneOf(presentation, view, { ...options, leastHeight: this.height });
    if (scene.height > this.height + 1) this.height = scene.height;
    if (this.height > this.fitted * MOST_GROWTH) this.fitted = this.height;
    this.felt.style.setProperty('--fit', String(scene.width / this.fitted));
    this.felt.style.setProperty('--natural', `${scene.width}px`);
    this.felt.style.setProperty('--ratio', String(scene.width / this.height));
    return scene;
  }

  private drawChoices(presentation: Presentation, view: View, theme: Theme, play: Play): void {
    const { table, board, picker, rows } = this;
    const { input } = play;
    const asked = table.proposal ? [] : input.rows;
    rows.show(asked, {
      presentation,
      view,
      theme,
      input,
      events: table.events ?? [],
      press: (token, depth) => play.press(token, depth),
    });
    // Routes are drawn on the board, which their buttons must not cover.
    const about =
      asked.length > 0 && input.routes.length === 0 ? input.picking.picked[asked[0].depth - 1] : undefined;
    const spot =
      about && board.spots.findLast((it) => input.meanings(it).some((token) => isSame(token, about)));
    const anchor = spot && spotElement(board.element, spot.id);
    picker.hidden = !anchor;
    setChildren(picker, anchor ? [rows.element] : []);
    if (anchor) placeBeside(picker, anchor, this.felt);

    const { tools, ...buttons } = play.buttons();
    const { actions = [], proposal, notice } = table;
    const isAsked = actions.some(({ free }) => !free);
    this.shown = { proposal, notice };
    this.bar.show({
      ...buttons,
      status: table.status ?? statusOf(presentation, view),
      prompt: table.prompt ?? view.outcome?.reason ?? (isAsked ? promptOf(presentation, view, actions) : ''),
      tools: [...tools, ...this.zoomButtons()],
      rows: anchor ? undefined : rows.element,
      notice,
    });
  }

  private zoomButtons(): Button[] {
    const { zoom } = this.board;
    return [
      {
        key: 'out',
        label: 'Zoom out',
        sign: '−',
        style: 'plain',
        onPress: zoom.level > 1 ? () => zoom.step(-1) : undefined,
      },
      {
        key: 'in',
        label: 'Zoom in',
        sign: '+',
        style: 'plain',
        onPress: zoom.isAtMost ? undefined : () => zoom.step(1),
      },
    ];
  }

  /** Leads the keyboard to a button that the move needs, and back to the board once that button has gone. */
  private leadFocus(before: Element): void {
    const find = (selector: string): HTMLElement | null => this.element.querySelector(selector);
    const isOpen = find('.board [data-open]') !== null;
    const isOnBoard = this.board.element.matches(':focus-within');
    const isLost = !isOnBoard && (!before.isConnected || before.matches(':disabled'));
    const needed =
      find('.picker .choice') ?? (isOpen ? null : find('.panel .primary, .panel .row:last-child .choice'));
    const next = isLost ? (needed ?? (isOpen ? null : find('.names .choice'))) : isOnBoard ? needed : null;
    if (next) next.focus({ preventScroll: true });
    else if (isLost) this.board.takeFocus();
  }

  private meanings(id: string | undefined): Token[] {
    const found = this.board.find(id);
    return found && this.play ? this.play.input.meanings(found.spot, found.inner) : [];
  }

  private tap(id: string | undefined): void {
    const { play, inspector } = this;
    const spot = this.board.find(id)?.spot;
    if (inspector.isOpen) return inspector.close();
    if (!play || (spot && !this.emit('spot', spot))) return;
    // Cards that were gathered outlast a tap that misses.
    if (!spot) return play.input.isGathering || play.input.isPlacing ? undefined : play.cancel();
    // The second half of a double tap that made a move inspects nothing.
    const isSecond = performance.now() - this.tappedAt < DOUBLE_TAP_MS;
    this.tappedAt = performance.now();
    if (!play.input.offers.some(({ free }) => !free) && !play.input.isBegun)
      return isSecond ? undefined : this.inspect(id as string);
    play.begin();
    play.take(play.input.tap(this.meanings(id)));
  }

  private inspect(id: string): void {
    const { spot, inner } = this.board.find(id) ?? {};
    if (!spot || !this.drawn) return;
    const { presentation, view } = this.drawn;
    const piece = spot.type === 'cell' ? own(view.board, spot.cell) : undefined;
    const kind = spot.type === 'reserve' ? spot.kind : piece && 'kind' in piece ? piece.kind : undefined;
    const notes = presentation.diagrams.filter((it) => it.kind === kind).map(({ caption }) => caption);
    this.preview.hide();
    this.inspector.open(
      this.board.element,
      inner?.type === 'card' ? inner.id : spot.id,
      spot,
      notes,
      this.cardAt(id),
    );
  }

  /** The whole face of the card at a spot, if it has more to read than the table shows. */
  private cardAt(id: string): Scene | undefined {
    const found = this.board.find(id);
    // The keyboard may rest on a pile's own place, which lies under its top card.
    const isOver = ({ type, at }: PlacedSpot): boolean =>
      type === 'card' && at.x === found?.spot.at.x && at.y === found.spot.at.y;
    const spot =
      found?.inner ?? (found?.spot.type === 'zone' ? this.board.spots.findLast(isOver) : found?.spot);
    const presentation = this.drawn?.presentation;
    const card = presentation?.cards.find(({ name }) => spot?.type === 'card' && name === spot.card);
    return presentation && card?.face ? cardScene(presentation, card) : undefined;
  }

  private lift(id: string): (() => SVGGElement[]) | undefined {
    const { play, board, drawn } = this;
    const cards = play?.input.lift(this.meanings(id));
    const source = board.find(id)?.spot;
    if (!cards || !play || !drawn) return undefined;
    play.begin();
    this.inspector.close();
    const along = board.spots.filter(
      (spot) =>
        spot.type === 'card' &&
        source?.type === 'card' &&
        spot.zone === source.zone &&
        cards.includes(spot.card ?? ''),
    );
    const anchor =
      source?.type === 'cell' ? anchorAt(drawn.presentation, drawn.view, source.cell) : undefined;
    const ids = [anchor === undefined ? id : `cell:${anchor}`, ...along.map((spot) => spot.id)];
    return () => ids.flatMap((it) => movablePart(board.element, it, chooserOf(drawn.view)) ?? []);
  }

  private handlers(): PointerHandlers {
    return {
      tap: (id) => this.tap(id),
      inspect: (id) => this.inspect(id),
      canLift: (id) => this.play?.input.canLift(this.meanings(id)) ?? false,
      lift: (id) => this.lift(id),
      abandon: () => this.play?.cancel(),
      drop: (source, id) => {
        const result = this.play?.input.drop(this.meanings(source), this.meanings(id)) ?? {};
        this.wasDropped = result.chosen !== undefined;
        this.play?.take(result);
        this.redraw();
      },
    };
  }
}
