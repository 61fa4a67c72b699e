/** A few games that show which experiments a game needs, and what they cost. */
import { Tallies } from '../arena/tallies.js';
import type { Study, Tally, Trial } from '../arena/tasks.js';
import { sum } from '../statistics.js';
import { Series, type Lab, type Time } from './lab.js';

const GAMES = 16;

export class Survey {
  readonly rounds: number;
  readonly kinds: ReadonlySet<string>;
  private readonly tallies: readonly Tally[];

  constructor(
    lab: Lab,
    readonly trials: readonly Trial[],
    /** The time that a game of the quickest bots takes. */
    readonly pace: number,
  ) {
    this.rounds = sum(trials.map(({ rounds }) => rounds)) / Math.max(1, trials.length) || 1;
    this.kinds = new Set(trials.flatMap(({ kinds }) => [...kinds]));
    this.tallies = talliesOf(lab, trials);
  }

  get families(): string[] {
    return [...new Set(this.tallies.map(({ family }) => family))];
  }

  membersOf(family: string): Tally[] {
    return this.tallies.filter((tally) => tally.family === family);
  }

  /** In a game. */
  choicesIn(family: string): number {
    return sum(this.trials.map(({ choices }) => choices.get(family) ?? 0)) / Math.max(1, this.trials.length);
  }
}

export function talliesOf({ seats }: Lab, trials: readonly Trial[]): Tally[] {
  return trials.reduce((all, { tallies }) => all.add(tallies), new Tallies(seats.length)).all;
}

export function* survey(lab: Lab, bot: string, time: Time): Study<Survey> {
  const series = new Series(() => ({ series: 'survey', bots: lab.table(bot), lots: new Map() }));
  yield* series.play(Math.min(GAMES, lab.settings.games), time);
  return new Survey(lab, series.trials, series.pace);
}

/** Each half level takes about this many times as long as the one before. */
export const COST_OF_HALF_LEVEL = 3.5;

/** The strongest bot that can play so many games in the time. */
export function botFor(lab: Lab, { pace }: Survey, games: number, time: Time): string {
  const ladder = [lab.quickBot ?? 'level-1', 'level-1.5', 'level-2', 'level-2.5', 'level-3'];
  if (!lab.isTimed) return ladder[0];
  return ladder.findLast((_, i) => pace * COST_OF_HALF_LEVEL ** i * games <= time.left) ?? ladder[0];
}
