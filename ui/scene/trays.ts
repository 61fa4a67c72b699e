/** The counters that a seat has off the board. */
import type { Seat } from '../../runtime/index.js';
import { placeOf, type Heap } from './heaps.js';
import type { VariablePlan } from './presentation.js';
import type { Stage } from './stage.js';

export interface Tray {
  /** As `Choice.trays` names it. */
  readonly name: string;
  readonly label: string;
  readonly count: number;
  readonly art?: string;
}

/** A seat's one marker, such as that of a claimed cell, is no counter that waits to enter. */
export function canWait({ axes, route, isSet }: VariablePlan): boolean {
  return !isSet && (route !== undefined || axes.length > 1);
}

/** A route's finish is there from the start, so that a counter can be put in it. */
export function traysOf(stage: Stage, seat: Seat, heaps: readonly Heap[]): Tray[] {
  const counted = stage
    .styled('text')
    .flatMap(({ plan: { name, label, art }, seat: owner, keys, value }) =>
      owner === seat && art !== undefined && typeof value === 'number'
        ? [{ name: [seat, name, ...keys].join(':'), label, count: Math.max(0, value), art }]
        : [],
    );
  const outside = heaps.filter((heap) => heap.seat === seat && heap.cell === undefined && canWait(heap.plan));
  const finishing = stage
    .styled('stack', 'counter')
    .find(
      (reading) =>
        reading.seat === seat &&
        reading.plan.route !== undefined &&
        (reading.plan.style === 'counter' || placeOf(stage, reading).isPast),
    );
  const trayOf = (label: string, isPast: boolean, plan?: VariablePlan): Tray[] => {
    const held = outside.filter((heap) => heap.isPast === isPast);
    const count = held.reduce((sum, heap) => sum + (heap.count ?? 0), 0);
    const drawn = held.at(0)?.plan ?? plan;
    return drawn ? [{ name: `${seat}:${label.toLowerCase()}`, label, count, art: drawn.art }] : [];
  };
  return [...counted, ...trayOf('Finished', true, finishing?.plan), ...trayOf('Waiting', false)];
}
