/** What seats have been told of cards, in states, views and position strings. */
import type { Model } from '../api/model.js';
import { SPECTATOR, type Clue, type State, type Value, type Viewer } from '../contract.js';
import { CLUE_BITS, type ClueInfo } from '../descriptor/index.js';
import { InputError, quoted } from '../errors.js';
import { escapeName, misread, unescapeName } from '../notation/value-text.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { countingFrom, frozenCopy, isRecord } from '../state/json.js';

/** Row 1 is what everyone was told, and each seat has a row after it. */
const PUBLIC_ROW = 1;
const rowOf = (viewer: Viewer): number => (viewer === SPECTATOR ? PUBLIC_ROW : viewer + 2);
const EVERYONE = 'everyone';

const infosOf = ({ descriptor }: Model): readonly ClueInfo[] => descriptor.cards!.clues!;
const wordsOf = ({ values }: ClueInfo): number => Math.ceil(values.length / CLUE_BITS);

function slotOf({ descriptor }: Model, info: ClueInfo, card: number, row: number, index: number): number {
  const rows = descriptor.names.seat.length + 2;
  return info.slot + (card * rows + row) * (wordsOf(info) + 1) + 1 + Math.floor(index / CLUE_BITS);
}

/** The values that these rows leave, for each attribute of which they rule any out. */
function clueIn(model: Model, p: MutablePosition, card: number, rows: readonly number[]): Clue {
  const clue: Record<string, Value[]> = {};
  for (const info of infosOf(model)) {
    const isOut = (i: number): boolean =>
      rows.some((row) => (p.s[slotOf(model, info, card, row, i)] >>> (i % CLUE_BITS)) & 1);
    const left = info.values.filter((_, i) => !isOut(i));
    if (left.length < info.values.length)
      Object.defineProperty(clue, info.attribute, { value: left, enumerable: true });
  }
  return clue;
}

/** All that a viewer has been told of a card. */
function clueFor(model: Model, viewer: Viewer, card: number): Clue {
  return clueIn(model, model.p, card, [PUBLIC_ROW, rowOf(viewer)]);
}

function fits({ descriptor }: Model, card: number, clue: Clue): boolean {
  const { attributes = {} } = descriptor.cards!;
  return Object.entries(clue).every(([attribute, values]) =>
    values.includes(attributes[attribute][card - 1]),
  );
}

/** Gives false if the clue is not of this game, or is untrue of the card. */
function setClue(model: Model, p: MutablePosition, card: number, row: number, clue: Clue): boolean {
  const infos = infosOf(model);
  const isKnown = ([name, values]: [string, unknown]): boolean => {
    const info = infos.find(({ attribute }) => attribute === name);
    return (
      Array.isArray(values) &&
      values.every((value: Value) => info?.values.includes(value)) &&
      info !== undefined
    );
  };
  if (!Object.entries(clue).every(isKnown) || !fits(model, card, clue)) return false;
  for (const info of infos) {
    const left = Object.hasOwn(clue, info.attribute) ? clue[info.attribute] : info.values;
    for (let first = 0; first < info.values.length; first += CLUE_BITS) {
      const values = info.values.slice(first, first + CLUE_BITS);
      const mask = values.reduce<number>((out, value, i) => (left.includes(value) ? out : out | (1 << i)), 0);
      const slot = slotOf(model, info, card, row, first);
      if (p.s[slot] !== mask) p.write(slot, mask);
    }
  }
  return true;
}

/** A card's clues by who was told: `everyone`, or a seat. */
function cluesOn(model: Model, p: MutablePosition, card: number): [string, Clue][] {
  const viewers: Viewer[] = [SPECTATOR, ...model.seats(p)];
  return viewers.flatMap((viewer): [string, Clue][] => {
    const clue = clueIn(model, p, card, [rowOf(viewer)]);
    return Object.keys(clue).length > 0 ? [[viewer === SPECTATOR ? EVERYONE : String(viewer), clue]] : [];
  });
}

function rowNamed(model: Model, p: MutablePosition, who: string): number | undefined {
  if (who === EVERYONE) return PUBLIC_ROW;
  return model.seats(p).map(String).includes(who) ? rowOf(Number(who)) : undefined;
}

