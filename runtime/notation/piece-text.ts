import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Model } from '../api/model.js';
import type { Spelling } from '../api/parts.js';
import { readMember, writeValue } from './value-text.js';
import { choices } from '../api/wording.js';

/** The symbols that cannot be taken for anything else, longest first. */
export function spellings(model: Model, p: MutablePosition): Spelling[] {
  return model.descriptor.notation.symbols
    .flatMap((byOwner, kind) =>
      byOwner
        .slice(0, model.seatCount(p) + 1)
        .map((symbol, owner) => ({ symbol, piece: model.pieceCode(kind + 1, owner) })),
    )
    .filter(({ symbol }) => /^[^\d.(\s/=][^\s/=]*$/.test(symbol))
    .sort((a, b) => b.symbol.length - a.symbol.length);
}

/** The piece in front of `rest`, in its long form if its symbol would be misread there. */
export function writePiece(model: Model, known: readonly Spelling[], piece: number, rest: string): string {
  const short = (known.find((spelling) => spelling.piece === piece)?.symbol ?? '') + rest;
  const readBack = known.find(({ symbol }) => short.startsWith(symbol));
  if (readBack?.piece === piece) return short;
  const owner = model.ownerOf(piece);
  const seat = owner === 0 ? '' : `:${writeValue(model, 'seat', owner)}`;
  return `(${writeValue(model, 'kind', model.kindOf(piece))}${seat})${rest}`;
}

/** The piece at the start of the text. */
export function readPiece(
  model: Model,
  p: MutablePosition,
  known: readonly Spelling[],
  text: string,
): Spelling {
  const long = /^\(([^():]+)(?::([^():]+))?\)/.exec(text);
  if (long) {
    const kind = readMember(model, p, 'kind', long[1], 'a piece');
    const owner = long[2] === undefined ? 0 : readMember(model, p, 'seat', long[2], "a piece's owner");
    return { symbol: long[0], piece: model.pieceCode(kind, owner) };
  }
  const spelling = known.find(({ symbol }) => text.startsWith(symbol));
  if (spelling) return spelling;
  const symbols = [...new Set(known.map(({ symbol }) => symbol))];
  const forms = symbols.length > 0 ? `(kind:seat), or a symbol: ${choices(symbols)}` : '(kind:seat)';
  const bySeat =
    model.seatCount(p) > 2 ? ' With more than two seats, a piece needs a list of symbols, one for each.' : '';
  throw new InputError(
    `The board has no known piece at ${quoted(text)}. Write ${forms}.${bySeat}`,
    'bad-position',
  );
}
