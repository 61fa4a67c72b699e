export type { Diagnostic, Place, Problem, RelatedPlace } from './diagnostic.js';
export { CompileError, formatDiagnostic } from './format.js';
export { lineOf } from './lines.js';
export { Reporter, type Note } from './reporter.js';
export { didYouMean, suggestion } from './suggest.js';
export { printable, quote, quoteAll, series } from './wording.js';
