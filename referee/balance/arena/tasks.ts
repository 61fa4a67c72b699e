/** The work that experiments hand out, and what comes back. It passes between threads. */
import type { Outcome, Seat } from '../../../runtime/index.js';
import type { Candidate, Proof } from '../experiments/results.js';
import type { Played } from '../play.js';

/** One game of an experiment. It depends only on the settings, the model and this. */
export interface Match {
  readonly kind: 'match';
  /** With `index`, it makes the seed. */
  readonly series: string;
  readonly index: number;
  /** By seat. */
  readonly bots: readonly string[];
  /** Which of the values under trial it is played with. */
  readonly variant?: number;
  /** Who makes a few of each seat's first choices, so that games without luck differ. */
  readonly opener?: 'level-1' | 'random';
  /** One seat takes a candidate at every chance, is denied it, or is only watched. */
  readonly rule?: { readonly seat: Seat; readonly candidate: Candidate; readonly mode: Mode };
  /** By family: the share of the choices in it that are made by lot. With this, all choices and deals are tallied. */
  readonly lots?: ReadonlyMap<string, number>;
  /** After so many rounds some pieces are taken off, of about equal worth on each side by these values. */
  readonly odds?: { readonly after: number; readonly values: ReadonlyMap<string, number> };
  readonly countsLuck?: boolean;
  readonly keepsLedger?: boolean;
}

export const MODES = ['free', 'forced', 'denied'] as const;
export type Mode = (typeof MODES)[number];

/** What one game showed of a card, a kind or an option. */
export interface Tally {
  readonly family: string;
  readonly name: string;
  /** The free choices at which it was on offer, and was taken. */
  offered: number;
  taken: number;
  /** The share of those that random play would take, summed. */
  byChance: number;
  /** How often the same seat could still choose another kind of action after taking it. */
  costless: number;
  /** By another card: how often it was on offer while that one lay with the cards on offer, in reach or not. */
  readonly offeredBeside: Map<string, number>;
  /** By another of its family: how often it was taken while that one was on offer too. */
  readonly takenOver: Map<string, number>;
  /** How often a lot or a deal gave it. */
  drawn: number;
  /** By seat: how often it was given, less how often that was to be expected. */
  readonly luck: number[];
  /** The seats that had it on offer. */
  readonly seats: Set<Seat>;
}

export interface Trial {
  readonly match: Match;
  /** Null if the game was cut off. */
  readonly outcome: Pick<Outcome, 'winners' | 'scores'> | null;
  /** Equal for games whose first halves are the same. */
  readonly key: string;
  readonly rounds: number;
  /** Knuth's estimate of the tree's leaves, if play was random. */
  readonly leaves: number;
  /** The first seat to act alone, if any did. */
  readonly starter: Seat | null;
  /** By seat. A run of actions by one seat is one turn. */
  readonly turns: readonly number[];
  /** Under a `rule`: its seat's chances to choose the candidate, those that it took, and whether any seat had one. */
  readonly habit: { chances: number; taken: number; wasOffered: boolean };
  readonly tallies: readonly Tally[];
  /** By family: the choices in it. */
  readonly choices: ReadonlyMap<string, number>;
  /** With `lots`: the kinds of the seats’ pieces that were captured. */
  readonly kinds: ReadonlySet<string>;
  /** With `odds`: by kind, how many more the first seat then has than the second. It is absent if none could be taken off. */
  readonly odds?: ReadonlyMap<string, number>;
  /** With `countsLuck`, in a game of dice: how much they did for each seat, on the model's scale. */
  readonly luck?: readonly number[];
  readonly ledger?: string;
}

export type Task = Match | { readonly kind: 'game'; readonly index: number } | { readonly kind: 'proof' };

export interface Results {
  readonly match: Trial;
  readonly game: Played;
  readonly proof: Proof | null;
}

export type Result = Results[keyof Results];

/** Work that is not done by `until`, on the lab's clock, is dropped. */
export interface Batch {
  readonly tasks: readonly Task[];
  readonly until: number;
}

/** An experiment yields batches, and is given their results in order, with a hole for each that was dropped. */
export type Study<R> = Generator<Batch, R, readonly (Result | undefined)[]>;

/** Unwinds a task that has run out of time, or that the user has interrupted. */
export class Stopped extends Error {}
