/** What a column is for, told from its header. */
import type { Rows } from './table.js';

/** Where the header is looked for, in rows that are not empty. */
const HEADER_WITHIN = 30;

/** The headers that are not attributes, once `nameOf` has evened them out. */
const HEADERS: Readonly<Record<string, string>> = {
  name: 'name named card card_name cardname nom nombre nome naam',
  id: 'id card_id key slug',
  title: 'title card_title display_name titel titre título',
  copies:
    'copies copy qty quantity count card_count number_of_copies no_of_copies of_copies num_copies ' +
    'number_of_cards no_of_cards of_cards number_in_deck in_deck anzahl quantité cantidad aantal',
  text: 'text card_text rules rules_text rule_text ability_text effect_text description body texte texto',
  flavour: 'flavour flavor flavour_text flavor_text',
  art: 'art artwork art_file image image_file img picture illustration',
  effect: 'effect effects do',
  none: 'note notes comment comments remark remarks todo to_do designer_notes design_notes dev_notes playtest_notes',
};
const ROLES = new Map(
  Object.entries(HEADERS).flatMap(([role, headers]) => headers.split(' ').map((header) => [header, role])),
);
const NAMING = ['name', 'id', 'title'];

/** `King's Court` is `kings_court`, also in the wide letters of an East Asian keyboard. */
export function nameOf(text: string): string {
  const words = text
    .replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'))
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('_') ?? '';
}

/** A role, or else the name of an attribute. A unit or a hint in brackets is no part of it. */
export function roleOf(header: string): string {
  if (/^(\/\/|_|#(?! *of\b) *\p{L})/u.test(header)) return 'none';
  const name = nameOf(header.replace(/(?<=\S) *[([].*[)\]]$/s, '')) || nameOf(header);
  return ROLES.get(name) ?? name;
}

export interface Header {
  readonly row: number;
  /** Higher for a row that looks more like the header of a deck. */
  readonly score: number;
  readonly namesCards: boolean;
}

/** Finds the header under any title. `given` are the headers that the spec speaks of. */
export function findHeader(rows: Rows, given: readonly string[]): Header | undefined {
  const candidates = rows
    .map((cells, row) => ({ row, cells: cells.filter(Boolean) }))
    .filter(({ cells }) => cells.length > 0)
    .slice(0, HEADER_WITHIN);
  const widest = Math.max(...candidates.map(({ cells }) => cells.length));
  let best: Header | undefined;
  for (const { row, cells } of candidates) {
    const roles = cells.map(roleOf);
    const known = cells.filter(
      (cell, i) => given.includes(nameOf(cell)) || (roles[i] !== 'none' && Object.hasOwn(HEADERS, roles[i])),
    ).length;
    const isWide = cells.length * 2 > widest;
    // Only the first wide row can be a header without a word that headers use.
    const isLikely = known > 0 ? isWide || known > 1 || roles.includes('name') : isWide && !best;
    const score = known * 1000 + cells.length;
    if (!isLikely || (best && (score <= best.score || (known === 1 && !roles.includes('name'))))) continue;
    best = { row, score, namesCards: roles.some((role) => NAMING.includes(role)) };
  }
  return best;
}
