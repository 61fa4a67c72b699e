/** What a rule may ask about the other rules, so that it applies only where its premise holds. */
import { wrongType } from '../../diagnostics/catalogue/check.js';
import { and, call, constant, isSet, items, lookup, returns, select, sharing, TRUE } from '../../ir/build.js';
import { evaluateStatic } from '../../ir/evaluate.js';
import type { Expr, Type } from '../../ir/nodes.js';
import type { Syntax } from '../../1-parse/syntax/syntax.js';
import type { Node, Span } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { checkNode, checkValue, expect } from '../expression.js';
import { mentionsIn } from '../mentions.js';
import type { Call } from '../names.js';
import { seatingsOf, type Seating } from '../ray-analysis/tests.js';
import { certainReach, fillsOnly, isPlain, possibleReach, winningEndings } from '../rule-facts.js';
import { openScope, seatParameter, type Scope } from '../scope.js';
import { describe, UNKNOWN } from '../types.js';
import type { Builtin, Builtins } from './arguments.js';
import { get, itemsOf } from '../../1-parse/read/nodes.js';

/** A premise that takes longer to work out is not known. */
const MOST_STEPS = 20_000_000;

/** What is left to work out once all the rules are checked. */
const unsettled = (ctx: Context): (() => void)[] => ctx.memo('assumptions', () => []);

export function settleAssumptions(ctx: Context): void {
  for (const settle of unsettled(ctx)) settle();
}

function known(outer: Scope, span: Span, check: (scope: Scope) => Expr): Expr {
  const { ctx, rule } = outer;
  const me = seatParameter();
  const earlier = mentionsIn(ctx).length;
  const claim = check(
    openScope(ctx, rule, { op: 'local', type: 'seat', variable: me }, { body: outer.body }),
  );
  for (const mention of mentionsIn(ctx).slice(earlier)) mention.isAssumed = true;
  const { type } = claim;
  if (type === 'unknown') return UNKNOWN;
  if (type !== 'boolean' && !(isSet(type) && !isSet(type.of)))
    return ctx.fail(wrongType('a condition or a set', describe(type)), span);
  const name = ctx.claimName(`known_${rule.replace(/^.*\./, '')}`);
  unsettled(ctx).push(() => {
    const values = seatingsOf(ctx).map(({ seat, count }) =>
      evaluateStatic(claim, { ...ctx.statics(count), values: new Map([[me, seat]]), mostSteps: MOST_STEPS }),
    );
    ctx.define(name, ctx.site(rule, span), [], type, [returns(commonTo(values, type))]);
  });
  return call(name, type);
}

function commonTo(values: readonly (number | number[] | undefined)[], type: Type): Expr {
  if (!isSet(type)) return constant(Number(values.every(Boolean)), 'boolean');
  const sets = values.map((value) => (Array.isArray(value) ? value : []));
  const members = sets[0].filter((member) => sets.every((set) => set.includes(member)));
  return items(type.of, ...members.map((member) => constant(member, type.of)));
}

/** An ending's `assumes`: one condition, or a list. */
export function assumed(scope: Scope, node: Node | undefined): Expr {
  if (!node) return TRUE;
  const conditions = node.kind === 'list' ? itemsOf(node) : [node];
  return known(scope, node.span, (inner) =>
    and(...conditions.map((one) => checkNode(inner, one, 'boolean'))),
  );
}

/** A table that is worked out when it is first read, which is after all the rules are checked. */
function fact(ctx: Context, name: string, values: () => boolean[], index: Expr, extent: number): Expr {
  const table = {
    name,
    extents: [extent],
    get values(): number[] {
      return ctx.memo(`fact ${name}`, () => values().map(Number));
    },
  };
  return lookup(table, 'boolean', index);
}

