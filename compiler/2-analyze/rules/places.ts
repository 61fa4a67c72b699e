/** Choosing a card by where it lies, and not by its face. */
import { get, textOf } from '../../1-parse/read/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import { badValue, wrongType } from '../../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  call,
  cast,
  constant,
  equal,
  FALSE,
  filter,
  fold,
  gather,
  has,
  items,
  local,
  memberType,
  or,
  range,
  read,
  returns,
  sharing,
} from '../../ir/build.js';
import type { Expr, Store, Variable } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import type { Zone } from '../model.js';
import { describe } from '../types.js';
import { some } from '../../ir/traverse.js';

function sourcesOf(ctx: Context, set: Expr): Zone[] {
  return instancesOf(ctx, set).flatMap((zone) => ctx.cards.declarationOf(zone) ?? []);
}

/** The zones that a set of cards is taken from, as far as its shape shows. `inside` gives the values of a definition. */
export function instancesOf(ctx: Context, set: Expr, inside: (name: string) => Expr[] = () => []): Expr[] {
  const { cards } = ctx;
  const of = (part: Expr): Expr[] => instancesOf(ctx, part, inside);
  switch (set.op) {
    case 'filter': {
      const { test } = set;
      const isContents =
        set.set.op === 'range' &&
        test.op === 'binary' &&
        test.left.op === 'read' &&
        test.left.store === cards.places;
      return isContents ? [test.right] : of(set.set);
    }
    case 'read':
      return set.store === cards.piles ? [set.index[0]] : [];
    case 'items':
      return set.items.flatMap(of);
    case 'union':
      return set.sets.flatMap(of);
    case 'cond':
      return [set.then, set.else].flatMap(of);
    case 'nth':
      return of(set.set);
    case 'gather':
    case 'let':
      return of(set.body);
    case 'call':
      return inside(set.name).flatMap(of);
    default:
      return [];
  }
}

/** A choice from a hand that its holder does not see is by place, unless it says otherwise. */
export function isByPlace(ctx: Context, set: Expr, choice: Node): boolean {
  const by = get(choice, 'by');
  if (memberType(set) !== 'card') {
    if (by && memberType(set) !== 'unknown')
      ctx.fail(wrongType('a set of cards', describe(set.type)), by.span);
    return false;
  }
  const zones = sourcesOf(ctx, set);
  const byPlace = by ? textOf(by) === 'place' : zones.some(({ isForOthers }) => isForOthers);
  const unordered = byPlace && zones.find(({ ordered }) => !ordered);
  if (unordered) {
    const problem = `"${unordered.name}" has no order, so its cards have no places.`;
    ctx.fail(badValue(problem, 'Give the zone "ordered: true".'), (by ?? choice).span);
  }
  if (byPlace) for (const zone of zones) ctx.cards.placed.add(zone);
  return byPlace;
}

/** A card's place in its zone, from 1 at the bottom. */
export function placeOf({ cards }: Context, card: Expr): Expr {
  return sharing(cards.zoneOf(card), 'zone', (zone) => {
    const places = range('number', constant(1), cards.sizeOf(zone));
    return fold(
      'first',
      filter(places, (place) => equal(read(cards.piles, zone, place), card), 'place'),
      (place) => place,
      'place',
    );
  });
}

/** One number for a card's zone and place, as `placeName` of the runtime reads it. */
export function placeCode(ctx: Context, card: Expr): Expr {
  const zone = cast(ctx.cards.zoneOf(card), 'number');
  return binary('+', binary('*', zone, constant(ctx.names.card.length + 1)), placeOf(ctx, card));
}

/** Whether a set runs up one pile, and so in an order that everyone knows. */
export function isInPlaceOrder({ cards }: Context, set: Expr): boolean {
  let inner = set;
  while (inner.op === 'filter') inner = inner.set;
  const [only] =
    inner.op === 'gather' && inner.set.op === 'range' && inner.body.op === 'items' ? inner.body.items : [];
  return (
    only?.op === 'read' &&
    only.store === cards.piles &&
    inner.op === 'gather' &&
    memberType(inner.set) === 'number'
  );
}

