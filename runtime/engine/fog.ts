/** On a board with hidden cells, a seat learns of a piece's doings only where it could watch. */
import type { StoredEvent } from '../contract.js';
import { PUBLIC, stored } from './events.js';
import { frozenCopy } from './json.js';
import { seesCell } from './view.js';
import type { Workbench } from './workbench.js';

/** By cell from 0, the seats that see it. */
type Sight = readonly number[];

/** Undefined if every cell is always seen. */
export function sightOf(bench: Workbench): Sight | undefined {
  const { p, model } = bench;
  if (model.blueprint.fog === undefined) return undefined;
  const seats = model.seats(p);
  return model.blueprint.names.cell.map((_, i) =>
    seats.reduce((mask, seat) => (seesCell(bench, seat, i + 1) ? mask | (1 << seat) : mask), 0),
  );
}

/** A piece is seen to leave by those who saw its cell before the round, and to arrive by those who see it afterwards. */
export function veil(
  bench: Workbench,
  events: readonly StoredEvent[],
  before: Sight | undefined,
): readonly StoredEvent[] {
  const after = sightOf(bench);
  if (!before || !after) return events;
  const { p, model } = bench;
  const everyone = 2 ** model.seatCount(p) - 1;
  const veiled = events.map((entry) => {
    const { event } = entry;
    const watchers = (sight: Sight, field: string): number =>
      sight[model.idOf('cell', event[field]) - 1] | (1 << (event.seat as number));
    const fit = (mask: number): number => (mask === everyone ? PUBLIC : mask);
    switch (event.type) {
      case 'move': {
        const [from, to] = [watchers(before, 'from'), watchers(after, 'to')];
        return stored(event, fit(from | to), [
          ['from', fit(from)],
          ['to', fit(to)],
        ]);
      }
      case 'put':
        return stored(event, fit(watchers(after, 'at')), []);
      case 'capture':
      case 'remove':
        return stored(event, fit(watchers(before, 'at')), []);
      default:
        return entry;
    }
  });
  return frozenCopy(veiled);
}
