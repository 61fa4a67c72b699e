import { isNeverNone } from '../../ir/bounds.js';
import {
  and,
  conjuncts,
  constant,
  equal,
  gather,
  isPresent,
  items,
  range,
  read,
  sharing,
} from '../../ir/build.js';
import type { Expr, Program, Store } from '../../ir/nodes.js';
import { forEachNode, mentions, substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { isVariable, rewriteProgram, type NodeOf } from '../analysis/shapes.js';
import { isSorted, zoneOfPile } from '../analysis/zones.js';

/** Goes through a zone's pile where the rules would scan all the cards, and asks a card for its zone where they would search a pile. */
export function indexZones(program: Program): Program {
  const { descriptor, functions } = program;
  const { cards, names } = descriptor;
  if (!cards) return program;
  const purity = new Purity(program);
  const stores = new Map<number, Store>();
  for (const { body } of functions.values())
    forEachNode(body, (node) => node.op === 'read' && stores.set(node.store.slot, node.store));
  const [everyZone, everyCard] = [names.zone.length + 1, names.card.length + 1];
  const sizes = stores.get(cards.sizes) ?? {
    name: 'zone_size',
    type: 'number',
    slot: cards.sizes,
    extents: [everyZone],
  };
  const piles = stores.get(cards.piles) ?? {
    name: 'zone_cards',
    type: 'card',
    slot: cards.piles,
    extents: [everyZone, everyCard],
  };
  const places = stores.get(cards.places) ?? {
    name: 'card_zone',
    type: 'zone',
    slot: cards.places,
    extents: [everyCard],
  };

  function throughPile(filter: NodeOf<'filter'>): Expr | undefined {
    const { binds, set, test } = filter;
    if (binds.type !== 'card' || set.op !== 'range') return undefined;
    const [first, ...rest] = conjuncts(test);
    if (first.op !== 'binary' || first.operator !== '==') return undefined;
    const { left, right: zone } = first;
    if (left.op !== 'read' || left.store.slot !== places.slot || !isVariable(left.index[0], binds))
      return undefined;
    if (mentions(zone, binds) || !purity.isHarmless(zone) || !purity.isReadOnly(test)) return undefined;
    if (!isNeverNone(zone, descriptor) || !isSorted(zone, descriptor)) return undefined;
    const [again] = substitute([zone], new Map());
    const pile = gather(
      range('number', constant(1), read(sizes, zone)),
      (place) => items('card', read(piles, again, place)),
      'place',
    );
    return rest.length === 0 ? pile : { ...filter, set: pile, test: and(...rest) };
  }

  return rewriteProgram(program, (node) => {
    if (node.op === 'filter') return throughPile(node);
    const zone = node.op === 'has' && zoneOfPile(node.set, descriptor);
    if (!zone || !purity.isReadOnly(node)) return undefined;
    return sharing(zone, 'zone', (it) => and(equal(read(places, node.item), it), isPresent(it)));
  });
}
