/** Chooses what to tell of a round, and in whose words. */
import {
  hashText,
  internalsOf,
  SPECTATOR,
  type Event,
  type Game,
  type GameTypes,
  type Seat,
  type State,
  type Viewer,
} from '../../runtime/index.js';
import { defaultWording, resultWording } from './defaults.js';
import { argumentsOf, holds, isHidden, type Deed, type GameMoment } from './moment.js';
import { canFill, sentences } from './sentence.js';
import { BOT_PREFIX, NO_VOICE, placeholdersOf, type Voice, type Wording } from './voice.js';

type Stage = Omit<GameMoment, 'event' | 'deed'>;

interface Telling {
  readonly moment: GameMoment;
  readonly wording: Wording;
  /** The words are the voice's, and not a default. */
  readonly isVoiced: boolean;
}

/** The events that may do no more than repeat their action, and the fields by which that shows. */
const ECHOES = new Map([
  ['move', ['from', 'to']],
  ['put', ['at']],
  ['remove', ['at']],
  ['card', ['card']],
]);

function deedsOf(events: readonly Event[]): Deed[] {
  const deeds: Deed[] = [];
  for (const event of events) {
    if (event.type === 'action') deeds.push({ action: event, events: [] });
    else if (deeds.length === 0) deeds.push({ events: [event] });
    else deeds[deeds.length - 1].events.push(event);
  }
  for (const { events: caused } of deeds) {
    // The rules clear a cell before a piece lands on it, and people tell it the other way round.
    caused.forEach((event, index) => {
      const before = caused[index - 1] as Event | undefined;
      if (event.type !== 'move' || before?.type !== 'capture' || before.at !== event.to) return;
      caused.splice(index - 1, 2, event, before);
    });
  }
  return deeds;
}

function tellingOf(voice: Voice, moment: GameMoment, prefix = ''): Telling {
  const { event, deed, view } = moment;
  const name = event.type === 'action' ? event.name : event.type === 'end' ? event.ending : undefined;
  for (const subject of typeof name === 'string' ? [`${event.type}.${name}`, event.type] : [event.type]) {
    for (const line of voice.lines) {
      if (line.subject !== prefix + subject || !line.when.every((condition) => holds(moment, condition)))
        continue;
      const fitting = line.wordings.filter((wording) => canFill(moment, wording));
      if (fitting.length === 0) continue;
      const [pick] = hashText(JSON.stringify([view.round, subject, deed.action]));
      return { moment, wording: fitting[(pick >>> 0) % fitting.length], isVoiced: true };
    }
  }
  return { moment, wording: defaultWording(moment), isVoiced: false };
}

/** Whether the events already say all that the action's default wording would. */
function saysAll(tellings: readonly Telling[], action: Event): boolean {
  // Only the action tells that a part of the board has moved.
  if (tellings.some(({ moment, isVoiced }) => moment.event.type === 'carried_along' && !isVoiced))
    return false;
  const events = tellings
    .filter(({ moment, wording }) => moment.event.seat === action.seat && wording.length > 0)
    .filter(({ moment, isVoiced }) => isVoiced || ['move', 'put', action.name].includes(moment.event.type))
    .map(({ moment }) => moment.event);
  // How a tile was turned is for the picture to show.
  const laysTile =
    events.some(({ type }) => type === 'put') &&
    tellings[0].moment.descriptor.notation.marks?.some(({ counts }) => counts);
  const given = Object.values(argumentsOf(action))
    .flat()
    .filter((value) => !laysTile || typeof value !== 'number');
  if (given.length === 0) return events.some(({ type }) => type === action.name);
  return given.every((value) => !isHidden(value) && events.some((x) => Object.values(x).includes(value)));
}

/** The events that are left to tell once the action has been told. */
function besides(action: Telling, tellings: readonly Telling[]): Telling[] {
  const { seat } = action.moment.event;
  const given = Object.values(argumentsOf(action.moment.event)).flat();
  const mentioned = placeholdersOf(action.wording).flatMap(({ source }) =>
    source.of === 'event' ? [source.name] : [],
  );
  return tellings.filter(({ moment: { event }, isVoiced }, index) => {
    if (event.seat !== seat) return true;
    // A reaction, or an action that may be reacted to, begins by showing the card that it names.
    const isOpening = tellings.slice(0, index + 1).every(({ moment }) => moment.event.type === 'reveal');
    if (isOpening && !isVoiced && given.includes(event.card) && !action.isVoiced) return false;
    const isEcho = !isVoiced && ECHOES.get(event.type)?.every((field) => given.includes(event[field]));
    return !isEcho && !mentioned.includes(event.type);
  });
}

