/** What the bitboard passes share: the layout of the position's bitboards, and bailing out of a conversion. */
import { bitboardLayoutOf, MOST_INDEXED_SETS, type BitboardLayout } from '../../../../runtime/index.js';
import { binary, constant, equal, local, lookup, when, wide } from '../../../ir/build.js';
import type {
  AnyNode,
  Expr,
  Program,
  SetTable,
  Statement,
  Store,
  Type,
  Variable,
} from '../../../ir/nodes.js';
import { freeVariables, sizeOf, substitute } from '../../../ir/traverse.js';
import { Purity } from '../../analysis/purity.js';
import { isEveryCell } from '../../analysis/shapes.js';
import { halvesOf, maskOf, onlyCell, paired, within, WORD_BITS, type Mask } from './words.js';
import { boundsOf, domainSize } from '../../../ir/bounds.js';

/** On a larger board the code for each word would be too long. */
const MOST_WORDS = 13;
const MOST_SPECIALISED_SEATS = 4;
const LARGEST_RESULT = 8000;
/** For sets of things other than cells. */
const MOST_MEMBERS = 192;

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
  /** The members that have a bit each: the cells, or else those of `type`. Numbers have one from 0 to 63. */
  readonly cells: readonly number[];
  /** The 32-bit words that they fill. */
  readonly halves: number;
  readonly everyCell: Mask;
  readonly isSmall: boolean;
  private readonly sets: number[];

  constructor(
    readonly program: Program,
    readonly type: Type = 'cell',
    purity = new Purity(program),
  ) {
    const { descriptor, topology } = program;
    this.purity = purity;
    this.layout = bitboardLayoutOf(descriptor);
    const others = type === 'number' ? WORD_BITS : (domainSize(type, descriptor) ?? 0);
    const length = type === 'cell' ? topology.cells.length : others;
    this.cells = Array.from({ length }, (_, bit) => bit + this.lowest);
    this.halves = type === 'cell' ? this.layout.words : Math.ceil(length / 32);
    const fits = type === 'cell' ? !descriptor.growth && this.halves <= MOST_WORDS : length <= MOST_MEMBERS;
    this.isSmall = length > 0 && fits;
    this.everyCell = this.maskOf(this.cells);
    this.sets = [...(descriptor.indexes?.sets ?? [])];
  }

  /** The member of the lowest bit. */
  private get lowest(): number {
    return this.type === 'number' ? 0 : 1;
  }

  /** Members by their bits, counted from 1 as cells are. */
  private places(members: readonly number[]): readonly number[] {
    return this.type === 'number'
      ? members.filter((it) => it >= 0 && it < WORD_BITS).map((it) => it + 1)
      : members;
  }

  maskOf(cells: readonly number[]): Mask {
    return maskOf(this.places(cells), this.halves);
  }

  /** Those of the members whose bits may be set in the mask. */
  within(mask: Mask, cells = this.cells): number[] {
    return within(mask, this.places(cells)).map((place) => place - 1 + this.lowest);
  }

  /** The mask of one member. It is empty for `none`, and for a number that has no bit. */
  only(member: Expr): Mask {
    if (member.op === 'const') return this.maskOf(this.cells.filter((it) => it === member.value));
    if (this.type !== 'number') return onlyCell(member, this.everyCell.length);
    const isInt32 = boundsOf(member, this.program.descriptor).every((bound) => (bound | 0) === bound);
    return [
      wide(
        'single',
        isInt32 ? member : binary('max', binary('min', member, constant(WORD_BITS)), constant(-1)),
      ),
    ];
  }

  /** Whether a set is usually large enough for a bitboard to beat a loop over its members. */
  isWide(set: Expr): boolean {
    if (set.op === 'filter') return this.isWide(set.set);
    if (set.op === 'let') return this.isWide(set.body);
    if (set.op === 'cond') return this.isWide(set.then) || this.isWide(set.else);
    if (set.op === 'union') return set.sets.some((part) => this.isWide(part));
    if (set.op !== 'listed' || this.type !== 'cell') return isEveryCell(set);
    const sets = set.table.sets.filter((cells) => cells.length > 0);
    return sets.flat().length >= (sets.length * (this.layout.words + 1)) / 2;
  }

  /** The bitboard of one entry in a table of cell sets. */
  listed({ name, extents, sets }: SetTable, index: readonly Expr[]): Mask {
    const words = this.halves;
    if (sets.every((cells) => cells.join() === sets[0].join())) return this.maskOf(sets[0]);
    const values = sets.flatMap((cells) => halvesOf(this.places(cells), words));
    const table = { name: `${name}_masks`, extents: words === 1 ? extents : [...extents, words], values };
    const halves = halvesOf(this.places(sets.flat()), words).map((bound, half) =>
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

  /** Undefined if the work bails out, and it has then allocated no bitboard. */
  tentatively<T>(work: () => T): T | undefined {
    const { length } = this.sets;
    const result = caught(work);
    if (!(result instanceof Bailout)) return result;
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
