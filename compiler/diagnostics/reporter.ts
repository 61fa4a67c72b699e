import { LIMITS } from '../limits.js';
import type { Span } from '../1-parse/read/tree.js';
import { tooManyErrors } from './catalogue/read.js';
import type { Diagnostic, Problem, RelatedPlace } from './diagnostic.js';
import { placeOf } from './place.js';
import { printable, quote } from './wording.js';

export interface Note {
  readonly span: Span;
  readonly note: string;
}

/** The `extends` and `use` entries that lead from a span back to the user's own file. */
function trail(span: Span): Note[] {
  const notes: Note[] = [];
  for (let file = span.file; file.via; file = file.via.file) {
    const what = file.sheet === undefined ? file.label : `The sheet ${quote(file.sheet)} of ${file.label}`;
    const how = file.module ? 'used' : /\.ya?ml$/i.test(file.label) ? 'extended' : 'read';
    notes.push({ span: file.via, note: `${what} is ${how} here.` });
  }
  return notes;
}

function related({ span, note }: Note): RelatedPlace {
  return { note: printable(note), ...placeOf(span) };
}

function diagnosticOf(
  severity: Diagnostic['severity'],
  { code, message, mend }: Problem,
  span: Span,
  also: readonly Note[],
): Diagnostic {
  return {
    code,
    severity,
    message: printable(message),
    mend: printable(mend),
    ...placeOf(span),
    related: [...also, ...trail(span)].map(related),
  };
}

/** Collects the problems of one compilation. */
export class Reporter {
  /** The errors. */
  readonly diagnostics: Diagnostic[] = [];
  readonly warnings: Diagnostic[] = [];
  private readonly seen = new Set<string>();

  get hasErrors(): boolean {
    return this.diagnostics.length > 0;
  }

  get errorsAndWarnings(): Diagnostic[] {
    return [...this.diagnostics, ...this.warnings];
  }

  /** Further reports are dropped, so costly suggestions can be spared. */
  get isFull(): boolean {
    return this.diagnostics.length > LIMITS.diagnostics;
  }

  report(problem: Problem, span: Span, also: readonly Note[] = []): void {
    if (this.isFull) return;
    const identity = `${problem.code} ${span.start} ${span.end} ${span.file.path}`;
    if (this.seen.has(identity)) return;
    this.seen.add(identity);
    const isLast = this.diagnostics.length === LIMITS.diagnostics;
    this.diagnostics.push(
      diagnosticOf('error', isLast ? tooManyErrors() : problem, span, isLast ? [] : also),
    );
  }

  warn(problem: Problem, span: Span): void {
    if (this.warnings.length < LIMITS.diagnostics)
      this.warnings.push(diagnosticOf('warning', problem, span, []));
  }
}
