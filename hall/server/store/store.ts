import type { Seat } from '../../../runtime/index.js';
import type { Report } from '../../protocol.js';
import type { LogLine } from './log.js';

/** Raise it, with a migration, when an earlier release would misread the logs or the records. */
export const STORE_FORMAT = 1;

/** A spec with every file that it was compiled from. Its key is the SHA-256 of this as JSON. */
export interface StoredSpec {
  /** One of the `files`. */
  readonly main: string;
  /** In base64, by relative path: `own/…` for the designer's files and `bundled/…` for the package's. */
  readonly files: { readonly [path: string]: string };
  readonly params?: { readonly [name: string]: string };
}

export interface StoredReport extends Report {
  /** A call asks the keeper to take a held seat. */
  readonly kind: 'report' | 'call';
  readonly code: string;
  readonly player: number;
  readonly name: string;
  readonly at: number;
  /** How long the table's log was. */
  readonly length: number;
  readonly picture?: string;
}

/** What a store keeps besides the logs, by kind. */
export interface Records {
  specs: StoredSpec;
  reports: StoredReport;
  /** By the SHA-256 of the four words. */
  transfers: { readonly code: string; readonly player: number; readonly expires: number };
  /** By table: the hashes of the tokens that the keeper has issued, the oldest first. */
  grants: readonly { readonly player: number; readonly hash: string }[];
  /** By table. */
  results: {
    readonly game: string;
    readonly name: string;
    readonly seats: number;
    readonly winners: readonly Seat[];
    readonly rounds: number;
  };
}

export const RECORD_KINDS = ['specs', 'reports', 'transfers', 'grants', 'results'] as const;

/** Every write resolves only once it would survive a crash. */
export interface Store {
  /** Other processes may append to its logs. */
  readonly isShared: boolean;
  /**
   * Adds lines to a table's log if that has `at` lines, and says whether it did. With `at` 0 it makes the table.
   */
  append(code: string, at: number, lines: readonly LogLine[]): Promise<boolean>;
  /** The lines from an index on. An unknown table has none. */
  read(code: string, from?: number): Promise<LogLine[]>;
  codes(): Promise<string[]>;
  put<Kind extends keyof Records>(kind: Kind, key: string, value: Records[Kind]): Promise<void>;
  get<Kind extends keyof Records>(kind: Kind, key: string): Promise<Records[Kind] | undefined>;
  keys(kind: keyof Records): Promise<string[]>;
  /** Rejects if the store is out of reach. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** A store cannot be opened or read. The message and its mend are for the keeper. */
export class StoreError extends Error {
  constructor(
    message: string,
    readonly mend: string,
  ) {
    super(message);
  }
}

export function checkFormat(format: unknown): void {
  if (format === STORE_FORMAT) return;
  const message = `The hall's store has format ${String(format)}, and this Rulewright reads format ${STORE_FORMAT}.`;
  throw new StoreError(message, 'Upgrade Rulewright.');
}
