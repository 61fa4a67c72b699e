/** Refuses a table with more rivals than the board has sides, where the rules give each seat something of its own. */
import type { Frame } from '../../runtime/index.js';
import { sharedSide } from '../diagnostics/catalogue/check.js';
import { constant } from '../ir/build.js';
import { evaluateConstant } from '../ir/evaluate.js';
import { forEachNode, rewrite } from '../ir/traverse.js';
import type { Context } from './context.js';
import { teamNumber } from './declare/teams.js';
import type { Action } from './model.js';
import { flagOf, get } from '../1-parse/read/nodes.js';

export function checkSides(ctx: Context, actions: readonly Action[]): void {
  const seats = get(ctx.spec.root, 'seats');
  const { board } = ctx;
  if (!seats || board.frames.length === 1 || flagOf(get(seats, 'share_sides')) || ctx.reporter.hasErrors)
    return;
  let first = 1;
  for (const count of ctx.seatCounts) {
    const frames = board.frames.slice(first, first + count);
    const pair = rivalsOnOneSide(ctx, frames);
    const shared = pair && (board.mappedApart(first, count) ?? facingPiece(ctx, actions, frames));
    if (pair && shared) {
      const [one, other] = pair.map((seat) => ctx.names.seat[seat]);
      return void ctx.fail(sharedSide(count, one, other, shared), seats.span);
    }
    first += count;
  }
}

function rivalsOnOneSide(ctx: Context, frames: readonly Frame[]): [number, number] | undefined {
  if (frames.length < 3) return undefined;
  const { cells, directions } = ctx.board.topology;
  const sides = frames.map((frame) =>
    [
      ...cells.map((_, cell) => frame.cell(cell)),
      ...directions.map((heading) => frame.heading(heading)),
    ].join(),
  );
  // A team that depends on an option is unknown here, and its seats may be partners.
  const teams = frames.map((_, seat) =>
    evaluateConstant(
      rewrite(teamNumber(ctx, constant(seat + 1, 'seat')), (node) =>
        node.op === 'read' && node.store === ctx.registers.seat_count ? constant(frames.length) : undefined,
      ),
      ctx.functions,
    ),
  );
  for (const [other, side] of sides.entries()) {
    const one = sides.findIndex(
      (each, seat) => seat < other && each === side && teams[seat] !== teams[other],
    );
    if (one >= 0) return [one, other];
  }
  return undefined;
}

/** A kind whose moves depend on the way that its owner faces. */
function facingPiece(ctx: Context, actions: readonly Action[], frames: readonly Frame[]): string | undefined {
  const { directions } = ctx.board.topology;
  const rays = actions.flatMap((action) => action.rays);
  const kind = ctx.kinds.find((_, i) => {
    const headings = new Set<string>();
    for (const { path } of rays.filter((ray) => ray.kind === i + 1))
      forEachNode(path, (node) => node.op === 'step' && node.headings.forEach((each) => headings.add(each)));
    const named = directions.filter((heading) => headings.has(heading));
    return frames.some((frame) => named.some((heading) => !headings.has(frame.heading(heading))));
  });
  return kind && `the direction in which "${kind.name}" moves`;
}
