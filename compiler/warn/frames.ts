/** Finds what is the same for every seat in a rule that is written for seat 0, and so is not mapped with the rest. */
import { coordinateReadsIn } from '../check/mentions.js';
import type { Scope } from '../check/scope.js';
import { absoluteCoordinate, absoluteDirection } from '../diagnostics/catalogue/warn.js';
import type { Problem } from '../diagnostics/index.js';
import type { Span } from '../read/tree.js';
import { textAround, type Inspection } from './inspection.js';

const isRegion = ({ framed, rule }: Scope): boolean => framed && rule.startsWith('regions.');

/** A ray or a module's argument may well compare two cells, or hand a coordinate on. Only a number shows a fixed place. */
function isComparedWithNumber(span: Span): boolean {
  const { before, after } = textAround(span);
  return /^ *([=!<>]=?|(not +)?in) *\[?-?\d/.test(after) || /\b\d+ *[=!<>]=? *$/.test(before);
}

export function warnOfFrames(inspection: Inspection): void {
  const { ctx, mentions } = inspection;
  const reads = coordinateReadsIn(ctx).filter(
    ({ name, span, scope }) =>
      // Nobody takes the dark squares to be another seat's light ones.
      name !== 'shade' &&
      inspection.isOwn(span) &&
      (isRegion(scope) || (scope.framed && !scope.rule.startsWith('look.') && isComparedWithNumber(span))),
  );
  // A rule is checked anew wherever it is used.
  const found = new Map<number, [Problem, Span]>();
  for (const { name, cell, span, scope } of reads) {
    if (found.has(span.start)) continue;
    const numbers = ctx.board.topology.coordinates[name];
    if (ctx.board.frames.some((frame) => numbers.some((number, at) => numbers[frame.cell(at)] !== number))) {
      const written = cell.file.text.slice(cell.start, cell.end);
      found.set(span.start, [absoluteCoordinate(written, name, isRegion(scope)), span]);
    }
  }
  for (const { name, span, scope, origin } of mentions) {
    if (origin?.sort !== 'topology' || !isRegion(scope) || !inspection.isOwn(span)) continue;
    if (ctx.idOf('direction', name) !== 0 && ctx.board.frames.some((frame) => frame.heading(name) !== name))
      found.set(span.start, [absoluteDirection(name), span]);
  }
  for (const [problem, span] of found.values()) inspection.warn(problem, span);
}
