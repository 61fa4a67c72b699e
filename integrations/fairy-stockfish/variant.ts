/** A section of a variants.ini laid over its parent. Whatever is not wholly understood becomes a fault. */
import { didYouMean, quote } from '../../compiler/index.js';
import type { Section } from './ini.js';
import {
  BY_COLOUR,
  forBothColours,
  KEYS,
  MOST_RANKS,
  NO_RULE,
  OLD_NAMES,
  ONE_TYPE,
  PAWN_ROLES,
  TYPE_LISTS,
  withoutColour,
} from './options.js';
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
  /** What the options that list piece types come to. `*` is any type. */
  readonly typeLists: Map<string, readonly string[]>;
  readonly promotedTypes: Map<string, string>;
  readonly promotionLimits: Map<string, number>;
  readonly faults: string[];
}

/** Children inherit faults, so a long chain of sections must not pile them up. */
const MOST_FAULTS = 20;
const LONGEST_BETZA = 100;
const MAY_BE_ANY = ['flagPiece', 'mustDropType', 'extinctionPieceTypes', 'connectPieceTypes'];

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
    typeLists: new Map([
      ...Object.entries(lists).flatMap(([key, types]) =>
        forBothColours(key).map((each) => [each, types] as const),
      ),
      ['mustDropType', ['*']],
      ['connectPieceTypes', ['*']],
    ]),
    promotedTypes: new Map(),
    promotionLimits: new Map(),
    faults: [],
  };
}

function addFault({ faults }: Variant, fault: () => string): void {
  if (faults.length < MOST_FAULTS) faults.push(fault());
  else faults[MOST_FAULTS] = 'further lines';
}

/** A built-in variant may set `hidden` keys, which no variants.ini can. */
export function inherit(section: Section, parent = template(), hidden: readonly string[] = []): Variant {
  const variant = { ...structuredClone(parent), name: section.name };
  for (const fault of section.faults) addFault(variant, () => fault);
  const known = [...section.options].filter(([key, value]) => {
    if (KEYS.has(key) || hidden.includes(key)) return !NO_RULE.includes(key);
    addFault(variant, () => {
      const meant = didYouMean(key, [...KEYS]);
      return `${key} = ${value} (${meant ? `did you mean ${quote(meant)}?` : 'no such option'})`;
    });
    return false;
  });
  for (const [key, value] of known.sort(([a], [b]) => stageOf(a) - stageOf(b))) {
    if (ALL_TYPES.includes(key)) definePiece(variant, key, value);
    else if (Object.hasOwn(RESTATED, key)) restate(variant, key, value, section);
    else for (const each of expanded(OLD_NAMES.get(key) ?? key)) setOption(variant, each, value);
  }
  return variant;
}

/** The order in which keys apply, wherever they stand. The newer and the more particular come later, and so win. */
function stageOf(key: string): number {
  if (key === 'maxRank') return -1;
  if (ALL_TYPES.includes(key)) return ALL_TYPES.indexOf(key) / ALL_TYPES.length;
  if (OLD_NAMES.has(key) || Object.hasOwn(RESTATED, key)) return 1;
  return key === 'pawnTypes' ? 2 : BY_COLOUR.includes(key) ? 3 : 4;
}

function expanded(key: string): string[] {
  if (key === 'pawnTypes') return PAWN_ROLES.flatMap(expanded);
  return BY_COLOUR.includes(key) ? forBothColours(key) : [key];
}

/** Old options that give ranks, with the region that each sets and its first and last rank as White sees them. */
const RESTATED: Readonly<Record<string, ((rank: number) => [string, number, number]) | null>> = {
  promotionRank: (rank) => ['promotionRegion', rank, MOST_RANKS],
  doubleStepRank: (rank) => ['doubleStepRegion', 2, rank],
  doubleStepRankMin: (rank) => ['doubleStepRegion', rank, 2],
  dropOnTop: null,
};

