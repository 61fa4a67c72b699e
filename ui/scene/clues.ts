/** What has been told of a card: for each attribute, the values that it may still have. */
import type { Clue, Value } from '../../runtime/index.js';
import { group } from './blocks.js';
import { CARD_SIZES } from './cards.js';
import { legibleOn, NAMED_COLOURS, PAPER, PAPER_EDGE, PRINT } from './colours.js';
import type { Colour } from './presentation.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { fittedSize, spoken, words } from './text.js';

const MOST_LISTED = 6;

const textOf = (attribute: string, value: Value): string =>
  typeof value === 'boolean' || value === null
    ? `${value ? '' : 'no '}${spoken(attribute)}`
    : spoken(String(value));

/** A value that names a colour is drawn in it. */
function colourOf(value: Value): Colour | undefined {
  return typeof value === 'string' ? NAMED_COLOURS.get(value) : undefined;
}

export function describeClue(clue: Clue | undefined): string {
  return Object.entries(clue ?? {})
    .map(
      ([attribute, values]) =>
        `, told ${spoken(attribute)} ${values.map((value) => textOf(attribute, value)).join(' or ')}`,
    )
    .join('');
}

function listed(attribute: string, values: readonly Value[]): string {
  const isRun = values.every((value, i) => typeof value === 'number' && value === Number(values[0]) + i);
  if (isRun && values.length > MOST_LISTED) return `${values[0]}–${values.at(-1)}`;
  return values.length > MOST_LISTED
    ? `1 of ${values.length}`
    : values.map((value) => textOf(attribute, value)).join(' ');
}

/** One attribute's line, about the origin. A colour bears its initial too, for those who cannot tell hues apart. */
function drawLine(attribute: string, values: readonly Value[], w: number, h: number): Item[] {
  const at = { x: 0, y: 0 };
  const colours = values.map(colourOf);
  const isSure = values.length === 1;
  const fill = (isSure && colours[0]) || PAPER;
  const plate: Item = { type: 'box', at, w, h, radius: 4, fill, stroke: PAPER_EDGE, width: 1 };
  if (isSure || values.length > MOST_LISTED || colours.includes(undefined)) {
    const text = listed(attribute, values);
    return [
      plate,
      words(text, at, fittedSize(text, h * (isSure ? 0.85 : 0.62), w - 5), isSure ? legibleOn(fill) : PRINT, {
        bold: isSure,
      }),
    ];
  }
  const step = Math.min(h, (w - 3) / values.length);
  return [
    plate,
    ...values.flatMap((value, i): Item[] => {
      const centre = { x: (i - (values.length - 1) / 2) * step, y: 0 };
      return [
        { type: 'circle', at: centre, radius: step * 0.46, fill: colours[i], stroke: PAPER_EDGE, width: 0.6 },
        words([...String(value)][0].toUpperCase(), centre, step * 0.68, legibleOn(colours[i]!), {
          bold: true,
        }),
      ];
    }),
  ];
}

/** On a back it fills the middle. On a face it keeps to the foot, and says what the holder knows. */
export function drawClue(stage: Stage, clue: Clue | undefined, isFaceUp: boolean): Item[] {
  const lines = Object.entries(clue ?? {});
  const { w, h } = CARD_SIZES[stage.presentation.cardShape];
  const height = Math.min(isFaceUp ? 18 : 30, (h * (isFaceUp ? 0.4 : 0.85)) / lines.length);
  const top = isFaceUp ? h / 2 - 2 - height * lines.length : (-height * lines.length) / 2;
  return lines.map(([attribute, values], i) =>
    group(drawLine(attribute, values, w - 6, height - 2), {
      at: { x: 0, y: top + (i + 0.5) * height },
      data: { clue: attribute },
    }),
  );
}
