/** `pick(set)`: one member by lot. */
import { wrongType } from '../../diagnostics/catalogue/check.js';
import {
  assign,
  binary,
  call,
  constant,
  declare,
  equal,
  fold,
  isSet,
  local,
  memberType,
  native,
  returns,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { noteEffect } from '../scope.js';
import { checkSet, checkValue, expect } from '../expression.js';
import type { Call } from '../names.js';
import { describe, UNKNOWN } from '../types.js';
import { freeVariables, substitute } from '../../ir/traverse.js';
import { failBinder, openLoop, splitBinder } from '../loops.js';

/** Lays the members' lots end to end, and draws one of them. */
function checkWeighted({ scope, args, span }: Call): Expr {
  const { ctx } = scope;
  const binder = splitBinder(args[0]);
  if (!binder) return (failBinder(scope, 'pick', 'pick(x in set, weight)', args[0]), UNKNOWN);
  const plain = { ...scope, effects: 'none' } as const;
  const { set, binds, scope: inner } = openLoop(plain, binder.name, checkValue(plain, binder.source), span);
  const weight = binary('max', constant(0), expect(inner, args[1], 'number'));
  const total: Expr = { op: 'fold', type: 'number', fold: 'sum', binds, set, body: weight };
  const outer = freeVariables(total);
  const params = outer.map((variable) => ({ ...variable, mutable: false }));
  const lot: Variable = { name: 'lot', type: 'number', mutable: true };
  const body: Statement[] = [
    declare(lot, total),
    when(binary('>', local(lot), constant(0)), [
      assign(lot, native('drawLot', 'number', local(lot))),
      {
        op: 'for',
        binds,
        set,
        body: [
          assign(lot, binary('-', local(lot), weight)),
          when(binary('<=', local(lot), constant(0)), [returns(local(binds))]),
        ],
      },
    ]),
    returns(constant(0, binds.type)),
  ];
  const values = new Map(outer.map((variable, i) => [variable, local(params[i])]));
  const name = ctx.define(
    ctx.claimName('pick_by_weight'),
    ctx.site(scope.rule, span),
    params,
    binds.type,
    substitute(body, values),
  );
  return call(name, binds.type, ...outer.map(local));
}

export function checkPick(site: Call): Expr {
  const { scope, args, span } = site;
  const { ctx } = scope;
  noteEffect(scope, 'pick', span);
  if (args.length === 2) return checkWeighted(site);
  const offered = checkSet(scope, args[0]);
  const type = memberType(offered);
  if (isSet(type) || type === 'decimal')
    return ctx.fail(wrongType('a set of plain values', describe(offered.type)), args[0].span);
  const name = ctx.memo(`pick ${type}`, () => {
    const members: Variable = { name: 'members', type: { of: type } };
    const size: Variable = { name: 'size', type: 'number' };
    const place: Variable = { name: 'place', type: 'number' };
    return ctx.define(ctx.claimName(`pick_${type}`), 'Draws one member by lot.', [members], type, [
      declare(
        size,
        fold('count', local(members), () => TRUE),
      ),
      when(equal(local(size), constant(0)), [returns(constant(0, type))]),
      declare(place, native('drawLot', 'number', local(size))),
      returns({ op: 'nth', type, set: local(members), index: binary('-', local(place), constant(1)) }),
    ]);
  });
  return call(name, type, offered);
}
