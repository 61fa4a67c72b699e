/** Reads a view's `shown`. */
import type { Seat, ShownInfo, View } from '../../runtime/index.js';
import { own } from './data.js';
import type { Presentation } from './presentation.js';

type Showing = Pick<View, 'shown'>;

export interface Shown {
  readonly name: string;
  readonly seat: Seat;
  readonly cells: readonly string[];
  /** One for each of the cells, or else the entry's only number. */
  readonly numbers: readonly number[];
}

export function shownOf({ shown }: Presentation, view: Showing, wanted: ShownInfo['sort']): Shown[] {
  return shown
    .filter(({ sort }) => sort === wanted)
    .flatMap(({ name }) =>
      (own(view.shown, name) ?? []).map((value, seat): Shown => {
        if (typeof value === 'number') return { name, seat, cells: [], numbers: [value] };
        if (wanted !== 'figures') return { name, seat, cells: value as readonly string[], numbers: [] };
        return { name, seat, cells: Object.keys(value), numbers: Object.values(value) as number[] };
      }),
    );
}

export function alarmsOf(presentation: Presentation, view: Showing): Shown[] {
  return shownOf(presentation, view, 'alarm').filter(({ cells }) => cells.length > 0);
}
