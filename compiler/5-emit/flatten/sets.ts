/** Fuses sets into loops, by pushing what consumes the members into what produces them. */
import {
  and,
  binary,
  constant,
  declare,
  hasNone,
  isEmpty,
  isPresent,
  local,
  memberOf,
  memberType,
  run,
  when,
} from '../../ir/build.js';
import type { AnyNode, Expr, Statement, Variable } from '../../ir/nodes.js';
import { assignedIn } from '../../ir/renew.js';
import { freeVariables, mapChildren, mentions, sizeOf, some } from '../../ir/traverse.js';
import { expandWalk, mayRepeatCell } from '../../ir/paths/expand.js';
import { addTo, takeScratch } from '../../ir/paths/scratch.js';
import type { Consumer, Flattener } from './flattener.js';
import { isSurelyPresent } from './queries.js';
import { chain, flatPath, flood, loneTaken } from './searches.js';
import { declareLocal, eachCollected } from './snapshots.js';
import { isOneToOne } from '../../ir/growth.js';

/** Up to this many `items` are told apart by comparing them. */
const MOST_COMPARED_ITEMS = 4;
/** In nodes: a body that is never worth a function, and how much copying is better than a call or a scratch set. */
const COPYING = { trivial: 12, beforeCall: 60, beforeScratch: 400 } as const;

type Of<Op extends Expr['op']> = Extract<Expr, { op: Op }>;

export function over(flat: Flattener, set: Expr, consumer: Consumer, work: readonly AnyNode[]): Statement[] {
  // A loop reads the bounds of these before its first round.
  const isFixed = set.op === 'range' || set.op === 'listed' || set.op === 'masked';
  return !isFixed && flat.hazards.conflict(set, work)
    ? eachCollected(flat, set, consumer)
    : each(flat, set, consumer);
}

export function each(flat: Flattener, set: Expr, consumer: Consumer): Statement[] {
  const lone = set.op === 'trace' && loneTaken(flat, set);
  if (lone) return eachItem(flat, { op: 'items', type: set.type, items: [lone] }, consumer);
  const needsSorting = consumer.ordered && (set.op === 'walk' || set.op === 'flood');
  if (needsSorting || set.op === 'trace' || set.op === 'suppose') return eachCollected(flat, set, consumer);
  // A board that grows has no tables to show that the other cases repeat nothing, so each case answers for itself.
  if (flat.program.descriptor.growth && (set.op === 'cond' || set.op === 'let'))
    return produce(flat, set, consumer);
  const careless = { ...consumer, distinct: false };
  if (!consumer.distinct || !mayRepeat(flat, set, consumer.ordered)) return produce(flat, set, careless);
  const [seen, taking] = takeScratch('seen', memberType(set));
  return [taking, ...produce(flat, set, onceEach(careless, seen))];
}

export function onceEach(consumer: Consumer, seen: Expr): Consumer {
  return { ...consumer, body: [when(addTo(seen, local(consumer.binds)), consumer.body)] };
}

/** Whether the fused loops can yield a member twice. */
function mayRepeat(flat: Flattener, set: Expr, ordered: boolean): boolean {
  switch (set.op) {
    case 'items':
      return set.items.length > MOST_COMPARED_ITEMS && !set.items.every((item) => item.op === 'const');
    case 'filter':
      return mayRepeat(flat, set.set, ordered);
    case 'let':
      return mayRepeat(flat, set.body, ordered);
    case 'cond':
      return mayRepeat(flat, set.then, ordered) || mayRepeat(flat, set.else, ordered);
    case 'union':
      return set.sets.length > 1 || set.sets.some((part) => mayRepeat(flat, part, ordered));
    case 'walk':
      return !ordered && mayRepeatCell(flat.program, [set.path]);
    default:
      if (set.op !== 'gather') return false;
      return isOneToOne(set) ? mayRepeat(flat, set.set, ordered) : !isZone(flat, set);
  }
}

/** The cards of one zone, read place by place. */
function isZone({ program }: Flattener, { binds, set, body }: Of<'gather'>): boolean {
  const card =
    set.op === 'range' && body.op === 'items' && body.items.length === 1 ? body.items[0] : undefined;
  if (card?.op !== 'read' || card.store.slot !== program.descriptor.cards?.piles) return false;
  const [zone, place] = card.index;
  const isBound = (index: Expr): boolean => index.op === 'local' && index.variable === binds;
  // One card from each instance of a zone cannot repeat either.
  const isEachPile =
    zone.op === 'lookup' &&
    isBound(zone.index[0]) &&
    new Set(zone.table.values).size === zone.table.values.length;
  return isEachPile || (!mentions(zone, binds) && isBound(place));
}

const feed = ({ binds, body }: Consumer, member: Expr): Statement[] => [declare(binds, member), ...body];

