/** The shape of the lab's report. Every interval is at 95%. */
import type { State } from '../../runtime/index.js';
import type { Experiments, Fairness } from './experiments/results.js';
import type { Counts, Training } from './record.js';
import type { LabSettings } from './settings.js';
import type { Interval, Mean, Rate } from './statistics.js';
import type { Strategy } from './strategies.js';

export interface SeatReport {
  readonly name: string;
  readonly wins: number;
  /** Of all finished games. */
  readonly winRate: number;
  readonly winInterval: Interval;
  /** Null if the spec has no `score`. */
  readonly score: Mean | null;
}

export interface Usage {
  readonly name: string;
  readonly uses: number;
  /** The games in which it was used at all. */
  readonly games: Rate;
}

/** How often the bots chose a kind of action when another was on offer too, and how often random play would. */
export interface Habit {
  readonly name: string;
  readonly taken: Mean;
  readonly byChance: number;
}

/** How many seconds people took over a move. */
export interface Thinking {
  readonly moves: number;
  readonly median: number | null;
  /** The mean of each seat, or null if no person's move there was timed. */
  readonly seats: readonly (Mean | null)[];
}

export interface Findings {
  readonly id: string;
  readonly name: string;
  readonly settings: LabSettings;
  readonly options: State['options'];
  /** The table is one seat or one team, so there is no question of fairness. */
  readonly isOneSide: boolean;
  /** What `fairness` is judged on. */
  readonly payoff: 'outcome' | 'score';
  /** The experiments give scores, and not shares of the wins. */
  readonly isScored: boolean;
  /** Null if the bots played untrained. */
  readonly training: Training | null;
  /** False if the run was interrupted or is one shard. */
  readonly complete: boolean;
  readonly games: number;
  readonly finished: number;
  /** Games that met the move limit. They are in none of the figures on results. */
  readonly cutOff: number;
  /** Games that are move for move the same as an earlier one. */
  readonly repeated: number;
  /** The games that the intervals rest on. */
  readonly effectiveGames: number;
  readonly seats: readonly SeatReport[];
  readonly drawRate: number;
  readonly drawInterval: Interval;
  readonly everyoneLost: Rate;
  /** It rests on `experiments.seats`. `favoured` and `disfavoured` list the seats that do better, or worse, than their share. */
  readonly fairness: Fairness | null;
  /** Each is absent if it was not run. */
  readonly experiments: Experiments;
  /** The win rate of the seat that acts first, less the mean of the others'. */
  readonly firstPlayerAdvantage: Mean | null;
  /** Each bot's wins, over the seats that it took. */
  readonly bots: readonly { readonly name: string; readonly wins: Rate }[];
  readonly length: Mean & { readonly least: number; readonly median: number; readonly most: number };
  /** Actions on offer at a decision, and the share of decisions with only one. Both are means over games. */
  readonly branching: Mean;
  readonly forcedShare: Mean;
  /** Null if no seat ever led half way through a game. A comeback is a win over the seat that led half way. */
  readonly leadChanges: Mean | null;
  readonly comebacks: Rate | null;
  readonly endings: readonly { readonly name: string; readonly games: Rate }[];
  readonly actions: readonly Usage[];
  readonly pieces: readonly Usage[];
  readonly habits: readonly Habit[];
  readonly strategies: readonly Strategy[];
  /** `edge` is the strong bot's win rate less the weak one's. */
  readonly skill: { readonly strong: Rate; readonly weak: Rate; readonly edge: Interval } | null;
  readonly cells: Counts;
  /** Only a report on ledgers has it. There `cutOff` counts the games that the rules did not end. */
  readonly thinking?: Thinking;
}

export interface Verdict {
  readonly text: string;
  /** The ledger of a game that shows it. */
  readonly example?: string;
}

export interface BalanceReport extends Findings {
  /** What the evidence supports, in plain words. */
  readonly verdicts: readonly string[];
}
