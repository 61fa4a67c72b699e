import { badValue } from '../../diagnostics/catalogue/check.js';
import {
  and,
  equal,
  filter,
  forEach,
  gather,
  isPresent,
  items,
  lookup,
  read,
  sharing,
  write,
} from '../../ir/build.js';
import type { Expr, Store } from '../../ir/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import { checkNode } from '../expression.js';
import type { StateVariable } from '../model.js';
import { openScope } from '../scope.js';
import { requireFixed } from './state.js';
import { get, itemsOf, scalarsOf } from '../../1-parse/read/nodes.js';

const RULE = 'seats.teams';

const declarationOf = (ctx: Context): Node | undefined => get(get(ctx.spec.root, 'seats'), 'teams');

/** By seat, a number that partners share. It follows from the table, so states leave it out. */
export function teamsVariable(ctx: Context): StateVariable | undefined {
  if (!declarationOf(ctx)) return undefined;
  return ctx.memo('teams', () => {
    const store: Store = { name: 'team', type: 'number', slot: 0, extents: [ctx.names.seat.length + 1] };
    const variable: StateVariable = { store, role: 'teams', dimensions: [{ axis: 'seat' }], compared: false };
    ctx.variables.push(variable);
    return variable;
  });
}

/** The number that a seat shares with its partners alone. */
export function teamNumber(ctx: Context, seat: Expr): Expr {
  const node = declarationOf(ctx);
  if (!node) return seat;
  return node.kind === 'list'
    ? listedTeam(ctx, node, seat)
    : requireFixed(ctx, checkNode(openScope(ctx, RULE, seat), node, 'number'), 'A team', node);
}

export function checkTeams(ctx: Context): void {
  const [node, variable] = [declarationOf(ctx), teamsVariable(ctx)];
  if (!node || !variable) return;
  variable.reset = ctx.define(ctx.claimName('form_teams'), ctx.site(RULE, node.span), [], 'void', [
    forEach(ctx.every('seat'), (seat) => [write(variable.store, [seat], teamNumber(ctx, seat))], 'seat'),
  ]);
}

function listedTeam(ctx: Context, node: Node, seat: Expr): Expr {
  const teams = new Map<number, number>();
  itemsOf(node).forEach((team, index) => {
    for (const { text, span } of scalarsOf(team)) {
      const id = ctx.idOf('seat', text);
      if (id === 0) ctx.failUnknown('seat', text, span, ctx.names.seat);
      else if (teams.has(id)) ctx.fail(badValue(`"${text}" is in a team already.`, 'List it once.'), span);
      teams.set(id, index);
    }
  });
  // A seat in no list is a team by itself.
  const table = tabulate(
    'team_of',
    [ctx.names.seat.length + 1],
    (id) => teams.get(id) ?? itemsOf(node).length + id,
  );
  return lookup(table, 'number', seat);
}

export function areAllies(ctx: Context, one: Expr, other: Expr): Expr {
  const store = teamsVariable(ctx)?.store;
  return store ? equal(read(store, one), read(store, other)) : equal(one, other);
}

/** A seat with its partners. */
export function teamOf(ctx: Context, seat: Expr): Expr {
  if (!teamsVariable(ctx)) return items('seat', seat);
  return sharing(seat, 'seat', (own) =>
    filter(ctx.every('seat'), (other) => and(isPresent(own), areAllies(ctx, own, other)), 'other'),
  );
}

/** Some seats with all their partners. */
export function wholeTeams(ctx: Context, seats: Expr): Expr {
  return teamsVariable(ctx) ? gather(seats, (seat) => teamOf(ctx, seat), 'seat') : seats;
}
