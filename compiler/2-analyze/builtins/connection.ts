/** How cells hang together. */
import {
  and,
  binary,
  constant,
  filter,
  fold,
  gather,
  has,
  holds,
  local,
  lookup,
  native,
  not,
  sharing,
} from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import { coerce } from '../coerce.js';
import { checkValue, expect } from '../expression.js';
import { failBinder, splitBinder } from '../loops.js';
import type { Call } from '../names.js';
import { withName } from '../scope.js';
import { UNKNOWN } from '../types.js';
import type { Builtins } from './arguments.js';
import { openNeighbours } from '../sites/walls.js';

const CELLS = { of: 'cell' } as const;

function flood(start: Expr, next: (cell: Expr) => Expr, test: (cell: Expr) => Expr, name = 'cell'): Expr {
  const binds: Variable = { name, type: 'cell', present: true };
  return { op: 'flood', type: CELLS, binds, start, next: next(local(binds)), test: test(local(binds)) };
}

function checkHoldsTogether({ scope, args }: Call): Expr {
  const { ctx } = scope;
  const given = expect(scope, args[0], 'cell');
  if (ctx.grows && args.length === 1) return native('isCutCell', 'boolean', given);
  const set = args.length > 1 ? expect({ ...scope, effects: 'none' }, args[1], CELLS) : undefined;
  const isMember = (cell: Expr): Expr => (set ? has(set, cell) : holds(cell, 'occupied'));
  return sharing(given, 'cell', (cell) => {
    const around = (): Expr => filter(openNeighbours(ctx, cell), isMember, 'neighbour');
    const rest = flood(
      fold('first', around(), (first) => first),
      (at) => openNeighbours(ctx, at),
      (at) => and(isMember(at), binary('!=', at, cell)),
    );
    return and(
      isMember(cell),
      sharing(rest, 'rest', (joined) => fold('any', around(), (at) => not(has(joined, at)), 'neighbour')),
    );
  });
}

function checkClosure({ scope, args, name }: Call): Expr {
  const binder = splitBinder(args[0]);
  if (!binder) return (failBinder(scope, name, `${name}(x in cells, …)`, args[0]), UNKNOWN);
  const starts = coerce(scope, checkValue(scope, binder.source, 'cell'), CELLS, binder.source.span);
  const next = (cell: Expr): Expr =>
    expect({ ...withName(scope, binder.name, cell), effects: 'none' }, args[1], CELLS);
  const from = (start: Expr): Expr => flood(start, next, () => constant(1, 'boolean'), binder.name);
  return starts.op === 'items' && starts.items.length === 1
    ? from(starts.items[0])
    : gather(starts, from, 'start');
}

function checkTurn({ scope, args }: Call): Expr {
  const { ctx } = scope;
  const { compass, directions } = ctx.board.topology;
  const [direction, points] = [expect(scope, args[0], 'direction'), expect(scope, args[1], 'number')];
  const size = Math.max(1, compass.length);
  const table = ctx.memo('turns', () =>
    tabulate('turned_directions', [size, directions.length + 1], (by, id) => {
      const point = compass.indexOf(directions[id - 1]);
      return point < 0 ? 0 : ctx.idOf('direction', compass[(point + by) % size]);
    }),
  );
  return lookup(table, 'direction', native('modulo', 'number', points, constant(size)), direction);
}

export function connectionBuiltins(): Builtins {
  return {
    holds_together: {
      usage: 'holds_together(cell) or holds_together(cell, set)',
      arity: [1, 2],
      call: checkHoldsTogether,
    },
    closure: { usage: 'closure(x in cells, set)', arity: [2, 2], call: checkClosure },
    turn: { usage: 'turn(direction, points)', arity: [2, 2], call: checkTurn },
  };
}
