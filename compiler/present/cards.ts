/** How cards and zones are drawn, guessed from the decks where the look is silent. */
import { NAMED_COLOURS } from '../../runtime/scene/colours.js';
import {
  ZONE_STYLES,
  type CardPlan,
  type CardShape,
  type Presentation,
  type ZonePlan,
  type ZoneStyle,
} from '../../runtime/scene/presentation.js';
import { capitalised, spoken } from '../../runtime/scene/text.js';
import type { Context } from '../check/context.js';
import type { Zone } from '../check/model.js';
import { flagOf, get, scalarsOf, textOf } from '../check/nodes.js';
import type { Node } from '../read/tree.js';
import { mainValue, numberAt, scalarAt, type Look } from './look.js';
import { given } from './pieces.js';
import { labelOf } from './variables.js';

interface Face {
  readonly name: string;
  /** By attribute, leaving out those that this card lacks. */
  readonly values: ReadonlyMap<string, string>;
}

const HIGHEST_HALF = 18;
const SMALLEST_SET_OF_TILES = 100;
/** The indices of a standard pack, for ranks that are given as numbers or as `T`. */
const INDICES = new Map(Object.entries({ 1: 'A', T: '10', 11: 'J', 12: 'Q', 13: 'K', 14: 'A' }));
const isNumeral = (text: string): boolean => /^\d+$/.test(text);

function facesOf({ cards, names }: Context): Face[] {
  return names.card.flatMap((name, index) => {
    if (cards.faces[index + 1] !== index + 1) return [];
    const values = [...cards.attributes].flatMap(
      ([attribute, { type, values: byCard }]): [string, string][] => {
        const value = byCard[index + 1];
        if (type === 'symbol') return value === 0 ? [] : [[attribute, names.symbol[value - 1]]];
        // A card that lacks a number reads as 0, so its name tells whether it has one.
        return type === 'number' && (value !== 0 || name.split('-').includes('0'))
          ? [[attribute, String(value)]]
          : [];
      },
    );
    return [{ name, values: new Map(values) }];
  });
}

/** The numbers that a name is made of, if it is made of nothing else. */
function halvesOf({ name }: Face): number[] {
  const parts = name.split('-');
  return parts.length === 2 && parts.every(isNumeral) ? parts.map(Number) : [];
}

function guessShape(ctx: Context, faces: readonly Face[]): CardShape {
  const isDomino = (face: Face): boolean =>
    halvesOf(face).length === 2 && Math.max(...halvesOf(face)) <= HIGHEST_HALF;
  if (faces.length > 0 && faces.every(isDomino)) return 'domino';
  return ctx.names.card.length > SMALLEST_SET_OF_TILES &&
    ctx.names.card.some((name) => name.endsWith('#4')) &&
    faces.length < 50
    ? 'tile'
    : 'card';
}

function changesOf(look: Look, node: Node): Partial<CardPlan> {
  return given({
    art: look.gallery.named(scalarAt(node, 'art')),
    text: textOf(get(node, 'text')),
    caption: textOf(get(node, 'caption')),
    colour: look.colour(scalarAt(node, 'colour')),
  });
}

function planFace(
  look: Look,
  face: Face,
  shape: CardShape,
  changes: ReadonlyMap<string, Partial<CardPlan>>,
): CardPlan {
  const { name, values } = face;
  const { gallery } = look;
  if (shape === 'domino')
    return {
      name,
      text: name,
      pips: halvesOf(face).length > 0 ? halvesOf(face) : [...values.values()].map(Number).slice(0, 2),
    };
  // Attributes that the name leaves out, such as a card's points, are no part of its face.
  const inName = [...values].filter(([, value]) => name.toLowerCase().includes(value.toLowerCase()));
  const shown = new Map(inName.length > 0 ? inName : [['name', name]]);
  const suit = shown.get('suit') ?? (shown.size > 1 ? [...shown.values()].at(-1) : undefined);
  const sign =
    suit === undefined ? undefined : suit.length === 1 ? gallery.suitOf(suit) : gallery.suggestedBy(suit);
  const isStandard = shape === 'card' && sign !== undefined;
  const rank = [...shown.values()].find((value) => value !== suit) ?? suit ?? name;
  const isShort = [...rank].length <= 2;
  const text = (isStandard && INDICES.get(rank)) || (isShort ? rank : capitalised([...rank][0]));
  const written = Object.assign(
    {},
    ...[...values.values(), name].map((key) => changes.get(key)),
  ) as Partial<CardPlan>;
  const rest = [...shown.values()].filter((value) =>
    value === rank ? !isShort && !isStandard : value !== suit || (sign ?? written.art) === undefined,
  );
  const isCourt = isStandard && !isNumeral(text) && text !== 'A';
  return {
    name,
    text,
    pips: isNumeral(text) ? [Number(text)] : [],
    ...given({
      art: sign,
      figure:
        (isShort || shape === 'tile' ? undefined : gallery.suggestedBy(rank)) ??
        (isCourt ? gallery.suggestedBy(`court-${text}`) : undefined),
      caption: written.text === undefined && rest.length > 0 ? rest.map(spoken).join(' ') : undefined,
      colour: [...shown.values()].map((value) => NAMED_COLOURS.get(value)).find(Boolean),
    }),
    ...written,
  };
}

function guessStyle({ per, ordered, visible }: Zone, shape: CardShape): ZoneStyle {
  if (per === undefined && textOf(visible) === 'nobody') return 'pile';
  if (shape === 'domino' && per === undefined && ordered) return 'chain';
  if (shape !== 'card') return 'row';
  return per === undefined || per === 'seat' ? 'fan' : 'column';
}

function planZone(look: Look, zone: Zone, shape: CardShape, node: Node | undefined): ZonePlan {
  const written = scalarsOf(mainValue(node, 'as')).at(0);
  const style =
    written && look.knows('style of zone', written, ZONE_STYLES)
      ? (written.text as ZoneStyle)
      : guessStyle(zone, shape);
  return {
    name: zone.name,
    label: textOf(get(node, 'label')) ?? labelOf(zone.name),
    style,
    perSeat: zone.per === 'seat',
    small: flagOf(get(node, 'small')) ?? false,
    row: numberAt(node, 'row') ?? (style === 'column' || style === 'chain' ? 2 : 1),
  };
}

export function planCards(look: Look): Pick<Presentation, 'cards' | 'cardShape' | 'zones'> {
  const { ctx, root } = look;
  const faces = facesOf(ctx);
  const cardShape =
    (textOf(get(get(root, 'cards'), 'shape')) as CardShape | undefined) ?? guessShape(ctx, faces);
  const keys = [...new Set(faces.flatMap(({ name, values }) => [name, ...values.values()]))];
  const entries = look.entries(get(get(root, 'cards'), 'faces'), "card or attribute's value", keys);
  const changes = new Map([...entries].map(([key, node]) => [key, changesOf(look, node)]));
  const zones = look.entries(
    get(root, 'zones'),
    'zone',
    ctx.cards.zones.map(({ name }) => name),
  );
  return {
    cardShape,
    cards: faces.map((face) => planFace(look, face, cardShape, changes)),
    zones: ctx.cards.zones.map((zone) => planZone(look, zone, cardShape, zones.get(zone.name))),
  };
}
