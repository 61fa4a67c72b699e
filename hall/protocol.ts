/** What passes between the hall's server and its clients. All of it is plain JSON. */
import type { Action, Event, Meta, Seat, State, View } from '../runtime/index.js';
import type { Offer, Presentation } from '../ui/index.js';

export const BOTS = ['level-1', 'level-2', 'level-3', 'random'] as const;
export type BotName = (typeof BOTS)[number];

/** In characters. A picture is a `data:` URL. */
export const LONGEST = { name: 40, talk: 500, report: 4000, picture: 700_000, action: 10_000 } as const;

export type ErrorCode =
  | 'invalid'
  | 'not-found'
  | 'bad-token'
  | 'forbidden'
  | 'full'
  | 'stale'
  | 'illegal'
  | 'rate-limited'
  | 'rule-fault'
  | 'unavailable';

/** A request was refused. Only after `unavailable` may it have taken effect all the same. */
export class HallError extends Error {
  override name = 'HallError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export interface Clock {
  /** A seat's time for the whole game, or with `perMove` for each move. */
  readonly seconds: number;
  /** Seconds gained with each move. */
  readonly increment?: number;
  readonly perMove?: boolean;
  /** The seat loses, which is the default, or a bot plays it until its player takes it back. */
  readonly onTimeout?: 'lose' | 'bot';
}

export interface TableSettings {
  readonly options?: State['options'];
  readonly clock?: Clock;
  readonly galleryTalks?: boolean;
}

export interface Player {
  /** Counts from 0 in the order of joining, and stays the same for the life of the table. */
  readonly id: number;
  readonly name: string;
  /** Null until the game begins. */
  readonly seat: Seat | null;
  /** The bot that plays the seat, also when it stands in for a person. */
  readonly bot?: BotName;
  readonly isPerson: boolean;
  readonly isHost: boolean;
  readonly isPresent: boolean;
  /** The place is kept for somebody who has not come yet. */
  readonly isHeld: boolean;
  /** The seats that the player wants, the best first. */
  readonly ranking: readonly Seat[];
}

export interface Result {
  readonly winners: readonly Seat[];
  readonly reason: string;
}

export type Status = 'lobby' | 'playing' | 'finished';

/** What everybody at a table may know. */
export interface TableInfo {
  readonly code: string;
  readonly game: string;
  readonly name: string;
  readonly options: State['options'];
  readonly seatCounts: readonly number[];
  readonly status: Status;
  readonly players: readonly Player[];
  /** How many watch without a seat. */
  readonly gallery: number;
  readonly galleryTalks: boolean;
  readonly clock: Clock | null;
  readonly takeback: { readonly by: Seat; readonly waiting: readonly Seat[] } | null;
  readonly result: Result | null;
  /** The code of the rematch. */
  readonly rematch: string | null;
  readonly isHurried: boolean;
  /** The rules fail on every move that a bot has tried. */
  readonly isStalled: boolean;
}

/** One viewer's sight of a position, and of the round that led to it. */
export interface Frame {
  readonly view: View;
  readonly events: readonly Event[];
  /** The lines that the chronicle gains. */
  readonly lines: readonly string[];
}

export interface SeatFrame extends Frame {
  /** In a game without secrets everybody is sent the spectator's view, and this says whose it is. */
  readonly viewer: View['viewer'];
  /** Free actions, such as resigning, come last. */
  readonly actions: readonly Action[];
  /** The actions with their gestures and warnings, if they were asked for. */
  readonly offers?: readonly Offer[];
  /** The viewer's own input, while the round waits for others or for it to be settled. */
  readonly input: { readonly action: Action; readonly draft: boolean } | null;
}

/** Names the decision that an input answers. The round alone does not: free actions keep it, and takebacks repeat it. */
export interface Moment {
  readonly round: number;
  /** How many inputs the seat has settled. */
  readonly played: number;
  readonly takebacks: number;
}

export interface Turn extends Moment {
  /** The seats that have still to settle on an input. */
  readonly waiting: readonly Seat[];
  /** The round waits for several seats, whose inputs stay sealed until all are in. */
  readonly isSimultaneous: boolean;
  readonly canTakeBack: boolean;
  /** No person is left in the game, so it may be hurried. */
  readonly isLeftToBots: boolean;
  /** By seat, the milliseconds left when this was sent. */
  readonly clocks?: readonly number[];
}

