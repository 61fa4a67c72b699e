/** The names that a topology brings: directions, groups of them, regions, landmarks and coordinates. */
import { constant, equal, filter, has, isSet, items, sharing } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import { coerce } from '../coerce.js';
import type { Context } from '../context.js';
import { checkValue, expect } from '../expression.js';
import type { Meaning } from '../names.js';
import { facingOf, type Scope } from '../scope.js';
import { UNKNOWN } from '../types.js';
import { hasArity, subjectOf } from './arguments.js';
import { own } from '../../../runtime/index.js';

export function topologyNames(ctx: Context): string[] {
  const { directions, groups, relativeGroups, regions, landmarks, coordinates } = ctx.board.topology;
  return [
    ...directions,
    ...[groups, relativeGroups, regions, landmarks, coordinates].flatMap((record) => Object.keys(record)),
  ];
}

export function directionsOf(ctx: Context, headings: readonly string[]): Expr {
  return items(
    'direction',
    ...headings.map((heading) => constant(ctx.idOf('direction', heading), 'direction')),
  );
}

export function* topologyMeaning(scope: Scope, name: string): Generator<Meaning> {
  const { ctx } = scope;
  const me = facingOf(scope);
  const { board } = ctx;
  const { topology } = board;
  const single = (direction: Expr): Meaning => ({
    value: () => direction,
    call: (call) =>
      hasArity(call, [1, 1], `${name}(cell)`)
        ? board.step(expect(scope, call.args[0], 'cell'), direction)
        : UNKNOWN,
  });
  const perSeat = (of: (seat: Expr) => Expr): Meaning => ({
    value: () => of(me),
    call: (call) => of(subjectOf(call, 0, `${name}(seat)`)),
  });

  const id = ctx.idOf('direction', name);
  if (id !== 0) yield single(constant(id, 'direction'));
  const group = own(topology.groups, name);
  if (group) yield { value: () => directionsOf(ctx, group) };
  const relative = own(topology.relativeGroups, name)?.map((heading) => board.mapDirection(heading, me));
  if (relative)
    yield relative.length === 1 ? single(relative[0]) : { value: () => items('direction', ...relative) };
  const region = own(topology.regions, name);
  if (region) yield perSeat((seat) => board.region(name, region, seat));
  const landmark = own(topology.landmarks, name);
  if (landmark !== undefined) yield perSeat((seat) => board.mapCell(landmark + 1, seat));

  const numbers = own(topology.coordinates, name);
  if (!numbers) return;
  yield {
    usage: `${name}(2) for those cells, or ${name}(cell) for the number`,
    call(call) {
      const seat = subjectOf(call, 1, `${name}(number) or ${name}(cell)`, me);
      if (call.args.length === 0) return UNKNOWN;
      const coordinateOf = (cell: Expr): Expr => board.coordinate(name, cell, seat);
      const value = checkValue(scope, call.args[0]);
      if (value.type === 'unknown') return UNKNOWN;
      if (value.type === 'cell') return coordinateOf(value);
      if (isSet(value.type) && value.type.of === 'number')
        return sharing(value, name, (wanted) =>
          filter(board.inPlay(ctx.every('cell')), (cell) => has(wanted, coordinateOf(cell)), 'cell'),
        );
      return sharing(coerce(scope, value, 'number', call.args[0].span), name, (wanted) =>
        filter(board.inPlay(ctx.every('cell')), (cell) => equal(coordinateOf(cell), wanted), 'cell'),
      );
    },
  };
}
