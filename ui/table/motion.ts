/** What moved in a round, by spot. */
import type { Event, Seat } from '../../runtime/index.js';
import type { Presentation } from '../scene/presentation.js';
import type { Spot } from '../scene/scene.js';
import type { Sight } from '../scene/stage.js';
import { countsOf, richerPlaces } from './gestures.js';

/** With no `from` the thing appears, and with no `to` it goes. `from` is a spot of the picture before. */
export interface Motion {
  readonly from?: string;
  readonly to?: string;
  readonly owner?: Seat;
}

export interface Picture {
  readonly view: Sight;
  readonly spots: readonly Spot[];
}

/** A piece that moves several times goes from its first cell to its last. */
function pieceMotions(events: readonly Event[]): Motion[] {
  const motions: Motion[] = [];
  for (const { type, from, to, at } of events) {
    if (type === 'capture' || type === 'remove') motions.push({ from: `cell:${at}` });
    if (type === 'put') motions.push({ to: `cell:${at}` });
    // These all move at once, so none goes on from where another has arrived.
    if (type === 'carried_along') motions.push({ from: `cell:${from}`, to: `cell:${to}` });
    if (type !== 'move') continue;
    const index = motions.findIndex((motion) => motion.from && motion.to === `cell:${from}`);
    const [earlier] = index < 0 ? [] : motions.splice(index, 1);
    motions.push({ from: earlier?.from ?? `cell:${from}`, to: `cell:${to}` });
  }
  return motions;
}

function cardMotions(events: readonly Event[], before: Picture, after: Picture): Motion[] {
  const finder = ({ spots }: Picture): ((zone: unknown, card: unknown) => string | undefined) => {
    const all = spots.flatMap((spot) => (spot.type === 'cell' ? (spot.holds ?? []) : spot));
    const used = new Set<Spot>();
    return (zone, card) => {
      const here = all.filter((spot) => 'zone' in spot && spot.zone === zone);
      const free = here.filter((spot) => spot.type === 'card' && !used.has(spot));
      const spot = free.findLast((it) => 'card' in it && it.card === card) ?? free.at(-1) ?? here.at(0);
      if (spot) used.add(spot);
      return spot?.id;
    };
  };
  const [source, target] = [finder(before), finder(after)];
  return events
    .filter(({ type }) => type === 'card')
    .map(({ card, from, to }) => ({ from: source(from, card), to: target(to, card) }))
    .filter(({ to }) => to?.startsWith('card:'));
}

/** Counters have no events of their own, so each seat's are counted before and after. */
function counterMotions(presentation: Presentation, before: Sight, after: Sight): Motion[] {
  return [...after.names.keys()].flatMap((owner) => {
    const [had, has] = [before, after].map((view) => countsOf(presentation, { ...view, board: {} }, owner));
    const [left, reached] = [richerPlaces(had, has), richerPlaces(has, had)].map((places) =>
      places.map(({ sort, value }) => `${sort}:${value}`),
    );
    return reached.map((to, index) => ({ from: left.at(index) ?? left.at(0), to, owner }));
  });
}

export function motionsOf(
  presentation: Presentation,
  events: readonly Event[],
  before: Picture,
  after: Picture,
): Motion[] {
  return [
    ...pieceMotions(events),
    ...cardMotions(events, before, after),
    ...counterMotions(presentation, before.view, after.view),
  ];
}
