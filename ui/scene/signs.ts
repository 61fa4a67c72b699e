/** What is drawn on a cell to say what is going on: danger, territory, what a choice is worth, and a capture. */
import { ON_BOARD, tintOf } from './colours.js';
import { own } from './data.js';
import { ORIGIN } from './geometry.js';
import type { Site } from './plot.js';
import type { Item } from './scene.js';
import { alarmsOf, shownOf } from './shown.js';
import type { Stage } from './stage.js';
import { spoken, words } from './text.js';

export interface Sign {
  readonly cell: string;
  /** For the cell's label. */
  readonly text: string;
  /** About the cell's centre, and under its piece. */
  draw(site: Site): Item[];
}

/** In radii. Each disc is faint, and together they glow. */
const GLOW = [1, 0.92, 0.84, 0.76, 0.68, 0.58];

function glow({ radius, outline }: Site): Item[] {
  const reach = radius * (outline ? 1 : 1.35);
  return GLOW.map((share) => ({
    type: 'circle',
    at: ORIGIN,
    radius: reach * share,
    fill: ON_BOARD.alarm,
    opacity: 0.3,
  }));
}

function cross({ radius }: Site): Item[] {
  const arm = Math.min(9, radius * 0.34);
  return [arm, -arm].map((x) => ({
    type: 'line',
    points: [
      { x: -x, y: -arm },
      { x, y: arm },
    ],
    stroke: ON_BOARD.heat,
    width: arm * 0.45,
    opacity: 0.8,
  }));
}

export function signsOf(stage: Stage): Sign[] {
  const { presentation, view, options } = stage;
  const alarms = alarmsOf(presentation, view).flatMap(({ name, cells }) =>
    cells.map((cell) => ({ cell, text: `in ${spoken(name)}`, draw: glow })),
  );
  const held = shownOf(presentation, view, 'cells').flatMap(({ name, seat, cells }) => {
    const { body, edge } = tintOf(stage.colourOf(seat));
    const draw = ({ radius }: Site): Item[] => [
      {
        type: 'box',
        at: ORIGIN,
        w: radius * 0.8,
        h: radius * 0.8,
        radius: 2,
        fill: body,
        stroke: edge,
        width: 1,
      },
    ];
    return cells.map((cell) => ({ cell, text: `${spoken(name)} of ${stage.nameOf(seat)}`, draw }));
  });
  // The figures of several seats would cover each other.
  const chooser = view.waiting.includes(stage.chooser) ? stage.chooser : view.waiting.at(0);
  const figures = shownOf(presentation, view, 'figures')
    .filter(({ seat }) => seat === chooser)
    .flatMap(({ name, cells, numbers }) =>
      cells.map((cell, i) => ({
        cell,
        text: `${spoken(name)} ${numbers[i]}`,
        draw: ({ radius }: Site): Item[] => [
          words(
            String(numbers[i]),
            { x: 0, y: -radius * 0.68 },
            radius * 0.46,
            numbers[i] === 0 ? stage.surface.dark : ON_BOARD.accent,
            { bold: true },
          ),
        ],
      })),
    );
  const captures = (options.events ?? []).flatMap(({ type, at }) =>
    type === 'capture' && typeof at === 'string' && !own(view.board, at)
      ? [{ cell: at, text: 'just captured', draw: cross }]
      : [],
  );
  return [...alarms, ...held, ...figures, ...captures];
}
