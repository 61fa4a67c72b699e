/** The pages that tell how to play: the spec's own words, what the kit holds, the start, and how pieces move. */
import { group } from '../scene/blocks.js';
import { PRINT } from '../scene/colours.js';
import { diagramScene } from '../scene/diagram.js';
import type { Item, Scene } from '../scene/scene.js';
import type { Stage } from '../scene/stage.js';
import { setLines } from '../scene/typeset.js';
import { footer, inRuns, page, type Size } from './page.js';

export interface Section {
  readonly heading: string;
  readonly paragraphs: readonly string[];
}

/** Its items lie below `y = 0`, about `x = 0`. */
interface Strip {
  readonly h: number;
  readonly items: readonly Item[];
  /** A heading does not end a page. */
  readonly keepsNext?: boolean;
}

const MARGIN = 20;
const SIZES = { title: 9, heading: 5, body: 3.6, caption: 2.8 };
const LINE = 1.38;
const PICTURE = { w: 120, h: 115 };
const DIAGRAMS_ACROSS = 3;
/** Text is set at ten times its size, so that lengths keep their precision. */
const FINE = 10;

function lines(stage: Stage, text: string, w: number, size: number, isRagged = true): Strip[] {
  const bold = size > SIZES.body;
  return setLines(stage, text, w * FINE, { most: size * FINE, least: 0, colour: PRINT, bold, isRagged }).map(
    (items) => ({
      h: size * LINE,
      items: [group(items, { at: { x: 0, y: (size * LINE) / 2 }, scale: 1 / FINE })],
      keepsNext: bold,
    }),
  );
}

const space = (h: number, keepsNext = false): Strip => ({ h, items: [], keepsNext });

function pictured({ width, height, items }: Scene, { w, h }: Size): Strip {
  const scale = Math.min(w / width, h / height);
  return { h: height * scale, items: [group(items, { at: { x: (-width * scale) / 2, y: 0 }, scale })] };
}

function stacked(strips: readonly Strip[]): Strip {
  let h = 0;
  const items = strips.map((strip) => group(strip.items, { at: { x: 0, y: (h += strip.h) - strip.h } }));
  return { h, items };
}

function diagramRows(stage: Stage, width: number): Strip[] {
  const { presentation } = stage;
  const step = width / DIAGRAMS_ACROSS;
  return inRuns(presentation.diagrams, DIAGRAMS_ACROSS).map((row) => {
    const figures = row.map((diagram) =>
      stacked([
        pictured(diagramScene(presentation, diagram), { w: step - 8, h: step - 8 }),
        space(1),
        ...lines(stage, diagram.caption, step - 5, SIZES.caption, false),
      ]),
    );
    const items = figures.map((figure, i) =>
      group(figure.items, { at: { x: (i + 0.5) * step - width / 2, y: 0 } }),
    );
    return { h: Math.max(...figures.map(({ h }) => h)) + 4, items };
  });
}

export function rulesPages(
  stage: Stage,
  sections: readonly Section[],
  start: Scene | undefined,
  paper: Size,
): Scene[] {
  const { name, diagrams } = stage.presentation;
  const width = paper.w - 2 * MARGIN;
  const heading = (text: string): Strip[] =>
    text === '' ? [] : [space(3, true), ...lines(stage, text, width, SIZES.heading), space(1, true)];
  const body = (text: string): Strip[] => [...lines(stage, text, width, SIZES.body), space(1.8)];
  const strips = [
    ...lines(stage, name, width, SIZES.title),
    ...sections
      .filter(({ paragraphs }) => paragraphs.length > 0)
      .flatMap((section) => [...heading(section.heading), ...section.paragraphs.flatMap(body)]),
    ...(start ? [...heading('At the start'), pictured(start, PICTURE)] : []),
    ...(diagrams.length > 0
      ? [
          ...heading('How the pieces move'),
          ...body('A dot marks a move, and a ring marks a capture.').map((strip) => ({
            ...strip,
            keepsNext: true,
          })),
        ]
      : []),
    ...diagramRows(stage, width),
  ];
  const pages: Strip[][] = [[]];
  let used = 0;
  for (const [i, strip] of strips.entries()) {
    const end = strips.findIndex((later, j) => j >= i && !later.keepsNext);
    const needed = strips.slice(i, Math.max(i, end) + 1).reduce((sum, { h }) => sum + h, 0);
    if (used > 0 && used + needed > paper.h - 2 * MARGIN && (strip.items.length > 0 || strip.keepsNext)) {
      pages.push([]);
      used = 0;
    }
    pages[pages.length - 1].push(strip);
    used += strip.h;
  }
  return pages.map((own, i) => {
    const label = `${name}, rules, page ${i + 1} of ${pages.length}`;
    return page(paper, label, [
      group(stacked(own).items, { at: { x: paper.w / 2, y: MARGIN } }),
      footer(paper, label),
    ]);
  });
}
