/** What both kinds of import read and write. */
import { readFileSync, statSync } from 'node:fs';
import { createFile, decodeText, quote } from '../../compiler/index.js';
import { Failure, usageProblem } from '../failure.js';
import type { SpecOptions } from '../options.js';

export interface ImportOptions extends SpecOptions {
  readonly variant?: readonly string[];
  readonly spec?: string;
  readonly out: string;
}

const LARGEST_MEGABYTES = 64;

export function readImport(
  path: string,
  { variant, spec }: ImportOptions,
): { format: 'ini' | 'pgn'; text: string } {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status?.isFile())
    throw new Failure(
      usageProblem(`There is no file ${quote(path)}.`, 'Give a variants.ini or a .pgn file.'),
    );
  if (status.size > LARGEST_MEGABYTES * 2 ** 20)
    throw new Failure({
      code: 'file-too-large',
      message: `${path} is over ${LARGEST_MEGABYTES} MB.`,
      mend: 'Split it.',
    });
  const text = decodeText(readFileSync(path));
  if (text.includes('\0'))
    throw new Failure({
      code: 'bad-encoding',
      message: `${path} has zero bytes, so it is compressed, binary, or UTF-16 without a byte order mark.`,
      mend: 'Save it as plain text in UTF-8.',
    });
  const isPgn = /\.pgn$/i.test(path) || (!/\.ini$/i.test(path) && /^[ \t]*(\[\w+[ \t]+"|1\.)/m.test(text));
  if (isPgn && variant)
    throw new Failure(
      usageProblem('--variant picks from a variants.ini.', 'Give the rules of a PGN with --spec.'),
    );
  if (!isPgn && spec)
    throw new Failure(usageProblem('--spec gives the rules of a PGN.', 'Pick from an ini with --variant.'));
  return { format: isPgn ? 'pgn' : 'ini', text };
}

/** Writes a new file, or says why not. A file that already has this very text counts as written. */
export function writeNew(path: string, text: string): string | undefined {
  if (createFile(path, text)) return undefined;
  const isSame = statSync(path, { throwIfNoEntry: false })?.isFile() && readFileSync(path, 'utf8') === text;
  return isSame ? undefined : `${path} is already there. Move it, or choose another folder with --out.`;
}