function writeClues(model: Model): State['clues'] {
  const { p, descriptor } = model;
  const isMarked = (card: number): boolean =>
    infosOf(model).some((info) => {
      const [from, to] = [card, card + 1].map((each) => slotOf(model, info, each, 0, 0) - 1);
      for (let slot = from; slot < to; slot++) if (p.s[slot] !== 0) return true;
      return false;
    });
  const cards = countingFrom(1, descriptor.names.card.length).filter(isMarked);
  return frozenCopy(
    Object.fromEntries(
      cards.map((card) => [descriptor.names.card[card - 1], Object.fromEntries(cluesOn(model, p, card))]),
    ),
  );
}

function loadClues(model: Model, stored: unknown = {}): void {
  const refuse = (what: unknown): never => {
    throw new InputError(
      `The state's clues have ${quoted(what)}, which is true of no card of this game.`,
      'bad-state',
    );
  };
  if (!isRecord(stored)) return refuse(stored);
  for (const [name, told] of Object.entries(stored)) {
    const card = model.idOf('card', name);
    if (card === 0 || !isRecord(told)) return refuse(name);
    for (const [who, clue] of Object.entries(told)) {
      const row = rowNamed(model, model.p, who);
      if (row === undefined || !isRecord(clue) || !setClue(model, model.p, card, row, clue as Clue))
        refuse({ [name]: told });
    }
  }
}

/** `(colour:red|blue)` for what everyone was told, and `(rank:1@0)` for what one seat was. */
function clueText(model: Model, p: MutablePosition, card: number): string {
  return cluesOn(model, p, card)
    .flatMap(([who, clue]) =>
      Object.entries(clue).map(([attribute, values]) => {
        const left = values.map((value) => escapeName(String(value))).join('|');
        return `(${escapeName(attribute)}:${left}${who === EVERYONE ? '' : `@${who}`})`;
      }),
    )
    .join('');
}

function readClueText(model: Model, p: MutablePosition, card: number, text: string): void {
  const refuse = (): never =>
    misread(
      'the clues of a card',
      text,
      'values that it may have, its own among them, as in (colour:red|blue)',
    );
  const rows = new Map<number, [string, Value[]][]>();
  const rest = text.replace(
    /\(([^():]+):([^()]+?)(?:@(\d+))?\)/g,
    (_, name: string, list: string, who = EVERYONE) => {
      const row = rowNamed(model, p, who as string) ?? refuse();
      const info = infosOf(model).find(({ attribute }) => attribute === unescapeName(name)) ?? refuse();
      const words = list.split('|').map(unescapeName);
      const values = info.values.filter((value) => words.includes(String(value)));
      if (values.length < new Set(words).size) refuse();
      rows.set(row, [...(rows.get(row) ?? []), [info.attribute, values]]);
      return '';
    },
  );
  if (rest !== '') refuse();
  for (const row of countingFrom(PUBLIC_ROW, model.seatCount(p) + 1))
    if (!setClue(model, p, card, row, Object.fromEntries(rows.get(row) ?? []))) refuse();
}

/** What one viewer was told of the card on a spot, to be given to whichever card a guess puts there. */
export interface Told {
  /** The same for spots of which the same was told. */
  readonly key: string;
  fits(card: number): boolean;
  giveTo(card: number): void;
}

function toldTo(model: Model, viewer: Viewer, card: number): Told {
  const { p } = model;
  const own = [PUBLIC_ROW, rowOf(viewer)];
  const words = infosOf(model).flatMap((info) =>
    countingFrom(PUBLIC_ROW, model.seatCount(p) + 1).flatMap((row) =>
      countingFrom(0, wordsOf(info)).map((word) => {
        const at = (of: number): number => slotOf(model, info, of, row, word * CLUE_BITS);
        return { at, mask: own.includes(row) ? p.s[at(card)] : 0 };
      }),
    ),
  );
  const clue = clueFor(model, viewer, card);
  return {
    key: words.map(({ mask }) => mask).join(),
    fits: (other) => fits(model, other, clue),
    giveTo(other) {
      for (const { at, mask } of words) if (p.s[at(other)] !== mask) p.write(at(other), mask);
    },
  };
}

export const clues = { clueFor, clueText, loadClues, readClueText, toldTo, writeClues };
