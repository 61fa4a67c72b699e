/** The kinds of a spec, made from those of a variant's piece types that can appear in a game. */
import { parseBetza, Reporter, textNode, type Offset } from '../../compiler/index.js';
import { flawOf, offsetsOf, type Term } from './betza-limits.js';
import { PIECE_TYPES } from './piece-types.js';
import type { Pair, Settings } from './settings.js';
import type { Start } from './start.js';
import { typeOfLetter, type Variant } from './variant.js';

export interface Kind {
  readonly name: string;
  readonly symbol: string;
  /** The type that it moves and counts as. */
  readonly type: string;
  readonly terms: readonly Term[];
  /** For a `+` kind, the kind that it was. */
  readonly unpromoted?: Kind;
}

function nameOf({ pieces }: Variant, type: string): string {
  const { letter, betza } = pieces.get(type)!;
  // Where there is no royal king, the piece that stands in for it keeps its name.
  if (letter === 'k' && betza === 'K' && !pieces.has('king')) return 'king';
  if (!(type in PIECE_TYPES)) return `piece_${letter}`;
  return type.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function termsOf(settings: Settings, type: string): Term[] {
  const text = settings.variant.pieces.get(type)!.betza;
  const reporter = new Reporter();
  const file = { path: type, label: type, text };
  const terms = parseBetza(textNode(text, { file, start: 0, end: text.length }), reporter).map((term) => ({
    ...term,
    text: text.slice(term.span.start, term.span.end),
  }));
  for (const { message } of reporter.diagnostics) settings.decline(type, message);
  const flaw = flawOf(terms);
  if (flaw) settings.decline(type, flaw);
  return terms;
}

/** By colour, the type that a promoted piece is taken for. It is the last that was listed. */
export function mainPawnTypes(settings: Settings): Pair<string> {
  const [white, black] = settings.typesByColour('promotionPawnTypes');
  return [white.at(-1) ?? 'pawn', black.at(-1) ?? 'pawn'];
}

export function kindsOf(settings: Settings, start: Start): Kind[] {
  const { variant } = settings;
  const written = [...start.symbols.values(), ...start.hand].map((symbol) => symbol.replace('+', ''));
  const present = new Set(written.map((letter) => typeOfLetter(variant, letter)));
  if (present.has(undefined)) settings.decline('startFen', 'it has a letter that is no piece');
  if (settings.flag('freeDrops')) for (const type of variant.pieces.keys()) present.add(type);
  const promoters = settings.typesByColour('promotionPawnTypes').flat();
  // A piece that is marked as promoted goes to its captor's hand as a pawn.
  if (start.board.includes('~')) for (const type of mainPawnTypes(settings)) present.add(type);
  if (['pawn', ...promoters].some((type) => present.has(type)))
    for (const type of settings.typesByColour('promotionPieceTypes').flat()) present.add(type);

  const plain = [...variant.pieces]
    .filter(([type]) => present.has(type))
    .map(([type, { letter }]): Kind => {
      return {
        name: nameOf(variant, type),
        symbol: letter.toUpperCase(),
        type,
        terms: termsOf(settings, type),
      };
    });
  const promoted = plain.flatMap((kind): Kind[] => {
    const type = variant.promotedTypes.get(kind.type);
    if (type && !variant.pieces.has(type))
      settings.decline('promotedPieceType', `${type} is no longer a piece`);
    if (!type || !variant.pieces.has(type)) return [];
    if (variant.promotedTypes.get(type) || type === 'pawn' || promoters.includes(type))
      settings.decline('promotedPieceType', 'a promoted piece promotes again');
    const terms = termsOf(settings, type);
    return [{ name: `promoted_${kind.name}`, symbol: `+${kind.symbol}`, type, terms, unpromoted: kind }];
  });
  return [...plain, ...promoted];
}

/** The shortest steps by which some terms go to an empty cell. */
export function quietSteps(terms: readonly Term[]): Offset[] {
  return terms.filter(({ mode, isInitial }) => mode !== 'capture' && !isInitial).flatMap(offsetsOf);
}
