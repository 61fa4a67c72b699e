/** Sliding moves without a loop, by the classical method: each ray is a mask, cut off after its first blocker. */
import { cond, wide } from '../../../ir/build.js';
import { posesAfter } from '../../../ir/evaluate-paths.js';
import type { Expr, Path } from '../../../ir/nodes.js';
import type { Test } from '../../../ir/paths/memo.js';
import type { NodeOf } from '../../analysis/shapes.js';
import type { BitboardBuilder } from './builder.js';
import { bailOut, type BitboardContext } from './context.js';
import {
  ALL_BITS,
  both,
  complement,
  either,
  hasAny,
  NO_BITS,
  union,
  type Cells,
  type Mask,
} from './words.js';

/** A step, and then straight on for as long as the cell passes `open`. */
export interface Slide {
  readonly before: readonly Test[];
  readonly step: NodeOf<'step'>;
  readonly open: Test;
  readonly after: readonly Test[];
}

/** One piece has few moves, so this pays only on bitboards of few words. */
export const MOST_WORDS_FOR_A_PIECE = 4;

export const partsOf = (path: Path): Path[] =>
  path.op === 'sequence' ? path.parts.flatMap(partsOf) : [path];

export function slideOf(path: Path): Slide | undefined {
  const parts = partsOf(path);
  const at = parts.findIndex((part) => part.op !== 'test');
  const [step, repeat, ...after] = parts.slice(at);
  if (step?.op !== 'step' || step.rail || repeat?.op !== 'repeat') return undefined;
  const [open, turn, ...more] = partsOf(repeat.body);
  const isStraight = turn?.op === 'turn' && !turn.rail && turn.by.join() === '0' && more.length === 0;
  if (open?.op !== 'test' || !isStraight || !after.every((part) => part.op === 'test')) return undefined;
  return { before: parts.slice(0, at) as Test[], step, open, after };
}

/** The headings of a slide. Bails out unless they are the same in every seat's frame. */
export function headingsOf({ program: { frames } }: BitboardContext, { step }: Slide, frame: Expr): string[] {
  const framed = frames.map((map) => step.headings.map(map).sort());
  const possible = frame.op === 'const' ? [framed[frame.value]] : framed.slice(frames.length > 1 ? 1 : 0);
  if (possible.some((headings) => headings.join() !== possible[0].join())) {
    bailOut(frame.op === 'local' && frame.variable.type === 'seat' ? frame.variable : undefined);
  }
  return possible[0];
}

/** The headings that lead back along the same rays, cell for cell. */
export function reversed(context: BitboardContext, headings: readonly string[]): string[] {
  const retraces = (out: string, back: string): boolean =>
    context.cells.every((cell) => {
      const [end, ...way] = [cell, ...rayFrom(context, cell, out)].reverse();
      const returning = rayFrom(context, end, back);
      return way.every((passed, i) => returning[i] === passed);
    });
  return headings.map((heading) => {
    const back = context.program.topology.reverse(heading);
    return retraces(heading, back) && retraces(back, heading) ? back : bailOut();
  });
}

export function firstCellsOf(context: BitboardContext, headings: readonly string[], start: Expr): Mask {
  const firsts = (cell: number): number[] =>
    headings.flatMap((heading) => rayFrom(context, cell, heading).slice(0, 1));
  const sets = [[], ...context.cells.map(firsts)];
  return context.listed({ name: 'first_step', extents: [sets.length], sets }, [start]);
}

export function reachOf(
  builder: BitboardBuilder,
  headings: readonly string[],
  start: Expr,
  open: Mask,
): Mask {
  const closed = builder.block.nameAll('closed', complement(open));
  return headings
    .map((heading) => {
      const sets = [[], ...builder.context.cells.map((cell) => rayFrom(builder.context, cell, heading))];
      return alongRay(builder, heading, sets, start, closed);
    })
    .reduce(union, builder.context.maskOf([]));
}

/** The ray that `sets` has for a cell, up to and with the first of its cells that is closed. */
export function alongRay(
  { context, block }: BitboardBuilder,
  heading: string,
  sets: readonly Cells[],
  start: Expr,
  closed: Mask,
): Mask {
  const goes = (sign: number): boolean =>
    sets.every((ray) => ray.every((cell, i) => i === 0 || sign * (cell - ray[i - 1]) > 0));
  const rises = goes(1) || (goes(-1) ? false : bailOut());
  const crossesWords = sets.some((ray) => ray.some((cell) => (cell - 1) >> 6 !== (ray[0] - 1) >> 6));
  const rays = context.listed({ name: `${heading}_ray`, extents: [sets.length], sets }, [start]);
  const reach = [...rays];
  let stopped = NO_BITS;
  for (const word of rises ? [...rays.keys()] : [...rays.keys()].reverse()) {
    const isOpen =
      crossesWords && stopped !== NO_BITS ? cond(hasAny([stopped]), NO_BITS, ALL_BITS) : ALL_BITS;
    const ray = block.name(heading, both(rays[word], isOpen));
    const stops = block.name(`${heading}_stops`, both(ray, closed[word]));
    reach[word] = both(ray, wide(rises ? 'throughLowest' : 'fromHighest', stops));
    stopped = either(stopped, stops);
  }
  return reach;
}

function rayFrom({ program: { topology } }: BitboardContext, from: number, heading: string): number[] {
  const ray: number[] = [];
  for (let poses = posesAfter(topology, from - 1, heading, false); poses.length > 0;) {
    if (poses.length > 1 || ray.push(poses[0].cell + 1) > topology.cells.length) bailOut();
    poses = posesAfter(topology, poses[0].cell, poses[0].heading, false);
  }
  return ray;
}
