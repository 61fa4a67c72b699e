/** Algebraic notation (SAN), read from the shape of an action. `match/pgn` writes it. */
import type { Action, Seat } from '../contract.js';
import type { StateCache } from '../state/state-cache.js';

/** Signs of check, mate and judgement, which say nothing about which move is meant. */
const ANNOTATION = /\s*(e\.?p\.?)?[+#!?†‡\s]*$/;
/** The letters of the figurines from U+2654, which repeat for the second colour. The sixth has none. */
const FIGURINE_LETTERS = ['K', 'Q', 'R', 'B', 'N', ''];

/** A move without its annotation, and with the signs of books and old programs as today's. */
export function bareAlgebraic(text: string): string {
  return text
    .replace(ANNOTATION, '')
    .replace(/([♔-♟])\ufe0e?/g, (_, sign: string) => FIGURINE_LETTERS[(sign.charCodeAt(0) - 0x2654) % 6])
    .replace(/[‐‑–—−]/g, '-')
    .replace('×', 'x')
    .replace(/(?<=\d)(?:\((\p{L})\)|\/(\p{L}))$/u, '=$1$2');
}

export interface AlgebraicParts {
  /** The symbol of the piece that moves or is dropped. */
  readonly letter: string;
  /** Absent for a drop. */
  readonly from?: string;
  readonly to: string;
  /** The further arguments, as in `=Q`. */
  readonly tail: string;
}

/** The file of a cell's name, and then its rank. */
export const coordinatesOf = (cell: string): string[] => /^(\D*)(.*)/.exec(cell)!.slice(1);

/** A move goes `from` a cell `to` a cell, and a drop names a kind and then `to`. Other actions have no parts. */
export function partsOf(cache: StateCache, { args }: Action): AlgebraicParts | undefined {
  const { model, p } = cache;
  const { notation, ownerBits, names } = model.descriptor;
  const { from, to, ...rest } = args as Record<string, string>;
  const further = Object.values(rest);
  const idOf = (domain: 'cell' | 'kind', name?: string): number => names[domain].indexOf(name!) + 1;
  const symbolOf = (kind: number): string => notation.symbols[kind - 1].find(Boolean) ?? names.kind[kind - 1];
  const kind = from ? p.s[idOf('cell', from)] >> ownerBits : idOf('kind', further.shift());
  if (!kind || !idOf('cell', to)) return undefined;
  const tail = further.map((value) =>
    idOf('kind', value) ? `=${symbolOf(idOf('kind', value))}` : `,${value}`,
  );
  const letter = from && notation.algebraic?.unlettered.includes(kind) ? '' : symbolOf(kind);
  return { letter, from, to, tail: tail.join('') };
}

export function castlingText(cache: StateCache, seat: Seat, action: Action): string | undefined {
  const move = cache.legal.moveOf(seat, action);
  const { actions, notation } = cache.model.descriptor;
  if (move === undefined || cache.actions.infoOf(move) !== actions[notation.algebraic?.castling ?? -1])
    return undefined;
  return cache.model.rules.castlesLong(seat + 1, move) ? 'O-O-O' : 'O-O';
}

/** `@e4` drops a kind that moves without its letter, or any kind if there is none such. */
function mayOmit({ model }: StateCache, { args }: Action): boolean {
  const { notation, names } = model.descriptor;
  const { unlettered } = notation.algebraic!;
  return (
    unlettered.length === 0 || unlettered.some((kind) => Object.values(args).includes(names.kind[kind - 1]))
  );
}

/** Whether text without its annotation names an action. It may give more of the origin than it needs to. */
export function spellsAlgebraic(cache: StateCache, seat: Seat, action: Action, text: string): boolean {
  if (!cache.model.descriptor.notation.algebraic) return false;
  if (/^[O0](-[O0])+$/i.test(text)) return castlingText(cache, seat, action) === text.replace(/[o0]/g, 'O');
  const parts = text.includes(String(action.args.to)) && partsOf(cache, action);
  if (!parts) return false;
  const { letter, from, to, tail } = parts;
  const [file, rank] = coordinatesOf(from ?? '');
  // `d5` never means a capture from another file.
  const needsOrigin =
    !letter && cache.p.s[cache.model.idOf('cell', to)] !== 0 && file !== coordinatesOf(to)[0];
  const heads = from
    ? [file, from, ...(letter ? [rank] : []), ...(needsOrigin ? [] : [''])].flatMap((origin) =>
        ['', 'x', '-', ':'].map((sign) => letter + origin + sign),
      )
    : [`${letter}@`, ...(mayOmit(cache, action) ? ['@'] : [])];
  return [tail, tail.replace('=', '')].some((end) => heads.some((head) => head + to + end === text));
}
