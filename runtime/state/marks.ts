/** How a state stores who knows which card. */
import { FACE_UP, GONE_UNSEEN } from '../descriptor.js';
import type { CardMarks, State } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { frozenCopy, isRecord, isWhole } from './json.js';
import type { Model } from '../api/model.js';

export function storedMarks(model: Model, p: MutablePosition, slot: number): State['marks'] {
  const marked: [string, CardMarks][] = [];
  model.descriptor.names.card.forEach((name, i) => {
    const marks = p.s[slot + i + 1];
    if (marks === 0) return;
    const knownTo = model.seats(p).filter((seat) => (marks >>> seat) & 1);
    marked.push([
      name,
      {
        ...((marks & FACE_UP) !== 0 && { faceUp: true }),
        ...((marks & GONE_UNSEEN) !== 0 && { goneUnseen: true }),
        ...(knownTo.length > 0 && { knownTo }),
      },
    ]);
  });
  return frozenCopy(Object.fromEntries(marked));
}

/** Call it once the zones are filled. */
export function loadMarks(model: Model, p: MutablePosition, stored: unknown = {}): void {
  const slot = model.descriptor.cards?.marks;
  const refuse = (what: unknown): never => {
    throw new InputError(`The state's marks have ${quoted(what)}, which no card of this game can have.`);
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
