/** What depends on how many play: where each seat sits, and its regions, routes and marks. */
import { middleOf, minus, ORIGIN, plus, times, type CellPlan, type Seating } from '../../../ui/index.js';
import type { Frame, FrameKind } from '../../../runtime/index.js';
import type { Context } from '../../2-analyze/context.js';
import { openScope, seatParameter } from '../../2-analyze/scope.js';
import { local } from '../../ir/build.js';
import { regionMeaning } from '../../2-analyze/regions.js';
import type { StartPosition } from './start-position.js';
import { flagOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

const SNAP_DEGREES = 30;

/** The bearing of the side to which a frame takes the bottom of the board. */
function bearingOf(cells: readonly CellPlan[], frame: Frame): number {
  const middle = middleOf(cells.map(({ centre }) => centre));
  const { x, y } = cells.reduce((sum, { centre }, cell) => {
    const mapped = cells[frame.cell(cell)] as CellPlan | undefined;
    return mapped ? plus(sum, times(minus(mapped.centre, middle), centre.y - middle.y)) : sum;
  }, ORIGIN);
  return (Math.atan2(y, x) * 180) / Math.PI;
}

export function seatingOf(
  ctx: Context,
  startPosition: StartPosition,
  cells: readonly CellPlan[],
  count: number,
): Omit<Seating, 'marks'> {
  const { topology } = ctx.board;
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const kind = textOf(get(ctx.spec.root, 'frame')) ?? topology.defaultFrame;
  const isShared = kind === 'shared';
  // Seats that share a frame still sit round the board.
  const frames = seats.map((seat) =>
    topology.frame(seat, count, isShared ? topology.defaultFrame : (kind as FrameKind)),
  );
  const namesOf = (indices: readonly number[]): string[] =>
    indices.flatMap((cell) => ctx.names.cell[cell] ?? []);
  const mapped = (indices: readonly number[], isAbsolute: boolean): string[][] =>
    frames.map((frame) =>
      namesOf(isAbsolute || isShared ? indices : indices.map((cell) => frame.cell(cell))),
    );

  const me = seatParameter();
  const regions = ctx.spec.rules.regions.map((rule): [string, string[][]] => {
    const set = regionMeaning(
      openScope(ctx, `regions.${rule.name}`, local(me)),
      rule,
      rule.key.span,
    ).value?.();
    return [
      rule.name,
      seats.map((seat) =>
        namesOf(set ? startPosition.members(set, [[me, seat + 1]]).map((cell) => cell - 1) : []),
      ),
    ];
  });
  const routes = ctx.spec.rules.routes.map(({ name, value }): [string, string[][]] => {
    const steps = scalarsOf(get(value, 'cells') ?? value).map(({ text }) => ctx.idOf('cell', text) - 1);
    return [name, mapped(steps, flagOf(get(value, 'absolute')) ?? false)];
  });
  const builtIn = Object.entries(topology.regions).map(([name, indices]): [string, string[][]] => [
    name,
    mapped(indices, false),
  ]);
  const bearings = frames.map((frame) => bearingOf(cells, frame));
  return {
    facing: bearings.map(
      (bearing) => (Math.round((bearing - bearings[0]) / SNAP_DEGREES) * SNAP_DEGREES + 360) % 360,
    ),
    regions: Object.fromEntries([...builtIn, ...regions]),
    routes: Object.fromEntries(routes),
  };
}
