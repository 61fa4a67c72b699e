/** The report's charts, as SVG that takes its colours from the classes of the page round it. */
import { escaped } from '../../ui/index.js';
import { botText, percent, signed, type Write } from './figures.js';
import type { Findings } from './findings.js';
import type { Measure } from './measures.js';
import type { Mean } from './statistics.js';

export const CHART_STYLE = `
.plot { display: block; width: 100%; max-width: 40rem; height: auto; font-size: 13px; } .plot text { fill: currentColor; }
.plot .grid { stroke: currentColor; opacity: 0.15; } .plot .even { stroke: currentColor; stroke-dasharray: 4 4; opacity: 0.6; }
.plot .curve { fill: none; stroke-width: 2.5; } .plot .range { stroke-width: 1.5; opacity: 0.6; }
.gauge { display: block; width: 100%; height: 12px; } .gauge .track { fill: currentColor; opacity: 0.12; } .gauge .fill { fill: #3f7fc4; }
.gauge .flagged { fill: #d9730d; } .gauge .whisker { stroke: currentColor; stroke-width: 2; } .gauge .zero { stroke: currentColor; opacity: 0.6; }`;

/** They can be told apart on a light page and a dark one, and without seeing red and green. */
export const SERIES_COLOURS = [
  '#3f7fc4',
  '#d9730d',
  '#2a9d8f',
  '#b05fc4',
  '#8a8f98',
  '#c9a400',
  '#d1495b',
  '#6a994e',
];
const PLOT = { width: 480, height: 250, left: 56, right: 12, top: 30, bottom: 28 };
const MOST_LABELS = 9;

export interface Curve {
  readonly name: string;
  readonly points: readonly Mean[];
}

function ticksOver(low: number, high: number): number[] {
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => (high - low) / size <= 6)!;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Curves over evenly spaced labels, with each point's interval and a dashed line at `even`. */
export function lineChart(
  title: string,
  labels: readonly string[],
  curves: readonly Curve[],
  even: number,
  write: Write,
): string {
  const { width, height, left, right, top, bottom } = PLOT;
  const ends = [
    even,
    ...curves.flatMap(({ points }) => points.flatMap(({ mean, interval }) => interval ?? [mean])),
  ];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const ticks = least < most ? ticksOver(least, most) : [least - 1, least, least + 1];
  const x = (i: number, shift = 0): string =>
    (left + ((i + 0.5) * (width - left - right)) / labels.length + shift).toFixed(1);
  const y = (value: number): string =>
    (top + ((ticks.at(-1)! - value) * (height - top - bottom)) / (ticks.at(-1)! - ticks[0])).toFixed(1);
  const across = (name: string, value: number): string =>
    `<line class="${name}" x1="${left}" x2="${width - right}" y1="${y(value)}" y2="${y(value)}"/>`;
  const drawn = curves.map(({ name, points }, nth) => {
    const [colour, shift] = [
      SERIES_COLOURS[nth % SERIES_COLOURS.length],
      5 * (nth - (curves.length - 1) / 2),
    ];
    const key = left + (nth * (width - left - right)) / Math.max(3, curves.length);
    return [
      `<g stroke="${colour}" fill="${colour}"><circle cx="${key + 5}" cy="11" r="4"/>`,
      `<polyline class="curve" points="${points.map(({ mean }, i) => `${x(i, shift)},${y(mean)}`).join(' ')}"/>`,
      ...points.map(({ mean, interval }, i) => {
        const range = interval
          ? `<line class="range" x1="${x(i, shift)}" x2="${x(i, shift)}" y1="${y(interval[0])}" y2="${y(interval[1])}"/>`
          : '';
        return `${range}<circle cx="${x(i, shift)}" cy="${y(mean)}" r="3"/>`;
      }),
      `</g><text x="${key + 14}" y="15">${escaped(name)}</text>`,
    ].join('');
  });
  const every = Math.ceil(labels.length / MOST_LABELS);
  return [
    `<svg class="plot" viewBox="0 0 ${width} ${height}" role="img" aria-label="${escaped(title)}">`,
    ...ticks.map(
      (tick) =>
        `${across('grid', tick)}<text x="${left - 6}" y="${y(tick)}" dy="4" text-anchor="end">${write(tick).replace('.0%', '%')}</text>`,
    ),
    across('even', even),
    ...labels.map((label, i) =>
      i % every === 0
        ? `<text x="${x(i)}" y="${height - 8}" text-anchor="middle">${escaped(label)}</text>`
        : '',
    ),
    ...drawn,
    '</svg>',
  ].join('');
}

/** Each seat's result as the bots get stronger. */
export function trendChart({ experiments, seats, isScored }: Findings): string | undefined {
  const { strengths = [] } = experiments.seats ?? {};
  if (strengths.length < 2) return undefined;
  const curves = seats.map(({ name }, seat) => ({
    name,
    points: strengths.map((strength) => strength.seats[seat]),
  }));
  const even = strengths[0].seats.reduce((total, { mean }) => total + mean / seats.length, 0);
  const labels = strengths.map(({ bots }) => botText(bots[0]));
  return lineChart(
    "Each seat's result as the bots get stronger",
    labels,
    curves,
    even,
    isScored ? signed : percent,
  );
}

/** A measure as a bar with its interval as a whisker, on the scale of the table that it is in. */
export function gaugeOf(measure: Measure, table: readonly Measure[]): string {
  const { mean, interval, isShare, isSigned, isChange, isAmount, isFlagged } = measure;
  if (!isShare && !isChange && !isAmount) return '';
  const means = table.map((other) => Math.abs(other.mean));
  const most = isShare ? 1 : 1.25 * Math.max(...means, isChange === 'points' ? 0.05 : 1e-9);
  const least = isSigned || isChange ? -most : 0;
  const place = (value: number): number =>
    (100 * (Math.min(most, Math.max(least, value)) - least)) / (most - least);
  const at = (value: number): string => `${place(value).toFixed(1)}%`;
  return [
    '<svg class="gauge" aria-hidden="true"><rect class="track" width="100%" height="12"/>',
    `<rect class="${isFlagged ? 'flagged' : 'fill'}" x="${at(Math.min(0, mean))}" width="${Math.abs(place(mean) - place(0)).toFixed(1)}%" height="12"/>`,
    least < 0 ? '<line class="zero" x1="50%" x2="50%" y2="12"/>' : '',
    interval ? `<line class="whisker" x1="${at(interval[0])}" x2="${at(interval[1])}" y1="6" y2="6"/>` : '',
    '</svg>',
  ].join('');
}