function reach(
  name: string,
  cells: (ctx: Context, kind: number, seating: Seating, from: number) => number[],
): Builtin {
  return {
    usage: `${name}(kind, cell)`,
    arity: [2, 2],
    call({ scope, args }) {
      const { ctx, me } = scope;
      const extent = ctx.names.cell.length + 1;
      const seatings = seatingsOf(ctx);
      // A table for each kind, so that only the kinds that are asked about are surveyed.
      const of = (kind: number, from: Expr): Expr => {
        const label = `${ctx.kinds[kind - 1].name}_${name}`;
        const rows = (seating?: Seating): number[][] =>
          Array.from({ length: extent }, (_, cell) =>
            seating && cell ? cells(ctx, kind, seating, cell) : [],
          );
        const table = ctx.memo(`table ${label}`, () => ({
          name: label,
          extents: [seatings.length + 1, extent],
          get sets(): number[][] {
            return ctx.memo(`fact ${label}`, () => [undefined, ...seatings].flatMap(rows));
          },
        }));
        return { op: 'listed', type: { of: 'cell' }, table, index: [ctx.board.seatingOf(me), from] };
      };
      return sharing(expect(scope, args[0], 'kind'), 'kind', (kind) =>
        sharing(expect(scope, args[1], 'cell'), 'from', (from) =>
          kind.op === 'const' && kind.value !== 0
            ? of(kind.value, from)
            : select(
                kind,
                ctx.kinds.map((_, i) => of(i + 1, from)),
                items('cell'),
              ),
        ),
      );
    },
  };
}

/** The arguments as bare names. A module may name a rule of another that the game does not use. */
function namesIn({ scope, args }: Call, what: string, known: readonly string[]): string[] {
  return args.flatMap((arg: Syntax) => {
    if (arg.form !== 'name') {
      if (arg.form !== 'broken') scope.ctx.fail(wrongType(`the name of ${what}`, 'an expression'), arg.span);
      return [];
    }
    if (arg.span.file.module === undefined && !known.includes(arg.name))
      scope.ctx.failUnknown(what.replace(/^an? /, ''), arg.name, arg.span, known);
    return [arg.name];
  });
}

function checkUnchanged(site: Call): Expr {
  const { define, end } = site.scope.ctx.spec.rules;
  const rules = [...define, ...end];
  const names = namesIn(
    site,
    'a definition or ending',
    rules.map(({ bare }) => bare),
  );
  const isChanged = rules.some((rule) => {
    const text = end.includes(rule) ? get(rule.value, 'when') : rule.value;
    return names.includes(rule.bare) && text !== undefined && text.span.file.module === undefined;
  });
  return constant(Number(!isChanged), 'boolean');
}

export function assumptionBuiltins(): Builtins {
  return {
    known: {
      usage: 'known(condition) or known(set)',
      arity: [1, 1],
      call: ({ scope, args, span, hint }) => known(scope, span, (inner) => checkValue(inner, args[0], hint)),
    },
    could_reach: reach('could_reach', possibleReach),
    can_always_reach: reach('can_always_reach', certainReach),
    is_plain: {
      usage: 'is_plain(kind)',
      arity: [1, 1],
      call({ scope, args }) {
        const { ctx } = scope;
        const values = (): boolean[] => [false, ...ctx.kinds.map((_, i) => isPlain(ctx, i + 1))];
        return fact(ctx, 'is_plain', values, expect(scope, args[0], 'kind'), ctx.kinds.length + 1);
      },
    },
    fills_only: {
      usage: 'fills_only(argument)',
      arity: [1, 1],
      call(site) {
        const { ctx } = site.scope;
        const [name] = namesIn(site, 'an argument', [...ctx.argumentTypes.keys()]);
        return fact(ctx, `fills_only_${name}`, () => [fillsOnly(ctx, name)], constant(0), 1);
      },
    },
    wins_only_by: {
      usage: 'wins_only_by(ending, …)',
      arity: [0, Infinity],
      call(site) {
        const { ctx } = site.scope;
        const names = namesIn(
          site,
          'an ending',
          ctx.spec.rules.end.map(({ bare }) => bare),
        );
        const holds = (): boolean[] => [winningEndings(ctx).every((name) => names.includes(name))];
        return fact(ctx, ['wins_only_by', ...names].join('_'), holds, constant(0), 1);
      },
    },
    unchanged: { usage: 'unchanged(name, …)', arity: [1, Infinity], call: checkUnchanged },
  };
}
