import { LedgerError } from './lines.js';

/** Holds the text of one ledger. Lengths and offsets count the UTF-16 code units of that text. */
export interface Store {
  read(): Promise<string>;
  /**
   * Adds text, and resolves once it would survive a crash. `at` is the length that the writer has seen. If the
   * text has another length, there is a second writer, and the store throws a `LedgerError` with the fault `busy`.
   */
  append(text: string, at: number): Promise<void>;
  /** Drops a torn last line, which starts at this offset. */
  truncate(offset: number): Promise<void>;
}

export function secondWriter(): LedgerError {
  return new LedgerError(
    'busy',
    'Another writer has changed this ledger. Open it again to go on from there.',
  );
}

export class MemoryStore implements Store {
  constructor(public text = '') {}

  read(): Promise<string> {
    return Promise.resolve(this.text);
  }

  append(text: string, at: number): Promise<void> {
    if (at !== this.text.length) return Promise.reject(secondWriter());
    this.text += text;
    return Promise.resolve();
  }

  truncate(offset: number): Promise<void> {
    this.text = this.text.slice(0, offset);
    return Promise.resolve();
  }
}
