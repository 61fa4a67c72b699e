/** The report as one HTML page, with no script and nothing to fetch. */
import { comparisonOf, type Labelled } from './compare.js';
import { GROUPS, headlineOf, intervalText, measuresOf, valueText, type Measure } from './measures.js';

export interface Illustrated extends Labelled {
  /** SVG of the board, shaded by `report.cells`. */
  readonly heatMap?: string;
}

const STYLE = `
:root { color-scheme: light dark; --ink: #20242a; --soft: #5b626c; --line: #dcdfe3; --paper: #fbfaf7; --accent: #2f6fb2; }
@media (prefers-color-scheme: dark) { :root { --ink: #e7e9ec; --soft: #a4abb5; --line: #363b43; --paper: #17191d; --accent: #6fa8e6; } }
body { margin: 0 auto; padding: 24px 16px; max-width: 52rem; font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); overflow-wrap: anywhere; }
h2 { margin: 2.5rem 0 0; } h3 { margin: 1.75rem 0 0.25rem; font-size: 1rem; } p { color: var(--soft); margin: 0.25rem 0; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.5rem 0.3rem 0; border-top: 1px solid var(--line); text-align: left; font-weight: normal; }
th { width: 36%; } td small { color: var(--soft); } td svg { display: block; width: 100%; height: 14px; }
.track { fill: var(--line); } .bar { fill: var(--accent); } .whisker { stroke: var(--ink); stroke-width: 2; }
figure { margin: 0.5rem 0; max-width: 30rem; } figure svg { width: 100%; height: auto; }`;

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const list = (lines: readonly string[]): string =>
  `<ul>${lines.map((line) => `<li>${escaped(line)}</li>`).join('')}</ul>`;

/** A bar with its interval as a whisker. */
function chart({ mean, interval, isShare }: Measure): string {
  if (!isShare || mean < 0) return '';
  const at = (share: number): string => `${(Math.min(1, Math.max(0, share)) * 100).toFixed(1)}%`;
  const whisker = interval
    ? `<line class="whisker" x1="${at(interval[0])}" x2="${at(interval[1])}" y1="7" y2="7"/>`
    : '';
  return `<svg aria-hidden="true"><rect class="track" width="100%" height="14"/><rect class="bar" width="${at(mean)}" height="14"/>${whisker}</svg>`;
}

function table(title: string, measures: readonly Measure[]): string {
  if (measures.length === 0) return '';
  const rows = measures.map(
    (it) =>
      `<tr><th scope="row">${escaped(it.label)}</th><td>${valueText(it)} <small>${intervalText(it)}</small></td><td>${chart(it)}</td></tr>`,
  );
  return `<h3>${title}</h3><table>${rows.join('\n')}</table>`;
}

function section({ label, report, heatMap }: Illustrated): string {
  const measures = measuresOf(report);
  const options = Object.entries(report.options).map(([name, value]) => `${name}=${value}`);
  const [results, ...rest] = GROUPS.map((group) =>
    table(
      group,
      measures.filter((it) => it.group === group),
    ),
  );
  return [
    `<h2>${escaped(label)}</h2>`,
    `<p>${escaped([headlineOf(report), ...options, `seed ${report.settings.seed}`].join(', '))}.</p>`,
    list(report.verdicts),
    results,
    heatMap ? `<h3>Where actions end</h3><figure>${heatMap}</figure>` : '',
    ...rest,
  ].join('\n');
}

function overview(runs: readonly Illustrated[]): string {
  if (runs.length < 2) return '';
  const results = runs.flatMap(({ label, report }) =>
    measuresOf(report)
      .filter(({ group }) => group === 'Results')
      .map((it) => ({ ...it, label: `${label}: ${it.label}` })),
  );
  return `<h2>Comparison</h2>${list(comparisonOf(runs))}${table('Results', results)}`;
}

export function htmlOf(runs: readonly Illustrated[]): string {
  const title = escaped(`Balance of ${[...new Set(runs.map(({ report }) => report.name))].join(' and ')}`);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1><p>Each figure is followed by its 95% interval.</p>
${overview(runs)}
${runs.map(section).join('\n')}
</main></body></html>
`;
}
