import type { Event, View } from '../../runtime/index.js';

/** Remembers what a viewer has been told since its own last action, since a table is given one round at a time. */
export class RecentEvents {
  private last: { readonly view: View; readonly events: readonly Event[] } | undefined;
  private earlier: readonly Event[] = [];

  /** Notes a round, and gives the cards' moves in those before it. */
  before(view: View, events: readonly Event[] = []): readonly Event[] {
    const { last } = this;
    if (last?.view.viewer !== view.viewer || view.round < last.view.round) this.earlier = [];
    else if (view.round > last.view.round) {
      const hasActed = events.some(({ type, seat }) => type === 'action' && seat === view.viewer);
      const isDealt = events.some(({ type }) => type === 'shuffle');
      const moves = last.events.filter(({ type }) => type === 'card');
      this.earlier =
        hasActed || isDealt || typeof view.viewer !== 'number' ? [] : [...this.earlier, ...moves];
    }
    this.last = { view, events };
    return this.earlier;
  }
}
