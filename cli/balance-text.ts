/** The lab's report in the terminal. */
import {
  botText,
  headlineOf,
  intervalText,
  meanText,
  percent,
  signed,
  tablesOf,
  valueText,
  verdictsOf,
  type BalanceReport,
  type Labelled,
  type Measure,
} from '../referee/index.js';
import { printResult, printTable } from './terminal.js';

/** The rest are in the JSON, the CSV and the HTML. */
const OF_THE_RUN: readonly Measure['group'][] = ['Results', 'Scores', 'Bots', 'Skill', 'Play', 'Endings'];
const CHARTED: readonly Measure['group'][] = ['Worth', 'Piece values'];
const MOST = { tables: 3, rows: 24 };
/** In characters, on each side of zero. */
const BAR = 8;

function barOf({ mean, isChange }: Measure, table: readonly Measure[]): string {
  const most = Math.max(...table.map((other) => Math.abs(other.mean)), isChange === 'points' ? 0.05 : 1e-9);
  const bar = (width: number): string => '#'.repeat(Math.round((width * Math.abs(mean)) / most));
  if (!isChange) return bar(2 * BAR);
  return mean < 0 ? `${bar(BAR).padStart(BAR)}|` : `${' '.repeat(BAR)}|${bar(BAR)}`;
}

function printTrend({ experiments, seats, isScored }: BalanceReport): void {
  const { strengths = [] } = experiments.seats ?? {};
  if (strengths.length === 0) return;
  printResult('');
  printTable([
    ['As the bots get stronger', 'games', ...seats.map(({ name }) => name)],
    ...strengths.map(({ bots, games, seats: results }) => [
      botText(bots[0]),
      String(games),
      ...results.map((result) => meanText(result, isScored ? signed : percent)),
    ]),
  ]);
}

function printWorth(report: BalanceReport): void {
  const tables = tablesOf(report).filter(({ group }) => CHARTED.includes(group));
  const isKept = ({ group, title }: (typeof tables)[number], i: number): boolean =>
    i < MOST.tables - 1 || group !== 'Worth' || title === 'Openings';
  for (const { title, measures } of tables.filter(isKept)) {
    const unit = { points: 'points of win share', score: 'score' }[measures[0].isChange!] ?? 'value';
    const ends = measures.filter((_, i) => i < MOST.rows / 2 || i >= measures.length - MOST.rows / 2);
    printResult('');
    printTable([
      [title, unit, '95% interval', '', ''],
      ...ends.map((it) => [it.label, valueText(it), intervalText(it), barOf(it, measures), it.detail ?? '']),
    ]);
    if (ends.length < measures.length)
      printResult(`The ${measures.length - ends.length} in the middle are left out.`);
  }
}

export function printRun({ label, report }: Labelled, isAlone: boolean, offersPage: boolean): void {
  printResult(`${isAlone ? '' : `[${label}] `}${headlineOf(report)}\n`);
  const shown = tablesOf(report).flatMap(({ group, measures }) =>
    OF_THE_RUN.includes(group) ? measures : [],
  );
  if (shown.length > 0)
    printTable([['', '', '95% interval'], ...shown.map((it) => [it.label, valueText(it), intervalText(it)])]);
  const unused = [...report.actions, ...report.pieces]
    .filter(({ uses }) => uses === 0)
    .map(({ name }) => name);
  if (unused.length > 0 && report.games > 0) printResult(`\nNever used: ${unused.join(', ')}.`);
  printTrend(report);
  printWorth(report);
  printResult(`\n${report.verdicts.join('\n')}${isAlone ? '' : '\n'}`);
  if (offersPage && isAlone && verdictsOf(report).some(({ example }) => example))
    printResult('\nAdd --html FILE for charts, and for games that show these findings.');
}
