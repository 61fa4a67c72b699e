/** Sets things of one size out on pages, with cut marks, and with their backs on the pages between. */
import type { Point } from '../../runtime/index.js';
import { group } from '../scene/blocks.js';
import { legibleOn } from '../scene/colours.js';
import type { Item, Scene } from '../scene/scene.js';
import { withGround, type Cutout } from './cards.js';
import {
  cutMarks,
  footer,
  hairline,
  inRuns,
  page,
  UNPRINTED,
  type PrintSettings,
  type Size,
} from './page.js';

/** The room that a footer needs below the last row. */
const FOOTER = 10;

interface Grid {
  /** As each thing lies on the page. */
  readonly size: Size;
  readonly columns: number;
  readonly rows: number;
  readonly isTurned: boolean;
}

/** Upright or on their sides, whichever fits more. Every cut lies where a printer reaches. */
export function gridFor({ w, h }: Size, { paper, bleed }: Pick<PrintSettings, 'paper' | 'bleed'>): Grid {
  const count = (length: number, room: number): number =>
    Math.max(1, Math.floor((room - 2 * UNPRINTED + 2 * bleed) / (length + 2 * bleed)));
  const [upright, turned] = [
    { w, h },
    { w: h, h: w },
  ].map((size, i) => ({
    size,
    columns: count(size.w, paper.w),
    rows: count(size.h, paper.h),
    isTurned: i === 1,
  }));
  return turned.columns * turned.rows > upright.columns * upright.rows ? turned : upright;
}

/** They lie in the bleed, and still show once the margins have been cut away. */
function cornerMarks({ w, h }: Size, bleed: number, { ground }: Cutout): Item[] {
  if (bleed < 1) return [];
  return [-1, 1].flatMap((sx) =>
    [-1, 1].flatMap((sy) => {
      const at = (dx: number, dy: number): Point => ({ x: sx * (w / 2 + dx), y: sy * (h / 2 + dy) });
      return [
        hairline(at(0, bleed / 2), at(0, bleed), legibleOn(ground)),
        hairline(at(bleed / 2, 0), at(bleed, 0), legibleOn(ground)),
      ];
    }),
  );
}

/** The grid is centred, so a sheet that is flipped on its long edge has each back behind its front. */
export function impose(
  fronts: readonly Cutout[],
  back: Cutout | undefined,
  own: Size,
  title: string,
  settings: PrintSettings,
): Scene[] {
  const { paper, bleed } = settings;
  const { size, columns, rows, isTurned } = gridFor(own, settings);
  const step = { x: size.w + 2 * bleed, y: size.h + 2 * bleed };
  const from = { x: (paper.w - columns * step.x) / 2, y: (paper.h - rows * step.y) / 2 };
  const centreOf = (i: number): Point => ({
    x: from.x + ((i % columns) + 0.5) * step.x,
    y: from.y + (Math.floor(i / columns) + 0.5) * step.y,
  });
  const sheets = inRuns(fronts, columns * rows);
  return sheets.flatMap((sheet, number) => {
    const label = `${title}, sheet ${number + 1} of ${sheets.length}`;
    const centres = sheet.map((_, i) => centreOf(i));
    const cuts = (axis: 'x' | 'y', length: number): number[] =>
      [...new Set(centres.map((at) => at[axis]))].flatMap((middle) => [
        middle - length / 2,
        middle + length / 2,
      ]);
    const last = {
      x: Math.max(...centres.map(({ x }) => x)) + step.x / 2,
      y: centres[centres.length - 1].y + step.y / 2,
    };
    const front = page(paper, label, [
      ...sheet.map((cutout, i) =>
        group(
          [
            group(withGround(cutout, own, bleed), { turn: isTurned ? 90 : 0 }),
            ...cornerMarks(size, bleed, cutout),
          ],
          { at: centres[i] },
        ),
      ),
      ...cutMarks(paper, cuts('x', size.w), cuts('y', size.h), from, last),
      ...(paper.h - last.y >= FOOTER ? [footer(paper, label)] : []),
    ]);
    if (!back) return [front];
    const backs = centres.map(({ x, y }) =>
      group(withGround(back, own, bleed), { at: { x: paper.w - x, y }, turn: isTurned ? -90 : 0 }),
    );
    return [front, page(paper, `${label}, back`, backs)];
  });
}
