/** Goes through the cards whose rules work where they lie: seat by seat from a given one, and then the shared zones. */
import {
  and,
  binary,
  cast,
  constant,
  declare,
  equal,
  forEach,
  local,
  range,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { checkNode } from '../expression.js';
import type { Zone } from '../model.js';
import { seatParameter, withName, type Scope } from '../scope.js';
import type { CardRule } from './entries.js';
import { thisCard } from './perform.js';

/** In turn order, starting with `first`. */
export function forEachSeatFrom(ctx: Context, first: Expr, body: (seat: Expr) => Statement[]): Statement {
  const holder = seatParameter('holder');
  const seatAt = (later: Expr): Expr => {
    const index = binary('%', binary('+', cast(first, 'number'), later), ctx.seatCount());
    return binary('+', index, constant(1), 'seat');
  };
  const laters = range('number', constant(-1), binary('-', ctx.seatCount(), constant(2)));
  return forEach(laters, (later) => [declare(holder, seatAt(later)), ...body(local(holder))], 'later');
}

/** The scope of a card's rule. `me` holds the card, and `seat` brought the event about. */
export function scopeOfRule(outer: Scope, { rule }: CardRule, holder: Expr, card: Expr): Scope {
  const scope = outer.locals.has('seat') ? outer : withName(outer, 'seat', outer.me);
  return { ...withName(scope, 'this', card), rule, me: holder };
}

export function conditionOf(scope: Scope, { condition }: CardRule): Expr {
  return condition ? checkNode({ ...scope, effects: 'none' }, condition, 'boolean') : TRUE;
}

/** Runs `body` for each card and each of its rules that applies. A card that an earlier one has moved is passed over. */
export function forEachStanding(
  outer: Scope,
  rules: readonly CardRule[],
  body: (scope: Scope, rule: CardRule) => Statement[],
): Statement[] {
  const { ctx, me } = outer;
  const { cards } = ctx;
  const inZone = (declared: Zone, zone: Expr, holder: Expr): Statement[] => {
    const card: Variable = thisCard();
    const applying = rules
      .filter(({ zones }) => zones.includes(declared))
      .map((rule) => {
        const scope = scopeOfRule(outer, rule, holder, local(card));
        const isThere = and(rule.entry.holds(local(card)), equal(cards.zoneOf(local(card)), zone));
        return when(and(isThere, conditionOf(scope, rule)), body(scope, rule));
      });
    return [{ op: 'for', binds: card, set: cards.inOrder(zone), body: applying }];
  };
  const zones = cards.zones.filter((zone) => rules.some((rule) => rule.zones.includes(zone)));
  const held = zones.filter(({ per }) => per === 'seat');
  const shared = zones
    .filter(({ per }) => per !== 'seat')
    .flatMap((zone) => {
      if (!zone.per) return inZone(zone, constant(zone.first, 'zone'), me);
      const rows = range('number', constant(1), constant(zone.count));
      return forEach(rows, (row) => inZone(zone, cards.instance(zone, row), me), 'row');
    });
  const ofSeat = (seat: Expr): Statement[] =>
    held.flatMap((zone) => inZone(zone, cards.instance(zone, seat), seat));
  return [...(held.length > 0 ? [forEachSeatFrom(ctx, me, ofSeat)] : []), ...shared];
}
