/** Laying out an army by lot, and showing what a masked piece is. */
import { badValue } from '../../diagnostics/catalogue/check.js';
import {
  and,
  assign,
  binary,
  call,
  cond,
  constant,
  isPresent,
  returns,
  declare,
  equal,
  filter,
  fold,
  forEach,
  holds,
  kindAt,
  local,
  lookup,
  native,
  ownerAt,
  run,
  TRUE,
  when,
  write,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import { declareEvent, raise } from '../events.js';
import { checkValue, expect } from '../expression.js';
import { countsOf, isMaskedAt } from '../masks.js';
import { HELPERS } from '../model.js';
import type { Call } from '../names.js';
import type { Builtins } from './arguments.js';
import { effect, onEach } from './effects.js';

const [ZERO, ONE] = [constant(0), constant(1)];
const UNMASK_FIELDS = [
  { name: 'piece', type: 'kind' },
  { name: 'owner', type: 'seat' },
  { name: 'at', type: 'cell' },
] as const;

function checkUnmask(site: Call): Statement[] {
  const { scope, args, span } = site;
  const { ctx, me } = scope;
  const { masks } = ctx;
  const cells = checkValue(scope, args[0], 'cell');
  // A module cannot know whether the game that uses it masks anything.
  if (!masks && span.file.module === undefined)
    ctx.fail(badValue('This game has no masked kind.', 'Give a kind "masked: true".'), span);
  if (!masks) return [];
  const event = declareEvent(ctx, 'unmask', UNMASK_FIELDS);
  if (event.fields !== UNMASK_FIELDS)
    ctx.fail(
      badValue(
        '"unmask" raises an event of that name, which this game emits too.',
        'Give yours another name.',
      ),
      span,
    );
  return onEach(site, cells, 'cell', args[0].span, (cell) => [
    when(isMaskedAt(ctx, masks, cell), [
      write(masks.unmasked, [cell], TRUE),
      write(masks.ruledOut, [cell], ZERO),
      raise(ctx, event, me, [kindAt(cell), ownerAt(cell), cell]),
    ]),
  ]);
}

/** It goes cell by cell, so that the order of its events says nothing of the kinds. */
function defineDeploy(ctx: Context): string {
  const params: Variable[] = [
    { name: 'me', type: 'seat', present: true },
    { name: 'cells', type: { of: 'cell' } },
    { name: 'owner', type: 'seat' },
    { name: 'kinds', type: { of: 'kind' } },
  ];
  const [me, cells, owner, kinds] = params.map(local);
  const counts = countsOf(ctx);
  const table = (name: string, isNeutral: boolean): Expr => {
    const values = tabulate(name, [counts.length + 1], (kind) =>
      ctx.kinds[kind - 1]?.neutral === isNeutral ? (counts[kind - 1] ?? 0) : 0,
    );
    return lookup(values, 'number', local(kind));
  };
  const kind: Variable = { name: 'kind', type: 'kind', present: true };
  const seat: Variable = { name: 'owner', type: 'seat' };
  const isPlaced = (cell: Expr): Expr =>
    and(equal(kindAt(cell), local(kind)), equal(ownerAt(cell), local(seat)));
  const count = cond(isPresent(local(seat)), table('army_count', false), table('neutral_count', true));
  const waiting = ctx.define(
    ctx.claimName('left_to_deploy'),
    'How many of a kind are not on the board.',
    [kind, seat],
    'number',
    [returns(binary('max', ZERO, binary('-', count, fold('count', ctx.every('cell'), isPlaced, 'cell'))))],
  );
  const left = (each: Expr): Expr => call(waiting, 'number', each, owner);
  const [room, pieces, lot]: Variable[] = ['room', 'pieces', 'lot'].map((name) => ({
    name,
    type: 'number',
    mutable: true,
  }));
  const free = filter(cells, (cell) => holds(cell, 'empty'), 'cell');
  const less = (variable: Variable, by: Expr): Statement =>
    assign(variable, binary('-', local(variable), by));
  const isPositive = (variable: Variable): Expr => binary('>', local(variable), ZERO);
  const fill = (cell: Expr): Statement[] => [
    when(isPositive(pieces), [
      // A lot beyond the pieces leaves the cell empty.
      declare(lot, native('drawLot', 'number', binary('max', local(room), local(pieces)))),
      less(room, ONE),
      forEach(
        kinds,
        (each) => [
          when(isPositive(lot), [
            less(lot, left(each)),
            when(binary('<=', local(lot), ZERO), [
              run(call(HELPERS.put, 'void', me, each, cell, owner)),
              less(pieces, ONE),
            ]),
          ]),
        ],
        'kind',
      ),
    ]),
  ];
  return ctx.define(
    ctx.claimName('deploy_army'),
    'Puts the pieces that a seat has left on empty cells, by lot.',
    params,
    'void',
    [
      declare(
        room,
        fold('count', free, () => TRUE),
      ),
      declare(pieces, fold('sum', kinds, left, 'kind')),
      forEach(free, fill, 'cell'),
    ],
  );
}

function checkDeploy({ scope, args, span }: Call): Statement[] {
  const { ctx, me } = scope;
  if (countsOf(ctx).every((count) => count === undefined))
    ctx.fail(
      badValue(
        'No kind has a "count", so there is nothing to deploy.',
        'Give each kind one, as in "count: 8".',
      ),
      span,
    );
  const cells = expect(scope, args[0], { of: 'cell' });
  const owner = args.length > 1 ? expect(scope, args[1], 'seat') : me;
  const kinds = args.length > 2 ? expect(scope, args[2], { of: 'kind' }) : ctx.every('kind');
  return [
    run(
      call(
        ctx.memo('deploy', () => defineDeploy(ctx)),
        'void',
        me,
        cells,
        owner,
        kinds,
      ),
    ),
  ];
}

export function armyBuiltins(): Builtins {
  return {
    unmask: effect('unmask(cells)', [1, 1], checkUnmask),
    deploy: effect('deploy(cells), deploy(cells, seat) or deploy(cells, seat, kinds)', [1, 3], checkDeploy),
  };
}
