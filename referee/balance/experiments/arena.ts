/** Plays the games of an experiment. Each depends only on the settings and on what is asked for. */
import { createBot, type Bot } from '../../../bots/index.js';
import {
  hashText,
  internalsOf,
  type Action,
  type Game,
  type Outcome,
  type Seat,
  type State,
} from '../../../runtime/index.js';
import { actorsOf } from '../actors.js';
import type { Sample } from '../record.js';
import type { LabSettings } from '../settings.js';
import { sum } from '../statistics.js';

/** Unwinds an experiment that the user has interrupted. */
export class Stopped extends Error {}

export interface Decision {
  readonly state: State;
  readonly seat: Seat;
  readonly offers: readonly Action[];
  /** Whether this round has the game's first real choice. */
  readonly isOpening: boolean;
  readonly bot: string;
  readonly seed: string;
}

export interface Trial {
  /** Null if the game was cut off. */
  readonly outcome: Outcome | null;
  /** Equal for games with the same actions. */
  readonly key: string;
  readonly rounds: number;
  readonly hasRandomOpening: boolean;
  /** The first seat to act alone, if any did. */
  readonly starter: Seat | null;
  /** By seat. A run of actions by one seat is one turn. */
  readonly turns: readonly number[];
}

/** Every verdict from play must hold at both. */
export const STRENGTHS = ['level-1', 'level-2'] as const;

const FIRST_LOOK = 16;
/** A mean score can rest on rare large results, which a few games would miss. */
const FIRST_LOOK_AT_SCORES = 64;
/** A series of short games may be this many times as long as the run, as far as `ROUNDS_PER_GAME` for each allows. */
const MOST_EXTRA = 10;
const ROUNDS_PER_GAME = 150;
const MOST_RANDOM_CHOICES = 3;

export class Arena {
  /** Whether the seats take turns, see everything, and leave nothing to chance once play has begun. */
  readonly isCertain: boolean;
  private readonly bots = new Map<string, Bot>();

  constructor(
    readonly game: Game,
    readonly settings: LabSettings,
    readonly seats: readonly string[],
    readonly facts: Sample['game'],
    private readonly isStopped: () => boolean,
  ) {
    const { hasSecrets, hasSimultaneousPlay } = game.meta;
    this.isCertain = !hasSecrets && !hasSimultaneousPlay && !internalsOf(game).descriptor.drawsInPlay;
  }

  readonly checkStop = (): void => {
    if (this.isStopped()) throw new Stopped();
  };

  /** The sample sizes at which a series asks whether it has its answer. Each of its items takes `cost` games. */
  looks(cost = 1): number[] {
    const { seats, settings } = this;
    const random = seats.map(() => 'random');
    const rounds = sum([0, 1, 2, 3].map((index) => this.play('length', index, random).rounds)) / 4;
    const extra = Math.min(MOST_EXTRA, ROUNDS_PER_GAME / (rounds * seats.length)) / cost;
    const most = Math.floor(settings.games * Math.max(1, extra));
    const looks = [];
    const first = this.facts.payoff === 'score' && !this.isCertain ? FIRST_LOOK_AT_SCORES : FIRST_LOOK;
    for (let size = first; 1.5 * size < most; size *= 2) looks.push(size);
    return most < first ? [] : [...looks, most];
  }

  readonly choose = ({ state, seat, bot, seed }: Decision): Action => {
    if (!this.bots.has(bot)) this.bots.set(bot, createBot(this.game, bot));
    return this.bots.get(bot)!.choose(state, seat, seed);
  };

  /** Where no chance varies play, every other game begins with a few random choices by each seat. */
  play(series: string, index: number, bots: readonly string[], choose = this.choose): Trial {
    const { game, settings, seats } = this;
    const seed = `${settings.seed} ${series} ${index}`;
    const hasRandomOpening = index % 2 === 1 && (this.isCertain || !this.facts.hasChance);
    const randomLeft = seats.map(() => (hasRandomOpening ? 1 + ((index >> 1) % MOST_RANDOM_CHOICES) : 0));
    const turns = seats.map(() => 0);
    let state = game.create(seats, seed, undefined, settings.options);
    let moves = game.formatPosition(state);
    let starter: Seat | null = null;
    let last: Seat | undefined;
    let openingRound: number | undefined;
    while (state.ending === null && state.round < settings.maxMoves) {
      this.checkStop();
      const inputs: Record<Seat, Action> = {};
      const actors = actorsOf(game, state, seed);
      if (actors.length === 1) starter ??= actors[0];
      for (const seat of actors) {
        const offers = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
        const isOpening = offers.length > 1 && (openingRound ??= state.round) === state.round;
        const decision = {
          state,
          seat,
          offers,
          isOpening,
          bot: bots[seat],
          seed: `${seed} ${seat} ${state.round}`,
        };
        if (offers.length === 1) [inputs[seat]] = offers;
        else
          inputs[seat] =
            randomLeft[seat]-- > 0 ? this.choose({ ...decision, bot: 'random' }) : choose(decision);
        moves += `;${game.formatAction(inputs[seat])}`;
        if (seat !== last) turns[(last = seat)]++;
      }
      state = game.resolve(state, inputs);
    }
    return {
      outcome: game.outcome(state),
      key: hashText(moves).join(),
      rounds: state.round,
      hasRandomOpening,
      starter,
      turns,
    };
  }

  /** Without chance, a game that is played again is the bots making the same choices, and adds nothing. */
  independent<T extends { readonly key: string }>(trials: readonly T[]): readonly T[] {
    const isLeftToLuck = this.facts.hasChance && !this.isCertain;
    return isLeftToLuck ? trials : [...new Map(trials.map((it) => [it.key, it])).values()];
  }

  /** What a seat got of what it plays for, less the table's mean if it has rivals. A game that was cut off is level. */
  edgeOf({ outcome }: Trial, seat: Seat): number {
    if (!outcome) return 0;
    const { payoff, bestScore, isOneSide } = this.facts;
    const sign = bestScore === 'lowest' ? -1 : 1;
    const gains = this.seats.map((_, each) =>
      payoff === 'score' ? sign * outcome.scores[each] : Number(outcome.winners.includes(each)),
    );
    return gains[seat] - (isOneSide ? 0 : sum(gains) / gains.length);
  }

  /** The share of the wins that an edge of 0 stands for, which is larger where a team wins together. */
  evenShare(trials: readonly Trial[]): number {
    if (this.facts.payoff === 'score' || this.facts.isOneSide) return 0;
    const winners = trials.map(({ outcome }) => outcome?.winners.length ?? 0).filter((count) => count > 0);
    return (winners.length === 0 ? 1 : sum(winners) / winners.length) / this.seats.length;
  }

  /**
   * The edge that counts as 100 points: a whole win between two seats, less at a larger table, and for a score two
   * standard deviations, as a win is of an even chance.
   */
  unitOf(trials: readonly Trial[]): number {
    if (this.facts.payoff === 'outcome')
      return this.facts.isOneSide ? 1 : Math.min(1, 2 * this.evenShare(trials));
    const edges = trials.flatMap((trial) => this.seats.map((_, seat) => this.edgeOf(trial, seat)));
    const mean = sum(edges) / edges.length;
    return 2 * Math.sqrt(sum(edges.map((edge) => (edge - mean) ** 2)) / edges.length);
  }
}
