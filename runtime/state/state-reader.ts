import { axisKeys, type Axis, type VariableInfo } from '../descriptor.js';
import { STATE_FORMAT } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { CHACHA_WORDS, storedGenerator, XOROSHIRO_WORDS } from './generator.js';
import { isRecord, isWhole, own, type Json } from './json.js';
import type { Model } from '../api/model.js';
import type { Table, Tables } from '../api/table.js';
import {
  admits,
  clearVacantFields,
  entryAt,
  expectation,
  fieldDefault,
  keyAxes,
  memberAxis,
} from './variables.js';

/** An event, its arguments, and a hidden one among them. */
const DEEPEST_EVENT = 3;

function damaged(path: string, value: unknown, expected: string): never {
  const found = value === undefined ? 'missing' : quoted(value);
  throw new InputError(`The state's ${path} is ${found}, and it must be ${expected}.`);
}

function isWord(value: unknown): boolean {
  return isWhole(value, -(2 ** 31), 2 ** 32 - 1);
}

function listAt(path: string, value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : damaged(path, value, 'a list');
}

/** Checks states from anywhere, and loads them into one machine. */
export class StateReader {
  private readonly pieceKeys: readonly string[];
  private readonly keys: { readonly [part in 'variables' | 'last' | 'zones']: readonly string[] };

