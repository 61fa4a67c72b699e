/** To be asked for a card by its face is to look at the cards on offer, as in a search of the deck. */
import { binary, forEach, isPresent, local, memberType, not, TRUE, when } from '../ir/build.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import { mentions } from '../ir/traverse.js';
import { textOf } from '../1-parse/read/nodes.js';
import { addMark } from './builtins/cards.js';
import type { Context } from './context.js';
import { seatBit } from './events.js';
import type { Argument } from './model.js';
import { instancesOf } from './rules/places.js';
import { cardAudience } from './secrecy.js';

function isOwnOrPublic({ cards }: Context, zone: Expr, seats: readonly Expr[]): boolean {
  const [holder] = zone.op === 'lookup' ? zone.index : [];
  const isOwn =
    holder?.op === 'local' && seats.some((seat) => seat.op === 'local' && seat.variable === holder.variable);
  return cards.isPublic(zone) || (isOwn && textOf(cards.declarationOf(zone)?.visible) === 'owner');
}

/** Shows them to `me`. There is no event, which would tell the others how many cards fit. */
export function showingChoices(ctx: Context, args: readonly Argument[], me: Variable, by: Expr): Statement[] {
  const marking = (card: Expr): Statement[] => [
    when(not(isPresent(binary('&', cardAudience(ctx, card), seatBit(local(me))))), [
      addMark(ctx, card, seatBit(local(me))),
    ]),
  ];
  return args.flatMap(({ offered, byPlace, when: test = TRUE }) => {
    if (!ctx.hasSecrets || !offered || byPlace || memberType(offered) !== 'card') return [];
    if (instancesOf(ctx, offered).every((zone) => isOwnOrPublic(ctx, zone, [by, local(me)]))) return [];
    // What is on offer is not settled until the earlier choices are.
    if (args.some(({ variable }) => mentions([offered, test], variable))) return [];
    ctx.cards.isRemembered = true;
    return when(test, [forEach(offered, marking, 'card')]);
  });
}
