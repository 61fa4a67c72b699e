/** What is wrong and how to mend it, apart from where. The catalogue declares each one. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly mend: string;
}

/** Lines and columns count from 1, and `endColumn` is the first column after the range. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly frame: string;
}

export interface RelatedPlace extends Place {
  readonly note: string;
}

/** Plain JSON. */
export interface Diagnostic extends Problem, Place {
  /** A warning stops nothing. */
  readonly severity: 'error' | 'warning';
  readonly related: readonly RelatedPlace[];
}
