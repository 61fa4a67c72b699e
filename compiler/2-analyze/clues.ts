/** What seats have been told of cards: for each attribute, a bit for each value that is ruled out. */
import { CLUE_BITS } from '../../runtime/index.js';
import {
  and,
  binary,
  cast,
  constant,
  forEach,
  isPresent,
  not,
  range,
  read,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Store } from '../ir/nodes.js';
import type { Context } from './context.js';
import { seatBit } from './events.js';

/** Row 1 is what everyone was told, and each seat has a row after it. */
export const PUBLIC_ROW = constant(1);
export const rowOfSeat = (seat: Expr): Expr => binary('+', cast(seat, 'number'), constant(1));

export interface Clues {
  readonly attribute: string;
  /** The attribute's different values, in the order of the deck. */
  readonly values: readonly number[];
  /** By card, row and word from 1. */
  readonly store: Store;
  readonly words: readonly Expr[];
}

export function allClues(ctx: Context): Clues[] {
  return ctx.memo('clues', () => []);
}

export function cluesOf(ctx: Context, attribute: string): Clues {
  const known = allClues(ctx).find((clues) => clues.attribute === attribute);
  if (known) return known;
  const { type, values: byCard } = ctx.cards.attributes.get(attribute)!;
  const values = [...new Set(byCard.slice(1))];
  if (type === 'number') values.sort((a, b) => a - b);
  const keys = (length: number): string[] => Array.from({ length }, (_, i) => String(i + 1));
  const [rows, words] = [keys(ctx.names.seat.length + 1), keys(Math.ceil(values.length / CLUE_BITS))];
  const extents = [ctx.names.card.length + 1, rows.length + 1, words.length + 1];
  const store: Store = { name: `clues_of_${attribute}`, type: 'number', slot: 0, extents };
  const dimensions = [{ axis: 'card' as const }, { axis: rows }, { axis: words }];
  ctx.variables.push({ store, role: 'marks', dimensions, compared: true });
  const clues = { attribute, values, store, words: words.map((word) => constant(Number(word))) };
  allClues(ctx).push(clues);
  return clues;
}

function onEachWord(ctx: Context, act: (store: Store, word: Expr) => Statement[]): Statement[] {
  return allClues(ctx).flatMap(({ store, words }) => words.flatMap((word) => act(store, word)));
}

export function forgetClues(ctx: Context, card: Expr): Statement[] {
  const rows = range('number', PUBLIC_ROW, rowOfSeat(ctx.seatCount()));
  return onEachWord(ctx, (store, word) => [
    forEach(
      rows,
      (row) => [
        when(isPresent(read(store, card, row, word)), [write(store, [card, row, word], constant(0))]),
      ],
      'row',
    ),
  ]);
}

/** What some seats forget is no longer known to everyone, so the others keep it as their own. */
export function loseClues(ctx: Context, card: Expr, losers: Expr): Statement[] {
  return onEachWord(ctx, (store, word) => {
    const shared = read(store, card, PUBLIC_ROW, word);
    const update = (seat: Expr): Statement[] => {
      const index = [card, rowOfSeat(seat), word];
      const loses = isPresent(binary('&', losers, seatBit(seat)));
      return [
        when(loses, [write(store, index, constant(0))]),
        when(and(not(loses), isPresent(shared)), [
          write(store, index, binary('|', read(store, ...index), shared)),
        ]),
      ];
    };
    return [forEach(ctx.every('seat'), update, 'seat'), write(store, [card, PUBLIC_ROW, word], constant(0))];
  });
}