export interface Talk {
  readonly name: string;
  /** Null in the gallery, and before the game begins. */
  readonly seat: Seat | null;
  readonly round: number;
  readonly text: string;
  /** Only these seats and the speaker hear it. */
  readonly to?: readonly Seat[];
}

/** The parts that have changed. */
export interface Update {
  readonly handle: number;
  /** The chronicle and the talk start afresh. */
  readonly reset?: true;
  readonly info?: TableInfo;
  readonly turn?: Turn;
  /** A `SeatFrame` as JSON, which the server passes on unread. */
  readonly frame?: string;
  readonly talk?: readonly Talk[];
  /** The seat has moved to another device, or its player has left. No more updates follow. */
  readonly closed?: true;
}

export interface GameListing {
  readonly id: string;
  readonly name: string;
  readonly family?: string;
}

export interface Rules {
  readonly meta: Meta;
  readonly presentation: Presentation;
}

export interface Report {
  readonly id: string;
  readonly round: number;
  readonly happened: string;
  readonly expected: string;
  readonly reply?: string;
}

export interface Credentials {
  readonly code: string;
  readonly token: string;
}

/** A line of "Your games". */
export interface Summary {
  readonly code: string;
  readonly name: string;
  readonly status: Status;
  readonly players: readonly string[];
  readonly waitingFor: readonly string[];
  readonly isYourMove: boolean;
  /** How many lines of talk the player can read. */
  readonly talk: number;
  readonly reports: readonly Report[];
  readonly result: string | null;
  readonly rematch: string | null;
}

export interface Tally {
  readonly game: string;
  readonly name: string;
  readonly finished: number;
  /** By seat. */
  readonly wins: readonly number[];
  /** Games that nobody won. */
  readonly draws: number;
  readonly meanRounds: number;
}

export interface Review {
  /** How many frames the whole game has. */
  readonly total: number;
  readonly frames: readonly Frame[];
}

type Nothing = Record<never, never>;

/** Requests that need no place at a table. */
export interface HallRequests {
  games(args: Nothing): { readonly games: readonly GameListing[]; readonly url: string | null };
  game(args: { game: string }): Meta;
  tally(args: Nothing): readonly Tally[];
  open(args: TableSettings & { game: string; name: string }): Credentials;
  join(args: { code: string; name: string }): Credentials;
  claim(args: { words: string }): Credentials;
  summary(args: Credentials): Summary;
  /** The client chooses the `handle`, by which requests and updates then name this visit. */
  attach(args: { handle: number; code: string; token?: string; name?: string; offers?: boolean }): {
    player: number | null;
  };
  detach(args: { handle: number }): void;
}

/** Requests at a table. Each also carries a `handle`. */
export interface TableRequests {
  rules(args: Nothing): Rules;
  seatBot(args: { bot?: BotName }): void;
  remove(args: { player: number }): void;
  rank(args: { seats: readonly Seat[] }): void;
  letGalleryTalk(args: { allowed: boolean }): void;
  callKeeper(args: { text: string }): void;
  begin(args: { fill?: BotName }): void;
  /** `id` is random. A request that is sent again with the same one is acknowledged again, and not played twice. */
  play(args: Moment & { id: string; action: Action | string; draft?: boolean }): void;
  warning(args: { action: Action | string }): string | null;
  resign(args: Nothing): void;
  say(args: { text: string; to?: readonly Seat[] }): void;
  giveToBot(args: { seat: Seat; bot?: BotName }): void;
  reclaim(args: Nothing): void;
  offerTakeback(args: Nothing): void;
  answerTakeback(args: { agree: boolean }): void;
  hurry(args: Nothing): void;
  review(args: { from: number }): Review;
  rematch(args: Nothing): string;
  transfer(args: Nothing): string;
  report(args: { happened: string; expected: string; picture?: string }): string;
  reports(args: Nothing): readonly Report[];
}

export type Requests = HallRequests & TableRequests;
export type ArgsOf<Name extends keyof Requests> = Parameters<Requests[Name]>[0];
export type ResultOf<Name extends keyof Requests> = ReturnType<Requests[Name]>;

export interface Reply {
  /** They come before the result. */
  readonly updates?: readonly Update[];
  readonly result?: unknown;
  readonly error?: { readonly code: ErrorCode; readonly message: string };
}
