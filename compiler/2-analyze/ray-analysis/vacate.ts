/** A piece has left its cell by the time that its path comes back there. */
import { cond, constant, equal, local, write } from '../../ir/build.js';
import type { Expr, Path } from '../../ir/nodes.js';
import { simplify, standing } from '../../ir/simplify.js';
import { mapChildren, mentions, some } from '../../ir/traverse.js';
import { posesAfterStep } from '../../ir/paths/automaton.js';
import type { Test } from '../../ir/paths/memo.js';
import type { Context } from '../context.js';
import type { Ray } from '../model.js';
import { Survey } from './survey.js';
import { contentBit, seatingsOf, type Seating } from './tests.js';

/** Past this many states, the path is taken to come back. That is never wrong, and only slower. */
const MOST_STATES = 500_000;

/** The ray, with tests that find its start empty. A test that reads `from` is slower, so most rays stay as they are. */
export function vacating(ctx: Context, ray: Ray): Ray {
  if (ctx.reporter.hasErrors || !mayComeBack(ctx, ray.path) || !startMatters(ctx, ray)) return ray;
  let hasStepped = false;
  const change = (path: Path): Path => {
    if (path.op === 'step') hasStepped = true;
    if (path.op !== 'test') return mapChildren(path, (part) => change(part as Path));
    return hasStepped ? { ...path, test: withStartEmpty(ctx, ray, path) } : path;
  };
  return { ...ray, path: change(ray.path) };
}

function mayComeBack(ctx: Context, path: Path): boolean {
  if (!some(path, ({ op }) => op === 'test')) return false;
  const steps = (part: Path): number =>
    part.op === 'repeat'
      ? 2 * steps(part.body)
      : 'parts' in part
        ? part.parts.reduce((sum, inner) => sum + steps(inner), 0)
        : Number(part.op === 'step');
  const bends = some(
    path,
    (part) => part.op === 'turn' && (part.rail || part.by.some((by) => by !== 0)) !== false,
  );
  return bends || steps(path) > 1 || ctx.board.hasRings;
}

function startMatters(ctx: Context, ray: Ray): boolean {
  const survey = Survey.of(ctx, ray);
  const [empty, friend] = [contentBit('empty'), contentBit('friend')];
  let [matters, budget] = [false, MOST_STATES];
  for (const seating of seatingsOf(ctx)) {
    for (let from = 1; from <= ctx.names.cell.length && !matters; from++) {
      survey.explore(seating, from, (state, { cell, heading }) => {
        const test = cell === from && heading !== '' ? survey.tests[state] : undefined;
        const { may, must } = test?.(seating, from, cell) ?? { may: 0, must: 0 };
        const restsOnPiece = (may & friend) !== 0 && (must & empty) === 0;
        // A ray of no piece moves nothing, so whatever stands on its start is still in the way.
        const isBlocked = ray.kind !== 0 && (may & empty) !== 0 && (must & friend) === 0;
        matters ||=
          --budget < 0 ||
          restsOnPiece ||
          (isBlocked && !startsAfresh(ctx, survey, seating, from, state, heading));
        return !matters;
      });
    }
  }
  return matters;
}

/** Whether going on from the start leads only where the path's first step does, as a slide round a ring would. */
function startsAfresh(
  ctx: Context,
  { automaton: { states, start } }: Survey,
  { frame }: Seating,
  cell: number,
  state: number,
  heading: string,
): boolean {
  const afterOneStep = (first: number, facing: string): string[] => {
    const reached = new Set([first]);
    const found: string[] = [];
    for (const at of reached) {
      const { path, next } = states[at];
      if (path?.op !== 'step' && path?.op !== 'turn') next.forEach((following) => reached.add(following));
      else
        for (const pose of posesAfterStep(ctx.board.geometry, path, frame, { cell, heading: facing }))
          found.push(`${next[0]} ${pose.cell} ${pose.heading}`);
    }
    return found;
  };
  const firsts = afterOneStep(start, '');
  return afterOneStep(state, heading).every((pose) => firsts.includes(pose));
}

function withStartEmpty(ctx: Context, { me, from }: Ray, { binds, test }: Test): Expr {
  const cell = local(binds);
  const rest = simplify(test, ctx.functions, standing(cell, 'empty', local(me)));
  const looksCloser = some(rest, (node) => node.op === 'call' && mentions(node, binds));
  const lifted: Expr = {
    op: 'suppose',
    type: 'boolean',
    effects: [write(ctx.board.store, [cell], constant(0))],
    value: rest,
  };
  return cond(equal(cell, local(from)), looksCloser ? lifted : rest, test);
}
