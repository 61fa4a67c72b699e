/** The manual's pages and their code blocks. CONTRIBUTING.md describes the comments that stand above a block. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../cli/workspace.js';

const pagesIn = (folder: string) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

export const PAGES = [
  ...pagesIn('.'),
  ...['guide', 'reference', 'internals'].flatMap((part) => pagesIn(`docs/${part}`)),
];
export const TUTORIALS = PAGES.filter((page) => page.includes('tutorial-'));

export const textOf = (page: string) => readFileSync(join(ROOT, page), 'utf8');

const NOTE_KEYS = [
  'extends',
  'under',
  'with',
  'example',
  'file',
  'into',
  'exits',
  'builds',
  'bundled',
  'not a spec',
  'not run',
];
const BLOCK = /(?:<!--(?! (?:end )?generated)((?:(?!-->)[^])*)-->\s*?\n)?^( *)```(\w*)\n([^]*?)^\2```$/gm;

export interface Block {
  /** As `page:line`. */
  readonly place: string;
  readonly language: string;
  readonly text: string;
  readonly note: Record<string, unknown>;
}

export function blocksOf(page: string): Block[] {
  const source = textOf(page);
  return Array.from(source.matchAll(BLOCK), (match) => {
    const [, comment = '', indent, language, body] = match;
    const place = `${page}:${source.slice(0, match.index).split('\n').length}`;
    const note = parse(`{ ${comment.replaceAll('\n', ' ')} }`) as Block['note'];
    const stray = Object.keys(note).find((key) => !NOTE_KEYS.includes(key));
    if (stray) throw new Error(`${place}: "${stray}" is not one of ${NOTE_KEYS.join(', ')}.`);
    return { place, language, note, text: body.replace(new RegExp(`^${indent}`, 'gm'), '') };
  });
}

/** A sheet, a picture or levels that the page's specs read. */
export const isData = ({ language, note }: Block) =>
  'file' in note && ['csv', 'svg', 'text'].includes(language);

/** The text outside code blocks. */
export const proseOf = (page: string) => textOf(page).replace(BLOCK, '');
