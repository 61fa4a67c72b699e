/** The names for pieces that cover several cells. */
import { wrongArguments, wrongUse } from '../../diagnostics/catalogue/check.js';
import { and, filter, has, holds, TRUE } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import type { Syntax } from '../../1-parse/syntax/syntax.js';
import type { Context } from '../context.js';
import { expect } from '../expression.js';
import type { Call } from '../names.js';
import { placementAt } from '../shapes/effects.js';
import { placementsOf } from '../shapes/search.js';
import { shapesIn } from '../shapes/shapes.js';
import { onAnySite } from '../sites/sorts.js';
import type { Builtin, Builtins } from './arguments.js';
import { clearsWalls } from '../shapes/walls.js';

const USAGE =
  'placements(kind), placements(kind, within = cells) or placements(kind, within = cells, covering = cells)';
const SETS = ['within', 'covering'];

function asking(usage: string, arity: readonly [number, number], check: (call: Call) => Expr): Builtin {
  const applies = (ctx: Context): boolean => shapesIn(ctx) !== undefined;
  const mend = 'It needs a piece with a "shape" or a "length".';
  return {
    usage,
    arity,
    applies,
    call: (call) =>
      applies(call.scope.ctx) ? check(call) : call.scope.ctx.fail(wrongUse(call.name, mend), call.span),
  };
}

function checkPlacements({ scope, name, args: [kind, ...rest], span }: Call): Expr {
  const { ctx } = scope;
  const given = new Map<string, Syntax>();
  for (const [i, arg] of rest.entries()) {
    const key = arg.form === 'assign' ? arg.target : undefined;
    const label = key?.form === 'name' ? key.name : SETS[i];
    if (key && !SETS.includes(label)) return ctx.failUnknown('argument of placements', label, key.span, SETS);
    if (given.has(label)) return ctx.fail(wrongArguments(name, rest.length + 1, USAGE), span);
    given.set(label, arg.form === 'assign' ? arg.value : arg);
  }
  const [within, covering] = SETS.map((label) => {
    const syntax = given.get(label);
    return syntax && onAnySite(ctx, expect({ ...scope, effects: 'none' }, syntax, { of: 'cell' }));
  });
  const isRoom = (site: Expr): Expr => (within ? has(within, site) : holds(site, 'empty'));
  // As a test of each site, a large set is worked out with bitboards, and its order is the board's.
  const narrowed = (set: Expr | undefined, test: (site: Expr) => Expr): Expr =>
    ctx.board.inPlay(
      set?.op === 'items' || set?.op === 'local'
        ? filter(set, test, 'site')
        : filter(ctx.every('cell'), (site) => and(set ? has(set, site) : TRUE, test(site)), 'site'),
    );
  const room = narrowed(within, within ? () => TRUE : isRoom);
  const placements = placementsOf(
    ctx,
    expect(scope, kind, 'kind'),
    room,
    covering && narrowed(covering, isRoom),
  );
  const clear = filter(placements, (it) => clearsWalls(ctx, it), 'placement');
  return clear.op === 'filter' && clear.test === TRUE ? placements : clear;
}

export function shapeBuiltins(): Builtins {
  return {
    placements: asking(USAGE, [1, 3], checkPlacements),
    covered: asking('covered(cell)', [1, 1], ({ scope, args }) =>
      placementAt(scope.ctx, expect(scope, args[0], 'cell')),
    ),
  };
}
