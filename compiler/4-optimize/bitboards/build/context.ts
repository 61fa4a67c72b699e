/** What the bitboard passes share: the layout of the position's bitboards, and bailing out of a conversion. */
import { bitboardLayoutOf, MOST_INDEXED_SETS, type BitboardLayout } from '../../../../runtime/index.js';
import { constant, equal, local, lookup, when } from '../../../ir/build.js';
import type { AnyNode, Expr, Program, SetTable, Statement, Store, Variable } from '../../../ir/nodes.js';
import { freeVariables, sizeOf, substitute } from '../../../ir/traverse.js';
import { Purity } from '../../analysis/purity.js';
import { isEveryCell } from '../../analysis/shapes.js';
import { halvesOf, maskOf, paired, type Mask } from './words.js';

/** On a larger board the code for each word would be too long. */
const MOST_WORDS = 13;
const MOST_SPECIALISED_SEATS = 4;
const LARGEST_RESULT = 8000;

/** The rule cannot be vectorised. If `needs` is given, specialising on that variable may help. */
export class Bailout extends Error {
  constructor(readonly needs?: Variable) {
    super('The rule cannot be vectorised.');
  }
}

export function bailOut(needs?: Variable): never {
  throw new Bailout(needs);
}

export class BitboardContext {
  readonly purity: Purity;
  readonly layout: BitboardLayout;
  readonly cells: readonly number[];
  readonly everyCell: Mask;
  readonly isSmall: boolean;
  private readonly sets: number[];

  constructor(readonly program: Program) {
    this.purity = new Purity(program);
    this.layout = bitboardLayoutOf(program.descriptor);
    this.cells = program.topology.cells.map((_, cell) => cell + 1);
    this.everyCell = this.maskOf(this.cells);
    this.isSmall = this.cells.length > 0 && this.layout.words <= MOST_WORDS;
    this.sets = [...(program.descriptor.indexes?.sets ?? [])];
  }

  maskOf(cells: readonly number[]): Mask {
    return maskOf(cells, this.layout.words);
  }

  /** Whether a set is usually large enough for a bitboard to beat a loop over its members. */
  isWide(set: Expr): boolean {
    if (set.op === 'filter') return this.isWide(set.set);
    if (set.op === 'let') return this.isWide(set.body);
    if (set.op === 'cond') return this.isWide(set.then) || this.isWide(set.else);
    if (set.op === 'union') return set.sets.some((part) => this.isWide(part));
    if (set.op !== 'listed') return isEveryCell(set);
    const sets = set.table.sets.filter((cells) => cells.length > 0);
    return sets.flat().length >= (sets.length * (this.layout.words + 1)) / 2;
  }

  /** The bitboard of one entry in a table of cell sets. */
  listed({ name, extents, sets }: SetTable, index: readonly Expr[]): Mask {
    const { words } = this.layout;
    if (sets.every((cells) => cells.join() === sets[0].join())) return this.maskOf(sets[0]);
    const values = sets.flatMap((cells) => halvesOf(cells, words));
    const table = { name: `${name}_masks`, extents: words === 1 ? extents : [...extents, words], values };
    const halves = halvesOf(sets.flat(), words).map((bound, half) =>
      bound === 0 ? constant(0) : lookup(table, 'number', ...index, ...(words === 1 ? [] : [constant(half)])),
    );
    return paired(halves);
  }

  bitboard(row: Expr, store?: Store): Mask {
    const halfOf = (half: number): Expr => ({
      op: 'word',
      type: 'number',
      row,
      half,
      ...(store && { store }),
    });
    return paired(Array.from({ length: this.layout.words }, (_, half) => halfOf(half)));
  }

  hasBitboard({ slot }: Store): boolean {
    return this.sets.includes(slot);
  }

  /** The index of the bitboard that mirrors a set-of-cells variable. The position keeps it up to date. */
  bitboardOfSet({ slot }: Store): number {
    if (!this.sets.includes(slot) && this.sets.push(slot) > MOST_INDEXED_SETS) bailOut();
    return this.layout.sets + this.sets.indexOf(slot);
  }

  /** Adds to the descriptor the bitboards that `bitboardOfSet` has allocated. */
  withSets(program: Program): Program {
    const { descriptor } = program;
    if (this.sets.length === 0) return program;
    return { ...program, descriptor: { ...descriptor, indexes: { ...descriptor.indexes, sets: this.sets } } };
  }

  /** Converts a node, specialised for each seat if need be. Undefined if the conversion bails out. */
  attempt<N extends AnyNode>(node: N, convert: (node: N) => Statement[]): Statement[] | undefined {
    const { length } = this.sets;
    const result = caught(() => convert(node));
    const statements =
      result instanceof Bailout ? caught(() => this.bySeat(node, result.needs, convert)) : result;
    if (!(statements instanceof Bailout) && sizeOf(statements) <= LARGEST_RESULT) return statements;
    this.sets.length = length;
    return undefined;
  }

  private bySeat<N extends AnyNode>(
    node: N,
    seat: Variable | undefined,
    convert: (node: N) => Statement[],
  ): Statement[] {
    const { length } = this.program.descriptor.names.seat;
    if (!seat || !freeVariables(node).includes(seat) || length > MOST_SPECIALISED_SEATS) return bailOut();
    const values = Array.from({ length: length + 1 }, (_, value) => constant(value, 'seat'));
    return (
      values.slice(seat.present ? 1 : 0).reduceRight<Statement[] | undefined>((others, value) => {
        const own = convert(substitute([node], new Map([[seat, value]]))[0]);
        return others ? [when(equal(local(seat), value), own, others)] : own;
      }, undefined) ?? []
    );
  }
}

export function caught<T>(work: () => T): T | Bailout {
  try {
    return work();
  } catch (error) {
    if (error instanceof Bailout) return error;
    throw error;
  }
}
