/** On a board with hidden cells, a seat learns of a piece's doings only where it could watch. */
import { SPECTATOR, type StoredEvent } from '../contract.js';
import { PUBLIC, stored } from '../api/events.js';
import { frozenCopy } from '../state/json.js';
import { seesCell } from './sight.js';
import type { EventFilter } from '../api/parts.js';
import type { StateCache } from '../state/state-cache.js';

/** By cell from 0, the seats that see it, or `PUBLIC`. */
type Sight = readonly number[];

/** Call it before a round, and the result on that round's events. Undefined if every cell is always seen. */
export function eventFilterFor(cache: StateCache): EventFilter | undefined {
  if (cache.model.descriptor.fog === undefined) return undefined;
  const before = sightOf(cache);
  return (events) => eventFilter(cache, events, before);
}

function sightOf(cache: StateCache): Sight {
  const { p, model } = cache;
  const seats = model.seats(p);
  return model.descriptor.names.cell.map((_, i) =>
    seesCell(cache, SPECTATOR, i + 1)
      ? PUBLIC
      : seats.reduce((mask, seat) => (seesCell(cache, seat, i + 1) ? mask | (1 << seat) : mask), 0),
  );
}

/** A piece is seen to leave by those who saw its cell before the round, and to arrive by those who see it afterwards. */
function eventFilter(
  cache: StateCache,
  events: readonly StoredEvent[],
  before: Sight,
): readonly StoredEvent[] {
  const after = sightOf(cache);
  const { model } = cache;
  const filtered = events.map((entry) => {
    const { event, seenBy = PUBLIC, fieldsSeenBy = {} } = entry;
    const narrowed = (audience: number, fields: [string, number][] = []): StoredEvent =>
      stored(event, audience & seenBy, [...Object.entries(fieldsSeenBy), ...fields]);
    const watchers = (sight: Sight, field: string): number =>
      sight[model.idOf('cell', event[field]) - 1] | (1 << (event.seat as number));
    switch (event.type) {
      case 'move': {
        const [from, to] = [watchers(before, 'from'), watchers(after, 'to')];
        return narrowed(from | to, [
          ['from', from],
          ['to', to],
        ]);
      }
      case 'put':
        return narrowed(watchers(after, 'at'));
      case 'capture':
      case 'remove':
        return narrowed(watchers(before, 'at'));
      default:
        return entry;
    }
  });
  return frozenCopy(filtered);
}
