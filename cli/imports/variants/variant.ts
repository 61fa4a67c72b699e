/** A section of a variants.ini laid over its parent. */
import { quote } from '../../../compiler/diagnostics/wording.js';
import type { Section } from './ini.js';
import { ALL_TYPES, PIECE_TYPES } from './piece-types.js';

export interface PieceType {
  /** In lower case. */
  readonly letter: string;
  readonly betza: string;
}

/** Options name pieces by letter, but hold on to the type when a child gives that letter to another. */
export interface Variant {
  readonly name: string;
  readonly pieces: Map<string, PieceType>;
  /** An option that can be given for each colour is kept so, as in `flagPieceWhite`. */
  readonly options: Map<string, string>;
  /** Options that list piece types. `*` is any type. */
  readonly typeLists: Map<string, readonly string[]>;
  readonly promotedTypes: Map<string, string>;
  readonly promotionLimits: Map<string, number>;
  readonly faults: string[];
}

export const COLOURS = ['White', 'Black'] as const;

const PAWN_ROLES = ['promotionPawnTypes', 'enPassantTypes', 'nMoveRuleTypes'];
const LISTS_BY_COLOUR = [
  ...PAWN_ROLES,
  'promotionPieceTypes',
  'flagPiece',
  'castlingKingPiece',
  'castlingRookPieces',
];
const LISTS = [
  'extinctionPieceTypes',
  'connectPieceTypes',
  'dropNoDoubled',
  'mustDropType',
  'blastImmuneTypes',
];
const BY_COLOUR = [...LISTS_BY_COLOUR, 'flagRegion', 'enPassantRegion', 'pass', 'passOnStalemate'];
const OLD_NAMES = new Map([
  ['whiteFlag', 'flagRegionWhite'],
  ['blackFlag', 'flagRegionBlack'],
  ['whiteDropRegion', 'dropRegionWhite'],
  ['blackDropRegion', 'dropRegionBlack'],
  ['castlingRookPiece', 'castlingRookPieces'],
]);

/** The options that are taken apart here, and so are never asked for by these names. */
export const OWN_KEYS = [
  ...ALL_TYPES,
  ...LISTS,
  ...LISTS_BY_COLOUR.flatMap((key) => [key, ...COLOURS.map((colour) => key + colour)]),
  'pawnTypes',
  'flagRegion',
  'enPassantRegion',
  'passOnStalemate',
  'promotedPieceType',
  'promotionLimit',
];

/** What a section without a parent starts from: the rules of chess, and no pieces. */
function template(): Variant {
  const lists = {
    ...Object.fromEntries(PAWN_ROLES.map((role) => [role, ['pawn']])),
    flagPiece: ['*'],
    castlingKingPiece: ['king'],
    castlingRookPieces: ['rook'],
  };
  return {
    name: '',
    pieces: new Map(),
    options: new Map(),
    typeLists: new Map(
      Object.entries(lists).flatMap(([key, types]) =>
        COLOURS.map((colour) => [key + colour, types] as const),
      ),
    ),
    promotedTypes: new Map(),
    promotionLimits: new Map(),
    faults: [],
  };
}

export function inherit(section: Section, parent = template()): Variant {
  const variant = { ...structuredClone(parent), name: section.name };
  variant.faults.push(...section.faults);
  for (const type of ALL_TYPES) {
    const written = section.options.get(type);
    if (written !== undefined) definePiece(variant, type, written);
  }
  const options = [...section.options]
    .filter(([key]) => !ALL_TYPES.includes(key))
    .map(([key, value]) => ({ keys: expanded(OLD_NAMES.get(key) ?? key), value }));
  // The more particular option wins, wherever it stands.
  for (const { keys, value } of options.sort((a, b) => b.keys.length - a.keys.length))
    for (const key of keys) setOption(variant, key, value);
  return variant;
}

function expanded(key: string): string[] {
  if (key === 'pawnTypes') return PAWN_ROLES.flatMap(expanded);
  return BY_COLOUR.includes(key) ? COLOURS.map((colour) => key + colour) : [key];
}

export function typeOfLetter({ pieces }: Variant, letter: string): string | undefined {
  return [...pieces].find(([, piece]) => piece.letter === letter.toLowerCase())?.[0];
}

function removePiece({ pieces, typeLists }: Variant, type: string): void {
  pieces.delete(type);
  for (const key of expanded('promotionPieceTypes'))
    typeLists.set(key, typeLists.get(key)?.filter((other) => other !== type) ?? []);
}

function definePiece(variant: Variant, type: string, written: string): void {
  if (written === '-') return removePiece(variant, type);
  const [, letter, betza] = /^([a-z])(?::(\w*))?$/i.exec(written) ?? [];
  if (!letter) return void variant.faults.push(`${type} = ${written} is not a letter, or a letter and moves`);
  const holder = typeOfLetter(variant, letter);
  if (holder) removePiece(variant, holder);
  const own = type === 'king' || !(type in PIECE_TYPES) ? betza : undefined;
  variant.pieces.set(type, { letter: letter.toLowerCase(), betza: own ?? PIECE_TYPES[type]?.betza ?? '' });
}

function setOption(variant: Variant, key: string, value: string): void {
  const typesOf = (letters: string): string[] =>
    [...letters.replace(/[\s-]/g, '')].flatMap((letter) => {
      const type = letter === '*' ? letter : typeOfLetter(variant, letter);
      if (!type) variant.faults.push(`${key} names ${quote(letter)}, which is no piece`);
      return type ?? [];
    });
  if (key === 'promotedPieceType' || key === 'promotionLimit') {
    for (const [letter, given = ''] of value.split(/\s+/).map((pair) => pair.split(':'))) {
      for (const type of typesOf(letter)) {
        if (key === 'promotionLimit') variant.promotionLimits.set(type, Number(given));
        else variant.promotedTypes.set(type, typesOf(given).at(0) ?? '');
      }
    }
  } else if (LISTS.includes(key) || LISTS_BY_COLOUR.includes(key.replace(/(White|Black)$/, ''))) {
    variant.typeLists.set(key, typesOf(value));
  } else {
    variant.options.set(key, value);
  }
}