/** Tells each run of events of one type, with one sentence for those that are alike. */
function tellAll(tellings: readonly Telling[]): string[] {
  const runs: Map<string, Telling[]>[] = [];
  let type: string | undefined;
  for (const telling of tellings.filter(({ wording }) => wording.length > 0)) {
    if (telling.moment.event.type !== type) runs.push(new Map());
    type = telling.moment.event.type;
    const run = runs[runs.length - 1];
    const key = JSON.stringify(telling.wording);
    run.set(key, [...(run.get(key) ?? []), telling]);
  }
  return runs
    .flatMap((run) => [...run.values()])
    .flatMap((alike) =>
      sentences(
        alike.map(({ moment }) => moment),
        alike[0].wording,
      ),
    );
}

function tellDeed(voice: Voice, stage: Stage, deed: Deed): string[] {
  const telling = (event: Event): Telling => tellingOf(voice, { ...stage, deed, event });
  const caused = deed.events.map(telling);
  const action = deed.action && telling(deed.action);
  const isLeftToEvents =
    !action?.wording.length || (!action.isVoiced && saysAll(caused, action.moment.event));
  const lines = tellAll(isLeftToEvents ? caused : [action, ...besides(action, caused)]);

  const ending = caused.find(({ moment }) => moment.event.type === 'end');
  if (!ending || namesResult(ending)) return lines;
  return [...lines, ...sentences([ending.moment], resultWording(ending.moment))];
}

function namesResult({ moment, wording }: Telling): boolean {
  const { outcome } = moment.view;
  const says = (words: RegExp): boolean =>
    wording.some((part) => typeof part === 'string' && words.test(part));
  const names = (fact: RegExp): boolean =>
    placeholdersOf(wording).some(({ source }) => source.of === 'fact' && fact.test(source.name));
  if (outcome?.everyoneLost) return names(/^losers?$/);
  return outcome?.winners.length === 0 ? says(/\b(drawn?|draws|tied?)\b/i) : names(/^winners?$/);
}

function stageOf<T extends GameTypes>(
  game: Game<T>,
  state: State<T>,
  viewer: Viewer,
  { titles }: Voice,
): Stage {
  const { descriptor } = internalsOf(game);
  return { descriptor, view: game.view(state, viewer), sides: descriptor.names.seat, titles };
}

/**
 * The lines that tell a viewer what the last `resolve` did, or for a new game its opening line.
 * The same arguments always give the same words.
 */
export function narrate<T extends GameTypes>(
  game: Game<T>,
  state: State<T>,
  viewer: Viewer,
  voice: Voice = NO_VOICE,
): string[] {
  const stage = stageOf(game, state, viewer, voice);
  const events = game.events(state, viewer);
  if (state.round > 0 || state.events.length > 0) {
    return deedsOf(events).flatMap((deed) => tellDeed(voice, stage, deed));
  }
  const event = { type: 'start', seat: state.turn };
  return tellAll([tellingOf(voice, { ...stage, event, deed: { events: [] } })]);
}

/**
 * What the bot in a seat says of the last `resolve`: one line at most, of its own deeds, the start or the end.
 * Everybody hears it, so it is worded from the spectator's view.
 */
export function remarksOf<T extends GameTypes>(
  game: Game<T>,
  state: State<T>,
  seat: Seat,
  voice: Voice,
): string[] {
  if (!voice.lines.some(({ subject }) => subject.startsWith(BOT_PREFIX))) return [];
  const stage = stageOf(game, state, SPECTATOR, voice);
  const events = game.events(state, SPECTATOR);
  const deeds =
    state.round > 0 || state.events.length > 0 ? deedsOf(events) : [{ events: [{ type: 'start', seat }] }];
  const said = deeds
    .flatMap((deed: Deed) =>
      [deed.action ?? [], deed.events].flat().map((event) => ({ ...stage, deed, event })),
    )
    .map((moment) => (moment.event.type === 'end' ? { ...moment, event: { ...moment.event, seat } } : moment))
    .filter(({ event, deed }) => (event.seat ?? deed.action?.seat) === seat)
    .map((moment) => tellingOf(voice, moment, BOT_PREFIX))
    .findLast(({ isVoiced, wording }) => isVoiced && wording.length > 0);
  return said ? sentences([said.moment], said.wording) : [];
}
