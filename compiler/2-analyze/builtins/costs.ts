/** Testing, paying and gaining amounts. */
import type { Span } from '../../1-parse/read/tree.js';
import type { Syntax } from '../../1-parse/syntax/syntax.js';
import { badValue, wrongType } from '../../diagnostics/catalogue/check.js';
import { and, binary, cond, constant, equal, isPresent, sharing, when } from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import { checkAmounts, entryIn, purseAt, totalOf, type Amounts, type Purse } from '../amounts.js';
import { membersOf } from '../declare/named-sets.js';
import { checkValue, expect } from '../expression.js';
import { hold, required } from '../guarded.js';
import type { Call } from '../names.js';
import type { Scope } from '../scope.js';
import { describe, UNKNOWN } from '../types.js';
import { indexedName, writeEntry } from '../variables.js';
import type { Builtins } from './arguments.js';
import { effect } from './effects.js';
import { declareEvent, isEmitted, raise } from '../events.js';

const ZERO = constant(0);

/** Finds where a member is kept. It gives nothing once it has reported an error. */
type Payer = (member: string) => Purse | undefined;

/** A seat keeps each member in the spec's first variable that counts it per seat. */
export function seatPayer({ ctx }: Scope, seat: Expr, span: Span): Payer {
  const ownFirst = ctx.variables.toSorted(
    (a, b) =>
      Number(a.declaration?.span.file.module !== undefined) -
      Number(b.declaration?.span.file.module !== undefined),
  );
  return (member) => {
    for (const variable of ownFirst) {
      const [first, { set } = { set: undefined }, ...others] = variable.dimensions;
      const isPurse = variable.store.type === 'number' && first?.axis === 'seat' && others.length === 0;
      if (isPurse && set?.members.includes(member)) return { variable, set, rows: [seat] };
    }
    const name = [...ctx.namedSets.values()].find(({ members }) => members.includes(member))?.name;
    const mend = `Declare one, as in "goods: { per: [seat, ${name}], range: 0..99 }".`;
    return void ctx.fail(badValue(`No variable counts each seat's ${member}.`, mend), span);
  };
}

function payerAt(site: Call, syntax: Syntax | undefined): Payer {
  const scope: Scope = { ...site.scope, effects: 'none' };
  const { ctx } = scope;
  if (!syntax) return seatPayer(scope, scope.me, site.span);
  const purse = purseAt(scope, syntax);
  if (purse) {
    const { variable, set } = purse;
    const problem = (member: string): string => `"${variable.store.name}" does not count ${member}.`;
    return (member) =>
      set.members.includes(member)
        ? purse
        : void ctx.fail(badValue(problem(member), `It counts: ${set.members.join(', ')}.`), syntax.span);
  }
  const seat = checkValue(scope, syntax, 'seat');
  if (seat.type === 'seat') return seatPayer(scope, seat, syntax.span);
  if (seat.type !== 'unknown') {
    const mend = 'Leave out just the last index, as in goods[me].';
    ctx.fail(
      wrongType('a seat, or a variable that is kept per a named set', describe(seat.type), mend),
      syntax.span,
    );
  }
  return () => undefined;
}

export function affords(amounts: Amounts, payer: Payer): Expr {
  return and(
    ...[...amounts].flatMap(([member, amount]) => {
      const purse = payer(member);
      return purse ? binary('>=', entryIn(purse, member), amount) : [];
    }),
  );
}

/** Only a change to a seat's open holdings is an event. Of a secret one, even that it happened would tell. */
function announce(
  { ctx }: Scope,
  { variable, rows }: Purse,
  type: string,
  member: string,
  amount: Expr,
): Statement[] {
  const isOpen = variable.secret === undefined && rows.length === 1 && variable.dimensions[0].axis === 'seat';
  if (!isOpen || ctx.memo(`emits ${type}`, () => isEmitted(ctx, type))) return [];
  const event = declareEvent(ctx, type, [
    { name: 'good', type: 'symbol' },
    { name: 'count', type: 'number' },
  ]);
  return [raise(ctx, event, rows[0], [constant(ctx.idOf('symbol', member), 'symbol'), amount])];
}

/** All the amounts are worked out first, since they may read what is paid. */
export function transfer(scope: Scope, amounts: Amounts, span: Span, from?: Payer, to?: Payer): Statement[] {
  const held: Statement[] = [];
  const changes = [...amounts].map(([member, value]) => {
    const amount = hold(
      held,
      value.op === 'const' ? constant(Math.max(0, value.value)) : binary('max', ZERO, value),
      member,
    );
    const change = (purse: Purse | undefined, sign: '+' | '-'): Statement[] => {
      if (!purse) return [];
      const { variable, set } = purse;
      const problem = `${variable.store.name} has no such entry to write to.`;
      const rows = purse.rows.map((row) => hold(held, required(scope, row, problem, span), 'at', true));
      const index = [...rows, constant(set.members.indexOf(member) + 1)];
      const sum = binary(sign, entryIn({ ...purse, rows }, member), amount);
      return [
        ...writeEntry(scope, variable, index, sum, span),
        ...announce(scope, { ...purse, rows }, sign === '+' ? 'gained' : 'paid', member, amount),
      ];
    };
    const ifAny = (statements: Statement[]): Statement[] =>
      statements.length === 0 || (amount.op === 'const' && amount.value > 0)
        ? statements
        : [when(isPresent(amount), statements)];
    return { paying: ifAny(change(from?.(member), '-')), gaining: ifAny(change(to?.(member), '+')) };
  });
  return [...held, ...changes.flatMap(({ paying }) => paying), ...changes.flatMap(({ gaining }) => gaining)];
}

export function costBuiltins(): Builtins {
  return {
    affords: {
      usage: 'affords(amounts) or affords(amounts, payer)',
      arity: [1, 2],
      call: (site) => affords(checkAmounts(site.scope, site.args[0]), payerAt(site, site.args[1])),
    },
    pay: effect('pay(amounts), pay(amounts, payer) or pay(amounts, payer, payee)', [1, 3], (site) => {
      const { scope, args, span } = site;
      const to = args.length > 2 ? payerAt(site, args[2]) : undefined;
      return transfer(scope, checkAmounts(scope, args[0]), span, payerAt(site, args[1]), to);
    }),
    gain: effect('gain(amounts) or gain(amounts, payee)', [1, 2], (site) => {
      const { scope, args, span } = site;
      return transfer(scope, checkAmounts(scope, args[0]), span, undefined, payerAt(site, args[1]));
    }),
    amount: {
      usage: 'amount(amounts) or amount(amounts, member)',
      arity: [1, 2],
      call({ scope, args }) {
        const amounts = checkAmounts(scope, args[0]);
        if (args.length === 1) return totalOf(amounts);
        return sharing(expect(scope, args[1], 'symbol'), 'member', (wanted) =>
          [...amounts].reduceRight(
            (rest, [member, amount]) =>
              cond(equal(wanted, constant(scope.ctx.idOf('symbol', member), 'symbol')), amount, rest),
            ZERO,
          ),
        );
      },
    },
    names_of: {
      usage: 'names_of(variable)',
      arity: [1, 1],
      call({ scope, args: [arg] }) {
        const { variable } = indexedName(scope, arg).meaning ?? {};
        const set = variable?.dimensions.findLast((dimension) => dimension.set)?.set;
        if (set) return membersOf(set);
        if (scope.ctx.reporter.hasErrors) return UNKNOWN;
        const problem = badValue(
          'This is no variable that is kept per a named set.',
          'Give the name of one.',
        );
        return scope.ctx.fail(problem, arg.span);
      },
    },
  };
}
