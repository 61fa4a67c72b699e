/**
 * The ways to enter each action. What can be pointed at comes first, then the action's name, then its other
 * arguments.
 */
import type { Action } from '../../runtime/index.js';
import type { Presentation } from '../scene/presentation.js';
import type { Gesture } from './gestures.js';
import type { Offer } from './offers.js';
import type { Part, Way } from './picking.js';
import {
  bare,
  chooserOf,
  isSame,
  keyOf,
  locator,
  type Locate,
  planOf,
  type Argument,
  type Token,
} from './tokens.js';
import { placementToken, slidCells, tileToken } from './placing.js';
import type { Sight } from '../scene/stage.js';
import { isList, own } from '../scene/data.js';

/** Whether the picture has a place for a token. */
export type IsShown = (token: Token) => boolean;

const pointed = (token: Token, isNeeded: boolean): Part => ({ tokens: [token], isPointed: true, isNeeded });
const pressed = (token: Token): Part => ({ tokens: [token], isPointed: false, isNeeded: false });

/** The look has the last word. */
function gestureWithLook(presentation: Presentation, offer: Offer, seat: number): Gesture {
  const { from, to, dice } = planOf(presentation, offer);
  const placeOf = (name: string | null): Token | undefined => {
    const zone = presentation.zones.find((plan) => plan.name === name);
    if (name === null) return undefined;
    return zone
      ? { sort: 'zone', value: zone.perSeat ? `${name}[${seat}]` : name }
      : { sort: 'cell', value: name };
  };
  return {
    ...offer.gesture,
    ...(from !== undefined && { from: placeOf(from), continuations: [] }),
    ...(to !== undefined && { to: placeOf(to), alsoTo: [], continuations: [] }),
    ...(dice !== undefined && { dice: dice ?? undefined }),
  };
}

function partsOf(args: readonly Argument[], { dice }: Gesture, isShown: IsShown): Part[] {
  const cells = args.filter(({ type, tokens }) => type === 'cell' && tokens).length;
  const asDie = (token: Token): Token => {
    const die: Token = { ...token, sort: 'die', value: `${dice}:${token.value}` };
    return dice !== undefined && token.sort === 'number' && isShown(die) ? die : token;
  };
  return args.flatMap(({ name, type, isSubset, tokens: given }): Part[] => {
    if (!given) return [pressed({ sort: type, value: null, argument: name })];
    const tokens = given.map(asDie);
    // A kind that follows two cells is what the piece becomes, and is no piece in hand.
    const isPointed = tokens.every(isShown) && !(type === 'kind' && cells > 1);
    return tokens.length > 0 ? [{ tokens, isPointed, isNeeded: isPointed || isSubset, isSubset }] : [];
  });
}

/** The arguments that tell look-alikes apart are one choice, which an action without them takes part in too. */
function routePart(args: readonly Argument[]): Part[] {
  const words = args.flatMap(({ tokens = [] }) => tokens.map(({ value }) => value));
  return args.length > 0 ? [pressed({ sort: 'route', value: words.join(' '), argument: 'route' })] : [];
}

/** An action that lays or slides a shape takes its arguments in their order, with the whole placement as one. */
function placingWay(
  presentation: Presentation,
  view: Sight,
  offer: Offer,
  isShown: IsShown,
  locate: Locate,
): Way | undefined {
  if (presentation.anchorField === undefined) return undefined;
  const { from, to } = offer.args;
  const slid =
    typeof from === 'string' && typeof to === 'string' ? slidCells(presentation, view, from, to) : undefined;
  const args = locate(offer);
  const placementOf = ({ name, tokens, isPlacement }: Argument): Token | undefined => {
    const cells = isPlacement ? tokens?.map(({ value }) => String(value)) : name === 'to' ? slid : undefined;
    return cells && placementToken(cells, name);
  };
  if (!args.some(placementOf)) return undefined;
  const parts = args.flatMap((argument) => {
    const token = placementOf(argument);
    return token ? [pointed(token, true)] : argument.tellsApart ? [] : partsOf([argument], {}, isShown);
  });
  const firstButton = offer.free ? 0 : parts.findIndex(({ isPointed }) => !isPointed);
  const named = parts.toSpliced(
    firstButton < 0 ? parts.length : firstButton,
    0,
    pressed({ sort: 'name', value: offer.name }),
  );
  const left = [...named, ...routePart(args.filter(({ tellsApart }) => tellsApart))];
  return { offers: [offer], actions: [bare(offer)], left, isConfirmed: false };
}

