import type { Model } from '../api/model.js';
import type { Table, Tables } from '../api/table.js';
import { STATE_FORMAT } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import { damaged, listAt, memberAt, readValue, recordAt } from './checked.js';
import { CHACHA_WORDS, storedGenerator, XOROSHIRO_WORDS } from './generator.js';
import { isRecord, isWhole, own, type Json } from './json.js';
import { clearVacantFields, fieldDefault } from './variables.js';
import { setPiecesUnder, topPiece } from './pieces.js';

/** An event, its arguments, and a hidden one among them. */
const DEEPEST_EVENT = 3;

function isWord(value: unknown): boolean {
  return isWhole(value, -(2 ** 31), 2 ** 32 - 1);
}

/** Checks states from anywhere, and loads them into the position. */
export class StateReader {
  private readonly pieceKeys: readonly string[];
  private readonly topKeys: readonly string[];
  private readonly keys: { readonly [part in 'variables' | 'last' | 'zones']: readonly string[] };

  constructor(
    private readonly model: Model,
    private readonly tables: Tables,
  ) {
    const namesOf = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name);
    this.pieceKeys = ['kind', 'owner', ...namesOf(model.fields)];
    this.topKeys = model.descriptor.stacks ? [...this.pieceKeys, 'under'] : this.pieceKeys;
    this.keys = {
      variables: namesOf(model.variables),
      last: namesOf(model.last),
      zones: namesOf(model.zones),
    };
  }

  /** `heldHistory` is the text of the history that the position has now, which saves parsing a part of it. */
  load(state: unknown, heldHistory = ''): Table {
    const { model } = this;
    const { p } = model;
    this.checkOrigin(state);
    const table = this.tables.open(state.names, state.rules, state.options);
    if (p.growth?.isFull) p.growth.keepOnly([]);
    this.tables.prepare(table);
    if (!isWhole(state.round, 0, Number.MAX_SAFE_INTEGER)) damaged('round', state.round, 'a whole number');
    this.readGenerator(state.generator);
    this.readRegisters(state);
    this.readBoard(state.board);
    model.parts.shapes?.check(model, p, 'bad-state');
    model.parts.sites?.check(model, p, 'bad-state');
    this.readVariables('variables', state.variables);
    this.readVariables('last', state.last);
    const zones = recordAt(model, 'zones', state.zones, this.keys.zones);
    model.parts.cards?.loadCards(model, zones, state.marks);
    model.parts.paused?.load(model, state.paused);
    model.parts.clues?.loadClues(model, state.clues);
    checkUnseenRounds(state);
    checkEvents(state.events);
    p.history.load(state.history as string, heldHistory);
    clearVacantFields(model, p);
    p.rebuild();
    return table;
  }

  private checkOrigin(state: unknown): asserts state is Json {
    const { id } = this.model.descriptor.meta;
    if (!isRecord(state) || state.format === undefined) {
      throw new InputError(
        'This is not a state. Pass what create, resolve or parsePosition returned.',
        'bad-state',
      );
    }
    if (!isWhole(state.format, 1, STATE_FORMAT)) {
      throw new InputError(
        `The state has format ${quoted(state.format)}, and this engine reads formats 1 to ${STATE_FORMAT}.`,
        'bad-state',
      );
    }
    if (state.game !== id) {
      throw new InputError(
        `The state is of the game ${quoted(state.game)}, and this is ${quoted(id)}.`,
        'bad-state',
      );
    }
  }

  private readGenerator(value: unknown): void {
    const words = [...listAt('generator', value)];
    const hasLength = words.length === CHACHA_WORDS || words.length === XOROSHIRO_WORDS;
    if (!hasLength || !words.every(isWord) || words.every((word) => word === 0)) {
      damaged('generator', value, 'nine or four 32-bit integers, not all zero');
    }
    const { p } = this.model;
    p.random.generator = storedGenerator(p, words as number[]);
  }

  private readRegisters({ turn, phase, mover, ending }: Json): void {
    const { model } = this;
    const {
      slots,
      p: { s },
    } = model;
    s[slots.turn] = memberAt(model, 'turn', 'seat', turn);
    s[slots.phase] = memberAt(model, 'phase', 'phase', phase);
    s[slots.mover] = mover === null ? 0 : memberAt(model, 'mover', 'seat', mover);
    if (ending === null) return;
    if (!isRecord(ending)) damaged('ending', ending, 'an object or null');
    s[slots.ending] = memberAt(model, 'ending.name', 'ending', ending.name);
    for (const seat of listAt('ending.winners', ending.winners)) {
      s[slots.winners] |= 1 << (memberAt(model, 'ending.winners', 'seat', seat) - 1);
    }
  }

  private readBoard(value: unknown): void {
    const { model } = this;
    if (model.p.growth)
      return model.parts.arrays!.readAlong(model, 'board', 'cell', value, (...entry) =>
        this.readCell(...entry),
      );
    const cells = model.descriptor.names.cell;
    const board = recordAt(model, 'board', value, cells);
    for (let cell = 1; cell <= cells.length; cell++) {
      const entry = own(board, cells[cell - 1]);
      if (entry !== null) this.readCell(`board.${cells[cell - 1]}`, entry, cell);
    }
  }

  private readCell(path: string, entry: unknown, cell: number): void {
    if (entry === null) return;
    const { model } = this;
    const { stacks } = model.descriptor;
    const piece = recordAt(model, path, entry, this.topKeys);
    if (stacks && piece.under !== undefined) {
      const under = listAt(`${path}.under`, piece.under);
      if (under.length >= stacks.most) damaged(`${path}.under`, under, `at most ${stacks.most - 1} pieces`);
      // Each is read as if it were on top, and then moved down.
      const pieces = under.map((buried, i) => {
        const place = `${path}.under[${i}]`;
        this.readPiece(place, recordAt(model, place, buried, this.pieceKeys), cell);
        return topPiece(model, model.p, cell);
      });
      setPiecesUnder(model, model.p, cell, pieces);
    }
    this.readPiece(path, piece, cell);
  }

  private readPiece(path: string, piece: Json, cell: number): void {
    const { model } = this;
    const { p } = model;
    const owner = piece.owner === null ? 0 : memberAt(model, `${path}.owner`, 'seat', piece.owner);
    p.s[cell] = model.pieceCode(memberAt(model, `${path}.kind`, 'kind', piece.kind), owner);
    for (const field of model.fields) {
      p.s[field.slot + cell] = fieldDefault(field);
      const held = own(piece, field.name);
      if (held !== undefined) readValue(model, `${path}.${field.name}`, field, field.slot + cell, held);
    }
  }

  private readVariables(part: 'variables' | 'last', value: unknown): void {
    const { model } = this;
    const record = recordAt(model, part, value, this.keys[part]);
    for (const variable of model[part]) {
      const path = `${part}.${variable.name}`;
      const data = own(record, variable.name);
      if (variable.axes.length > 0) model.parts.arrays!.read(model, path, variable, data);
      else if (data !== undefined) readValue(model, path, variable, variable.slot, data);
    }
  }
}

function checkUnseenRounds({ unseenRounds, round, names }: Json): void {
  if (unseenRounds === undefined) return;
  const counts = listAt('unseenRounds', unseenRounds);
  if (
    counts.length !== (names as string[]).length + 1 ||
    !counts.every((count) => isWhole(count, 0, round as number))
  )
    damaged('unseenRounds', counts, 'a count of rounds for each seat and the spectator');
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
