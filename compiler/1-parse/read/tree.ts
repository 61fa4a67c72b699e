/** A YAML document with its positions kept. Aliases are resolved, and keys are their source text. */

export interface SourceFile {
  /** As diagnostics show it. */
  readonly path: string;
  /** As generated code shows it, the same on every machine: `chess.yaml`, `lib/check.yaml`. */
  readonly label: string;
  readonly text: string;
  /** The `extends` or `use` entry that brought this file in. */
  readonly via?: Span;
  /** Set if this is a module: its `use` key, with `_` for `-`. Each use reads its module afresh. */
  readonly module?: string;
  /** Set if this is a spreadsheet, whose text has a line for each row: by row, the offset of each cell. */
  readonly columns?: readonly (readonly number[])[];
  /** Which sheet it is, of a workbook that has several. */
  readonly sheet?: string;
}

export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

export interface ScalarNode {
  readonly kind: 'scalar';
  readonly span: Span;
  readonly value: string | number | boolean | null;
  /** The string before YAML gave it a type, so that `1e1` and `no` stay names. */
  readonly text: string;
}

export interface ListNode {
  readonly kind: 'list';
  readonly span: Span;
  readonly items: readonly Node[];
}

export interface Entry {
  readonly key: ScalarNode;
  readonly value: Node;
}

export interface MapNode {
  readonly kind: 'map';
  readonly span: Span;
  readonly entries: ReadonlyMap<string, Entry>;
}

/** Stands for a part whose error has been reported, so that later stages pass over it in silence. */
export interface BrokenNode {
  readonly kind: 'broken';
  readonly span: Span;
}

export type Node = ScalarNode | ListNode | MapNode | BrokenNode;
