import { InputError, quoted } from '../errors.js';
import { MutablePosition } from '../position/mutable-position.js';
import { SavedContext } from '../position/saved-context.js';
import { readBoard } from './board-text.js';
import { DETAIL, extrasOf, type Extra } from './extra-text.js';
import { readField, writeField } from './field-text.js';
import type { Model } from '../api/model.js';
import type { Table, Tables } from '../api/table.js';
import { unwrapped } from './typed-text.js';
import { escapeName, misread, NONE, unescapeName } from './value-text.js';
import { clearVacantFields } from '../state/variables.js';
import type { StateCache } from '../state/state-cache.js';
import { choices } from '../api/wording.js';

const SEATS = 'seats=';
const BOARD = 'board=';
/** The extras that set pieces out. */
const PIECES = ['board', 'edges', 'corners', 'shapes'];
const LEAST_LENGTH_LIMIT = 10_000;
const CHARACTERS_PER_SLOT = 200;

/** Position strings: the notation's fields in order, and then an extra for whatever they leave unsaid. */
export class PositionText {
  private readonly extras: Map<string, Extra>;
  /** Where a string is read back, and a second position that holds the result for comparing. */
  private spare: readonly [SavedContext, MutablePosition] | undefined;

  constructor(
    private readonly model: Model,
    private readonly tables: Tables,
  ) {
    this.extras = extrasOf(model);
  }

  write(p: MutablePosition, table: Table, detail: number): string {
    const { model } = this;
    const { notation, seatCounts } = model.descriptor;
    const written = notation.fields.findLastIndex(({ form }) => form !== 'blank') + 1;
    const tokens = notation.fields.slice(0, written).map((field) => writeField(model, p, field));
    if (seatCounts.length > 1) tokens.push(SEATS + table.names.length);
    const [reader, base] = (this.spare ??= [
      new SavedContext(p),
      new MutablePosition(model.descriptor, p.parts),
    ]);
    const readBack = (): void =>
      reader.run(() => {
        this.tables.prepare(table);
        this.read(p, tokens.join(' '), true);
        base.loadImage(p.image);
      });
    try {
      readBack();
    } catch (error) {
      // A flag may outlast the pieces that its letter needs. The extras then say what the letters cannot.
      if (!(error instanceof InputError)) throw error;
      for (const [i, { form }] of notation.fields.entries()) if (form === 'letters') tokens[i] = NONE;
      readBack();
    }
    for (const [name, extra] of this.extras) {
      if ((extra.detail ?? DETAIL.position) > detail) continue;
      const differences = extra.differences(p, base);
      for (const difference of differences) tokens.push(escapeName(name) + difference);
      // Pieces bring their fields' initial values with them.
      if (PIECES.includes(name) && differences.length > 0) readBack();
    }
    return tokens.join(' ');
  }

  /** The seat count that a string states, if it does. */
  seatCount(text: unknown): number | undefined {
    const stated = this.tokens(text)
      .find((token) => token.startsWith(SEATS))
      ?.slice(SEATS.length);
    if (stated === undefined) return undefined;
    const { seatCounts } = this.model.descriptor;
    return (
      seatCounts.find((count) => String(count) === stated) ?? misread('seats', stated, choices(seatCounts))
    );
  }

  statesMover(text: string): boolean {
    return this.tokens(text).some((token) => token.startsWith('mover='));
  }

  /** Reads a string into a position that `Tables.prepare` has set up. A draft may still lack some of its pieces. */
  read(p: MutablePosition, text: string, isDraft = false): void {
    const { model } = this;
    const tokens = this.tokens(text);
    const unnamed = tokens.filter((token) => !token.includes('='));
    const { fields, values } = model.parts.dialects?.(model, p, unnamed) ?? {
      fields: model.descriptor.notation.fields,
      values: unnamed,
    };
    if (values.length > fields.length) {
      throw new InputError(
        `The position has a field too many at ${quoted(values[fields.length])}. ${this.fieldList()} Write anything else as name=value.`,
        'bad-position',
      );
    }
    // The board comes first, because letters and pieces' fields refer to it.
    const boardExtra = tokens.findLast((token) => token.startsWith(BOARD))?.slice(BOARD.length);
    readBoard(model, p, boardExtra ?? values[fields.findIndex(({ form }) => form === 'board')]);
    try {
      values.forEach((value, i) => fields[i].form === 'board' || readField(model, p, fields[i], value));
    } catch (error) {
      // The value may be sound, and stand in another field's place.
      throw error instanceof InputError
        ? new InputError(`${error.message} ${this.fieldList()}`, 'bad-position')
        : error;
    }
    for (const token of tokens) {
      if (token.includes('=') && !token.startsWith(SEATS) && !token.startsWith(BOARD))
        this.readExtra(p, token);
    }
    clearVacantFields(model, p);
    model.parts.shapes?.join(model, p, isDraft);
    if (!isDraft) model.parts.sites?.check(model, p, 'bad-position');
    p.forgetTrail();
  }

  private fieldList(): string {
    const names = new Set(this.model.descriptor.notation.fields.map(({ name }) => name));
    return `This game's fields are: ${[...names].join(', ') || 'none'}.`;
  }

  private readExtra(p: MutablePosition, token: string): void {
    const [, name, brackets, value] = /^([^=[\]]+)((?:\[[^=[\]]+\])*)=(.+)$/.exec(token) ?? [];
    const extra = name === undefined ? undefined : this.extras.get(unescapeName(name));
    if (!extra) {
      const names = choices([...this.extras.keys()]);
      throw new InputError(
        `The position has ${quoted(token)}. Write name=value, where the name is ${names}.`,
        'bad-position',
      );
    }
    extra.read(p, brackets === '' ? [] : brackets.slice(1, -1).split(']['), value);
  }

  private tokens(text: unknown): string[] {
    const limit = LEAST_LENGTH_LIMIT + CHARACTERS_PER_SLOT * this.model.descriptor.slots;
    if (typeof text !== 'string')
      throw new InputError(`A position is a string, and ${quoted(text)} is not.`, 'bad-position');
    if (text.length > limit) {
      throw new InputError(
        `The position has ${text.length} characters, and this game's limit is ${limit}.`,
        'bad-position',
      );
    }
    return unwrapped(text)
      .split(/\s+/)
      .filter((token) => token !== '');
  }
}

const notations = new WeakMap<StateCache, PositionText>();

/** It is made on demand, so that only a bundle which reads or writes positions holds it. */
export function notationOf(cache: StateCache): PositionText {
  if (!notations.has(cache)) notations.set(cache, new PositionText(cache.model, cache.tables));
  return notations.get(cache)!;
}
