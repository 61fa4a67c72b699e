import { wrongUse } from '../../diagnostics/catalogue/check.js';
import { binary, constant, filter, fold, forEach, not, read, TRUE, when, write } from '../../ir/build.js';
import type { Statement } from '../../ir/nodes.js';
import { eliminatedVariable } from '../declare/state.js';
import { areAllies, teamOf } from '../declare/teams.js';
import { builtinEvent, raise } from '../events.js';
import { expect } from '../expression.js';
import { forfeitedVariable, hasForfeited } from '../forfeits.js';
import { hold } from '../guarded.js';
import type { Call } from '../names.js';
import type { Builtins } from './arguments.js';
import { argument, effect, halt } from './effects.js';

function checkForfeit(site: Call): Statement[] {
  const { scope, args } = site;
  const { ctx } = scope;
  const statements: Statement[] = [];
  const team = teamOf(ctx, hold(statements, argument(site, 0, 'seat'), 'leaver', true));
  const ending = expect(scope, args[1], 'ending');
  if (ending.op !== 'const' || ending.value === 0) {
    if (ending.type !== 'unknown')
      ctx.fail(wrongUse('forfeit', 'Give the ending by its name.'), args[1].span);
    return [];
  }
  ctx.memo('forfeit ending', () => ending.value);
  ctx.memo('rules that forfeit', () => new Set<string>()).add(scope.rule);
  const eliminated = eliminatedVariable(ctx);
  const forfeited = forfeitedVariable(ctx);
  const stores = [...new Set([eliminated, forfeited ?? eliminated])];
  statements.push(forEach(team, (seat) => stores.map((store) => write(store, [seat], TRUE)), 'seat'));
  const finish = halt(site, binary('-', constant(0), ending));
  if (!forfeited) return [...statements, ...finish];
  const playing = filter(ctx.every('seat'), (seat) => not(read(eliminated, seat)), 'seat');
  const isOneSideLeft = fold('all', playing, (one) =>
    fold('all', playing, (other) => areAllies(ctx, one, other), 'other'),
  );
  return [
    ...statements,
    when(isOneSideLeft, finish),
    forEach(team, (seat) => [raise(ctx, builtinEvent(ctx, 'seat_left'), seat, [])], 'seat'),
  ];
}

export function forfeitBuiltins(): Builtins {
  return {
    forfeit: effect('forfeit(seat, ending)', [2, 2], checkForfeit),
    has_forfeited: {
      usage: 'has_forfeited(seat)',
      arity: [1, 1],
      call: ({ scope, args }) => hasForfeited(scope.ctx, expect(scope, args[0], 'seat')),
    },
  };
}
