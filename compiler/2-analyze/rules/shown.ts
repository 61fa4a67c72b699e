/** The `show` section: what a view tells the players besides the state, such as check or a running score. */
import type { ShownInfo } from '../../../runtime/index.js';
import type { Rule } from '../../1-parse/compose/spec.js';
import { flagOf, get } from '../../1-parse/read/nodes.js';
import { badValue, showsSecret } from '../../diagnostics/catalogue/check.js';
import { call, constant, has, local } from '../../ir/build.js';
import type { Variable } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { checkNode, syntaxOf } from '../expression.js';
import type { Shown } from '../model.js';
import { checkNumeric } from '../operators.js';
import { withName } from '../scope.js';
import { mayBeSecret } from '../secrecy.js';
import { defineValue } from './functions.js';

function checkEntry(ctx: Context, { name, bare, key, value, module }: Rule): Shown[] {
  const [alarm, listed, figure] = ['alarm', 'cells', 'number'].map((part) => get(value, part));
  const cells = alarm ?? listed;
  if (alarm ? (listed ?? figure) : !listed && !figure) {
    const mend = 'Give it "number", "cells" or both, or else "alarm" alone.';
    ctx.fail(badValue(`It is not clear what "${bare}" shows.`, mend), key.span);
    return [];
  }
  const rule = `show.${name}`;
  const [tested, counted] = [0, 1].map((): Variable => ({ name: 'cell', type: 'cell' }));
  const hasCell =
    cells &&
    defineValue(
      ctx,
      rule,
      cells.span,
      (scope) => has(checkNode(scope, cells, { of: 'cell' }), local(tested)),
      `shows_${bare}_on`,
      [tested],
    );
  const number =
    figure &&
    defineValue(
      ctx,
      rule,
      figure.span,
      (scope) => checkNumeric(cells ? withName(scope, 'it', local(counted)) : scope, syntaxOf(ctx, figure)),
      `shown_${bare}`,
      [counted],
    );
  if ([hasCell, number].some((fn) => fn && mayBeSecret(ctx, call(fn, 'number', constant(1, 'seat'))))) {
    // A module or a parent cannot know what this game hides.
    if (module === undefined && !key.span.file.via) ctx.fail(showsSecret(bare), key.span);
    return [];
  }
  const info: ShownInfo = {
    name: bare,
    sort: alarm ? 'alarm' : !cells ? 'number' : figure ? 'figures' : 'cells',
    ...(flagOf(get(value, 'at_end')) && { atEnd: true }),
  };
  return [{ info, hasCell, number }];
}

export function checkShown(ctx: Context): Shown[] {
  return ctx.spec.rules.show.flatMap((rule) => checkEntry(ctx, rule));
}
