/** Tells whether a rule's use of an absolute coordinate means something else from the other side of the board. */
import type { Context } from '../context.js';
import type { CoordinateRead } from '../mentions.js';
import { textAround } from './inspection.js';

/** These are about the table as a whole, and belong to no seat. */
const IMPARTIAL = /^(regions|look|voice|setup|invariants|show|notation|cells|state)\b/;
const COMPARES = '(?:[=!]=|[<>]=?)';
const HOLDS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a === b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function favoursOneSide(ctx: Context, { name, span, scope }: CoordinateRead): boolean {
  const { text } = span.file;
  const end = text.indexOf('\n', span.end);
  const line = text.slice(text.lastIndexOf('\n', span.start) + 1, end < 0 ? undefined : end);
  // A line that tells the seats apart has thought of their sides.
  const words = line.split(/[^\p{L}\p{N}_.]+/u);
  const namesSeat = ctx.names.seat.some((seat) => words.includes(seat)) || /\.index\b|\(seats\)/.test(line);
  if (scope.framed ? scope.rule.startsWith('look.') : IMPARTIAL.test(scope.rule) || namesSeat) return false;

  const { before, after } = textAround(span);
  const other = String.raw`[\p{L}\p{N}_.]+\.${name}\b`;
  const follows = (pattern: string): boolean => new RegExp(`^ *${pattern}`, 'u').test(after);
  // Of two cells, which is further on depends on the side. Whether they are level, and how far apart, does not.
  if (follows(`[<>]=? *${other}`) || follows(`[=!]= *${other} *[+-] *\\d`)) return true;
  if (follows(`- *${other} *${COMPARES} *(-?[1-9]|(?<=[<>]=? *)0)`)) return true;
  const isFixed =
    follows(`(${COMPARES}|(not +)?in) *\\[?(-?\\d|params\\.|options\\.)`) ||
    new RegExp(`\\b\\d+ *${COMPARES} *$`).test(before);
  const isOperand = /[-+*/%] *$/.test(before.replace(/^[^]*\n *- /, ''));
  return isFixed && !isOperand && !isBalanced(ctx, name, line);
}

/** Whether a line's comparisons with numbers, such as `in [1, 8]`, pick out the same cells from every side. */
function isBalanced({ board }: Context, name: string, line: string): boolean {
  const pattern = new RegExp(
    String.raw`\.${name} *(?:(${COMPARES}) *(-?\d+)|(?:not +)?in *(\[[-\d, ]+\]|-?\d+\.\.-?\d+))`,
    'g',
  );
  const tests = [...line.matchAll(pattern)].map(([, operator, number, set]) => {
    if (set === undefined) return (value: number) => HOLDS[operator](value, Number(number));
    const members = set.match(/-?\d+/g)!.map(Number);
    return (value: number) =>
      set.includes('..') ? value >= members[0] && value <= members[1] : members.includes(value);
  });
  const numbers = board.topology.coordinates[name];
  const passed = numbers.map((value) => tests.filter((test) => test(value)).length);
  return (
    tests.length > 0 &&
    board.frames.every((frame) => passed.every((count, cell) => passed[frame.cell(cell)] === count))
  );
}
