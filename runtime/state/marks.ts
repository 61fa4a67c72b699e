/** How a state stores who knows which card. */
import { FACE_UP, GONE_UNSEEN, registerSlot } from '../descriptor/index.js';
import type { CardMarks, State } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { countingFrom, frozenCopy, frozenRecord, isRecord, isWhole } from './json.js';
import { Memo } from '../api/memo.js';
import type { Model } from '../api/model.js';

function marksData(marks: number): CardMarks {
  const knownTo = countingFrom(0, Math.log2(FACE_UP)).filter((seat) => (marks >>> seat) & 1);
  return frozenCopy({
    ...((marks & FACE_UP) !== 0 && { faceUp: true }),
    ...((marks & GONE_UNSEEN) !== 0 && { goneUnseen: true }),
    ...(knownTo.length > 0 && { knownTo }),
  });
}

/** Writes the position's marks, if the game has any. States share them for as long as they do not change. */
export function marksWriter({ p, descriptor }: Model): (() => State['marks']) | undefined {
  const slot = descriptor.cards?.marks;
  if (slot === undefined) return undefined;
  const cards = descriptor.names.card;
  const now = p.s.subarray(slot + 1, slot + 1 + cards.length);
  const written = new Int32Array(cards.length);
  let writtenSeats = 0;
  const shared = new Memo(([marks]) => marksData(marks));
  let record: State['marks'] = Object.freeze({});
  return () => {
    const seats = (1 << p.s[registerSlot(descriptor, 'seat_count')]) - 1;
    let same = 0;
    while (same < now.length && now[same] === written[same]) same++;
    if (same === now.length && seats === writtenSeats) return record;
    written.set(now);
    writtenSeats = seats;
    const marked = countingFrom(0, cards.length).filter((i) => now[i] !== 0);
    const masks = marked.map((i) => now[i] & (seats | FACE_UP | GONE_UNSEEN));
    const names = marked.map((i) => cards[i]);
    return (record = frozenRecord(names, (i) => shared.get(masks, i, i + 1)));
  };
}

/** Call it once the zones are filled. */
export function loadMarks(model: Model, p: MutablePosition, stored: unknown = {}): void {
  const slot = model.descriptor.cards?.marks;
  const refuse = (what: unknown): never => {
    throw new InputError(
      `The state's marks have ${quoted(what)}, which no card of this game can have.`,
      'bad-state',
    );
  };
  if (!isRecord(stored)) return refuse(stored);
  for (const [name, marks] of Object.entries(stored)) {
    const card = model.idOf('card', name);
    if (slot === undefined || card === 0 || !isRecord(marks)) return refuse(name);
    const { faceUp, goneUnseen, knownTo = [] } = marks;
    const isSeat = (seat: unknown): seat is number => isWhole(seat, 0, model.seatCount(p) - 1);
    if (!Array.isArray(knownTo) || !knownTo.every(isSeat)) return refuse(knownTo);
    if (goneUnseen === true && p.zones.zoneOf(card) !== 0) return refuse({ [name]: marks });
    const flags = (faceUp === true ? FACE_UP : 0) | (goneUnseen === true ? GONE_UNSEEN : 0);
    p.s[slot + card] = knownTo.reduce((all, seat) => all | (1 << seat), flags);
  }
}