  constructor(
    private readonly model: Model,
    private readonly tables: Tables,
    private readonly p: MutablePosition,
  ) {
    const namesOf = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name);
    this.pieceKeys = ['kind', 'owner', ...namesOf(model.fields)];
    this.keys = {
      variables: namesOf(model.variables),
      last: namesOf(model.last),
      zones: namesOf(model.zones),
    };
  }

  /** `heldHistory` is the text of the history that the machine has now, which saves parsing a part of it. */
  load(state: unknown, heldHistory = ''): Table {
    const { model, p } = this;
    this.checkOrigin(state);
    const table = this.tables.open(state.names, state.rules, state.options);
    this.tables.prepare(p, table);
    if (!isWhole(state.round, 0, Number.MAX_SAFE_INTEGER)) damaged('round', state.round, 'a whole number');
    this.readGenerator(state.generator);
    this.readRegisters(state);
    this.readBoard(state.board);
    this.readVariables('variables', state.variables);
    this.readVariables('last', state.last);
    this.readZones(state.zones);
    model.parts.cards?.loadMarks(model, p, state.marks);
    checkEvents(state.events);
    checkWhereabouts(state.whereabouts);
    p.history.load(state.history as string, heldHistory);
    clearVacantFields(model, p);
    p.rebuild();
    return table;
  }

  private checkOrigin(state: unknown): asserts state is Json {
    const { id } = this.model.descriptor.meta;
    if (!isRecord(state) || state.format === undefined) {
      throw new InputError('This is not a state. Pass what create, resolve or parsePosition returned.');
    }
    if (!isWhole(state.format, 1, STATE_FORMAT)) {
      throw new InputError(
        `The state has format ${quoted(state.format)}, and this engine reads formats 1 to ${STATE_FORMAT}.`,
      );
    }
    if (state.game !== id) {
      throw new InputError(`The state is of the game ${quoted(state.game)}, and this is ${quoted(id)}.`);
    }
  }

  private readGenerator(value: unknown): void {
    const words = [...listAt('generator', value)];
    const hasLength = words.length === CHACHA_WORDS || words.length === XOROSHIRO_WORDS;
    if (!hasLength || !words.every(isWord) || words.every((word) => word === 0)) {
      damaged('generator', value, 'nine or four 32-bit integers, not all zero');
    }
    this.p.random.generator = storedGenerator(this.p, words as number[]);
  }

  private readRegisters({ turn, phase, mover, ending }: Json): void {
    const { s } = this.p;
    const { slots } = this.model;
    s[slots.turn] = this.member('turn', 'seat', turn);
    s[slots.phase] = this.member('phase', 'phase', phase);
    s[slots.mover] = mover === null ? 0 : this.member('mover', 'seat', mover);
    if (ending === null) return;
    if (!isRecord(ending)) damaged('ending', ending, 'an object or null');
    s[slots.ending] = this.member('ending.name', 'ending', ending.name);
    for (const seat of listAt('ending.winners', ending.winners)) {
      s[slots.winners] |= 1 << (this.member('ending.winners', 'seat', seat) - 1);
    }
  }

  private readBoard(value: unknown): void {
    const { model, p } = this;
    const cells = model.descriptor.names.cell;
    const board = this.record('board', value, cells);
    for (let cell = 1; cell <= cells.length; cell++) {
      const entry = own(board, cells[cell - 1]);
      if (entry === null) continue;
      const path = `board.${cells[cell - 1]}`;
      const piece = this.record(path, entry, this.pieceKeys);
      const owner = piece.owner === null ? 0 : this.member(`${path}.owner`, 'seat', piece.owner);
      p.s[cell] = model.pieceCode(this.member(`${path}.kind`, 'kind', piece.kind), owner);
      for (const field of model.fields) {
        p.s[field.slot + cell] = fieldDefault(field);
        const held = own(piece, field.name);
        if (held !== undefined) this.readEntry(`${path}.${field.name}`, field, field.slot + cell, held);
      }
    }
  }

  private readVariables(part: 'variables' | 'last', value: unknown): void {
    const record = this.record(part, value, this.keys[part]);
    for (const variable of this.model[part]) {
      const axes = keyAxes(variable);
      const walk = (path: string, data: unknown, keys: readonly number[]): void => {
        if (data === undefined) return;
        if (keys.length === axes.length) {
          return this.readEntry(path, variable, entryAt(this.model, variable, keys).slot, data);
        }
        this.along(path, axes[keys.length], data, (inner, entry, id) => walk(inner, entry, [...keys, id]));
      };
      walk(`${part}.${variable.name}`, own(record, variable.name), []);
    }
  }

  private readEntry(path: string, variable: VariableInfo, slot: number, value: unknown): void {
    const { model, p } = this;
    if (variable.isSet) {
      const axis = memberAxis(variable);
      p.s.fill(0, slot + 1, slot + 1 + model.sizeOf(p, axis));
      for (const member of listAt(path, value)) p.s[slot + this.member(path, axis, member)] = 1;
      return;
    }
    const raw = model.encode(p, variable.type, value);
    // The initial value always passes, as a part of the last action starts at 0 whatever its range.
    if (raw === undefined || (raw !== p.s[slot] && !admits(model, variable, raw))) {
      damaged(path, value, expectation(variable));
    }
    p.s[slot] = raw;
  }

  private readZones(value: unknown): void {
    const { p } = this;
    const record = this.record('zones', value, this.keys.zones);
    for (const { name, per, first } of this.model.zones) {
      const fill = (path: string, cards: unknown, id: number): void => {
        if (cards === undefined) return;
        for (const entry of listAt(path, cards)) {
          const card = this.member(path, 'card', entry);
          if (p.zones.zoneOf(card) !== 0) {
            throw new InputError(`The state holds the card ${quoted(entry)} twice, once in ${path}.`);
          }
          p.transfer(card, first + id - 1);
        }
      };
      const data = own(record, name);
      if (!per) fill(`zones.${name}`, data, 1);
      else if (data !== undefined) this.along(`zones.${name}`, per, data, fill);
    }
  }

  private along(
    path: string,
    axis: Axis,
    data: unknown,
    visit: (path: string, entry: unknown, id: number) => void,
  ): void {
    if (axis === 'seat') {
      const count = this.model.seatCount(this.p);
      if (!Array.isArray(data) || data.length !== count) damaged(path, data, `a list of ${count}, by seat`);
      data.forEach((entry, seat) => visit(`${path}[${seat}]`, entry, seat + 1));
    } else {
      const keys = axisKeys(this.model.descriptor, axis);
      const record = this.record(path, data, keys);
      keys.forEach((key, index) => visit(`${path}.${key}`, own(record, key), index + 1));
    }
  }

  private member(path: string, axis: Axis, value: unknown): number {
    const id = this.model.encode(this.p, axis, value);
    return id || damaged(path, value, `one of this game's ${typeof axis === 'string' ? axis : 'key'}s`);
  }

  private record(path: string, value: unknown, keys: readonly string[]): Json {
    if (!isRecord(value)) damaged(path, value, 'an object');
    for (const key of Object.keys(value)) {
      if (this.model.idOf(keys, key) === 0) {
        throw new InputError(`The state's ${path} has ${quoted(key)}, which this game does not know.`);
      }
    }
    return value;
  }
}

function checkWhereabouts(stored: unknown = []): void {
  if (!listAt('whereabouts', stored).every((text) => text === null || typeof text === 'string'))
    damaged('whereabouts', stored, 'the list of texts that resolve stored');
}

function checkEvents(events: unknown): void {
  for (const stored of listAt('events', events)) {
    if (!isStoredEvent(stored)) damaged('events', events, 'the list of events that resolve stored');
  }
}

function isStoredEvent(stored: unknown): boolean {
  if (!isRecord(stored)) return false;
  const { event, seenBy = 0, fieldsSeenBy = {} } = stored;
  if (!isRecord(event) || typeof event.type !== 'string' || !isRecord(fieldsSeenBy)) return false;
  return isShallow(event, DEEPEST_EVENT) && isWord(seenBy) && Object.values(fieldsSeenBy).every(isWord);
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1));
}
