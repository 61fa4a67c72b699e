import type { ArgumentInfo } from '../descriptor/index.js';
import { SPECTATOR, type Data, type Event, type StoredEvent, type Viewer } from '../contract.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Actions } from './actions.js';
import { frozenCopy, HIDDEN, isRecord } from '../state/json.js';
import { Memo } from './memo.js';
import type { Model } from './model.js';

export const PUBLIC = -1;
/** In `fieldsSeenBy`, marks an argument of an `action` event. */
const ARGUMENT = 'args.';

export const NO_EVENTS: readonly StoredEvent[] = Object.freeze([]);

/** Turns the numbers that the rules record into events. They come in pairs of a value and its audience. */
export class EventDecoder {
  private readonly memo = new Memo((pairs) => frozenCopy(this.decode(pairs)));
  /** On a board that grows, the one under which the events were read. */
  private numbering: unknown;

  constructor(
    private readonly model: Model,
    private readonly actions: Actions,
  ) {}

  /** The events of a log, and an `end` event if the game is over. */
  read(p: MutablePosition, log: number[]): readonly StoredEvent[] {
    const { model } = this;
    if (this.numbering !== (this.numbering = p.growth?.numbering)) this.memo.forget();
    const everyone = -1 >>> (32 - model.seatCount(p));
    for (let at = 1; at < log.length; at += 2) {
      log[at] = (~log[at] & everyone) === 0 ? PUBLIC : log[at] & everyone;
    }
    const events: StoredEvent[] = [];
    for (let at = 0, end; at < log.length; at = end) {
      end = this.endOfEntry(log, at);
      if (log[at] >= 0) events.push(this.memo.get(log, at, end));
    }
    if (p.s[model.slots.ending] !== 0) events.push(frozenCopy({ event: this.endEvent(p) }));
    return Object.freeze(events);
  }

  /** Where the log's next entry starts. A negative entry is a sum of `CARD_NOTES`, and no event. */
  endOfEntry(log: readonly number[], at: number): number {
    if (log[at] < 0) return at + 2;
    const { type, fields } = this.model.descriptor.events[log[at]];
    if (type !== 'action') return at + 2 + 2 * fields.length;
    const args = this.recordedArguments(log[at + 4]);
    let end = at + 6 + 2 * args.length;
    for (const { ranked } of args) if (ranked) end += 2 + 2 * Math.max(0, log[end]);
    return end;
  }

  private endEvent(p: MutablePosition): Event {
    const { model } = this;
    const { names, endings } = model.descriptor;
    const index = p.s[model.slots.ending] - 1;
    const { reason } = endings[index];
    return { type: 'end', ending: names.ending[index], reason, winners: model.winners(p) };
  }

  private decode([index, audience, ...pairs]: readonly number[]): StoredEvent {
    const { model } = this;
    const { type, fields } = model.descriptor.events[index];
    if (type === 'action') return this.decodeAction(audience, pairs);
    const values = fields.map((field, i) => [field.name, model.show(field.type, pairs[2 * i])]);
    const event = Object.fromEntries([['type', type], ...values]) as Event;
    return stored(
      event,
      audience,
      fields.map(({ name }, i) => [name, pairs[2 * i + 1]]),
    );
  }

  private recordedArguments(move: number): ArgumentInfo[] {
    return this.actions.infoOf(move).args.filter(({ tellsApart }) => !tellsApart);
  }

  private decodeAction(audience: number, [seat, , move, moveAudience, ...pairs]: number[]): StoredEvent {
    const spelt = this.actions.infoOf(move).ranked && pairs.slice(2 * this.recordedArguments(move).length);
    const { name, args } = this.actions.actionOf(seat, move, spelt);
    const audiences: [string, number][] = [
      ['name', moveAudience],
      ['args', moveAudience],
    ];
    this.recordedArguments(move).forEach((arg, i) => {
      // That an argument is absent may be a secret too, unless there is nobody who would know it.
      const seenBy = pairs[2 * i + 1];
      if (Object.hasOwn(args, arg.name) || seenBy !== 0) audiences.push([ARGUMENT + arg.name, seenBy]);
    });
    return stored({ type: 'action', seat: seat - 1, name, args: args as Data }, audience, audiences);
  }
}

export function stored(event: Event, seenBy: number, audiences: readonly [string, number][]): StoredEvent {
  const secrets = audiences.filter(([, audience]) => audience !== PUBLIC);
  return {
    event,
    ...(seenBy !== PUBLIC && { seenBy }),
    ...(secrets.length > 0 && { fieldsSeenBy: Object.fromEntries(secrets) }),
  };
}

/** The events that a viewer saw, with every part that the viewer did not see replaced. */
export function eventsSeenBy(events: readonly StoredEvent[], viewer: Viewer): StoredEvent[] {
  const sees = (audience: number): boolean => viewer !== SPECTATOR && ((audience >>> viewer) & 1) === 1;
  return events
    .filter(({ seenBy }) => seenBy === undefined || sees(seenBy))
    .map((entry) => {
      const unseen = Object.entries(entry.fieldsSeenBy ?? {}).filter(([, audience]) => !sees(audience));
      if (unseen.length === 0 && Object.isFrozen(entry)) return entry;
      const event = unseen.reduce((shown, [field]) => hide(shown, field), entry.event);
      const { seenBy, fieldsSeenBy } = entry;
      return frozenCopy(stored(event, seenBy ?? PUBLIC, Object.entries(fieldsSeenBy ?? {})));
    });
}

function hide(event: Event, field: string): Event {
  if (event.type !== 'action' || !field.startsWith(ARGUMENT)) return { ...event, [field]: HIDDEN };
  const { args, name } = event;
  if (typeof name !== 'string' || !isRecord(args)) return event;
  return { ...event, args: { ...args, [field.slice(ARGUMENT.length)]: HIDDEN } as Data };
}
