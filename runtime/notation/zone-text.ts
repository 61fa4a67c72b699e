import { FACE_UP, GONE_UNSEEN, type ZoneInfo } from '../descriptor/index.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { marksOf } from '../api/cards.js';
import type { Model } from '../api/model.js';
import { escapeName, misread, NONE, unescapeName } from './value-text.js';
import { idsOf } from '../state/variables.js';
import { isPaused } from '../position/frames.js';

const THE_REST = '*';
const FIRST_COPY = '#1';

/** Copies of a card are interchangeable unless a variable can tell them apart. */
function copiesDiffer({ variables, fields }: Model): boolean {
  return [...variables, ...fields].some(({ type, axes }) => type === 'card' || axes.includes('card'));
}

/** The seat from 1 that a zone is kept for, or 0. */
function holderOf({ zones }: Model, instance: number): number {
  const zone = zones.findLast(({ first }) => first <= instance);
  return zone?.per === 'seat' ? instance - zone.first + 1 : 0;
}

/** Whether a copy started with the seat that a zone is kept for. A bare name there means such a copy, if there is one. */
function isOwnCopy(model: Model, card: number, instance: number): boolean {
  const holder = holderOf(model, instance);
  return holder !== 0 && holder === holderOf(model, model.descriptor.cards!.packs[card - 1]);
}

function nameOfCopy(model: Model, p: MutablePosition, card: number): string {
  const [name, face] = [model.descriptor.names.card[card - 1], model.faces[card - 1]];
  const zone = p.zones.zoneOf(card);
  const isMistaken = (other: string, i: number): boolean => other === face && isOwnCopy(model, i + 1, zone);
  const isUnclear = copiesDiffer(model)
    ? !isOwnCopy(model, card, zone) && model.faces.some(isMistaken)
    : model.faces[card] === face;
  return name === face && isUnclear ? name + FIRST_COPY : name;
}

function writeCards(model: Model, p: MutablePosition, cards: readonly number[], ordered: boolean): string {
  // A paused effect may remember one copy.
  const isExact = copiesDiffer(model) || isPaused(p);
  const names = isExact ? model.descriptor.names.card : model.faces;
  const written = cards.map((card) => ({
    place: model.idOf(names, names[card - 1]),
    text:
      escapeName(isExact ? nameOfCopy(model, p, card) : names[card - 1]) +
      writeMarks(model, p, marksOf(model, p, card)) +
      (model.parts.clues?.clueText(model, p, card) ?? ''),
  }));
  if (!ordered)
    written.sort((a, b) => a.place - b.place || Number(a.text > b.text) - Number(a.text < b.text));
  return written.map(({ text }) => text).join(',') || NONE;
}

/** `^` for a card that lies face up, and `@1` for each seat that knows it. */
function writeMarks(model: Model, p: MutablePosition, marks: number): string {
  const knowers = model.seats(p).filter((seat) => (marks >>> seat) & 1);
  return (marks & FACE_UP ? '^' : '') + knowers.map((seat) => `@${seat}`).join('');
}

function readMarks(model: Model, p: MutablePosition, text: string): number {
  const seats = text.split('@').slice(1).map(Number);
  if (text !== '' && model.descriptor.cards?.marks === undefined)
    misread('the mark of a card', text, 'left out, as no rule of this game turns up or reveals a card');
  if (!/^\^?(@\d+)*$/.test(text) || seats.some((seat) => seat >= model.seatCount(p)))
    misread('the mark of a card', text, `^ for face up, or @ and a seat from 0 to ${model.seatCount(p) - 1}`);
  return seats.reduce((marks, seat) => marks | (1 << seat), text.startsWith('^') ? FACE_UP : 0);
}

export function writeZone(model: Model, p: MutablePosition, { ordered }: ZoneInfo, instance: number): string {
  return writeCards(model, p, p.zones.cardsIn(instance), ordered);
}

/** The cards that left the game without every seat seeing them. */
export function writeRemoved(model: Model, p: MutablePosition): string {
  return writeCards(
    model,
    p,
    idsOf(model, p, 'card').filter((card) => marksOf(model, p, card) & GONE_UNSEEN),
    false,
  );
}

const nameIn = (entry: string): string => unescapeName(entry.split(/[\^@(]/)[0]);

/** `*` stands for the cards that the position has not listed so far. */
function withTheRest(model: Model, unused: readonly number[], entries: readonly string[]): string[] {
  const at = entries.indexOf(THE_REST);
  if (at < 0 || model.faces.includes(THE_REST)) return [...entries];
  const rest = unused.map((card) => model.faces[card - 1]);
  for (const face of entries.map((entry) => nameIn(entry).replace(/#\d+$/, '')))
    if (rest.includes(face)) rest.splice(rest.indexOf(face), 1);
  return entries.toSpliced(at, 1, ...rest.map(escapeName));
}

/** Zone 0 takes the cards of `writeRemoved`. */
export function readZone(model: Model, p: MutablePosition, instance: number, text: string): void {
  const { names, cards } = model.descriptor;
  const put = (card: number, zone: number, marks: number, clues = ''): void => {
    if (model.parts.clues) model.parts.clues.readClueText(model, p, card, clues);
    else if (clues !== '')
      misread('the clues of a card', clues, 'left out, as no rule of this game gives any');
    p.zones.transfer(card, zone);
    if (cards?.marks !== undefined) p.write(cards.marks + card, marks);
  };
  for (const card of p.zones.cardsIn(instance)) put(card, 0, 0);
  const unused = idsOf(model, p, 'card').filter(
    (card) => p.zones.zoneOf(card) === 0 && marksOf(model, p, card) === 0,
  );
  const entries = text === NONE ? [] : withTheRest(model, unused, text.split(','));
  const wanted = entries.map((entry) => nameIn(entry));
  const marks = entries.map((entry) => readMarks(model, p, entry.replace(/^[^^@(]*|\(.*/g, '')));
  const packOf = (card: number): number => cards?.packs[card - 1] ?? 0;
  const pack = likeliestPack(model, unused, packOf, wanted);
  const exact = copiesDiffer(model);
  for (const [i, name] of wanted.entries()) {
    const fitting = unused.filter((id) =>
      [model.faces[id - 1], names.card[id - 1], names.card[id - 1] + FIRST_COPY].includes(name),
    );
    const card =
      fitting.find((id) => (exact ? isOwnCopy(model, id, instance) : packOf(id) === pack)) ?? fitting[0];
    if (card === undefined) {
      const known = model.idOf('card', name) !== 0 || model.faces.includes(name);
      const problem = known ? 'more often than this game has it' : 'but this game has no such card';
      throw new InputError(`The position lists the card ${quoted(name)}, ${problem}.`, 'bad-position');
    }
    unused.splice(unused.indexOf(card), 1);
    put(card, instance, marks[i] | (instance === 0 ? GONE_UNSEEN : 0), entries[i].replace(/^[^(]*/, ''));
  }
}

/** The fullest pack that has all these faces, so that zones which began with a deck each get one each again. */
function likeliestPack(
  model: Model,
  unused: readonly number[],
  packOf: (card: number) => number,
  wanted: readonly string[],
): number | undefined {
  return [...new Set(unused.map(packOf))]
    .map((pack) => ({
      pack,
      faces: unused.filter((id) => packOf(id) === pack).map((id) => model.faces[id - 1]),
    }))
    .filter(({ faces }) => wanted.every((face) => faces.includes(face)))
    .sort((a, b) => b.faces.length - a.faces.length)
    .at(0)?.pack;
}
