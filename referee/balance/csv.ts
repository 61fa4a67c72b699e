import type { Labelled } from './compare.js';
import { measuresOf } from './measures.js';

/** A spreadsheet would run text that starts like a formula, so such text gets a leading quote. */
function field(value: string | number | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** One figure a row. Shares are fractions, and `low` and `high` bound the 95% interval. */
export function csvOf(runs: readonly Labelled[]): string {
  const rows = runs.flatMap(({ label, report }) => [
    ...(['games', 'finished', 'cutOff', 'repeated'] as const).map((key) => [
      label,
      'Sample',
      key,
      report[key],
      '',
      '',
    ]),
    ...measuresOf(report).map((it) => [
      label,
      it.group,
      it.table ? `${it.table}: ${it.label}` : it.label,
      it.mean,
      it.interval?.[0],
      it.interval?.[1],
    ]),
  ]);
  return [['run', 'group', 'measure', 'value', 'low', 'high'], ...rows]
    .map((row) => `${row.map(field).join(',')}\r\n`)
    .join('');
}
