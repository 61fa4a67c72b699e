/** The report as one HTML page, with no script and nothing to fetch. */
import { escaped } from '../../ui/index.js';
import { CHART_STYLE, gaugeOf, lineChart, trendChart } from './charts.js';
import { comparisonOf, type Labelled } from './compare.js';
import type { ToldGame } from './examples.js';
import { heatCaptionOf } from './heat-map.js';
import {
  headlineOf,
  intervalText,
  LENGTH,
  measuresOf,
  tablesOf,
  valueText,
  type Measure,
  type MeasureTable,
} from './measures.js';
import { subjectOf, writerOf, type Tuning } from './tuning-report.js';
import { verdictsOf } from './verdicts.js';

export interface Illustrated extends Labelled {
  /** SVG of the board, shaded by `report.cells`. */
  readonly heatMap?: string;
  /** By ledger: the games that show the findings. */
  readonly games?: ReadonlyMap<string, ToldGame>;
}

/** The groups that come before the heat map. */
const LEADING: readonly Measure['group'][] = [
  'Trend',
  'Worth',
  'Piece values',
  'Named strategies',
  'Results',
];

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
th, td { padding: 0; text-align: left; font-weight: normal; } .value { text-align: right; font-weight: 600; }
@media (max-width: 600px) { tr { grid-template-columns: 1fr 4rem 7.2rem; column-gap: 0.5rem; align-items: baseline; } .chart { grid-column: 1 / -1; } }
a { color: var(--accent); } .figures { margin-top: 0.5rem; } .pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); gap: 0.75rem; margin: 0.75rem 0; } .pictures img { width: 100%; border-radius: 8px; }
.chronicle { max-height: 18rem; overflow: auto; margin: 0; padding: 0.5rem 0.75rem; border: 1px solid var(--line); border-radius: 8px; font-size: 0.9rem; white-space: pre-line; }
figure { margin: 0; } figcaption { margin-bottom: 0.6rem; } figure > svg { display: block; width: 100%; max-width: 30rem; height: auto; border-radius: 12px; }${CHART_STYLE}`;

const list = (items: readonly string[]): string =>
  items.length === 0 ? '' : `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;

function row(measure: Measure, _: number, all: readonly Measure[]): string {
  const detail = measure.detail ? `<small>${escaped(measure.detail)}</small>` : '';
  return `<tr><th scope="row">${escaped(measure.label)}${detail}</th><td class="value">${valueText(measure)}</td><td><small>${intervalText(measure)}</small></td><td class="chart">${gaugeOf(measure, all)}</td></tr>`;
}

/** A chart takes the place of the rows, which then fold away under it. */
function table({ title, note, measures }: Omit<MeasureTable, 'group'>, chart?: string): string {
  const rows = `<table>${measures.map(row).join('\n')}</table>`;
  const body = chart
    ? `${chart}<details class="figures"><summary>The figures</summary>${rows}</details>`
    : rows;
  return `<h3>${escaped(title)}</h3>${note ? `<p>${escaped(note)}</p>` : ''}${body}`;
}

const dataUrl = (type: string, text: string): string =>
  `data:${type};charset=utf-8,${escaped(encodeURIComponent(text))}`;

function exampleGame(id: string, finding: string, ledger: string, told: ToldGame | undefined): string {
  const pictures = (told?.pictures ?? []).map(
    ({ svg, round }) =>
      `<figure><img src="${dataUrl('image/svg+xml', svg)}" alt="The game after move ${round}"><figcaption>After move ${round}</figcaption></figure>`,
  );
  return [
    `<h3 id="${id}">${escaped(finding.split(/(?<=\.) /)[0])}</h3>`,
    `<p><a download="${id}.jsonl" href="${dataUrl('application/jsonl', ledger)}">Save the ledger</a>, which the playground and <code>rulewright replay</code> open.</p>`,
    told
      ? `<div class="pictures">${pictures.join('')}</div><div class="chronicle" tabindex="0">${escaped(told.chronicle.join('\n'))}</div>`
      : '',
  ].join('\n');
}

function section({ report, heatMap, games }: Illustrated, run = 0): string {
  const options = Object.entries(report.options).map(([name, value]) => `${name}=${value}`);
  const verdicts = verdictsOf(report).map((verdict, i) => ({ ...verdict, id: `game-${run + 1}-${i + 1}` }));
  const examples = verdicts.flatMap(({ id, text, example }) =>
    example ? exampleGame(id, text, example, games?.get(example)) : [],
  );
  const tables = (isLeading: boolean): string[] =>
    tablesOf(report)
      .filter(({ group }) => LEADING.includes(group) === isLeading)
      .map((each) => table(each, each.group === 'Trend' ? trendChart(report) : undefined));
  const caption = `<figcaption>${escaped(heatCaptionOf(report))}</figcaption>`;
  return [
    `<p>${escaped([headlineOf(report), ...options, `seed ${report.settings.seed}`].join(', '))}.</p>`,
    list(
      verdicts.map(
        ({ id, text, example }) => escaped(text) + (example ? ` <a href="#${id}">See a game.</a>` : ''),
      ),
    ),
    ...tables(true),
    heatMap ? `<h3>Where actions end</h3><figure>${caption}${heatMap}</figure>` : '',
    ...tables(false),
    ...(examples.length > 0 ? ['<h2>Games that show the findings</h2>', ...examples] : []),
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
    table({
      title: name,
      measures: figures.filter(({ figure }) => figure === name).map(({ measure }) => measure),
    }),
  );
  const details = runs.map(
    (run, i) => `<details open><summary><h2>${escaped(run.label)}</h2></summary>${section(run, i)}</details>`,
  );
  return ['<h2>Comparison</h2>', list(comparisonOf(runs).map(escaped)), ...tables, ...details].join('\n');
}

function page(subject: string, body: string): string {
  const title = escaped(`Balance of ${subject}`);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1><p>Each figure is followed by its 95% interval, which a line marks in its chart.</p>
${body}
</main></body></html>
`;
}

export function htmlOf(runs: readonly Illustrated[]): string {
  const names = [...new Set(runs.map(({ report }) => report.name))];
  return page(names.join(' and '), runs.length === 1 ? section(runs[0]) : comparison(runs));
}

export function tuningHtmlOf(game: string, tuning: Tuning, edit: string): string {
  const { name, played, target, verdicts } = tuning;
  const subject = subjectOf(tuning).replace(/,$/, '');
  const curve = { name: subject, points: played.map(({ result }) => result) };
  const chart = lineChart(
    `${subject}, by ${name}`,
    played.map(({ value }) => value),
    [curve],
    target,
    writerOf(tuning),
  );
  return page(
    game,
    `${list(verdicts.map(escaped))}<h3>By ${escaped(name)}</h3>${chart}<h3>The edit</h3><pre>${escaped(edit)}</pre>`,
  );
}
