import type { Diagnostic } from '../../../compiler/index.js';

/** A spec or a rule module, as it stands in an editor. */
export interface Document {
  readonly text: string;
  /** Relative `extends` and `use` start at its folder. */
  readonly path?: string;
  readonly plugins?: readonly string[];
  /** The other open texts, by absolute path. They are read in place of their files. */
  readonly unsaved?: ReadonlyMap<string, string>;
}

/** Offsets into a document's text, in UTF-16 code units. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Fix extends Range {
  readonly title: string;
  readonly text: string;
}

/** A diagnostic with its range in the document. One in another file has that of the entry that brought the file in. */
export interface Finding extends Diagnostic, Range {
  readonly isElsewhere: boolean;
  readonly fixes: readonly Fix[];
}

export interface Diagnosis {
  readonly findings: readonly Finding[];
  /** The absolute paths that the result depends on. */
  readonly sources: readonly string[];
}

export type Sort =
  | ('key' | 'value' | 'keyword' | 'local' | 'name' | 'function' | 'effect' | 'property')
  | (
      | 'definition'
      | 'variable'
      | 'region'
      | 'route'
      | 'die'
      | 'piece'
      | 'ray'
      | 'seat'
      | 'zone'
      | 'deck'
      | 'card'
    )
  | (
      | 'phase'
      | 'action'
      | 'ending'
      | 'event'
      | 'option'
      | 'parameter'
      | 'cell'
      | 'direction'
      | 'module'
      | 'game'
    );

export interface Description {
  readonly name: string;
  readonly sort: Sort;
  /** How it is written, or what it holds. */
  readonly detail: string;
  /** Its meaning, with code in backticks. It may come from a spec, so never show it as HTML. */
  readonly about: string;
}

/** Any item's `name` replaces the range. The likeliest come first, and the editor filters them. */
export interface Completions extends Range {
  readonly items: readonly Description[];
}

export interface Hover extends Description, Range {
  /** The file that declares it, if that is another. */
  readonly source?: string;
}

/** Lines and columns count from 1. */
export interface Target {
  /** An absolute path. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}
