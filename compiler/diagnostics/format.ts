import type { Diagnostic, Place } from './diagnostic.js';
import { printable } from './wording.js';

const STYLES = { bold: 1, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
const MARKER_LINE = /^( +\| +)(\^+)$/m;

/** `file:line:col`, the message, the code frame, the mend, and then each related place. */
export function formatDiagnostic(
  diagnostic: Diagnostic,
  { colour = false }: { colour?: boolean } = {},
): string {
  const paint = (style: keyof typeof STYLES, text: string): string =>
    colour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
  const address = ({ file, line, column }: Place): string =>
    paint('bold', `${printable(file)}:${line}:${column}`);
  const frame = (place: Place, style: keyof typeof STYLES): string =>
    place.frame.replace(MARKER_LINE, (_, gutter: string, marks: string) => gutter + paint(style, marks));

  const tint = diagnostic.severity === 'error' ? 'red' : 'yellow';

  return [
    `${address(diagnostic)}: ${paint(tint, diagnostic.severity)} ${diagnostic.code}: ${diagnostic.message}`,
    frame(diagnostic, tint),
    `  ${paint('green', 'mend:')} ${diagnostic.mend}`,
    ...diagnostic.related.flatMap((place) => [
      `  ${address(place)}: ${paint('cyan', 'note')}: ${place.note}`,
      frame(place, 'cyan').replace(/^/gm, '  '),
    ]),
  ].join('\n');
}

/** Thrown where a caller asked for a game and the spec has errors. */
export class CompileError extends Error {
  override readonly name = 'CompileError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join('\n\n'));
    this.diagnostics = diagnostics;
  }
}
