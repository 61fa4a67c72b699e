/** Counters that variables put on the board, or beside a seat. */
import type { Seat } from '../../runtime/index.js';
import { isHidden, isList, own } from './data.js';
import type { VariablePlan } from './presentation.js';
import type { Reading, Stage } from './stage.js';

export interface Heap {
  readonly plan: VariablePlan;
  readonly seat?: Seat;
  /** Missing if it is off the board. */
  readonly cell?: string;
  /** Whether it has passed the end of its route. */
  readonly isPast: boolean;
  /** Null if the view hides it. */
  readonly count: number | null;
}

export function placeOf(
  stage: Stage,
  { plan, seat, cell, keys, value }: Reading,
): Pick<Heap, 'cell' | 'isPast'> {
  const route = plan.route === undefined ? undefined : own(stage.seating.routes, plan.route)?.[seat ?? 0];
  if (cell !== undefined) return { cell, isPast: false };
  if (!route) return { cell: typeof value === 'string' ? value : undefined, isPast: false };
  const step = Number(plan.style === 'counter' ? value : keys[0]) - plan.first;
  return { cell: route[step], isPast: step >= route.length };
}

/** A set of cells is read as one counter for each of them. */
function membersOf(reading: Reading): Reading[] {
  const { value } = reading;
  return isList(value) ? value.map((member) => ({ ...reading, value: member as string })) : [reading];
}

export function heapsOf(stage: Stage): Heap[] {
  const heaps = new Map<string, Heap>();
  for (const reading of stage.styled('seeds', 'stack', 'figure', 'counter', 'dice').flatMap(membersOf)) {
    const { plan, seat, cell, value } = reading;
    if (plan.style === 'dice' ? cell === undefined : plan.style === 'counter' && isHidden(value)) continue;
    const place = placeOf(stage, reading);
    const key = JSON.stringify([plan.name, seat, place]);
    const more = plan.style === 'counter' ? 1 : Number(value);
    const count = isHidden(value) ? null : (heaps.get(key)?.count ?? 0) + more;
    const isDrawn = plan.style === 'figure' ? (count ?? 0) >= 0 : count !== 0 || plan.style === 'seeds';
    if (isDrawn) heaps.set(key, { plan, seat, ...place, count });
  }
  return [...heaps.values()];
}

export function describeHeap(stage: Stage, { plan, seat, count }: Heap): string {
  const owner = seat === undefined ? '' : `${stage.nameOf(seat)} `;
  if (plan.isSet) return `${owner}${plan.label.toLowerCase()}`;
  const noun = plan.style === 'counter' || plan.route !== undefined ? 'counters' : plan.label.toLowerCase();
  return `${owner}${noun} ${count ?? 'hidden'}`;
}
