/** `pick(set)`: one member by lot. */
import { wrongType } from '../../diagnostics/catalogue/check.js';
import {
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
import type { Expr, Variable } from '../../ir/nodes.js';
import { noteEffect } from '../scope.js';
import { checkSet } from '../expression.js';
import type { Call } from '../names.js';
import { describe } from '../types.js';
import { hasArity } from './arguments.js';

export function checkPick(site: Call): Expr {
  const { scope, args, span } = site;
  const { ctx } = scope;
  if (!hasArity(site, [1, 1], 'pick(set)')) return constant(0);
  noteEffect(scope, 'pick', span);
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
