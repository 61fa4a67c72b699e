import {
  axisKeys,
  axisSize,
  REGISTERS,
  registerSlot,
  type Axis,
  type GameDescriptor,
  type Register,
  type ValueType,
  type VariableInfo,
  type ZoneInfo,
} from '../descriptor/index.js';
import type { Seat, Value } from '../contract.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Rules } from '../rules.js';
import type { ByCell } from '../state/by-cell.js';
import { countingFrom, isWhole } from '../state/json.js';
import type { Parts } from './parts.js';

const LARGEST_INTEGER = 0x7fffffff;

/** What never changes about one game, and the translation between its integers and its names. */
export class Model {
  readonly descriptor: GameDescriptor;
  readonly slots: { readonly [register in Register]: number };
  readonly variables: readonly VariableInfo[];
  readonly fields: readonly VariableInfo[];
  readonly last: readonly VariableInfo[];
  readonly zones: readonly ZoneInfo[];
  /** By card from 0: its name without the mark of a copy. */
  readonly faces: readonly string[];
  readonly byCell: ByCell;
  private readonly ids = new Map<Axis, Map<unknown, number>>();

  constructor(
    /** The position that the rules run on. */
    readonly p: MutablePosition,
    readonly rules: Rules,
    readonly parts: Parts & { readonly byCell: ByCell },
  ) {
    const descriptor = (this.descriptor = p.descriptor);
    this.byCell = parts.byCell;
    const slots = REGISTERS.map((register) => [register, registerSlot(descriptor, register)]);
    this.slots = Object.fromEntries(slots) as Model['slots'];
    this.variables = descriptor.variables.filter(({ role }) => role === 'variable');
    this.fields = descriptor.variables.filter(({ role }) => role === 'field');
    this.last = descriptor.variables.filter(({ role }) => role === 'last');
    this.zones = descriptor.cards?.zones ?? [];
    this.faces = descriptor.names.card.map((card) => card.replace(/#\d+$/, ''));
  }

  seatCount(p: MutablePosition): number {
    return p.s[this.slots.seat_count];
  }

  /** How many members an axis has at this table. */
  sizeOf(p: MutablePosition, axis: Axis): number {
    return axis === 'seat' ? this.seatCount(p) : axisSize(this.descriptor, axis);
  }

  /** A member's number from 1, or 0 if the axis has no such name. */
  idOf(axis: Axis, name: unknown): number {
    if (axis === 'cell' && this.p.growth) return this.p.growth.idOf(name);
    let ids = this.ids.get(axis);
    if (!ids) {
      ids = new Map(axisKeys(this.descriptor, axis).map((key, index) => [key, index + 1]));
      this.ids.set(axis, ids);
    }
    return ids.get(name) ?? 0;
  }

  /** An integer as a state holds it. */
  decode(type: ValueType | Axis, raw: number): Value {
    if (type === 'number') return raw;
    if (type === 'boolean') return raw !== 0;
    if (raw === 0) return null;
    if (type === 'cell' && this.p.growth) return this.p.growth.nameOf(raw);
    return type === 'seat' ? raw - 1 : axisKeys(this.descriptor, type)[raw - 1];
  }

  /** An integer as players see it, who cannot tell the copies of a card apart. */
  show(type: ValueType | Axis, raw: number): Value {
    return type === 'card' && raw !== 0 ? this.faces[raw - 1] : this.decode(type, raw);
  }

  /** The inverse of `decode`, or undefined if the value is not of the type. */
  encode(p: MutablePosition, type: ValueType | Axis, value: unknown): number | undefined {
    if (type === 'number') return isWhole(value, -LARGEST_INTEGER - 1, LARGEST_INTEGER) ? value : undefined;
    if (type === 'boolean') return typeof value === 'boolean' ? Number(value) : undefined;
    if (value === null) return 0;
    if (type === 'seat') return isWhole(value, 0, this.seatCount(p) - 1) ? value + 1 : undefined;
    return this.idOf(type, value) || undefined;
  }

  /** Every cell, or on a board that grows those that hold something. */
  cells(p: MutablePosition): number[] {
    return this.p.growth?.cellsUsedIn(p.s) ?? countingFrom(1, this.descriptor.names.cell.length);
  }

  /** An object with a key for each of `cells`. */
  alongCells<T>(p: MutablePosition, valueAt: (cell: number) => T): { [cell: string]: T } {
    const { growth } = this.p;
    if (!growth) return this.byCell(this.descriptor.names.cell.map((_, i) => valueAt(i + 1)));
    return Object.fromEntries(this.cells(p).map((cell) => [growth.nameOf(cell), valueAt(cell)]));
  }

  pieceCode(kind: number, owner: number): number {
    return (kind << this.descriptor.ownerBits) | owner;
  }

  kindOf(piece: number): number {
    return piece >> this.descriptor.ownerBits;
  }

  ownerOf(piece: number): number {
    return piece & ((1 << this.descriptor.ownerBits) - 1);
  }

  /** The seats at the table, from 0. */
  seats(p: MutablePosition): Seat[] {
    return countingFrom(0, this.seatCount(p));
  }

  winners(p: MutablePosition): Seat[] {
    return this.seats(p).filter((seat) => (p.s[this.slots.winners] >>> seat) & 1);
  }
}
