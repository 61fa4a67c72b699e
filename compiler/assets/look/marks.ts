import type { CellShape, Colour, Mark } from '../../../ui/index.js';
import type { Context } from '../../2-analyze/context.js';
import { checkNode } from '../../2-analyze/expression.js';
import { openScope, seatParameter } from '../../2-analyze/scope.js';
import { badLook } from '../../diagnostics/catalogue/look.js';
import { Reporter } from '../../diagnostics/reporter.js';
import { constant, items, local } from '../../ir/build.js';
import type { Expr, Type, Variable } from '../../ir/nodes.js';
import type { Entry, Node } from '../../1-parse/read/tree.js';
import { isInherited, numberAt, scalarAt, type Look } from './look.js';
import type { StartPosition } from './start-position.js';
import { labelOf } from './variables.js';
import { entriesOf, flagOf, get, itemsOf, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

export type ShapedMark = Mark & {
  readonly shape?: CellShape;
  /** Its texts are what players call its cells. */
  readonly names: boolean;
};

/** Gives a mark as it is drawn for the seats that the start position has. */
export type MarkMaker = (startPosition: StartPosition, seatCount: number) => ShapedMark[];

const me = seatParameter();
const it: Variable = { name: 'it', type: 'cell' };
const DRAWN_ON_CELLS = ['fill', 'art', 'text', 'edge', 'shape', 'figures'];

/** Listed cells as seat `me` has them, in order. A cell that an inherited list misnames is `none`. */
function listed(look: Look, nodes: readonly Node[]): Expr[] {
  const { ctx } = look;
  return nodes
    .flatMap(scalarsOf)
    .map((node) =>
      look.knowsCell(node) ? ctx.board.mapCell(ctx.idOf('cell', node.text), local(me)) : constant(0, 'cell'),
    );
}

function expressionOf(
  { ctx }: Look,
  name: string,
  node: Node,
  type: Type,
  locals = new Map<string, Expr>(),
): Expr | undefined {
  // An inherited mark may speak of a region that is gone, so its errors go to a reporter that nobody reads.
  const checker = isInherited(node)
    ? (Object.create(ctx, { reporter: { value: new Reporter() } }) as Context)
    : ctx;
  const expr = checkNode(
    openScope(checker, `look.marks.${name}`, local(me), { framed: true, locals }),
    node,
    type,
  );
  return checker.reporter.hasErrors ? undefined : expr;
}

function checkKeys({ ctx }: Look, { key, value }: Entry): void {
  const has = (name: string): boolean => get(value, name) !== undefined;
  if (!has('cells') && !has('line') && !has('area'))
    ctx.fail(badLook(`The mark "${key.text}" has no place.`, 'Give it "cells", "line" or "area".'), key.span);
  else if (has('cells') && !DRAWN_ON_CELLS.some(has))
    ctx.fail(
      badLook(
        `The mark "${key.text}" draws nothing on its cells.`,
        'Give it "fill", "art", "text", "edge" or "shape".',
      ),
      key.span,
    );
}

function checkMark(look: Look, entry: Entry): MarkMaker {
  const { key, value } = entry;
  if (!isInherited(value)) checkKeys(look, entry);
  const eachSeat = flagOf(get(value, 'each_seat')) ?? false;
  const colourAt = (name: string): ((seat: number) => Colour | undefined) => {
    const node = scalarAt(value, name);
    if (node?.text === 'seat' && eachSeat) return (seat) => look.seatColours[seat];
    const colour = look.colour(node);
    return () => colour;
  };
  const [fill, edge, colour] = ['fill', 'edge', 'colour'].map(colourAt);
  const art = look.gallery.named(scalarAt(value, 'art'));
  const written = get(value, 'cells');
  const isCell = (node: Node): boolean => look.ctx.idOf('cell', textOf(node) ?? '') > 0;
  const cells = !written
    ? []
    : written.kind === 'list' || isCell(written)
      ? listed(look, [written])
      : (expressionOf(look, key.text, written, { of: 'cell' }) ?? items('cell'));
  const strokes = itemsOf(get(value, 'line'));
  const lines = strokes.some(({ kind }) => kind === 'list')
    ? strokes.map((line) => listed(look, [line]))
    : [listed(look, strokes)];
  const area = listed(look, itemsOf(get(value, 'area')));
  const texts = scalarsOf(get(value, 'text')).map(({ text }) => text);
  const figures = entriesOf(get(value, 'figures')).flatMap((figure) => {
    const expr = expressionOf(look, key.text, figure.value, 'number', new Map([['it', local(it)]]));
    return expr ? [{ label: labelOf(figure.key.text), expr }] : [];
  });

  return (startPosition, seatCount) =>
    Array.from({ length: eachSeat ? seatCount : 1 }, (_, seat): ShapedMark => {
      const given = [[me, seat + 1]] as const;
      const indices = (list: readonly Expr[]): number[] =>
        list.map((cell) => Number(startPosition.value(cell, given) ?? 0) - 1);
      const whole = (list: readonly Expr[]): number[] => (indices(list).includes(-1) ? [] : indices(list));
      const found = Array.isArray(cells)
        ? indices(cells)
        : startPosition.members(cells, given).map((cell) => cell - 1);
      return {
        name: key.text,
        cells: found.filter((cell) => cell >= 0),
        lines: lines.map(whole).filter((line) => line.length > 1),
        area: whole(area),
        texts: texts.length > 1 ? texts.filter((_, place) => found[place] !== -1) : texts,
        figures: figures.map(({ label, expr }) => ({
          label,
          values: found
            .filter((cell) => cell >= 0)
            .map(
              (cell) => (startPosition.value(expr, [...given, [it, cell + 1]]) as number | undefined) ?? null,
            ),
        })),
        names: flagOf(get(value, 'names')) ?? false,
        fill: fill(seat),
        edge: edge(seat),
        colour: colour(seat),
        art,
        size: numberAt(value, 'size') ?? 1,
        shape: textOf(get(value, 'shape')) as CellShape | undefined,
      };
    });
}

export function checkMarks(look: Look): MarkMaker[] {
  return entriesOf(get(look.root, 'marks')).map((entry) => checkMark(look, entry));
}
