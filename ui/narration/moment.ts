/** What a line can read. All of it comes from the viewer's own events and view, so it holds no secret. */
import {
  isRecord,
  own,
  type Data,
  type Event,
  type GameDescriptor,
  type Value,
  type View,
} from '../../runtime/index.js';
import { TIMES, type Condition, type Reading, type Source, type Titles } from './voice.js';

type Facts = { readonly [name: string]: Data | undefined };

/** One seat's action, and the events that followed it. */
export interface Deed {
  readonly action?: Event;
  readonly events: Event[];
}

export interface Stage {
  /** The table words its lines without one. */
  readonly descriptor?: GameDescriptor;
  readonly view: Pick<View, 'names' | 'board' | 'variables' | 'outcome' | 'teams'> & Partial<View>;
  /** The spec's names for the seats. */
  readonly sides: readonly string[];
  readonly titles?: Titles;
}

/** One thing to tell. */
export interface Moment extends Stage {
  readonly event: Event;
  readonly deed: Deed;
}

/** A moment of the chronicle, which knows the game. */
export interface GameMoment extends Moment {
  readonly descriptor: GameDescriptor;
}

export function isHidden(data: Data | undefined): boolean {
  return isRecord(data) && data.hidden === true;
}

export function argumentsOf(action: Event | undefined): Facts {
  return isRecord(action?.args) && !isHidden(action.args) ? (action.args as Facts) : {};
}

/** The next seat's opening roll follows an action too, and is no part of it. */
function eventsBeside({ event, deed }: Moment, type: string): Event[] {
  const seat = event.seat ?? deed.action?.seat;
  return deed.events.filter((other) => other.type === type && other.seat === seat);
}

function actingPiece(moment: Moment): Data | undefined {
  const { deed, view } = moment;
  const { from } = argumentsOf(deed.action);
  const moves = eventsBeside(moment, 'move');
  const shown = moves.find((move) => move.from === from) ?? moves.at(0) ?? eventsBeside(moment, 'put').at(0);
  const piece = typeof from === 'string' ? own(view.board, from) : undefined;
  return shown?.piece ?? (piece && 'kind' in piece ? piece.kind : undefined);
}

function endingFact({ view }: Moment, name: string): Data | undefined {
  if (!view.outcome) return undefined;
  const { winners, everyoneLost, ranking, scores } = view.outcome;
  if (name === 'winner' || name === 'winners') return winners;
  if (name === 'draw') return winners.length === 0 && !everyoneLost;
  if (name === 'scores') {
    // Partners who share a score have it told once.
    const isEcho = (seat: number): boolean =>
      view.teams?.some((team) => team.indexOf(seat) > 0 && scores[team[0]] === scores[seat]) ?? false;
    return ranking
      .flat()
      .flatMap((seat) => (isEcho(seat) ? [] : [scores[seat]]))
      .join(' to ');
  }
  if (name !== 'loser' && name !== 'losers') return undefined;
  if (everyoneLost) return ranking.flat();
  return winners.length === 0 ? [] : ranking.slice(1).flat();
}

function fact(moment: Moment, name: string): Data | undefined {
  const { event, deed, view } = moment;
  const given = own(event.type === 'action' ? argumentsOf(event) : event, name);
  if (given !== undefined) return given;
  const concluded = event.type === 'end' ? endingFact(moment, name) : undefined;
  if (concluded !== undefined) return concluded;
  const seat = event.seat ?? deed.action?.seat;
  if (name === 'seat') return seat;
  const argument = seat === deed.action?.seat ? own(argumentsOf(deed.action), name) : undefined;
  if (argument !== undefined) return argument;
  if (name === 'rival') return typeof seat === 'number' ? 1 - seat : undefined;
  if (name === 'seats') return [...view.names.keys()];
  if (name === 'piece') return actingPiece(moment);
  return name === TIMES ? 1 : undefined;
}

function entryAt(data: Data | undefined, keys: readonly Data[]): Data | undefined {
  if (keys.length !== 1 || data === undefined) return undefined;
  if (isHidden(data)) return data;
  const [key] = keys;
  if (typeof key === 'object') return isHidden(key) ? key : undefined;
  return typeof data === 'object' && data !== null ? own(data as Facts, String(key)) : undefined;
}

function dataOf(moment: Moment, source: Source): Data | undefined {
  switch (source.of) {
    case 'fact':
      return fact(moment, source.name);
    case 'option':
      return own(moment.view.options ?? {}, source.name);
    case 'variable':
      return source.keys.reduce(
        (data, key) => entryAt(data, listOf(dataOf(moment, key))),
        own(moment.view.variables, source.name),
      );
    case 'event': {
      const { field } = source;
      const events = eventsBeside(moment, source.name);
      return field === undefined ? events.length : events.map((event) => event[field] ?? null);
    }
  }
}

function listOf(data: Data | undefined): Data[] {
  return ((Array.isArray(data) ? data : [data]) as Data[]).filter((x) => x !== undefined && x !== null);
}

/** The values that a reading finds, none if they are absent, or `hidden` if the viewer may not know them. */
export function read(moment: Moment, { source, attribute }: Reading): Value[] | 'hidden' {
  const found = listOf(dataOf(moment, source));
  if (found.some(isHidden)) return 'hidden';
  return (attribute ? listOf(found.map((card) => own(attribute, card as string) ?? null)) : found) as Value[];
}

/** A zone's name without its seat or cell. */
export function zoneName(zone: string): string {
  return zone.split('[')[0];
}

/** The zone, and the index from 0, of a card that an action names by its place. */
export function placeIn(value: unknown): { readonly zone: string; readonly index: number } | undefined {
  const [, zone, place] = /^(.+):(\d+)$/.exec(String(value)) ?? [];
  return zone === undefined ? undefined : { zone, index: Number(place) - 1 };
}

export function holds(moment: Moment, condition: Condition): boolean {
  const values = read(moment, condition);
  if (values === 'hidden') return condition.test === 'hidden';
  if (condition.test !== 'is') {
    return condition.test === 'holds' && values.some((value) => condition.type === 'seat' || Boolean(value));
  }
  if (condition.value === null) return values.length === 0;
  return values.some(
    (value) => (condition.type === 'zone' ? zoneName(String(value)) : value) === condition.value,
  );
}
