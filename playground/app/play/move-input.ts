/** What a person is in the middle of: the picks so far, and the move that waits to be confirmed. */
import { batch, computed, signal } from '@preact/signals';
import { sceneOf, spotsOf, type Choice, type Spot } from '../../../ui/index.js';
import { messageOf } from '../../protocol.js';
import * as picker from '../../table/picking.js';
import type { Offer, Picking, Token } from '../../table/picking.js';
import type { Refusal } from '../../table/service.js';
import { preference } from '../browser.js';
import type { Bots } from './bots.js';
import type { GameStore, Shown } from './game-store.js';

/** Before the first pick, cells are marked only if they are this few, or if one tap plays there. */
const FEW_SOURCES = 4;

export interface Proposal {
  /** The text of one action, or of several that make a turn. */
  readonly actions: readonly string[];
  readonly warning?: string;
  readonly isHint?: boolean;
}

interface Progress {
  readonly start: Picking;
  readonly picking: Picking;
  readonly proposal?: Proposal;
}

/** A cell also stands for the cards and zones on it. If `id` is that of a card which an action names, it comes first. */
export function meaningsOf(spot: Spot, shown: Shown, id = spot.id): Token[] {
  const { actor, offers } = shown;
  const isOffered = (token: Token): boolean =>
    offers.some(({ args }) => args.some(({ tokens }) => tokens.some((it) => picker.isSame(it, token))));
  switch (spot.type) {
    case 'cell': {
      const held = (spot.holds ?? []).filter((inner) => id === spot.id || id === inner.id);
      const meanings = held.flatMap((inner) => meaningsOf(inner, shown));
      const first = id === spot.id ? [] : meanings.filter(isOffered);
      return [...first, { sort: 'cell', value: spot.cell }, ...meanings];
    }
    case 'reserve':
      return spot.seat === actor ? [{ sort: 'kind', value: spot.kind }] : [];
    case 'zone':
      return [{ sort: 'zone', value: spot.zone }];
    case 'card':
      return [
        ...(spot.card ? [{ sort: 'card', value: spot.card } as const] : []),
        { sort: 'zone', value: spot.zone },
      ];
  }
}

function choiceOf(tokens: readonly Token[]): Choice {
  const named = (sort: Token['sort']): string[] =>
    tokens.filter((token) => token.sort === sort).map(({ value }) => String(value));
  return { cells: named('cell'), cards: named('card'), zones: named('zone'), kinds: named('kind') };
}

function openingOf(shown: Shown): Picking {
  const spots = shown.offers.length > 0 ? spotsOf(sceneOf(shown.bundle.presentation, shown.view)) : [];
  const drawn = new Set(spots.flatMap((spot) => meaningsOf(spot, shown)).map(picker.keyOf));
  // A cell that the layout leaves out is drawn once it is a target.
  const hasBoard = spots.some(({ type }) => type === 'cell');
  return picker.startPicking(shown.offers, (token) =>
    token.sort === 'cell' ? hasBoard : drawn.has(picker.keyOf(token)),
  );
}

export class MoveInput {
  readonly confirms = preference('confirm moves');
  readonly isAdvising = signal(false);
  private readonly touched = signal<Progress | undefined>(undefined);

  /** Another seat's input may arrive in the middle of a pick, and leave this as it is. */
  private readonly question = computed(() => {
    const { bundle, state, actor, offers } = this.gameStore.shown.value ?? {};
    return JSON.stringify([bundle?.key, state?.round, actor, offers]);
  });

  private readonly start = computed((): Picking => {
    const shown = this.question.value && this.gameStore.shown.peek();
    return shown ? openingOf(shown) : { picked: [], candidates: [] };
  });

  /** A new question forgets the picks. */
  readonly progress = computed((): Progress => {
    const start = this.start.value;
    return this.touched.value?.start === start ? this.touched.value : { start, picking: start };
  });

  readonly marks = computed((): { selected: Choice; targets: Choice } => {
    const { picking, proposal } = this.progress.value;
    const { offers = [], bundle } = this.gameStore.shown.value ?? {};
    if (proposal) {
      const { args = [], gesture = [] } = offers.find(({ text }) => text === proposal.actions[0]) ?? {};
      return { selected: choiceOf([...args.flatMap(({ tokens }) => tokens), ...gesture]), targets: {} };
    }
    const marked = picker.withForcedSource(picking) ?? picking;
    const options = picker.optionsOf(marked).filter(({ isPointed }) => isPointed);
    const cells = bundle?.presentation.cells ?? [];
    const isWorthMarking = ({ token, offers: [offer] }: picker.Option): boolean => {
      if (token.sort !== 'cell' || marked.picked.length > 0 || options.length <= FEW_SOURCES) return true;
      if (cells.some(({ name, shape }) => name === token.value && shape === 'absent')) return true;
      const isOneTap = offer.args.filter(({ tokens }) => tokens[0]?.sort === 'cell').length < 2;
      return isOneTap && options.length <= cells.length / 2;
    };
    return {
      selected: choiceOf(marked.picked),
      targets: choiceOf(options.filter(isWorthMarking).map(({ token }) => token)),
    };
  });

  /** The keys of all that pointing at would go on with an action. */
  readonly pointable = computed(() => {
    const { picking, proposal } = this.progress.value;
    const bases = proposal ? [] : [picking, picker.withForcedSource(picking) ?? []].flat();
    const options = bases.flatMap(picker.optionsOf).filter(({ isPointed }) => isPointed);
    return new Set(options.map(({ token }) => picker.keyOf(token)));
  });

