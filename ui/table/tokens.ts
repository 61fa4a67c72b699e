/** The pieces of input that actions are made of, and the spots of a picture that stand for them. */
import {
  pointNamed,
  type Action,
  type Data,
  type Seat,
  type Value,
  type ValueType,
} from '../../runtime/index.js';
import { isList } from '../scene/data.js';
import type { ActionPlan, ArgumentPlan, Presentation, ZonePlan } from '../scene/presentation.js';
import type { Choice, Spot } from '../scene/scene.js';
import type { Sight } from '../scene/stage.js';
import { faceIn, placeName } from '../scene/holdings.js';
import { placeIn } from '../narration/moment.js';
import { anchorAt } from '../scene/shapes.js';

/** An argument's value, a member of a subset, an action's name, or a place that no argument names. */
export interface Token {
  readonly sort: ValueType | 'name' | 'tray' | 'end' | 'die' | 'route' | 'placement';
  /** Null for an argument that is left out. */
  readonly value: Value;
  readonly argument?: string;
  /** For a card whose face lies in several zones, the one that is meant. */
  readonly zone?: string;
}

export interface Argument extends ArgumentPlan {
  /** Undefined if the action leaves it out. */
  readonly tokens?: readonly Token[];
}

export function keyOf({ sort, value, zone }: Token): string {
  return `${sort} ${value}${zone === undefined ? '' : ` ${zone}`}`;
}

export function isSame(a: Token, b: Token): boolean {
  return a.sort === b.sort && a.value === b.value && a.zone === b.zone;
}

export function planOf({ actions }: Presentation, { name }: Action): ActionPlan {
  return actions.find((plan) => plan.name === name) ?? { name, args: [] };
}

/** In the order of the spec. Where rules of one name give an argument different types, its value decides. */
export function argumentsOf(presentation: Presentation, action: Action): Argument[] {
  const { args } = planOf(presentation, action);
  return [...new Set(args.map(({ name }) => name))].map((name) => {
    const given = action.args[name] ?? undefined;
    const values = given === undefined ? undefined : [given].flat();
    const fits = ({ type, isSubset }: ArgumentPlan): boolean => {
      const named = type === 'cell' ? presentation.cells : type === 'card' ? presentation.cards : undefined;
      return (
        isSubset === Array.isArray(given) &&
        (!named ||
          (type === 'card' && placeIn(values?.[0]) !== undefined) ||
          named.some((it) => it.name === values?.[0]) ||
          (type === 'cell' && pointNamed(values?.[0]) !== undefined))
      );
    };
    const plans = args.filter((plan) => plan.name === name);
    const plan = (plans.length > 1 && plans.find(fits)) || plans[0];
    return { ...plan, tokens: values?.map((value) => ({ sort: plan.type, value, argument: name })) };
  });
}

/** Whether it is a free action between two cells or cards, such as a swap, by which a seat arranges its things. */
export function isArranging(presentation: Presentation, action: Action): boolean {
  if (!action.free) return false;
  const things = argumentsOf(presentation, action).flatMap(({ tokens = [] }) => tokens);
  return things.filter(({ sort }) => sort === 'cell' || sort === 'card').length > 1;
}

/** The action alone, without what an offer adds to it. */
export function bare({ name, args, free }: Action): Action {
  return free ? { name, args, free } : { name, args };
}

export function isSameAction(a: Action, b: Action): boolean {
  const keys = Object.keys({ ...a.args, ...b.args });
  return a.name === b.name && keys.every((key) => String(a.args[key]) === String(b.args[key]));
}

/** The seat whose pieces in hand and trays can be picked. */
export function chooserOf({ viewer, waiting, turn }: Sight): Seat {
  return typeof viewer === 'number' && (waiting.includes(viewer) || waiting.length === 0) ? viewer : turn;
}

interface Copy {
  readonly plan: ZonePlan;
  /** As `hand[0]`. */
  readonly zone: string;
  /** As `hand[0]:2`. */
  readonly places: readonly string[];
}

const knownCopies = new WeakMap<object, Map<Data, Copy[]>>();

