/** `perform(card)`, which runs what the entries of `cards` say that a card does. */
import { call, declare, dispatch, forEach, isSet, local, lookup, run } from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import { argument } from '../builtins/effects.js';
import { coerce } from '../coerce.js';
import type { Context } from '../context.js';
import { checkEffects } from '../effects.js';
import { checkValue } from '../expression.js';
import { hold } from '../guarded.js';
import type { Call } from '../names.js';
import { defineProcedure } from '../rules/functions.js';
import { seatParameter, withVariables, type Scope } from '../scope.js';
import { cardEntries, effectsOf } from './entries.js';

export const thisCard = (): Variable => ({ name: 'this', type: 'card', present: true });

/** The function `(me, card)`. It has its name before its cases are checked, since they may call it. */
export function performName(ctx: Context): string {
  const known = ctx.recall<string>('perform');
  if (known) return known;
  const name = ctx.memo('perform', () => ctx.claimName('perform'));
  const callers = ctx.callers.splice(0);
  const entries = cardEntries(ctx).flatMap((entry) => {
    const [node, card] = [effectsOf(entry), thisCard()];
    if (!node) return [];
    const body = (scope: Scope): Statement[] => checkEffects(withVariables(scope, [card]), node);
    return {
      cards: entry.cards,
      name: defineProcedure(ctx, `cards.${entry.name}`, node.span, body, `perform_${entry.name}`, [card]),
    };
  });
  ctx.callers.push(...callers);

  const cases = new Map<string, number>([['', 0]]);
  const caseOf = tabulate('effects_of', [ctx.names.card.length + 1], (card) => {
    const names = entries.flatMap((entry) => (entry.cards.includes(card) ? entry.name : [])).join(' ');
    return cases.get(names) ?? cases.set(names, cases.size).size - 1;
  });
  const [me, card, effects]: Variable[] = [
    seatParameter(),
    { name: 'card', type: 'card' },
    { name: 'effects', type: 'number' },
  ];
  const bodies = [...cases.keys()]
    .slice(1)
    .map((names) => names.split(' ').map((each) => run(call(each, 'void', local(me), local(card)))));
  return ctx.define(name, 'Does what a card does.', [me, card], 'void', [
    declare(effects, lookup(caseOf, 'number', local(card))),
    ...dispatch(local(effects), 1, bodies),
  ]);
}

export function checkPerform(site: Call): Statement[] {
  const { scope, args } = site;
  const statements: Statement[] = [];
  const seat = args.length > 1 ? hold(statements, argument(site, 1, 'seat'), 'seat', true) : scope.me;
  const cards = checkValue(scope, args[0], 'card');
  const isMany = isSet(cards.type) || cards.type === 'zone';
  const given = coerce(scope, cards, isMany ? { of: 'card' } : 'card', args[0].span);
  const performing = (card: Expr): Statement[] => [run(call(performName(scope.ctx), 'void', seat, card))];
  return [...statements, ...(isMany ? [forEach(given, performing, 'card')] : performing(given))];
}
