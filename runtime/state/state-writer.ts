import { extentOf, type VariableInfo } from '../descriptor/index.js';
import { STATE_FORMAT, type Data, type Piece, type State } from '../contract.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { frozenRecord } from './json.js';
import { Memo } from '../api/memo.js';
import type { Model } from '../api/model.js';
import type { Table } from '../api/table.js';
import { variableData } from './variables.js';
import { makePiece, underOf } from './pieces.js';

/** A state's `whereabouts`, which may not have been worked out yet. */
export interface StoredWhereabouts {
  value(): State['whereabouts'];
  /** Gives a new state the key, before it is frozen. */
  addTo(state: State): void;
}

/** The parts of a state that do not lie in the position's slots. */
export interface Progress extends Pick<State, 'round' | 'generator' | 'history' | 'events' | 'unseenRounds'> {
  readonly whereabouts: StoredWhereabouts | undefined;
}

/** A named piece of JSON, and the slots that it is made from. */
export interface RecordPart {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  read(): Data;
}

/** An object of parts, each of which is built again only when its slots have changed. */
class SharedRecord {
  private readonly names: readonly string[];
  private readonly data: Data[] = [];
  private record: { readonly [name: string]: Data } = {};

  constructor(private readonly parts: readonly RecordPart[]) {
    this.names = parts.map(({ name }) => name);
  }

  update(now: Int32Array, before: Int32Array, everything: boolean): { readonly [name: string]: Data } {
    const { parts, data } = this;
    let changed = everything;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      let slot = part.from;
      while (slot < part.to && now[slot] === before[slot]) slot++;
      if (slot === part.to && !everything) continue;
      data[i] = part.read();
      changed = true;
    }
    if (changed) this.record = frozenRecord(this.names, (i) => data[i]);
    return this.record;
  }
}

/** Turns the position into frozen states, which share whatever has not changed since the last. */
export class StateWriter {
  private readonly written: Int32Array;
  private readonly variables: SharedRecord;
  private readonly last: SharedRecord;
  private readonly zones: SharedRecord;
  private readonly marks: (() => State['marks']) | undefined;
  private readonly pieces: Memo<Piece>;
  private readonly pieceKey: number[] = [];
  private readonly fieldSlots: readonly number[];
  private readonly cells: (Piece | null)[];
  private board: State['board'];
  /** On a board that grows, the one under which `written` was. */
  private numbering: unknown;

  private readonly p: MutablePosition;

  constructor(private readonly model: Model) {
    const p = (this.p = model.p);
    this.written = new Int32Array(p.s.length);
    this.variables = new SharedRecord(model.variables.map((variable) => this.variablePart(variable)));
    this.last = new SharedRecord(model.last.map((variable) => this.variablePart(variable)));
    this.zones = new SharedRecord(model.zones.map((zone) => model.parts.cards!.zonePart(model, zone)));
    this.marks = model.parts.cards?.marksWriter(model);
    this.pieces = new Memo((key) => makePiece(model, key));
    this.fieldSlots = model.fields.map(({ slot }) => slot);
    this.cells = model.descriptor.names.cell.map(() => null);
    this.board = Object.freeze(model.byCell(this.cells));
  }

  write(table: Table, progress: Progress): State {
    const { model, written } = this;
    const { slots, descriptor } = model;
    const { s } = this.p;
    const isRenumbered = this.numbering !== (this.numbering = this.p.growth?.numbering);
    if (isRenumbered) this.pieces.forget();
    const everything = isRenumbered || s[slots.seat_count] !== written[slots.seat_count];
    const head = {
      format: STATE_FORMAT,
      game: descriptor.meta.id,
      rules: table.revision,
      names: table.names,
      options: table.options,
      round: progress.round,
      generator: progress.generator,
      turn: s[slots.turn] - 1,
      phase: descriptor.names.phase[s[slots.phase] - 1],
      mover: s[slots.mover] === 0 ? null : s[slots.mover] - 1,
      last: this.last.update(s, written, everything),
      board: this.updateBoard(),
      variables: this.variables.update(s, written, everything),
      zones: this.zones.update(s, written, everything),
    };
    const state = head as { -readonly [key in keyof State]: State[key] };
    if (this.marks) state.marks = this.marks();
    if (model.parts.clues) state.clues = model.parts.clues.writeClues(model);
    if (progress.unseenRounds) state.unseenRounds = progress.unseenRounds;
    progress.whereabouts?.addTo(state);
    const paused = model.parts.paused?.write(model);
    if (paused) state.paused = paused;
    state.history = progress.history;
    state.ending = s[slots.ending] === 0 ? null : this.ending();
    state.events = progress.events;
    written.set(s);
    return Object.freeze(state);
  }

  private ending(): State['ending'] {
    const { model, p } = this;
    const name = model.descriptor.names.ending[p.s[model.slots.ending] - 1];
    return Object.freeze({ name, winners: Object.freeze(model.winners(p)) });
  }

  private updateBoard(): State['board'] {
    const { written, fieldSlots, cells } = this;
    const { s } = this.p;
    if (this.p.growth)
      return Object.freeze(
        this.model.alongCells(this.p, (cell) => (s[cell] === 0 ? null : this.pieceAt(cell))),
      );
    const buried = this.model.descriptor.stacks?.counts;
    let changed = false;
    for (let cell = 1; cell <= cells.length; cell++) {
      let same = s[cell] === written[cell];
      if (same && s[cell] === 0) continue;
      if (buried !== undefined) same &&= s[buried + cell] + written[buried + cell] === 0;
      for (let i = 0; same && i < fieldSlots.length; i++) {
        same = s[fieldSlots[i] + cell] === written[fieldSlots[i] + cell];
      }
      if (same) continue;
      cells[cell - 1] = s[cell] === 0 ? null : this.pieceAt(cell);
      changed = true;
    }
    if (changed) this.board = Object.freeze(this.model.byCell(cells));
    return this.board;
  }

  private pieceAt(cell: number): Piece {
    const { pieceKey, fieldSlots } = this;
    const { s } = this.p;
    pieceKey[0] = s[cell];
    for (let i = 0; i < fieldSlots.length; i++) pieceKey[i + 1] = s[fieldSlots[i] + cell];
    const piece = this.pieces.get(pieceKey, 0, pieceKey.length);
    const under = underOf(this.model, this.p, cell);
    return under ? Object.freeze({ ...piece, ...under }) : piece;
  }

  private variablePart(variable: VariableInfo): RecordPart {
    const { model } = this;
    const { name, slot, axes } = variable;
    const read = (): Data => variableData(model, variable, 'decode');
    // The keys follow the pieces, which lie in the slots before.
    if (model.p.growth && axes.includes('cell'))
      return { name, from: 1, to: model.descriptor.registers, read };
    return { name, from: slot, to: slot + extentOf(model.descriptor, axes), read };
  }
}
