/** The report as one HTML page, with no script and nothing to fetch. */
import { escaped } from '../../ui/index.js';
import { comparisonOf, type Labelled } from './compare.js';
import { heatCaptionOf } from './heat-map.js';
import {
  GROUPS,
  headlineOf,
  intervalText,
  LENGTH,
  measuresOf,
  NOTES,
  valueText,
  type Measure,
} from './measures.js';

export interface Illustrated extends Labelled {
  /** SVG of the board, shaded by `report.cells`. */
  readonly heatMap?: string;
}

const STYLE = `
:root { color-scheme: light dark; --ink: #20242a; --soft: #5b626c; --line: #dcdfe3; --paper: #fbfaf7; --accent: #2f6fb2; }
@media (prefers-color-scheme: dark) { :root { --ink: #e7e9ec; --soft: #a4abb5; --line: #363b43; --paper: #17191d; --accent: #6fa8e6; } }
body { margin: 0 auto; padding: 24px 16px; max-width: 52rem; font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); overflow-wrap: anywhere; }
h1 { margin: 0 0 0.5rem; font-size: 1.7rem; line-height: 1.2; } h2 { margin: 2rem 0 0; font-size: 1.25rem; } h3 { margin: 1.75rem 0 0; font-size: 1rem; }
p, figcaption, small { color: var(--soft); } p, figcaption { margin: 0.25rem 0; font-size: 0.9rem; } small { display: block; font-size: 0.8rem; }
ul { margin: 1rem 0; padding: 0.6rem 1rem 0.6rem 2rem; border-left: 4px solid var(--accent); background: color-mix(in srgb, var(--accent) 9%, var(--paper)); } li + li { margin-top: 0.4rem; }
details { margin-top: 2.5rem; } summary { cursor: pointer; } summary h2 { display: inline; }
table { width: 100%; margin-top: 0.3rem; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
tr { display: grid; grid-template-columns: 1fr 4.2rem 8.5rem 30%; column-gap: 0.75rem; align-items: center; padding: 0.3rem 0; border-top: 1px solid var(--line); }
th, td { padding: 0; text-align: left; font-weight: normal; } .value { text-align: right; font-weight: 600; } td svg { display: block; width: 100%; height: 12px; }
@media (max-width: 600px) { tr { grid-template-columns: 1fr 4rem 7.2rem; column-gap: 0.5rem; align-items: baseline; } .chart { grid-column: 1 / -1; } }
.track { fill: var(--line); } .bar { fill: var(--accent); } .whisker { stroke: var(--ink); stroke-width: 2; } .zero { stroke: var(--soft); }
figure { margin: 0; } figcaption { margin-bottom: 0.6rem; } figure > svg { display: block; width: 100%; max-width: 30rem; height: auto; border-radius: 12px; }`;

const list = (lines: readonly string[]): string =>
  lines.length === 0 ? '' : `<ul>${lines.map((line) => `<li>${escaped(line)}</li>`).join('')}</ul>`;

/** A bar with its interval as a whisker. A signed share starts from the middle. */
function chart({ mean, interval, isShare, isSigned }: Measure): string {
  if (!isShare) return '';
  const scale = isSigned ? 50 : 100;
  const at = (share: number): string => `${(100 + (share - 1) * scale).toFixed(1)}%`;
  const width = `${(Math.abs(mean) * scale).toFixed(1)}%`;
  return [
    '<svg aria-hidden="true"><rect class="track" width="100%" height="12"/>',
    `<rect class="bar" x="${at(Math.min(0, mean))}" width="${width}" height="12"/>`,
    isSigned ? '<line class="zero" x1="50%" x2="50%" y2="12"/>' : '',
    interval ? `<line class="whisker" x1="${at(interval[0])}" x2="${at(interval[1])}" y1="6" y2="6"/>` : '',
    '</svg>',
  ].join('');
}

function row(measure: Measure): string {
  const detail = measure.detail ? `<small>${escaped(measure.detail)}</small>` : '';
  return `<tr><th scope="row">${escaped(measure.label)}${detail}</th><td class="value">${valueText(measure)}</td><td><small>${intervalText(measure)}</small></td><td class="chart">${chart(measure)}</td></tr>`;
}

function table(title: string, measures: readonly Measure[], note?: string): string {
  if (measures.length === 0) return '';
  return `<h3>${escaped(title)}</h3>${note ? `<p>${note}</p>` : ''}<table>${measures.map(row).join('\n')}</table>`;
}

function section({ report, heatMap }: Illustrated): string {
  const measures = measuresOf(report);
  const options = Object.entries(report.options).map(([name, value]) => `${name}=${value}`);
  const [results, ...rest] = GROUPS.map((group) =>
    table(
      group,
      measures.filter((it) => it.group === group),
      NOTES[group],
    ),
  );
  const caption = `<figcaption>${escaped(heatCaptionOf(report))}</figcaption>`;
  return [
    `<p>${escaped([headlineOf(report), ...options, `seed ${report.settings.seed}`].join(', '))}.</p>`,
    list(report.verdicts),
    results,
    heatMap ? `<h3>Where actions end</h3><figure>${caption}${heatMap}</figure>` : '',
    ...rest,
  ].join('\n');
}

/** A table for each figure of the results, with a row for each run, and then each run in full. */
function comparison(runs: readonly Illustrated[]): string {
  const figures = runs.flatMap(({ label, report }) =>
    measuresOf(report)
      .filter((it) => it.group === 'Results' || it.group === 'Scores' || it.isSigned || it.label === LENGTH)
      .map((it) => ({ figure: it.label, measure: { ...it, label, detail: undefined } })),
  );
  const tables = [...new Set(figures.map(({ figure }) => figure))].map((name) =>
    table(
      name,
      figures.filter(({ figure }) => figure === name).map(({ measure }) => measure),
    ),
  );
  const details = runs.map(
    (run) => `<details open><summary><h2>${escaped(run.label)}</h2></summary>${section(run)}</details>`,
  );
  return ['<h2>Comparison</h2>', list(comparisonOf(runs)), ...tables, ...details].join('\n');
}

export function htmlOf(runs: readonly Illustrated[]): string {
  const title = escaped(`Balance of ${[...new Set(runs.map(({ report }) => report.name))].join(' and ')}`);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1><p>Each figure is followed by its 95% interval, which a line marks on its bar.</p>
${runs.length === 1 ? section(runs[0]) : comparison(runs)}
</main></body></html>
`;
}
