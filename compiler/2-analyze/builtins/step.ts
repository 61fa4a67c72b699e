/** One step in a direction, or a counted number of them. */
import { assign, binary, call, cond, constant, declare, forEach, local, returns } from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import type { Span } from '../../1-parse/read/tree.js';
import { expect } from '../expression.js';
import type { Call } from '../names.js';
import { longRange } from '../operators.js';
import type { Scope } from '../scope.js';
import { openStep } from '../sites/walls.js';

/** The steps count against the limit on loops, since a ring has no edge to stop them. */
function defineSteps(scope: Scope, span: Span): string {
  const { ctx } = scope;
  const start: Variable = { name: 'start', type: 'cell' };
  const direction: Variable = { name: 'direction', type: 'direction' };
  const count: Variable = { name: 'count', type: 'number' };
  const heading: Variable = { name: 'heading', type: 'direction' };
  const at: Variable = { name: 'at', type: 'cell', mutable: true };
  const steps = binary('max', local(count), binary('-', constant(0), local(count)));
  const isBackwards = binary('<', local(count), constant(0));
  return ctx.define(
    ctx.claimName('take_steps'),
    ctx.site(scope.rule, span),
    [start, direction, count],
    'cell',
    [
      declare(heading, cond(isBackwards, ctx.board.reverse(local(direction)), local(direction))),
      declare(at, local(start)),
      forEach(longRange(scope, constant(1), steps, span), () => [
        assign(at, openStep(ctx, local(at), local(heading))),
      ]),
      returns(local(at)),
    ],
  );
}

export function checkStep({ scope, args, span }: Call): Expr {
  const { ctx } = scope;
  const [cell, direction] = [expect(scope, args[0], 'cell'), expect(scope, args[1], 'direction')];
  if (args.length === 2) return openStep(ctx, cell, direction);
  const name = ctx.memo(`steps at ${span.file.path} ${span.start}`, () => defineSteps(scope, span));
  return call(name, 'cell', cell, direction, expect(scope, args[2], 'number'));
}
