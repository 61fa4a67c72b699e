import { HELPERS, type Ending } from '../2-analyze/model.js';
import {
  binary,
  call,
  constant,
  declare,
  dispatch,
  FALSE,
  isPresent,
  local,
  not,
  read,
  returns,
  runNative,
  text,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import { withTriggers } from './events.js';
import { defineFunction, perform, type Lowering } from './lowering.js';
import { bodyOf, leadsTo } from '../2-analyze/reach.js';

export const isOver = ({ ctx }: Lowering): Expr => isPresent(read(ctx.registers.ending));

/** Defines the function that ends the game after `finish` has stopped some effects, if any rule can stop them. */
export function defineSettle({ ctx, game, uses }: Lowering): string | undefined {
  if (!uses.halt) return undefined;
  return defineFunction(
    ctx,
    ctx.claimName('settle'),
    'Ends the game if a rule has called "finish".',
    { me: 'seat' },
    'void',
    (me) => {
      const halt: Variable = { name: 'halt', type: 'number' };
      const misplaced = runNative(
        'fail',
        text('"reject" ran when there was no action to refuse.'),
        text('a trigger or a phase'),
      );
      return [
        declare(halt, read(ctx.registers.refusal)),
        when(binary('>', local(halt), constant(0)), [misplaced]),
        write(ctx.registers.refusal, [], constant(0)),
        ...dispatch(
          binary('-', constant(0), local(halt)),
          1,
          game.endings.map(({ conclude }) => withTriggers(ctx, perform(conclude, me))),
        ),
      ];
    },
  );
}

export function defineEndings(lowering: Lowering): void {
  const { ctx, game } = lowering;
  const readsStuck = ({ when: test }: Ending): boolean => {
    const stuck = test && ctx.functions.get(test)?.params[1];
    return leadsTo(
      ctx,
      bodyOf(ctx, test),
      (node) =>
        (node.op === 'local' && node.variable === stuck) ||
        (node.op === 'call' && node.name === HELPERS.isStuck),
    );
  };
  const testing = (endings: readonly Ending[], me: Expr, stuck: Expr): Statement[] =>
    endings.flatMap(({ when: test, conclude }) =>
      test
        ? when(call(test, 'boolean', me, stuck), [...withTriggers(ctx, perform(conclude, me)), returns()])
        : [],
    );
  const asDue = (body: (me: Expr) => Statement[]): Statement[] => {
    const me: Variable = { name: 'me', type: 'seat', present: true };
    return [when(isOver(lowering), [returns()]), declare(me, read(ctx.registers.turn)), ...body(local(me))];
  };

  const ruled = game.endings.filter(({ adjudicated }) => !adjudicated);
  defineFunction(ctx, 'checkEndings', 'Tests the endings that do not read "stuck".', {}, 'void', () =>
    asDue((me) =>
      testing(
        ruled.filter((ending) => !readsStuck(ending)),
        me,
        FALSE,
      ),
    ),
  );
  defineFunction(
    ctx,
    'checkFinalEndings',
    'Tests the endings that read "stuck", then the adjudicated ones.',
    { stuck: 'boolean', adjudicate: 'boolean' },
    'void',
    (stuck, adjudicate) =>
      asDue((me) => [
        ...testing(ruled.filter(readsStuck), me, stuck),
        when(not(adjudicate), [returns()]),
        ...testing(
          game.endings.filter(({ adjudicated }) => adjudicated),
          me,
          stuck,
        ),
      ]),
  );
}