/** An action that lays a tile starts with that tile, and takes its cell and its facing as one placement. */
function tileWay(
  presentation: Presentation,
  view: Sight,
  offer: Offer,
  isShown: IsShown,
  locate: Locate,
): Way | undefined {
  if (!presentation.tiles) return undefined;
  const args = locate(offer);
  const turned = args.find(({ facingOf, tokens }) => facingOf && tokens);
  const place = args.findLast(({ type, tokens, isSubset }) => type === 'cell' && tokens && !isSubset);
  if (!turned || !place) return undefined;
  const { kind: fixed, argument = '', variable = '' } = turned.facingOf!;
  const held = own(view.variables, variable);
  const kind = fixed ?? own(offer.args, argument) ?? (isList(held) ? held[chooserOf(view)] : held);
  if (typeof kind !== 'string') return undefined;
  const tile: Token = { sort: 'kind', value: kind };
  const named = args.filter(({ name }) => name === argument);
  const others = partsOf(
    args.filter((it) => ![turned, place, ...named].includes(it) && !it.tellsApart),
    {},
    isShown,
  );
  const source = isShown(tile) ? [pointed(tile, true)] : partsOf(named, {}, isShown);
  const name = pressed({ sort: 'name', value: offer.name });
  const isByButton = offer.free || source.some(({ isPointed }) => !isPointed);
  const laying = pointed(
    tileToken(String(offer.args[place.name]), Number(offer.args[turned.name]), kind),
    true,
  );
  const left = [
    ...(isByButton ? [name] : []),
    ...source,
    ...others.filter(({ isPointed }) => isPointed),
    laying,
    ...(isByButton ? [] : [name]),
    ...others.filter(({ isPointed }) => !isPointed),
    ...routePart(args.filter(({ tellsApart }) => tellsApart)),
  ];
  return { offers: [offer], actions: [bare(offer)], left, isConfirmed: false };
}