function restate(variant: Variant, key: string, value: string, section: Section): void {
  const fault = (why: string): void => addFault(variant, () => `${key} = ${value} (${why})`);
  const band = RESTATED[key];
  if (!band) {
    if (value === 'true') variant.options.set('enclosingDrop', 'top');
    else if (value !== 'false') fault('not `true` or `false`');
    return;
  }
  const ranks = Math.min(Number(variant.options.get('maxRank')) || 8, MOST_RANKS);
  if (!/^\d+$/.test(value) || Number(value) < 1 || Number(value) > ranks)
    return fault(`not a number from 1 to ${ranks}`);
  if (key === 'doubleStepRankMin' && section.options.has('doubleStepRank'))
    return value === '2' ? undefined : fault('Fairy-Stockfish ignores it beside doubleStepRank');
  const [region, first, last] = band(Number(value));
  const chosen = Array.from({ length: ranks }, (_, i) => i + 1).filter(
    (rank) => rank >= first && rank <= last,
  );
  forBothColours(region).forEach((each, seat) => {
    const words = chosen.map((rank) => `*${seat === 0 ? rank : ranks + 1 - rank}`);
    variant.options.set(each, words.join(' ') || '-');
  });
}

export function typeOfLetter({ pieces }: Variant, letter: string): string | undefined {
  return [...pieces].find(([, piece]) => piece.letter === letter.toLowerCase())?.[0];
}

function changeLists(
  { typeLists }: Variant,
  key: string,
  change: (types: readonly string[]) => string[],
): void {
  for (const each of expanded(key)) typeLists.set(each, change(typeLists.get(each) ?? []));
}

function removePiece(variant: Variant, type: string): void {
  variant.pieces.delete(type);
  changeLists(variant, 'promotionPieceTypes', (types) => types.filter((other) => other !== type));
}

function definePiece(variant: Variant, type: string, written: string): void {
  const fault = (why: string): void => addFault(variant, () => `${type} = ${written} (${why})`);
  if (written === '-') return removePiece(variant, type);
  const [, letter, betza] = /^([a-z])(?::(\w*))?$/i.exec(written) ?? [];
  if (!letter) return fault('not a letter, or a letter and moves');
  if (betza?.length > LONGEST_BETZA) return fault(`moves of over ${LONGEST_BETZA} letters`);
  const holder = typeOfLetter(variant, letter);
  if (holder) removePiece(variant, holder);
  const isCustom = !(type in PIECE_TYPES);
  const own = isCustom || type === 'king' ? betza : undefined;
  const moves = own ?? PIECE_TYPES[type]?.betza ?? '';
  if (betza && betza !== moves) fault('only a king or a custom piece takes moves');
  variant.pieces.set(type, {
    letter: letter.toLowerCase(),
    betza: isCustom ? moves.replace(/e(?=.*[A-Z])/g, '') : moves,
  });
  // On whichever term it stands, the letter e lets the piece capture in passing.
  if (isCustom && moves.includes('e'))
    changeLists(variant, 'enPassantTypes', (types) => [...new Set([...types, type])]);
}

function setOption(variant: Variant, key: string, value: string): void {
  const fault = (why: string): void => addFault(variant, () => `${key} = ${value} (${why})`);
  const typesOf = (letters: string): string[] =>
    [...new Set(letters === '-' ? '' : letters.replace(/\s/g, ''))].flatMap((letter) => {
      const type = letter === '*' ? letter : typeOfLetter(variant, letter);
      if (!type) fault(`${quote(letter)} is no piece`);
      return type ?? [];
    });
  const plain = withoutColour(key);
  if (key === 'promotedPieceType' || key === 'promotionLimit') {
    const form = key === 'promotionLimit' ? /^([a-z]):(\d{1,4})$/i : /^([a-z]):([a-z-])$/i;
    for (const pair of value === '-' ? [] : value.replace(/: /g, ':').split(/\s+/)) {
      const [, letter, given] = form.exec(pair) ?? [];
      if (!letter)
        return fault(`${quote(pair)} is not of the form ${key === 'promotionLimit' ? 'q:1' : 'p:g'}`);
      for (const type of typesOf(letter)) {
        if (key === 'promotionLimit') variant.promotionLimits.set(type, Number(given));
        else variant.promotedTypes.set(type, typesOf(given).at(0) ?? '');
      }
    }
    return;
  }
  variant.options.set(key, value);
  if (!TYPE_LISTS.includes(plain) && !ONE_TYPE.includes(plain)) return;
  const types = typesOf(value);
  if (ONE_TYPE.includes(plain) && types.length > 1) fault('Fairy-Stockfish keeps only the last letter');
  if (types.includes('*') && !MAY_BE_ANY.includes(plain))
    fault('Fairy-Stockfish does not read `*` here as any piece');
  // Where one type is wanted, Fairy-Stockfish has the same number for none as for any.
  const isAny = types.length === 0 && ['flagPiece', 'mustDropType'].includes(plain);
  variant.typeLists.set(key, isAny ? ['*'] : ONE_TYPE.includes(plain) ? types.slice(-1) : types);
}
