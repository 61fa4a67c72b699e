/** From the arguments of a command to ledger files. */
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, quote } from '../../compiler/index.js';
import { LedgerError, parseLedger, type Ledger } from '../../match/index.js';
import { Failure, usageProblem } from '../failure.js';

const LARGEST_MEGABYTES = 256;

/** Links to folders are not followed, so the search always ends. */
function ledgersIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return ledgersIn(path);
      return /\.jsonl$/i.test(path) ? [path] : [];
    });
}

export function isFolder(path: string): boolean {
  return statSync(path).isDirectory();
}

export function findLedgers(args: readonly string[]): string[] {
  const paths = args.flatMap((argument) => {
    const mend = 'Give a ledger, or a folder with ledgers in .jsonl files.';
    if (!existsSync(argument))
      throw new Failure(usageProblem(`There is no file or folder ${quote(argument)}.`, mend));
    const found = isFolder(argument) ? ledgersIn(argument) : [argument];
    if (found.length === 0)
      throw new Failure(usageProblem(`The folder ${quote(argument)} holds no ledger.`, mend));
    return found;
  });
  return [...new Set(paths)];
}

export function readLedgerFile(path: string): Ledger {
  const status = statSync(path);
  if (!status.isFile() || status.size > LARGEST_MEGABYTES * 2 ** 20) {
    throw new LedgerError('damaged', `A ledger is a regular file of at most ${LARGEST_MEGABYTES} MB.`);
  }
  const bytes = readFileSync(path);
  // A ledger is appended to in UTF-8, and a torn last line may stop in the middle of a character.
  const text = decodeText(bytes, 'utf-8');
  if (text.includes('\ufffd') && !isUtf8(bytes.subarray(0, bytes.lastIndexOf('\n') + 1)))
    throw new LedgerError('damaged', 'The file is not in UTF-8. Save it again in that encoding.');
  return parseLedger(text);
}
