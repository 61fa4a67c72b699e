/** Sends what a player chose, what is left of a gesture of several actions, and a pass that is the only choice. */
import type { Action, View } from '../../../runtime/index.js';
import type { Offer } from '../offers.js';
import { bare, isSameAction } from '../tokens.js';
import type { Emit, TableProperties } from './properties.js';

/** About as long as a person takes over a choice, so that the wait does not tell the others that there was none. */
const PASS_DELAY = [800, 2400] as const;

export class Sender {
  private queue:
    | { readonly viewer: View['viewer']; readonly round: number; readonly actions: readonly Action[] }
    | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly emit: Emit) {}

  send({ viewer, round }: View, [action, ...rest]: readonly Action[], confirmed: boolean): void {
    this.stop();
    this.queue = rest.length > 0 ? { viewer, round, actions: rest } : undefined;
    if (!this.emit('action', { action: bare(action), rest, confirmed })) this.queue = undefined;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Call it when the seat is asked something new. */
  onQuestion(
    view: View,
    offers: readonly Offer[],
    passDelay: TableProperties['passDelay'] = PASS_DELAY,
  ): void {
    const { queue } = this;
    const choices = offers.filter(({ free }) => !free);
    this.stop();
    // A host may take the actions away while it waits for its server.
    if (choices.length === 0 && view.round <= (queue?.round ?? 0) + 1) return;
    this.queue = undefined;
    const isNext = queue?.viewer === view.viewer && view.round === queue.round + 1;
    const [only] = choices;
    if (isNext && choices.some((offer) => isSameAction(offer, queue.actions[0]))) {
      this.timer = setTimeout(() => this.send(view, queue.actions, true));
    } else if (passDelay && view.waiting.length > 1 && choices.length === 1) {
      if (Object.keys(only.args).length > 0 || only.warning) return;
      const [least, most] = passDelay;
      this.timer = setTimeout(() => this.send(view, [only], true), least + Math.random() * (most - least));
    }
  }
}
