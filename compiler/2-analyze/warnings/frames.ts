/** Finds what is the same for every seat in a rule that is written for seat 0, and so is not mapped with the rest. */
import { fixedScope } from '../expression.js';
import { coordinateReadsIn } from '../mentions.js';
import { regionMeaning } from '../regions.js';
import type { Scope } from '../scope.js';
import { absoluteCoordinate, absoluteDirection } from '../../diagnostics/catalogue/warn.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import { constant } from '../../ir/build.js';
import { evaluateConstant } from '../../ir/evaluate.js';
import type { Span } from '../../1-parse/read/tree.js';
import { favoursOneSide } from './comparisons.js';
import type { Inspection } from './inspection.js';

const isRegion = ({ framed, rule }: Scope): boolean => framed && rule.startsWith('regions.');

/** Whether this is a fixed region that comes out for each seat just as if seat 0's had been mapped. */
function isSymmetric({ ctx, rule }: Scope): boolean {
  const region = ctx.spec.rules.regions.find(({ name }) => `regions.${name}` === rule);
  if (!region) return false;
  const seats = ctx.names.seat.map((_, seat) => constant(seat + 1, 'seat'));
  const sets = seats.map((me) => {
    const value = regionMeaning({ ...fixedScope(ctx, rule), me }, region, region.key.span).value?.();
    const cells = value && evaluateConstant(value, ctx.functions);
    return Array.isArray(cells) ? new Set<number>(cells) : undefined;
  });
  const [first] = sets;
  return sets.every((cells, seat) => {
    const frame = evaluateConstant(ctx.board.frameOf(seats[seat]), ctx.functions);
    if (!first || cells?.size !== first.size || typeof frame !== 'number') return false;
    return [...first].every((cell) => cells.has(ctx.board.frames[frame].cell(cell - 1) + 1));
  });
}

export function warnOfFrames(inspection: Inspection): void {
  const { ctx, mentions } = inspection;
  const reads = coordinateReadsIn(ctx).filter(
    (read) =>
      // Nobody takes the dark squares to be another seat's light ones.
      read.name !== 'shade' &&
      inspection.isOwn(read.span) &&
      (isRegion(read.scope) || favoursOneSide(ctx, read)),
  );
  // A rule is checked anew wherever it is used.
  const found = new Map<number, [Problem, Span, Scope]>();
  for (const { name, cell, span, scope } of reads) {
    if (found.has(span.start)) continue;
    const numbers = ctx.board.topology.coordinates[name];
    if (ctx.board.frames.some((frame) => numbers.some((number, at) => numbers[frame.cell(at)] !== number))) {
      const written = cell.file.text.slice(cell.start, cell.end);
      found.set(span.start, [absoluteCoordinate(written, name, isRegion(scope)), span, scope]);
    }
  }
  for (const { name, span, scope, origin } of mentions) {
    if (origin?.sort !== 'topology' || !isRegion(scope) || !inspection.isOwn(span)) continue;
    if (ctx.idOf('direction', name) !== 0 && ctx.board.frames.some((frame) => frame.heading(name) !== name))
      found.set(span.start, [absoluteDirection(name), span, scope]);
  }
  for (const [problem, span, scope] of found.values())
    if (!isSymmetric(scope)) inspection.warn(problem, span);
}