function produce(flat: Flattener, set: Expr, consumer: Consumer): Statement[] {
  const copying = (copies: number, make: (shared: Consumer) => Statement[]): Statement[] => {
    const shared = sharable(flat, consumer, copies);
    return shared ? make(shared) : eachCollected(flat, set, consumer);
  };
  switch (set.op) {
    case 'items':
      if (set.items.length > 1 && set.items.every((item) => item.op === 'const'))
        return produce(flat, listedOf(set), consumer);
      return copying(set.items.length, (shared) => eachItem(flat, set, shared));
    case 'union':
      return copying(set.sets.length, (shared) => set.sets.flatMap((part) => each(flat, part, shared)));
    case 'cond':
      return copying([set.then, set.else].filter((part) => !isEmpty(part)).length, (shared) =>
        flat.guarded(set.test, each(flat, set.then, shared), each(flat, set.else, shared)),
      );
    case 'let':
      return [...declareLocal(flat, set.binds, set.value, [set.body]), ...each(flat, set.body, consumer)];
    case 'filter': {
      const body = flat.guarded(set.test, feed(consumer, local(set.binds)));
      return each(flat, set.set, {
        ...consumer,
        binds: set.binds,
        body,
        distinct: flat.hazards.acts([set.test]),
      });
    }
    case 'gather': {
      // Repeats in the outer set change nothing, but they multiply with each level of nesting.
      const distinct = some(set.set, (node) => node.op === 'gather') || flat.hazards.acts([set.body]);
      const outer = {
        binds: set.binds,
        body: each(flat, set.body, consumer),
        distinct,
        ordered: consumer.ordered,
      };
      return each(flat, set.set, outer);
    }
    case 'chain':
      return chain(flat, set, (member) => feed(consumer, member));
    case 'flood': {
      const [found, taking] = takeScratch('found', memberType(set));
      return [taking, ...flood(flat, set, found, (member) => feed(consumer, member))];
    }
    case 'walk': {
      const walk = {
        ...set,
        path: flatPath(flat, set.path),
        start: flat.value(set.start),
        frame: flat.value(set.frame),
      };
      let copies = 0;
      const expand = (shared: Consumer): Statement[] =>
        expandWalk(flat.program, walk, (cell) => (copies++, feed(shared, cell)));
      const loops = expand(consumer);
      return copying(copies, (shared) => (shared === consumer ? loops : expand(shared)));
    }
    case 'masked': {
      const words = set.words.map(({ type }): Variable => ({ name: 'members', type }));
      const binds = memberOf(set);
      // A flat loop counts the bits from 1.
      const member = binds.type === 'number' ? binary('-', local(binds), constant(1)) : local(binds);
      return [
        ...words.flatMap((word, i) => declareLocal(flat, word, set.words[i], [])),
        { op: 'for', binds, set: { ...set, words: words.map(local) }, body: feed(consumer, member) },
      ];
    }
    case 'call': {
      const members: Variable = { name: 'members', type: set.type };
      return [declare(members, flat.value(set)), ...produce(flat, local(members), consumer)];
    }
    default: {
      const binds = memberOf(set);
      const source = mapChildren(set, (child) => flat.value(child as Expr));
      return [{ op: 'for', binds, set: source, body: feed(consumer, local(binds)) }];
    }
  }
}

function listedOf(set: Of<'items'>): Expr {
  const values = set.items.flatMap((item) => (item.op === 'const' ? [item.value] : []));
  const members = [...new Set(values)].filter((value) => value !== 0 || !hasNone(memberType(set)));
  const table = { name: `${String(memberType(set))}_list`, extents: [], sets: [members] };
  return { op: 'listed', type: set.type, table, index: [] };
}

function eachItem(flat: Flattener, set: Of<'items'>, consumer: Consumer): Statement[] {
  const type = memberType(set);
  const held = set.items.map((): Variable => ({ name: 'item', type }));
  return set.items.flatMap((item, index) => {
    const member = local(held[index]);
    const earlier = held.length <= MOST_COMPARED_ITEMS ? held.slice(0, index) : [];
    const isMember = and(
      ...(hasNone(type) && !isSurelyPresent(item) ? [isPresent(member)] : []),
      ...earlier.map((other) => binary('!=', member, local(other))),
    );
    return [...declareLocal(flat, held[index], item, []), ...flat.guarded(isMember, feed(consumer, member))];
  });
}

/** A consumer that does the same and is small enough to write `copies` times, if there is one. */
function sharable(flat: Flattener, consumer: Consumer, copies: number): Consumer | undefined {
  if (copies <= 1) return consumer;
  const { binds, body } = consumer;
  const size = sizeOf(body);
  const added = size * (copies - 1);
  if (size <= COPYING.trivial || added <= COPYING.beforeCall) return consumer;
  const assigned = assignedIn(body);
  if (
    some(body, (node) => node.op === 'return') ||
    freeVariables(body).some((variable) => assigned.has(variable))
  ) {
    return added <= COPYING.beforeScratch ? consumer : undefined;
  }
  return { ...consumer, body: [run(flat.outline(`each_${binds.name}`, 'void', body))] };
}
