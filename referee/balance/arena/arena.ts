/** Does the lab's tasks for one game at one table. It uses nothing of Node, so that the playground runs it too. */
import type { SearchingBot } from '../../../bots/index.js';
import { record, type Play, type Setup } from '../../../match/index.js';
import {
  generatorFromSeed,
  hashText,
  quickIndex,
  SPECTATOR,
  type Action,
  type Game,
  type Seat,
  type State,
} from '../../../runtime/index.js';
import { actorsOf } from '../actors.js';
import { factsOf, startOf } from '../facts.js';
import { Sampler } from '../play.js';
import { Players, type Cast } from '../players.js';
import type { Facts } from '../record.js';
import { seatNames, type LabSettings } from '../settings.js';
import { Deals } from './deals.js';
import { Families } from './families.js';
import { Lottery, type Decision } from './lottery.js';
import { drawOdds } from './odds.js';
import { proofOf } from './proof.js';
import { Tallies } from './tallies.js';
import { Stopped, type Match, type Result, type Task, type Trial } from './tasks.js';
import { Luck } from './luck.js';

/** A beginner makes each of a seat's first choices with a chance of one in `odds`. A random opener makes the first two to four. */
const OPENING = { choices: 6, odds: 3, random: { fewest: 2, most: 4 } };
const OTHER_STARTS = 3;

type Watch = (before: State, inputs: Record<Seat, Action>, after: State) => void;

/** A game as it is played. */
interface Course {
  state: State;
  readonly plays: Play[];
  readonly turns: number[];
  readonly choices: number[];
  starter: Seat | null;
  leaves: number;
}

export class Arena {
  readonly facts: Facts;
  readonly seats: readonly string[];
  private readonly players: Players;
  private readonly sampler: Sampler;
  private readonly families: Families;
  private otherStarts: State[] | undefined;
  private isStopped = (): boolean => false;

  constructor(
    readonly game: Game,
    readonly settings: LabSettings,
    private readonly cast: Cast = {},
    /** What the spec was compiled with, for ledgers. */
    private readonly params?: Setup['params'],
  ) {
    this.facts = factsOf(game, settings);
    this.seats = seatNames(game, settings);
    this.players = new Players(game, cast);
    this.sampler = new Sampler(game, settings, this.players);
    this.families = new Families(game);
  }

  readonly checkStop = (): void => {
    if (this.isStopped()) throw new Stopped();
  };

  /** Nothing if it was stopped. */
  perform(task: Task, isStopped: () => boolean): Result | undefined {
    this.isStopped = isStopped;
    try {
      if (task.kind === 'match') return this.play(task);
      return task.kind === 'proof' ? (proofOf(this) ?? null) : this.sampler.play(task.index, this.checkStop);
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      throw error;
    }
  }

  play(match: Match): Trial {
    const { game, settings, seats } = this;
    const seed = `${settings.seed} ${match.series} ${match.index}`;
    const tallies = new Tallies(seats.length);
    const lottery = match.lots && new Lottery(game, this.families, tallies, match.lots);
    const habit = { chances: 0, taken: 0, wasOffered: false };
    let course = this.begin(startOf(game, settings, seed));
    const first = game.formatPosition(course.state);
    const deals =
      lottery && game.meta.hasChance ? new Deals(game, tallies, course.state, this.starts()) : undefined;
    const choose = (decision: Decision): Action => {
      lottery?.offered(decision);
      if (decision.offers.length === 1) return decision.offers[0];
      const bot = this.players.searching(this.botFor(match, decision, course.choices[decision.seat]++));
      const own = this.ruled(match, decision, bot, habit);
      const drawn = lottery?.draw(decision, own);
      return drawn ? bot.choose(decision.state, decision.seat, decision.seed, drawn) : own;
    };
    if (match.odds) this.playOn(course, seed, match.odds.after, choose);
    const odds =
      match.odds && !course.state.ending ? drawOdds(game, course.state, match.odds.values, seed) : undefined;
    if (odds) course = this.begin(odds.state);
    const { model } = this.cast;
    const luck =
      match.countsLuck && model && !this.facts.isCertain && !game.meta.hasSecrets
        ? new Luck(game, model, seats.length)
        : undefined;
    const kinds = new Set<string>();
    const watch: Watch = (before, inputs, after) => {
      luck?.follow(before, inputs, after);
      deals?.follow(after, Object.values(inputs));
      for (const event of lottery ? game.events(after, SPECTATOR) : [])
        if (event.type === 'capture' && event.owner !== null) kinds.add(event.victim as string);
    };
    if (odds || !match.odds) this.playOn(course, seed, settings.maxMoves, choose, watch);

    const { state, plays, starter, turns, leaves } = course;
    const half = plays
      .slice(0, Math.ceil(plays.length / 2) + 1)
      .map(({ action }) => game.formatAction(action as Action));
    const { winners, scores } = game.outcome(state) ?? {};
    const setup = { seats, seed, options: state.options, position: odds?.position, params: this.params };
    return {
      ...{ match, starter, turns, leaves, kinds, habit },
      outcome: winners && scores ? { winners, scores } : null,
      key: hashText([odds?.position ?? first, ...half].join(';')).join(),
      rounds: state.round,
      tallies: tallies.all,
      choices: lottery?.choices ?? new Map(),
      odds: odds?.lead,
      luck: luck?.bySeat,
      ledger: match.keepsLedger ? record(game, setup, plays) : undefined,
    };
  }

