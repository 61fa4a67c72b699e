/** All output passes through here, so that no text from a spec or an argument can steer the terminal. */
import { formatDiagnostic, printable } from '../compiler/index.js';
import type { Finding } from './failure.js';
import { printableLines } from '../ui/index.js';

export function printResult(text: string): void {
  process.stdout.write(`${printableLines(text)}\n`);
}

export function printProgress(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** The escapes that make text printable are also JSON's, so the values stay as they are. */
export function printJson(value: unknown): void {
  printResult(JSON.stringify(value));
}

/** Lines up the columns of some rows. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  for (const row of cells)
    printResult(
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
}

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stderr.isTTY === true && TERM !== 'dumb';
}

export function printProblem(finding: Finding): void {
  const text =
    'frame' in finding
      ? formatDiagnostic(finding, { colour: wantsColour() })
      : printableLines(`error ${finding.code}: ${finding.message}\n  mend: ${finding.mend}`);
  process.stderr.write(`${text}\n\n`);
}
