import type { Rule } from '../../1-parse/compose/spec.js';
import { badValue, missingKey } from '../../diagnostics/catalogue/check.js';
import { and, binary, cond, constant, declare, equal, local, write } from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import { assumed } from '../builtins/assumptions.js';
import type { Context } from '../context.js';
import { wholeTeams } from '../declare/teams.js';
import { checkEffects } from '../effects.js';
import { seatMask } from '../events.js';
import { checkNode, syntaxOf } from '../expression.js';
import { forfeitedVariable, withoutForfeited } from '../forfeits.js';
import type { Ending } from '../model.js';
import type { Scope } from '../scope.js';
import { defineProcedure, defineValue } from './functions.js';
import { flagOf, get, isDamaged, textOf } from '../../1-parse/read/nodes.js';

export function checkEnding(ctx: Context, { name, bare, key, value: node }: Rule): Ending {
  const rule = `end.${name}`;
  const results = ['win', 'lose', 'draw'].filter((result) =>
    result === 'draw' ? flagOf(get(node, result)) : get(node, result),
  );
  if (results.length === 0 && !isDamaged(node))
    ctx.fail(missingKey(`The ending "${bare}"`, '"win", "lose" or "draw"', 'win: mover'), key.span);
  if (results.length > 1)
    ctx.fail(badValue(`An ending has one result, not ${results.join(' and ')}.`, 'Keep just one.'), key.span);

  const stuck: Variable = { name: 'stuck', type: 'boolean' };
  const condition = get(node, 'when');
  const loses = results[0] === 'lose';
  const seats = get(node, loses ? 'lose' : 'win');
  let namesSet = false;
  const conclude = (scope: Scope): Statement[] => {
    const effects = checkEffects(scope, get(node, 'do'));
    const named = seats && checkNode(scope, seats, { of: 'seat' });
    namesSet = named !== undefined && !isOneSeat(named) && !extremeOf(ctx, seats);
    return [
      ...effects,
      ...(named ? writeWinners(ctx, named, loses, extremeOf(ctx, seats) !== undefined) : []),
      write(ctx.registers.ending, [], constant(ctx.idOf('ending', name), 'ending')),
    ];
  };
  return {
    reason: textOf(get(node, 'reason')) ?? bare.replaceAll('_', ' '),
    when:
      condition &&
      defineValue(
        ctx,
        rule,
        condition.span,
        (scope) =>
          and(
            assumed(scope, get(node, 'assumes')),
            checkNode({ ...scope, stuck: local(stuck) }, condition, 'boolean'),
          ),
        `is_${name}`,
        [stuck],
      ),
    conclude: defineProcedure(ctx, rule, key.span, conclude, `end_by_${name}`),
    adjudicated: flagOf(get(node, 'adjudicated')) ?? false,
    lowestWins: extremeOf(ctx, seats) === (loses ? 'highest' : 'lowest'),
    loses,
    namesAll: namesAll(ctx, seats),
    namesSet,
  };
}

const isOneSeat = (seats: Expr): boolean => seats.op === 'items' && seats.items.length === 1;

function namesAll(ctx: Context, node: Node | undefined): boolean {
  const syntax = node && syntaxOf(ctx, node);
  return syntax?.form === 'name' && syntax.name === 'seats';
}

function extremeOf(ctx: Context, node: Node | undefined): 'highest' | 'lowest' | undefined {
  const syntax = node && syntaxOf(ctx, node);
  return syntax?.form === 'unary' && (syntax.operator === 'highest' || syntax.operator === 'lowest')
    ? syntax.operator
    : undefined;
}

function writeWinners(ctx: Context, seats: Expr, loses: boolean, isExtreme: boolean): Statement[] {
  const named: Variable = { name: loses ? 'losers' : 'winners', type: 'number' };
  const everyone = binary('-', binary('<<', constant(1), ctx.seatCount()), constant(1));
  const seated = forfeitedVariable(ctx) ? seatMask(withoutForfeited(ctx, ctx.every('seat'))) : everyone;
  const allTie = and(equal(local(named), seated), binary('>', everyone, constant(1)));
  const winners = loses
    ? binary('-', everyone, local(named))
    : isExtreme
      ? cond(allTie, constant(0), local(named))
      : local(named);
  return [declare(named, seatMask(wholeTeams(ctx, seats))), write(ctx.registers.winners, [], winners)];
}
