import type { Rule } from '../1-parse/compose/spec.js';
import { badValue } from '../diagnostics/catalogue/check.js';
import { and, binary, cond, constant, gather, items, range, sharing } from '../ir/build.js';
import type { Expr } from '../ir/nodes.js';
import type { Node, Span } from '../1-parse/read/tree.js';
import { subjectOf } from './builtins/arguments.js';
import type { Context } from './context.js';
import { expanding } from './definitions.js';
import { checkNode, expect } from './expression.js';
import type { Meaning } from './names.js';
import { facingOf, openScope, type Scope } from './scope.js';
import { flagOf, get, itemsOf, scalarsOf } from '../1-parse/read/nodes.js';

function partsOf(rule: Rule): { cells: Node; absolute: boolean } {
  const cells =
    rule.value.kind === 'map'
      ? (get(rule.value, 'cells') ?? { kind: 'broken', span: rule.value.span })
      : rule.value;
  return { cells, absolute: flagOf(get(rule.value, 'absolute')) ?? false };
}

export function regionMeaning(scope: Scope, rule: Rule, span: Span): Meaning {
  const { ctx } = scope;
  const { cells, absolute } = partsOf(rule);
  const regionOf = (seat: Expr): Expr => {
    const listed =
      cells.kind === 'list' ? scalarsOf(cells).map(({ text }) => ctx.idOf('cell', text) - 1) : [-1];
    const me = absolute ? constant(1, 'seat') : seat;
    if (!listed.includes(-1)) return ctx.board.region(`${rule.name}_region`, listed, me);
    return expanding(ctx, rule, span, () =>
      sharing(me, 'seat', (subject) =>
        checkNode(openScope(ctx, `regions.${rule.name}`, subject, { framed: !absolute }), cells, {
          of: 'cell',
        }),
      ),
    );
  };
  return {
    value: () => regionOf(facingOf(scope)),
    call: (call) => regionOf(subjectOf(call, 0, `${rule.bare}(seat)`)),
  };
}

/** The indices of a route's cells for seat 0. */
function routeCells(ctx: Context, rule: Rule): number[] {
  return ctx.memo(`route ${rule.name}`, () =>
    itemsOf(partsOf(rule).cells).flatMap((node) => {
      const id = node.kind === 'scalar' ? ctx.idOf('cell', node.text) : 0;
      if (id === 0 && node.kind === 'scalar') ctx.failUnknown('cell', node.text, node.span, ctx.names.cell);
      else if (id === 0 && node.kind !== 'broken')
        ctx.fail(badValue('A route lists cells.', 'Write each cell by name.'), node.span);
      return id === 0 ? [] : [id - 1];
    }),
  );
}

export function routeMeaning(scope: Scope, rule: Rule): Meaning {
  const { ctx } = scope;
  const cells = routeCells(ctx, rule);
  const stepOf = (seat: Expr, index: Expr): Expr =>
    ctx.board.framed(
      `route ${rule.name}_route`,
      'cell',
      partsOf(rule).absolute ? constant(1, 'seat') : seat,
      [cells.length],
      (frame, i) => frame.cell(cells[i]) + 1,
      index,
    );
  const whole = (seat: Expr): Expr =>
    gather(
      range('number', constant(0), constant(cells.length - 1)),
      (index) => items('cell', stepOf(seat, index)),
      'step',
    );
  return {
    value: () => whole(facingOf(scope)),
    call: (call) => whole(subjectOf(call, 0, `${rule.bare}(seat)`)),
    entry: (syntax) =>
      sharing(expect(scope, syntax, 'number'), 'step', (index) =>
        cond(
          and(binary('>=', index, constant(0)), binary('<', index, constant(cells.length))),
          stepOf(facingOf(scope), index),
          constant(0, 'cell'),
        ),
      ),
  };
}
