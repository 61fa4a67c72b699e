/** One game played under two versions of its rules at once. */
import {
  GameError,
  isRecord,
  own,
  SPECTATOR,
  type Data,
  type Game,
  type Seat,
  type State,
} from '../../runtime/index.js';
import { fingerprintOf, type Setup } from '../../match/index.js';

export type Both<T> = readonly [before: T, after: T];

export interface Move {
  readonly seat: Seat;
  readonly action: string;
}

export interface Difference {
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

export interface Pair {
  readonly setup: Setup;
  readonly previous?: Pair;
  /** The round that led here. */
  readonly round: readonly Move[];
  readonly length: number;
  /** Missing where the rules have failed. */
  readonly states?: Both<State>;
  readonly differences: readonly Difference[];
  /** By seat, the text of each action that both versions offer. */
  readonly turns: readonly (readonly string[])[];
  readonly free: readonly Move[];
}

const LONGEST_LIST = 8;

function both<T, U>([before, after]: Both<T>, change: (item: T, side: number) => U): Both<U> {
  return [change(before, 0), change(after, 1)];
}

function shortList(items: readonly string[]): string {
  const rest = items.length - LONGEST_LIST;
  return items.slice(0, LONGEST_LIST).join('; ') + (rest > 0 ? `; and ${rest} more` : '');
}

function differing(what: string, [before, after]: Both<string>): Difference[] {
  return before === after ? [] : [{ what, before, after }];
}

/** Of a value kept per cell or per kind, only the entries that differ. */
function dataTexts([a, b]: Both<Data>): Both<string> {
  if (!isRecord(a) || !isRecord(b)) return both([a, b], (data) => JSON.stringify(data));
  const text = (data: object, key: string): string =>
    JSON.stringify(own(data as Record<string, Data>, key) ?? null);
  const keys = Object.keys({ ...a, ...b }).filter((key) => text(a, key) !== text(b, key));
  return both<object, string>([a, b], (data) => shortList(keys.map((key) => `${key} ${text(data, key)}`)));
}

function partOf(state: State, part: string): Data {
  const [section] = part.split('.');
  const name = part.slice(section.length + 1);
  if (section === 'state') return state.variables[name];
  if (section === 'face_up')
    return Object.keys(state.marks ?? {}).filter((card) => state.marks?.[card].faceUp);
  if (section === 'zones') return state.zones[name];
  const pieces = Object.entries(state.board).flatMap(([cell, piece]) => (piece ? [{ cell, piece }] : []));
  return Object.fromEntries(
    pieces.map(({ cell, piece: { kind, owner, ...fields } }) => {
      const whole = owner === null ? kind : `${state.names[owner]}'s ${kind}`;
      return [cell, section === 'board' ? whole : (fields[name] ?? null)];
    }),
  );
}

function resultOf(game: Game, state: State): string {
  const { outcome, names } = game.view(state, SPECTATOR);
  if (!outcome) return 'the game goes on';
  const winners = outcome.winners.map((seat) => names[seat]).join(' and ');
  const result = winners ? `a win for ${winners}` : outcome.everyoneLost ? 'a loss for everyone' : 'a draw';
  return `${result} by ${outcome.ending}, scores ${outcome.scores.join(', ')}`;
}

/** As the gate compares: a part that only one version has is no difference. */
function positionDifferences(games: Both<Game>, states: Both<State>): Difference[] {
  const [before, after] = both(games, (game, side) => fingerprintOf(game, states[side]));
  return Object.keys(before)
    .filter((part) => part !== 'turn' && Object.hasOwn(after, part) && before[part] !== after[part])
    .flatMap((part) =>
      part === 'result'
        ? differing(
            'the result',
            both(games, (game, side) => resultOf(game, states[side])),
          )
        : differing(
            part === 'board' ? 'the board' : part,
            dataTexts(both(states, (state) => partOf(state, part))),
          ),
    );
}

function offers(games: Both<Game>, states: Both<State>): Pick<Pair, 'turns' | 'free' | 'differences'> {
  const free: Move[] = [];
  const differences: Difference[] = [];
  const turns = states[0].names.map((name, seat) => {
    const actions = both(games, (game, side) => game.actions(states[side], { playerId: seat }));
    const texts = both(
      actions,
      (list, side) => new Set(list.map((action) => games[side].formatAction(action))),
    );
    const [lost, gained] = both(texts, (set, side) => [...set].filter((text) => !texts[1 - side].has(text)));
    if (lost.length + gained.length > 0) {
      const [before, after] = both([lost, gained], (only) =>
        only.length > 0 ? `also ${shortList(only)}` : 'no others',
      );
      differences.push({ what: `the actions of ${name}`, before, after });
    }
    const frees = actions[0].filter((action) => action.free).map((action) => games[0].formatAction(action));
    free.push(...frees.map((action) => ({ seat, action })));
    return [...texts[0]].filter((text) => !frees.includes(text));
  });
  return { turns, free, differences };
}

type Origin = Pick<Pair, 'setup' | 'previous' | 'round' | 'length'>;

function pairOf(games: Both<Game>, origin: Origin, stateOf: (game: Game, side: number) => State): Pair {
  const results = both(games, (game, side): State | GameError => {
    try {
      const state = stateOf(game, side);
      state.names.forEach((_, seat) => game.actions(state, { playerId: seat }));
      return state;
    } catch (error) {
      if (error instanceof GameError) return error;
      throw error;
    }
  });
  const [before, after] = results;
  if (before instanceof GameError || after instanceof GameError) {
    const texts = both(results, (result) => (result instanceof GameError ? result.message : 'it is played'));
    const bothFail = before instanceof GameError && after instanceof GameError;
    return { ...origin, turns: [], free: [], differences: bothFail ? [] : differing('what happens', texts) };
  }
  const states = [before, after] as const;
  const differences = positionDifferences(games, states);
  return {
    ...origin,
    states,
    ...(differences.length > 0 ? { turns: [], free: [], differences } : offers(games, states)),
  };
}

export function startPair(games: Both<Game>, setup: Setup & { readonly seats: readonly string[] }): Pair {
  const { seats, seed, rules, options } = setup;
  return pairOf(games, { setup, round: [], length: 0 }, (game) => game.create(seats, seed, rules, options));
}

export function playPair(games: Both<Game>, previous: Pair, round: readonly Move[]): Pair {
  const { setup, states, length } = previous;
  if (!states) return previous;
  return pairOf(games, { setup, previous, round, length: length + 1 }, (game, side) => {
    const inputs = round.map(
      ({ seat, action }) => [seat, game.parseAction(states[side], seat, action)] as const,
    );
    return game.resolve(states[side], Object.fromEntries(inputs));
  });
}

/** From the start to this one. */
export function lineageOf(pair: Pair): Pair[] {
  const pairs = [];
  for (let at: Pair | undefined = pair; at; at = at.previous) pairs.push(at);
  return pairs.reverse();
}
