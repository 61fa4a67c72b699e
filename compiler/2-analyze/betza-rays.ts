/** Turns the terms of a Betza string into paths. */
import type { Frame } from '../../runtime/index.js';
import { badValue } from '../diagnostics/catalogue/check.js';
import { holds, not } from '../ir/build.js';
import type { Expr, Path } from '../ir/nodes.js';
import { LIMITS } from '../limits.js';
import { parseBetza, type BetzaTerm, type Offset } from '../1-parse/syntax/betza.js';
import type { ScalarNode } from '../1-parse/read/tree.js';
import type { Context } from './context.js';
import { either, ifEmpty, leapHeadings, overScreen, repeated, sequence, testing } from './path-parts.js';

/** The terms that start and land alike. Each such part is a ray of its own, so that `attacked` can tell them apart. */
export interface BetzaPart extends Pick<BetzaTerm, 'mode' | 'isInitial'> {
  readonly path: Path;
}

const SQUARE_POINTS = 8;
const AHEAD: Path = { op: 'turn', by: [0] };

export function betzaParts(ctx: Context, node: ScalarNode, facing: Expr): BetzaPart[] {
  const groups = new Map<string, BetzaTerm[]>();
  for (const term of parseBetza(node, ctx.reporter)) {
    ctx.spend(term.span, 100);
    const key = `${term.mode} ${term.isInitial}`;
    groups.set(key, [...(groups.get(key) ?? []), term]);
  }
  return [...groups.values()].map((terms) => ({
    mode: terms[0].mode,
    isInitial: terms[0].isInitial,
    path: either(terms.map((term) => pathOfTerm(ctx, term, facing))),
  }));
}

function pathOfTerm(ctx: Context, term: BetzaTerm, facing: Expr): Path {
  const { allows } = term;
  if (!allows && !term.isLame) {
    const headings = term.leaps.flatMap((leap) => headingsOfLeap(ctx, term, leap));
    return straight(ctx, term, headings);
  }
  const offsets = offsetsOf(ctx, term, term.leaps);
  const chosen = (hand: number): [string, Offset][] =>
    [...offsets].filter(([, [right, forward]]) => allows?.([hand * right, forward]) ?? true);
  const going = (ways: [string, Offset][]): Path =>
    term.isLame
      ? either(ways.map(([, offset]) => lame(ctx, term, offset)))
      : straight(
          ctx,
          term,
          ways.map(([heading]) => heading),
        );
  const [own, mirrored] = [chosen(1), chosen(-1)];
  const isReflecting = (frame: Frame): boolean => reflects(ctx, frame);
  if (own.join() === mirrored.join() || !ctx.board.frames.some(isReflecting)) return going(own);

  // Left and right are the mover's own, and a mirror frame would exchange them.
  const isMirrored = ctx.board.framed('frame mirrored', 'boolean', facing, [], (frame) =>
    Number(isReflecting(frame)),
  );
  return either([
    sequence(
      testing(() => not(isMirrored)),
      going(own),
    ),
    sequence(
      testing(() => isMirrored),
      going(mirrored),
    ),
  ]);
}

function reflects({ board }: Context, frame: Frame): boolean {
  const { compass } = board.topology;
  const [first, second] = compass.map((heading) => compass.indexOf(frame.heading(heading)));
  return (second + 1) % compass.length === first;
}

function straight(ctx: Context, { hops, range, span }: BetzaTerm, headings: readonly string[]): Path {
  const first: Path = { op: 'step', headings };
  const further = (most: number): Path => repeated(ctx, () => ifEmpty(AHEAD), 0, most, span);
  if (!hops) return sequence(first, further(range - 1));
  if (range === 1 || range > LIMITS.pathRepeat) return sequence(first, ...overScreen(), further(range - 1));

  // A hopper's range counts from its start, so each empty cell before the screen leaves one fewer behind it.
  ctx.spend(span, range * range);
  const over = (left: number): Path => {
    const now = sequence(
      testing((cell) => holds(cell, 'occupied')),
      AHEAD,
      further(left - 1),
    );
    return left === 1 ? now : either([now, ifEmpty(sequence(AHEAD, over(left - 1)))]);
  };
  return sequence(first, over(range - 1));
}

/** Orthogonal steps and then diagonal ones, over empty cells. */
function lame(ctx: Context, term: BetzaTerm, [right, forward]: Offset): Path {
  const units = [
    ...offsetsOf(ctx, term, [
      [1, 0],
      [1, 1],
    ]),
  ];
  const steps = (count: number, unit: Offset): Path[] => {
    const headings = units.filter(([, offset]) => offset.join() === unit.join()).map(([heading]) => heading);
    return Array.from({ length: count }, () => ({ op: 'step', headings }));
  };
  const [across, up] = [Math.abs(right), Math.abs(forward)];
  const [first, ...others] = [
    ...steps(Math.abs(across - up), across > up ? [Math.sign(right), 0] : [0, Math.sign(forward)]),
    ...steps(Math.min(across, up), [Math.sign(right), Math.sign(forward)]),
  ];
  const leap = (): Path => sequence(first, ...others.map(ifEmpty));
  return sequence(
    leap(),
    repeated(ctx, () => ifEmpty(leap()), 0, term.range - 1, term.span),
  );
}

function headingsOfLeap(
  ctx: Context,
  { span }: BetzaTerm,
  leap: readonly [number, number],
): readonly string[] {
  const { groups } = ctx.board.topology;
  const group = leap[1] === 0 ? 'orthogonal' : 'diagonal';
  return leap[0] === 1 && Object.hasOwn(groups, group) ? groups[group] : leapHeadings(ctx, leap, span);
}

/** The offset of each heading of some leaps, measured on the board. One that fits nowhere is left out. */
function offsetsOf(ctx: Context, term: BetzaTerm, leaps: BetzaTerm['leaps']): Map<string, Offset> {
  const { topology } = ctx.board;
  const { file, rank } = topology.coordinates;
  const offsets = new Map<string, Offset>();
  let isSquare = topology.compass.length === SQUARE_POINTS && file !== undefined && rank !== undefined;
  for (const leap of isSquare ? leaps : []) {
    for (const heading of headingsOfLeap(ctx, term, leap)) {
      const found = topology.cells
        .flatMap((_, from) =>
          topology
            .step(from, heading, false)
            .map(({ cell }): Offset => [file[cell] - file[from], rank[cell] - rank[from]]),
        )
        // A step round a wrapped edge measures something else.
        .filter(
          (offset) =>
            offset
              .map(Math.abs)
              .sort((a, b) => b - a)
              .join() === leap.join(),
        );
      isSquare &&= found.every((offset) => offset.join() === found[0].join());
      if (found.length > 0) offsets.set(heading, found[0]);
    }
  }
  if (isSquare) return offsets;
  ctx.fail(
    badValue(
      'Direction letters and "n" need a square grid.',
      'Write this part as a ray of its own, with the directions of this board.',
    ),
    term.span,
  );
  return new Map();
}