  private begin(state: State): Course {
    const zeros = (): number[] => this.seats.map(() => 0);
    return { state, plays: [], turns: zeros(), choices: zeros(), starter: null, leaves: 1 };
  }

  private starts(): State[] {
    const { game, settings } = this;
    return (this.otherStarts ??= Array.from({ length: OTHER_STARTS }, (_, i) =>
      startOf(game, settings, `other ${i}`),
    ));
  }

  private playOn(
    course: Course,
    seed: string,
    rounds: number,
    choose: (decision: Decision) => Action,
    watch?: Watch,
  ): void {
    const { game } = this;
    while (course.state.ending === null && course.state.round < rounds) {
      this.checkStop();
      const { state, plays } = course;
      const inputs: Record<Seat, Action> = {};
      const actors = actorsOf(game, state, seed);
      const isFirstChoice = course.leaves === 1;
      if (actors.length === 1) course.starter ??= actors[0];
      for (const seat of actors) {
        const offers = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
        const isOpening = isFirstChoice && offers.length > 1;
        inputs[seat] = choose({ state, seat, offers, isOpening, seed: `${seed} ${seat} ${state.round}` });
        course.leaves *= offers.length;
        if (seat !== plays.at(-1)?.seat) course.turns[seat]++;
        plays.push({ seat, action: inputs[seat] });
      }
      course.state = game.resolve(state, inputs);
      watch?.(state, inputs, course.state);
    }
  }

  /** `made` counts the seat's choices so far. */
  private botFor(
    { bots, opener, series, index, rule }: Match,
    { seat, seed }: Decision,
    made: number,
  ): string {
    if (!opener || made >= OPENING.choices) return bots[seat];
    const dice = generatorFromSeed(`opening ${series} ${index}`);
    const { fewest, most } = OPENING.random;
    if (opener === 'random') return made < fewest + quickIndex(dice, most - fewest + 1) ? opener : bots[seat];
    // A seat with one narrow way to win would never show it if every seat erred in every game.
    const isSpared = this.facts.isCertain && !rule && seat !== quickIndex(dice, bots.length);
    const isOpener = !isSpared && quickIndex(generatorFromSeed(`opener ${seed}`), OPENING.odds) === 0;
    return isOpener ? opener : bots[seat];
  }

  /** A bot keeps its own choice if that is allowed, so a rule that it would have followed anyway changes nothing. */
  private ruled({ rule }: Match, decision: Decision, bot: SearchingBot, habit: Trial['habit']): Action {
    const { state, seat, offers, isOpening, seed } = decision;
    const applies = rule && (rule.candidate.kind !== 'opening' || isOpening);
    const isIt = (action: Action): boolean => this.families.fits(rule!.candidate, state, action);
    const fitting = applies ? offers.filter(isIt) : [];
    habit.wasOffered ||= fitting.length > 0;
    if (seat !== rule?.seat || fitting.length === 0 || fitting.length === offers.length)
      return bot.choose(state, seat, seed);
    const allowed =
      rule.mode === 'free' ? offers : rule.mode === 'forced' ? fitting : offers.filter((it) => !isIt(it));
    const own = allowed.length === 1 ? allowed[0] : bot.choose(state, seat, seed);
    const isAllowed = rule.mode === 'free' || isIt(own) === (rule.mode === 'forced');
    const chosen = isAllowed ? own : bot.choose(state, seat, seed, allowed);
    habit.chances++;
    habit.taken += Number(isIt(chosen));
    return chosen;
  }
}