  constructor(
    private readonly gameStore: GameStore,
    private readonly bots: Bots,
  ) {}

  canBegin(meanings: readonly Token[]): boolean {
    return meanings.some((token) => picker.pick(this.start.value, token));
  }

  point(meanings: readonly Token[]): void {
    const { start, picking, proposal } = this.progress.value;
    const next = picker.point(start, proposal ? start : picking, meanings);
    if (next) this.advance(next);
    else
      void this.explain([...(picker.withForcedSource(picking) ?? picking).picked, ...meanings.slice(0, 1)]);
  }

  /** Takes a thing up to drag it. Nothing is played until it is put down. */
  lift(meanings: readonly Token[]): boolean {
    const { start } = this.progress.value;
    const picking = meanings.map((token) => picker.pick(start, token)).find(Boolean);
    const decided = picking && picker.decidedOffer(picking);
    // Where one tap plays and nothing travels, a slip of the hand is still that tap.
    if (!picking || (decided && !decided.gesture?.length)) return false;
    this.touched.value = { start, picking };
    return true;
  }

  drop(meanings: readonly Token[]): void {
    const { picking } = this.progress.value;
    const decided = picker.decidedOffer(picking);
    const next = meanings.map((token) => picker.pick(picking, token)).find(Boolean);
    const isWhereItGoes = decided?.gesture?.some((token) =>
      meanings.some((other) => picker.isSame(token, other)),
    );
    if (next || isWhereItGoes || (decided && picking.picked[0].sort === 'card' && meanings.length === 0))
      return this.advance(next ?? picking);
    const isBack = meanings.some((token) => picker.isSame(token, picking.picked[0]));
    if (!isBack && meanings.length > 0) void this.explain([...picking.picked, meanings[0]]);
    else if (decided) this.clear();
  }

  clear(): void {
    batch(() => {
      this.touched.value = undefined;
      this.gameStore.notice.value = undefined;
    });
  }

  /** Plays an offer that the player has named in full. */
  choose({ text, action }: Offer): void {
    void (action.free ? this.listPseudoLegal([text]) : this.submit([text]));
  }

  commit(actions: readonly string[]): void {
    const shown = this.gameStore.current.value;
    const seat = shown?.actor;
    if (!shown || seat === undefined) return;
    this.clear();
    this.gameStore.play(shown, ...actions.map((action) => ({ seat, action })));
  }

  /** Says whether the text was taken. */
  async type(text: string): Promise<boolean> {
    const shown = await this.gameStore.settled();
    if (shown?.actor === undefined) return false;
    const read = await this.gameStore.ask('read', shown.state, shown.actor, text);
    if (!Array.isArray(read)) {
      if (read) void this.refuse(shown, read);
      return false;
    }
    await this.submit(read);
    return true;
  }

  async hint(): Promise<void> {
    const shown = this.gameStore.current.value;
    if (shown?.actor === undefined || this.isAdvising.value) return;
    this.isAdvising.value = true;
    try {
      const action = await this.bots.hint(shown, shown.actor);
      if (this.gameStore.current.value === shown) await this.listPseudoLegal([action], true);
    } catch (error) {
      this.gameStore.notice.value = { text: `There is no hint. ${messageOf(error)}` };
    } finally {
      this.isAdvising.value = false;
    }
  }

  private advance(picking: Picking): void {
    const decided = picker.decidedOffer(picking);
    batch(() => {
      this.gameStore.notice.value = undefined;
      this.touched.value = { start: this.start.value, picking };
      if (decided) this.choose(decided);
    });
  }

  /** Plays at once, unless the player or the spec asks for confirmation. */
  private async submit(actions: readonly string[]): Promise<void> {
    const shown = this.gameStore.current.value;
    const start = this.start.value;
    if (this.confirms.value) return this.listPseudoLegal(actions);
    if (!shown?.hasWarnings || shown.actor === undefined) return this.commit(actions);
    const isWarned = await this.gameStore.ask('isWarned', shown.state, shown.actor, ...actions);
    if (this.start.value !== start) return;
    // A warning that failed holds the move too, so that its error stays in view.
    if (isWarned === false) this.commit(actions);
    else await this.listPseudoLegal(actions);
  }

  private async listPseudoLegal(actions: readonly string[], isHint = false): Promise<void> {
    const shown = this.gameStore.current.value;
    const start = this.start.value;
    if (shown?.actor === undefined) return;
    const warning = await this.gameStore.ask('warning', shown.state, shown.actor, ...actions);
    this.touched.value = { start, picking: start, proposal: { actions, warning, isHint } };
  }

  private async explain(tokens: readonly Token[]): Promise<void> {
    const shown = this.gameStore.current.value;
    const isSubset = this.progress.value.picking.candidates.some(({ offer }) =>
      offer.args.some((it) => it.isSubset),
    );
    if (!isSubset) this.clear();
    if (shown?.actor === undefined || tokens.length === 0 || !shown.awaited.includes(shown.actor)) return;
    const refusal = await this.gameStore.ask('refusal', shown.state, shown.actor, tokens);
    if (refusal) await this.refuse(shown, refusal);
  }

  private async refuse(
    { state, actor, gameRecord }: Shown,
    { reason: text, action }: Refusal,
  ): Promise<void> {
    const { notice, host } = this.gameStore;
    if (this.gameStore.gameRecord.value !== gameRecord) return;
    const said = (notice.value = { text });
    const blame =
      action && actor !== undefined && (await host.blame?.(state, actor, action).catch(() => null));
    if (blame && notice.value === said) notice.value = { text, blame };
  }
}