/** The drawn zones in which a face can be seen. */
function copiesOf({ zones }: Presentation, view: Sight, face: Data): readonly Copy[] {
  let copies = knownCopies.get(view);
  if (!copies) {
    knownCopies.set(view, (copies = new Map<Data, Copy[]>()));
    for (const plan of zones.filter(({ style }) => style !== 'none')) {
      const data = view.zones[plan.name];
      const piles =
        !plan.perSeat && isList(data)
          ? [['', data] as const]
          : Object.entries(data ?? {}).map(([key, pile]) => [`[${key}]`, pile as Data] as const);
      for (const [key, pile] of piles) {
        const zone = plan.name + key;
        const cards = isList(pile) ? pile : [];
        for (const card of new Set(cards)) {
          if (typeof card !== 'string') continue;
          const places = cards.flatMap((other, index) => (other === card ? placeName(zone, index) : []));
          copies.set(card, [...(copies.get(card) ?? []), { plan, zone, places }]);
        }
      }
    }
  }
  return copies.get(face) ?? [];
}

export type Locate = (action: Action) => Argument[];

/** Actions name a card by its face. Where that lies in several zones, this says in which each argument means it. */
export function locator(presentation: Presentation, view: Sight, offers: readonly Action[]): Locate {
  const isOwn = ({ plan, zone }: Copy): boolean => plan.perSeat && zone.endsWith(`[${chooserOf(view)}]`);
  const byPlace = new Set(
    offers.flatMap(({ name, args }) =>
      Object.keys(args).flatMap((key) => (placeIn(args[key]) ? `${name} ${key} ${String(args[key])}` : [])),
    ),
  );
  return (action) =>
    argumentsOf(presentation, action).map((argument) => {
      const located = (token: Token): Token => {
        const all = token.sort === 'card' ? copiesOf(presentation, view, token.value) : [];
        if (all.length < 2) return token;
        // The face does not mean a copy that is offered by its place.
        const copies = all.filter(({ places }) =>
          places.some((place) => !byPlace.has(`${action.name} ${argument.name} ${place}`)),
        );
        const sources = (argument.zones ?? []).flatMap(({ name, isOthers = false }) => {
          const within = copies.filter(({ plan }) => plan.name === name);
          return within.find((copy) => isOwn(copy) !== isOthers) ?? within;
        });
        return { ...token, zone: (sources.at(0) ?? copies.find(isOwn) ?? copies.at(0) ?? all[0]).zone };
      };
      return { ...argument, tokens: argument.tokens?.map(located) };
    });
}

/** What pointing at a spot may mean, the likeliest first. A cell also stands for the cards and zones on it. */
export function meaningsOf(presentation: Presentation, view: Sight, spot: Spot): Token[] {
  switch (spot.type) {
    case 'cell':
      return [
        // Any cell of a piece with a shape stands for the whole.
        ...[...new Set([spot.cell, anchorAt(presentation, view, spot.cell) ?? spot.cell])].map(
          (value): Token => ({ sort: 'cell', value }),
        ),
        ...(spot.holds ?? []).flatMap((inner) => meaningsOf(presentation, view, inner)),
      ];
    case 'reserve':
      return spot.seat === chooserOf(view) ? [{ sort: 'kind', value: spot.kind }] : [];
    case 'zone':
      return [{ sort: 'zone', value: spot.zone }];
    case 'card': {
      const { card, zone } = spot;
      const where = copiesOf(presentation, view, card ?? null).length > 1 ? { zone } : {};
      const hasPlaces = presentation.actions.some(({ args }) => args.some(({ byPlace }) => byPlace));
      const place = hasPlaces ? [{ sort: 'card', value: placeName(zone, spot.index) } as const] : [];
      return [
        ...place,
        ...(card === undefined ? [] : [{ sort: 'card', value: card, ...where } as const]),
        { sort: 'zone', value: zone },
      ];
    }
    case 'tray':
      return [{ sort: 'tray', value: spot.tray }];
    case 'end':
      return [{ sort: 'end', value: spot.end }];
    case 'die':
      return [{ sort: 'die', value: spot.die }];
  }
}

export function choiceOf(tokens: readonly Token[]): Choice {
  const named = (sort: Token['sort']): string[] =>
    tokens
      .filter((token) => token.sort === sort && token.value !== null)
      .map(({ value, zone }) => (zone === undefined ? String(value) : faceIn(zone, String(value))));
  return {
    cells: named('cell'),
    cards: named('card'),
    zones: named('zone'),
    kinds: named('kind'),
    trays: named('tray'),
    ends: named('end'),
    dice: named('die'),
  };
}