export function inPlaceOrder(ctx: Context, set: Expr): Expr {
  const { cards } = ctx;
  const pile = (zone: Expr): Expr =>
    gather(
      range('number', constant(1), cards.sizeOf(zone)),
      (place) => items('card', read(cards.piles, zone, place)),
      'place',
    );
  return filter(gather(ctx.every('zone'), pile, 'zone'), (card) => has(set, card), 'card');
}

/**
 * Copies are one choice until they have state of their own. A face then names the first copy on offer, and one that
 * differs from that goes by its place, if it lies in a zone that everyone sees.
 */
export function apartnessIn(
  ctx: Context,
  offered: Expr,
  isInOwnOrder = some(offered, (node) => node.op === 'read' && node.store === ctx.cards.piles),
): ((card: Expr) => Expr) | undefined {
  const { cards } = ctx;
  const fields = ctx.variables.filter(
    ({ role, secret, dimensions }) =>
      role === 'variable' && secret === undefined && dimensions[0]?.axis === 'card',
  );
  const open = cards.zones.filter(({ first }) => cards.isPublic(constant(first, 'zone')));
  const sources = sourcesOf(ctx, offered);
  if (fields.length === 0 || !open.some((zone) => sources.length === 0 || sources.includes(zone)))
    return undefined;
  const [card, other]: Variable[] = ['card', 'other'].map((name) => ({ name, type: 'card' }));
  const differs = (store: Store, index: readonly Expr[] = []): Expr => {
    if (index.length + 1 < store.extents.length) {
      const rows = range('number', constant(1), constant(store.extents[index.length + 1] - 1));
      return fold('any', rows, (row) => differs(store, [...index, row]), 'row');
    }
    const [own, theirs] = [card, other].map((each) => read(store, local(each), ...index));
    const isNamed = (by: Expr): Expr =>
      or(...[card, other].map((each) => equal(read(store, by, ...index), local(each))));
    return or(
      binary('!=', own, theirs),
      store.type === 'card' ? fold('any', ctx.every('card'), isNamed, 'by') : FALSE,
    );
  };
  const name = ctx.memo('stands apart', () => {
    const zone = cards.zoneOf(local(card));
    const isOpen = or(
      ...open.map(({ first, count }) =>
        and(binary('>=', zone, constant(first)), binary('<', zone, constant(first + count))),
      ),
    );
    const isOther = or(
      binary('!=', zone, cards.zoneOf(local(other))),
      ...fields.map(({ store }) => differs(store)),
    );
    const about = 'Whether players can tell a card from another copy of its face.';
    return ctx.define(ctx.claimName('stands_apart'), about, [card, other], 'boolean', [
      returns(and(binary('!=', local(card), local(other)), isOpen, isOther)),
    ]);
  });
  return (chosen) => {
    const copies = filter(offered, (copy) => equal(cards.faceOf(copy), cards.faceOf(chosen)), 'copy');
    return call(
      name,
      'boolean',
      chosen,
      fold(isInOwnOrder ? 'first' : 'min', copies, (copy) => copy, 'copy'),
    );
  };
}

/** A ledger of a game with neither `cards` nor `lasts: zone` may name any copy in a subset by its face. */
export function apartnessInSubset(ctx: Context, offered: Expr): ((card: Expr) => Expr) | undefined {
  const hasOwnState = ctx.spec.root.entries.has('cards') || ctx.variables.some(({ resetCard }) => resetCard);
  return hasOwnState && memberType(offered) === 'card' && ctx.cards.hasCopies
    ? apartnessIn(ctx, offered, true)
    : undefined;
}

/** False only if every card of a set is taken from a zone that everyone sees. */
export function mayHideCards(ctx: Context, set: Expr): boolean {
  const parts = set.op === 'union' ? set.sets : set.op === 'cond' ? [set.then, set.else] : undefined;
  if (parts) return parts.some((part) => mayHideCards(ctx, part));
  const zones = instancesOf(ctx, set);
  if (set.op === 'filter' && instancesOf(ctx, set.set).length > 0) return mayHideCards(ctx, set.set);
  return zones.length !== 1 || !ctx.cards.isPublic(zones[0]);
}
