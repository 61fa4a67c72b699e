/** The effects on pieces. A piece's fields travel with it, and are zero on an empty cell. */
import { pieceCode } from '../2-analyze/assignment.js';
import type { Context } from '../2-analyze/context.js';
import { builtinEvent, raise } from '../2-analyze/events.js';
import { HELPERS } from '../2-analyze/model.js';
import {
  binary,
  constant,
  labelled,
  holds,
  kindAt,
  not,
  ownerAt,
  read,
  returns,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Store } from '../ir/nodes.js';
import { defineFunction, letting, perform } from './lowering.js';
import { StackCode } from '../2-analyze/stacks.js';
import { shapesIn } from '../2-analyze/shapes/shapes.js';
import { shrink } from '../2-analyze/shapes/effects.js';
import { kindAudience } from '../2-analyze/secrecy.js';
import { noteFall } from '../2-analyze/masks.js';

/** Defines the helpers that some rule calls, so that a game declares only the events that it can have. */
export function definePieceHelpers(ctx: Context, isCalled: (name: string) => boolean): void {
  const board = ctx.board.store;
  const fields = ctx.variables.filter(({ role }) => role === 'field').map(({ store }) => store);
  const reported = ctx.variables.filter(({ reportedAs }) => reportedAs).map(({ store }) => store);
  const reportedOn = (cell: Expr): Expr[] => reported.map((store) => read(store, cell));
  // A stack goes whole wherever its top piece does.
  const stacks = StackCode.of(ctx);
  const clear = (cell: Expr, stores: readonly Store[]): Statement[] =>
    stores.map((store) => write(store, [cell], constant(0, store.type)));
  // A piece with a shape goes whole.
  const vacating = (cell: Expr): Statement[] => (shapesIn(ctx) ? [shrink(ctx, cell)] : []);
  const moved = (me: Expr, kind: Expr, from: Expr, to: Expr): Statement =>
    raise(
      ctx,
      builtinEvent(ctx, 'move'),
      me,
      [kind, from, to, ...(stacks ? [stacks.height(to)] : [])],
      [kindAudience(ctx, to)],
    );

  for (const event of ['capture', 'remove'] as const) {
    if (!isCalled(HELPERS[event]) && !(event === 'capture' && isCalled(HELPERS.move))) continue;
    defineFunction(
      ctx,
      HELPERS[event],
      `Takes a piece off the board, with a ${event} event.`,
      { me: 'seat', cell: 'cell' },
      'void',
      (me, cell) => [
        when(holds(cell, 'empty'), [returns()]),
        ...vacating(cell),
        raise(
          ctx,
          builtinEvent(ctx, event),
          me,
          [kindAt(cell), ownerAt(cell), cell, ...reportedOn(cell)],
          [kindAudience(ctx, cell)],
        ),
        ...noteFall(ctx, cell),
        ...(stacks?.clear(cell, (valueOf) => {
          const kind = binary('>>', valueOf(board), constant(ctx.ownerBits), 'kind');
          const owner = binary('&', valueOf(board), constant(2 ** ctx.ownerBits - 1), 'seat');
          return [raise(ctx, builtinEvent(ctx, event), me, [kind, owner, cell, ...reported.map(valueOf)])];
        }) ?? []),
        ...clear(cell, [board, ...fields]),
      ],
    );
  }
  if (isCalled(HELPERS.put)) {
    defineFunction(
      ctx,
      HELPERS.put,
      'Puts a new piece on a cell.',
      { me: 'seat', kind: 'kind', cell: 'cell', 'owner?': 'seat' },
      'void',
      (me, kind, cell, owner) => [
        ...vacating(cell),
        write(board, [cell], pieceCode(ctx.ownerBits, kind, owner)),
        ...clear(cell, fields),
        ...(stacks?.clear(cell) ?? []),
        raise(ctx, builtinEvent(ctx, 'put'), me, [kind, owner, cell], [kindAudience(ctx, cell)]),
      ],
    );
  }
  if (isCalled(HELPERS.move)) {
    defineFunction(
      ctx,
      HELPERS.move,
      'Moves a piece, and captures what stands where it lands.',
      { me: 'seat', from: 'cell', to: 'cell' },
      'void',
      (me, from, to) =>
        letting('piece', read(board, from), (piece) => [
          when(binary('!=', from, to), [
            when(holds(to, 'occupied'), perform(HELPERS.capture, me, to)),
            ...clear(from, [board]),
            write(board, [to], piece),
            ...fields.map((store) => write(store, [to], read(store, from))),
            ...clear(from, fields),
            ...(stacks?.exchange(from, to) ?? []),
          ]),
          moved(me, binary('>>', piece, labelled('owner_bits', ctx.ownerBits), 'kind'), from, to),
        ]),
    );
  }
  if (isCalled(HELPERS.swap)) {
    defineFunction(
      ctx,
      HELPERS.swap,
      "Exchanges two cells' pieces.",
      { me: 'seat', first: 'cell', second: 'cell' },
      'void',
      (me, a, b) => [
        ...[board, ...fields].flatMap((store) =>
          letting('held', read(store, a), (held) => [
            write(store, [a], read(store, b)),
            write(store, [b], held),
          ]),
        ),
        ...(stacks?.exchange(a, b) ?? []),
        when(not(holds(b, 'empty')), [moved(me, kindAt(b), a, b)]),
        when(not(holds(a, 'empty')), [moved(me, kindAt(a), b, a)]),
      ],
    );
  }
}