function waysOfOffer(
  presentation: Presentation,
  offer: Offer,
  view: Sight,
  isShown: IsShown,
  isBoardIdle: boolean,
  asked: ReadonlySet<string>,
  locate: Locate,
): Way[] {
  const gesture = gestureWithLook(presentation, offer, chooserOf(view));
  // Rules of one name may differ in their arguments, and one that no offer gives is not asked for.
  const all = locate(offer).filter(({ name }) => asked.has(`${offer.name} ${name}`));
  const args = all.filter(({ tellsApart }) => !tellsApart);
  const apart = all.filter(({ tellsApart }) => tellsApart);
  const parts = partsOf(args, gesture, isShown);
  const isKind = ({ tokens }: Part): number => Number(tokens[0].sort === 'kind');
  const named = parts.filter(({ isPointed }) => isPointed).sort((a, b) => isKind(b) - isKind(a));
  const rest = [...parts.filter(({ isPointed }) => !isPointed), ...routePart(apart)];
  const name = pressed({ sort: 'name', value: offer.name });
  const via = apart.find(({ tellsApart }) => tellsApart === 'via')?.tokens?.map(({ value }) => String(value));
  const isConfirmed = args.some(({ isSubset, tokens }) => isSubset && tokens);
  const way = (left: Part[]): Way => ({ offers: [offer], actions: [bare(offer)], left, isConfirmed, via });

  // A free action is what a tap on the board means only if no other starts there, and one tap alone plays nothing.
  if (offer.free)
    return [
      way([name, ...named, ...rest]),
      ...(isBoardIdle && named.length > 1 ? [way([...named, name, ...rest])] : []),
    ];
  if (named.some(({ isSubset }) => isSubset))
    return [way([...named, ...rest]), way([name, ...named, ...rest])];

  const implied = (token: Token | undefined): Token[] =>
    token && isShown(token) && !named.some(({ tokens }) => isSame(tokens[0], token)) ? [token] : [];
  const hasSource = named.length > 1 || named.some(({ tokens }) => ['card', 'kind'].includes(tokens[0].sort));
  const from = hasSource ? [] : implied(gesture.from).map((token) => pointed(token, true));
  const to =
    named.length > 1
      ? []
      : implied(gesture.to).map((token) => pointed(token, from.length + named.length === 0));
  const path = [...from, ...named, ...to].map((part, index, { length }) =>
    index > 0 && index === length - 1 ? { ...part, aliases: gesture.alsoTo } : part,
  );
  const onward = (gesture.continuations ?? []).flatMap(({ actions, via, to: end }): Way[] => {
    if (path.length < 2 || !isShown(end)) return [];
    const route = pressed({
      sort: 'route',
      value: [...via, ...[offer, ...actions].map(textOf)].join(' '),
      argument: 'route',
    });
    return [{ ...way([path[0], pointed(end, true), route]), actions: [bare(offer), ...actions], via }];
  });
  // A counter that waits off the board may be put down with one tap, and a pile has a button too.
  const isShort = from.length > 0 && (from[0].tokens[0].sort !== 'cell' || args.length === 0);
  return [
    way([...path, name, ...rest]),
    ...(isShort ? [{ ...way([...named, name, ...rest]), isShortcut: named.length > 0 }] : []),
    ...onward,
  ];
}

/** As `game.formatAction` writes an action that the engine gave. */
export function textOf({ name, args }: Action): string {
  const values = Object.values(args).filter((value) => value !== undefined && value !== null);
  return [name, ...values.map((value) => (Array.isArray(value) ? value.join(',') || 'none' : value))].join(
    ' ',
  );
}

/** Cards that are set aside one by one are chosen together. */
function gatheringOf(offers: readonly Offer[], isShown: IsShown, locate: Locate): Way | undefined {
  const needs = offers.at(0)?.gesture?.times;
  if (needs === undefined) return undefined;
  const tokens = offers.flatMap((offer) => locate(offer)[0].tokens ?? []);
  const part = { tokens, needs, isPointed: true, isNeeded: true, isSubset: true };
  return tokens.every(isShown) ? { offers, actions: [], left: [part], isConfirmed: true } : undefined;
}

export function waysOf(
  presentation: Presentation,
  offers: readonly Offer[],
  view: Sight,
  isShown: IsShown,
): Way[] {
  const locate = locator(presentation, view, offers);
  const gathering = gatheringOf(
    offers.filter(({ free }) => !free),
    isShown,
    locate,
  );
  const isBoardIdle = offers.every(
    ({ free, args, gesture }) => free || (!gesture && Object.keys(args).length === 0),
  );
  const asked = new Set(
    offers.flatMap(({ name, args }) =>
      Object.keys(args).flatMap((key) => ((args[key] ?? null) === null ? [] : `${name} ${key}`)),
    ),
  );
  const ways = offers
    .filter(({ free }) => free || !gathering)
    .flatMap(
      (offer) =>
        tileWay(presentation, view, offer, isShown, locate) ??
        placingWay(presentation, view, offer, isShown, locate) ??
        waysOfOffer(presentation, offer, view, isShown, isBoardIdle, asked, locate),
    );
  const firstOf = ({ left }: Way): string => keyOf(left[0].tokens[0]);
  const sources = new Set(ways.filter(({ isShortcut }) => !isShortcut).map(firstOf));
  return [
    ...(gathering ? [gathering] : []),
    ...ways.filter((way) => !way.isShortcut || !sources.has(firstOf(way))),
  ];
}
