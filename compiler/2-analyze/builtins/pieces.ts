import { wrongType } from '../../diagnostics/catalogue/check.js';
import { and, filter, has, holds, isPresent, isSet, items, kindAt, ownerAt, TRUE } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import type { Syntax } from '../../1-parse/syntax/syntax.js';
import { asSet } from '../coerce.js';
import { checkValue } from '../expression.js';
import { cellNamed, type Call } from '../names.js';
import type { Scope } from '../scope.js';
import { describe, innerType, UNKNOWN } from '../types.js';
import type { Builtin, Builtins } from './arguments.js';
import { usualSites } from '../sites/sorts.js';
import { sitesOfSort } from './sites.js';

type Occupancy = (Expr & { op: 'is' })['what'];

function cellsThatAre(what: Occupancy): Builtin {
  const needsSeat = what === 'owned' || what === 'hostile';
  return {
    value: ({ ctx, me }) =>
      filter(
        what === 'empty' ? usualSites(ctx) : ctx.every('cell'),
        (cell) => holds(cell, what, needsSeat ? me : undefined),
        'cell',
      ),
  };
}

function checkPieces({ scope, args }: Call): Expr {
  const given = new Map<string, Expr>();
  for (const arg of args) {
    const value = checkValue({ ...scope, effects: 'none' }, arg);
    const type = innerType(value.type) === 'none' ? 'kind' : innerType(value.type);
    if (type === 'unknown') return items('cell');
    if ((type !== 'seat' && type !== 'kind') || given.has(type)) {
      return scope.ctx.fail(
        wrongType(
          'a seat or kinds of piece',
          describe(value.type),
          'Write pieces(seat, kind) or pieces(seat, [a, b]).',
        ),
        arg.span,
      );
    }
    given.set(type, value);
  }
  const owners = given.get('seat');
  const seat = owners?.op === 'items' && owners.items.length === 1 ? owners.items[0] : owners;
  const oneSeat = seat && !isSet(seat.type) ? seat : undefined;
  const kinds = given.get('kind');
  const kindSet = kinds && asSet(scope, kinds);
  const listed = kindSet?.op === 'items' ? kindSet.items : undefined;
  if (listed?.length === 0) return items('cell');
  // A kind that may be none must match no piece, so only known kinds go into the piece test.
  const known = listed?.every((kind) =>
    kind.op === 'const' ? kind.value > 0 : kind.op === 'local' && kind.variable.present,
  )
    ? listed
    : undefined;
  return filter(
    scope.ctx.every('cell'),
    (cell) =>
      and(
        holds(cell, oneSeat ? 'owned' : 'occupied', oneSeat, known),
        seat && !oneSeat ? has(seat, ownerAt(cell)) : TRUE,
        kindSet && !known ? has(kindSet, kindAt(cell)) : TRUE,
      ),
    'cell',
  );
}

function quotedName(scope: Scope, domain: 'cell' | 'card', syntax: Syntax): Expr {
  const { ctx } = scope;
  const name =
    syntax.form === 'string' ? syntax.value : syntax.form === 'number' ? String(syntax.value) : undefined;
  if (name === undefined) {
    return syntax.form === 'broken'
      ? UNKNOWN
      : ctx.fail(wrongType('a name in quotes', 'an expression', `Write ${domain}('…').`), syntax.span);
  }
  const id = ctx.idOf(domain, name) || (domain === 'cell' ? ctx.idOf(domain, name.toLowerCase()) : 0);
  if (id === 0) return ctx.failUnknown(domain, name, syntax.span, ctx.names[domain]);
  return domain === 'cell' ? cellNamed(scope, id) : { op: 'const', type: domain, value: id };
}

export function pieceBuiltins(): Builtins {
  return {
    cells: sitesOfSort('cell'),
    kinds: { value: ({ ctx }) => ctx.every('kind') },
    cards: {
      value: ({ ctx }) => filter(ctx.every('card'), (card) => isPresent(ctx.cards.zoneOf(card)), 'card'),
    },
    empty: cellsThatAre('empty'),
    occupied: cellsThatAre('occupied'),
    friend: cellsThatAre('owned'),
    enemy: cellsThatAre('hostile'),
    pieces: { usage: 'pieces(seat), pieces(kind) or pieces(seat, kind)', arity: [1, 2], call: checkPieces },
    cell: {
      usage: "cell('name')",
      arity: [1, 1],
      call: ({ scope, args }) => quotedName(scope, 'cell', args[0]),
    },
    card: {
      usage: "card('name')",
      arity: [1, 1],
      call: ({ scope, args }) => quotedName(scope, 'card', args[0]),
    },
  };
}
