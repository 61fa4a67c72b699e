/** To be asked for a card by its face is to look at the cards on offer, as in a search of the deck. */
import { binary, forEach, isPresent, local, memberType, not, TRUE, when } from '../ir/build.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import { mentions, rewrite } from '../ir/traverse.js';
import { textOf } from '../1-parse/read/nodes.js';
import { addMark } from './builtins/cards.js';
import type { Context } from './context.js';
import { seatBit } from './events.js';
import type { Argument } from './model.js';
import { instancesOf } from './rules/places.js';
import { cardAudience } from './secrecy.js';
import { innerType } from './types.js';
import { badValue } from '../diagnostics/catalogue/check.js';
import type { Span } from '../1-parse/read/tree.js';

function isOwnOrPublic({ cards }: Context, zone: Expr, seats: readonly Expr[]): boolean {
  const [holder] = zone.op === 'lookup' ? zone.index : [];
  const isOwn =
    holder?.op === 'local' && seats.some((seat) => seat.op === 'local' && seat.variable === holder.variable);
  return cards.isPublic(zone) || (isOwn && textOf(cards.declarationOf(zone)?.visible) === 'owner');
}

const namedSets = (ctx: Context): Map<Variable, Expr> =>
  ctx.memo('named cards', () => new Map<Variable, Expr>());

/** Notes what a `let` holds, so that a question can tell where its cards come from. */
export function noteNamedCards(ctx: Context, variable: Variable, value: Expr): void {
  if (innerType(value.type) === 'card') namedSets(ctx).set(variable, spelledOut(ctx, value));
}

const spelledOut = (ctx: Context, set: Expr): Expr =>
  rewrite(set, (node) => (node.op === 'local' ? namedSets(ctx).get(node.variable) : undefined));

/** Shows them to `me`. There is no event, which would tell the others how many cards fit. */
export function showingChoices(
  ctx: Context,
  args: readonly Argument[],
  me: Variable,
  by: Expr,
  span: Span,
): Statement[] {
  const marking = (card: Expr): Statement[] => [
    when(not(isPresent(binary('&', cardAudience(ctx, card), seatBit(local(me))))), [
      addMark(ctx, card, seatBit(local(me))),
    ]),
  ];
  return args.flatMap(({ variable, offered, byPlace, when: test = TRUE }) => {
    if (!ctx.hasSecrets || !offered || byPlace || memberType(offered) !== 'card') return [];
    const zones = instancesOf(ctx, spelledOut(ctx, offered));
    const hidden = zones.filter((zone) => !isOwnOrPublic(ctx, zone, [by, local(me)]));
    if (hidden.length === 0) return [];
    const picker = args.find((other) => other.variable.type === 'seat' && mentions(hidden, other.variable));
    if (picker) {
      const problem = `This would list the hidden cards of every seat that "${picker.variable.name}" may be.`;
      ctx.fail(
        badValue(problem, `Ask for "${variable.name}" in a second question, or choose it "by: place".`),
        span,
      );
    }
    // What is on offer is not settled until the earlier choices are.
    if (args.some((other) => mentions([offered, test], other.variable))) return [];
    ctx.cards.isRemembered = true;
    return when(test, [forEach(offered, marking, 'card')]);
  });
}
