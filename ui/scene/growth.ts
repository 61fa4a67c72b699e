/** The cells that a picture of a board that grows has: those that hold something, their margin, and any that are marked. */
import { pointNamed } from '../../runtime/index.js';
import { leavesOf } from './data.js';
import { minus, plus, times } from './geometry.js';
import type { CellPlan, Mark, Presentation } from './presentation.js';
import type { SceneOptions } from './scene.js';
import type { Sight } from './stage.js';

/** A set of cells is listed by its members, and is in play as the keys of a view's board are. */
function namesIn({ variables }: Presentation, view: Sight): string[] {
  const counters = variables.filter(({ style, type }) => style === 'counter' && type === 'cell');
  const values = counters.flatMap(({ name, axes }) =>
    leavesOf(view.variables[name], axes.length).flatMap(({ value }) => value),
  );
  return [...Object.keys(view.board), ...values.filter((value) => typeof value === 'string')];
}

/** The presentation with just the cells that this picture needs. It is the same one if the board has an edge. */
export function grown(presentation: Presentation, view: Sight, options: SceneOptions): Presentation {
  const { growth, cells: patch, seatings } = presentation;
  if (!growth || growth.isLaidOut) return presentation;
  const points = new Map<string, readonly [number, number]>();
  const add = (x: number, y: number): void => void points.set(`${x},${y}`, [x, y]);
  const used = namesIn(presentation, view);
  for (const name of used.length > 0 ? used : ['0,0']) {
    const [x, y] = pointNamed(name) ?? [0, 0];
    add(x, y);
    for (let i = 0; used.length > 0 && i < growth.margin.length; i += 2)
      add(x + growth.margin[i], y + growth.margin[i + 1]);
  }
  for (const name of [options.cells, options.selected?.cells, options.targets?.cells].flat()) {
    const point = pointNamed(name);
    if (point) add(...point);
  }

  const named = new Map(patch.map((cell) => [cell.name, cell]));
  const [origin, across, along] = ['0,0', '1,0', '0,1'].map((name) => named.get(name)!);
  const shades = new Set(patch.map(({ shade }) => shade)).size;
  const cells = [...points]
    .sort(([, a], [, b]) => a[1] - b[1] || a[0] - b[0])
    .map(([name, [x, y]]): CellPlan => {
      const shift = plus(
        times(minus(across.centre, origin.centre), x),
        times(minus(along.centre, origin.centre), y),
      );
      // A chequer of so many shades repeats after as many steps.
      const shade = named.get(`${x % shades || 0},${y % shades || 0}`)?.shade;
      const outline = origin.outline?.map((corner) => plus(corner, shift));
      return (
        named.get(name) ?? { name, shape: growth.shape, centre: plus(origin.centre, shift), outline, shade }
      );
    });
  const places = new Map(cells.map(({ name }, place) => [name, place]));
  const lines = cells.flatMap(({ name, centre }) => {
    const [x, y] = points.get(name)!;
    return growth.lines.flatMap(([dx, dy]) => {
      const other = places.get(`${x + dx},${y + dy}`);
      return other === undefined ? [] : [[centre, cells[other].centre]];
    });
  });

  const placeOf = (cell: number): number => places.get(patch[cell]?.name) ?? -1;
  const inPicture = (mark: Mark): Mark => {
    const isKept = (_: unknown, i: number): boolean => placeOf(mark.cells[i]) >= 0;
    const whole = (list: readonly number[]): number[] =>
      list.some((cell) => placeOf(cell) < 0) ? [] : list.map(placeOf);
    return {
      ...mark,
      cells: mark.cells.filter(isKept).map(placeOf),
      texts: mark.texts.length > 1 ? mark.texts.filter(isKept) : mark.texts,
      figures: mark.figures.map(({ label, values }) => ({ label, values: values.filter(isKept) })),
      lines: mark.lines.map(whole).filter(({ length }) => length > 0),
      area: whole(mark.area),
    };
  };
  const seated = Object.entries(seatings).map(
    ([count, seating]) => [count, { ...seating, marks: seating.marks.map(inPicture) }] as const,
  );
  return {
    ...presentation,
    cells,
    lines,
    seatings: Object.fromEntries(seated),
    growth: { ...growth, isLaidOut: true },
  };
}
