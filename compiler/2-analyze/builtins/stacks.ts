import { notDeclared } from '../../diagnostics/catalogue/boards.js';
import { wrongType } from '../../diagnostics/catalogue/check.js';
import { and, binary, constant, fold, has, range, sharing, text, TRUE } from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import { asSet } from '../coerce.js';
import { checkValue, expect } from '../expression.js';
import { hold, required } from '../guarded.js';
import type { Call } from '../names.js';
import { usualOwner } from '../owners.js';
import { StackCode } from '../stacks.js';
import { describe, innerType, UNKNOWN } from '../types.js';
import type { Builtin, Builtins } from './arguments.js';
import { argument, effect, onEach } from './effects.js';

export function stacksFor({ scope: { ctx }, name, span }: Call): StackCode | undefined {
  if (!ctx.stacks) ctx.fail(notDeclared(name, 'stacks', 'Add "stacks: true" to the spec.'), span);
  return StackCode.of(ctx);
}

function partAt(
  { scope: { ctx } }: Call,
  stacks: StackCode,
  part: 'kind' | 'seat',
  cell: Expr,
  level: Expr,
): Expr {
  const code = stacks.at(ctx.board.store, cell, level);
  return part === 'kind'
    ? binary('>>', code, constant(ctx.ownerBits), part)
    : binary('&', code, constant(2 ** ctx.ownerBits - 1), part);
}

function checkHeight(site: Call): Expr {
  const { scope, args } = site;
  const stacks = stacksFor(site);
  const cell = expect(scope, args[0], 'cell');
  if (!stacks) return UNKNOWN;
  if (args.length === 1) return stacks.height(cell);
  return sharing(cell, 'cell', (at) => {
    const matches = (level: Expr): Expr[] =>
      args.slice(1).map((arg) => {
        const wanted = checkValue({ ...scope, effects: 'none' }, arg);
        const part = innerType(wanted.type);
        if (part === 'kind' || part === 'seat')
          return has(asSet(scope, wanted), partAt(site, stacks, part, at, level));
        if (part !== 'unknown')
          scope.ctx.fail(wrongType('seats or kinds of piece', describe(wanted.type)), arg.span);
        return TRUE;
      });
    return fold(
      'count',
      range('number', constant(1), stacks.height(at)),
      (level) => and(...matches(level)),
      'level',
    );
  });
}

function reading(name: string, part: 'kind' | 'seat'): Builtin {
  return {
    usage: `${name}(cell, level)`,
    arity: [2, 2],
    call(site) {
      const stacks = stacksFor(site);
      const [cell, level] = [
        expect(site.scope, site.args[0], 'cell'),
        expect(site.scope, site.args[1], 'number'),
      ];
      return stacks ? partAt(site, stacks, part, cell, level) : UNKNOWN;
    },
  };
}

function checkStacking(site: Call, isUnder: boolean): Statement[] {
  const { scope, args, span, name } = site;
  const { ctx, me } = scope;
  const stacks = stacksFor(site);
  const subject = checkValue(scope, args[0]);
  if (!stacks || subject.type === 'unknown') return [];
  const rule = text(ctx.site(scope.rule, span));
  const statements: Statement[] = [];
  if (subject.type === 'kind') {
    const kind = hold(
      statements,
      required(scope, subject, `"${name}" was given none for its kind.`, span),
      'kind',
      true,
    );
    const owner = hold(
      statements,
      args.length > 2 ? expect(scope, args[2], 'seat') : usualOwner(scope, kind),
      'owner',
    );
    const cells = checkValue(scope, args[1], 'cell');
    return [
      ...statements,
      ...onEach(site, cells, 'cell', args[1].span, (cell) => [
        stacks.add(me, kind, cell, owner, isUnder, rule),
      ]),
    ];
  }
  const from = hold(statements, argument(site, 0, 'cell'), 'from', true);
  const to = hold(statements, argument(site, 1, 'cell'), 'to', true);
  const count = args.length > 2 ? expect(scope, args[2], 'number') : stacks.height(from);
  return [...statements, stacks.carry(me, from, to, count, isUnder, rule)];
}

/** `capture` or `remove` with a level. */
export function checkTakingOut(site: Call, how: 'capture' | 'remove'): Statement[] {
  const stacks = stacksFor({ ...site, name: `${how}(cell, level)` });
  const [cell, level] = [argument(site, 0, 'cell'), expect(site.scope, site.args[1], 'number')];
  return stacks ? [stacks.takeOut(site.scope.me, cell, level, how)] : [];
}

export function stackBuiltins(): Builtins {
  const stacking = (name: string, isUnder: boolean): Builtin =>
    effect(
      `${name}(from, to), ${name}(from, to, count), ${name}(kind, cell) or ${name}(kind, cell, seat)`,
      [2, 3],
      (site) => checkStacking(site, isUnder),
    );
  return {
    height: {
      usage: 'height(cell), height(cell, seat), height(cell, kind) or height(cell, seat, kind)',
      arity: [1, 3],
      call: checkHeight,
    },
    kind_at: reading('kind_at', 'kind'),
    owner_at: reading('owner_at', 'seat'),
    stack: stacking('stack', false),
    stack_under: stacking('stack_under', true),
  };
}
