/** Takes a move from the table, the text field or a hint, and plays it or holds it for confirmation. */
import { computed, signal } from '@preact/signals';
import type { Action } from '../../../runtime/index.js';
import { actionLabel, actionText, type TableRefusal } from '../../../ui/index.js';
import type { ChosenAction, Proposal } from '../../../ui/table/element/index.js';
import { messageOf } from '../../protocol.js';
import type { Refusal } from '../../table/service.js';
import { preference } from '../browser.js';
import type { Bots } from './bots.js';
import type { GameStore, Shown } from './game-store.js';

export class MoveInput {
  readonly confirms = preference('confirm moves');
  readonly isAdvising = signal(false);
  private readonly held = signal<{ question: string; proposal: Proposal } | undefined>(undefined);

  /** Another seat's input may arrive while a move is held, and leave this as it is. */
  private readonly question = computed(() => {
    const { bundle, state, actor, offers } = this.gameStore.shown.value ?? {};
    return JSON.stringify([bundle?.key, state?.round, actor, offers]);
  });

  readonly proposal = computed(() => {
    const held = this.held.value;
    return held?.question === this.question.value ? held.proposal : undefined;
  });

  constructor(
    private readonly gameStore: GameStore,
    private readonly bots: Bots,
  ) {}

  clear(): void {
    this.held.value = this.gameStore.notice.value = undefined;
  }

  take({ action, rest, confirmed }: ChosenAction): void {
    if (confirmed) void this.commit([action, ...rest]);
    else void this.submit([action, ...rest]);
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
      const text = await this.bots.hint(shown, shown.actor);
      const read = await this.gameStore.ask('read', shown.state, shown.actor, text);
      if (this.gameStore.current.value === shown && Array.isArray(read)) await this.propose(read, 'Hint: ');
    } catch (error) {
      this.gameStore.notice.value = { text: `There is no hint. ${messageOf(error)}` };
    } finally {
      this.isAdvising.value = false;
    }
  }

  /** Asks the rules why some picks fit no action. */
  async explain(refused: TableRefusal): Promise<void> {
    const shown = this.gameStore.current.value;
    if (shown?.actor === undefined || !shown.awaited.includes(shown.actor)) return;
    const refusal = await this.gameStore.ask('refusal', shown.state, shown.actor, refused);
    if (refusal) await this.refuse(shown, refusal);
  }

  /** Another seat's sealed input may be on its way, and the move then follows it. */
  private async commit(actions: readonly Action[]): Promise<void> {
    const question = this.question.value;
    let shown = this.gameStore.current.value;
    while (!shown && this.gameStore.fault.value === undefined) shown = await this.gameStore.settled();
    const seat = shown?.actor;
    if (!shown || seat === undefined || question !== this.question.value) return;
    this.clear();
    this.gameStore.play(shown, ...actions.map((action) => ({ seat, action: actionText(action) })));
  }

  /** Plays at once, unless the player or the spec asks for confirmation. */
  private async submit(actions: readonly Action[]): Promise<void> {
    const shown = this.gameStore.shown.value;
    const question = this.question.value;
    if (this.confirms.value) return this.propose(actions);
    if (!shown?.hasWarnings || shown.actor === undefined) return this.commit(actions);
    const isWarned = await this.gameStore.ask(
      'isWarned',
      shown.state,
      shown.actor,
      ...actions.map(actionText),
    );
    if (this.question.value !== question) return;
    // A warning that failed holds the move too, so that its error stays in view.
    await (isWarned === false ? this.commit(actions) : this.propose(actions));
  }

  private async propose(actions: readonly Action[], heading = ''): Promise<void> {
    const shown = this.gameStore.shown.value;
    const question = this.question.value;
    if (shown?.actor === undefined) return;
    const warning = await this.gameStore.ask('warning', shown.state, shown.actor, ...actions.map(actionText));
    const label = heading + actionLabel(shown.bundle.presentation, shown.view, actions);
    this.held.value = { question, proposal: { actions, warning, label } };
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
