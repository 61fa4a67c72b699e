/** Learns values by TD(λ) from games against itself. Seats are numbered from 1. */
import {
  internalsOf,
  quickIndex,
  scramble,
  type Game,
  type RandomGenerator,
  type Search,
  type State,
} from '../../runtime/index.js';
import type { Model } from '../model/model.js';
import { Budget, UNLIMITED } from '../search/budget.js';
import type { DuelSearch } from '../search/duel-search.js';
import { duelSearchOf, hasCaptures } from '../search/duels.js';
import { capturesPieces } from '../search/evaluator.js';
import { Expectimax, type Guesses } from '../search/expectimax.js';
import { StateGuesses } from '../search/guesses.js';
import { shuffled } from '../search/shuffle.js';
import { hasOtherSecrets, Turns } from '../search/turns.js';
import { LearntJudge } from '../value/judge.js';
import { Lessons, type Sample } from '../value/lessons.js';
import { GIVE_UP_SHARE, isHopeless } from './giving-up.js';
import type { Learner } from './learner.js';
import { QuickGuesses } from './quick-guesses.js';
import { actorsOf, playRound, startOf } from './random-games.js';

/**
 * Where rivals' secrets blur each step, a long game's return reaches back over about a share of its rounds. Dice in the
 * open make later values noisy, so there it leans on the next one.
 */
const LAMBDA = { withDice: 0.35, least: 0.7, most: 0.95, reach: 0.1 };
/**
 * In a card game, some seats like or dislike each action for a whole game. Single random moves would never come on a
 * plan that pays only when it is kept to.
 */
const LIKING = { share: 0.5, size: 0.4, patience: 2000 };
/** A win that comes later is worth a little less, so that a seat which is ahead gets on with it. */
const DISCOUNT = 0.999;
/** The chance of a random move. Where luck varies the games, few are needed. */
const EXPLORATION = { certain: 0.1, withLuck: 0.02, fewestInAGame: 2, mostInAGame: 4 };
const LONGEST = { duel: 300, other: 800 };
/** The positions that a choice judges for each of its moves. */
const STEPS_PER_MOVE = { open: 24, secret: 8 };
/** Against rivals, many rough games teach more than a few careful ones, so a long game gets one guess a choice. */
const STEPS_PER_SECRET_GAME = 1000;
const ROUGH_BELOW = 24;
/** Such a game trains the belief at this share of its choices. */
const ROUGH_BELIEF = 0.15;
const MOST_STEPS = 3000;
/** Where a game takes longer to play than to learn from, its samples are used more often. */
const REPLAYS = { duel: 1, other: 2 };
/** Where pieces stay put for many moves, one game's luck would otherwise pile up in the same weights. */
const BOLDNESS_WITH_CAPTURES = { rows: 0.03, patterns: 0.1 };
const BOLDNESS_WITH_LUCK = { rows: 1, patterns: 0.3 };
const BOLDNESS = { rows: 1, patterns: 1 };
const ROUNDS_PER_REFRESH = 8;
/** The value at which a duel counts as won. */
const SURE = 0.97;

/** A position of the game. Its lists are by seat from 0. */
interface Moment {
  readonly samples: readonly (Sample | undefined)[];
  readonly values: readonly number[];
  /** The values come from a search of its moves, and so are themselves a target. */
  readonly isSearched: boolean;
  /** A random move followed, so the rest of the game says nothing of it. */
  isBroken: boolean;
}

export class SelfPlay implements Learner {
  private readonly judge: LearntJudge;
  private readonly duel: DuelSearch | undefined;
  private readonly expectimax: Expectimax;
  private readonly quickGuesses: QuickGuesses | undefined;
  private readonly values: Lessons;
  private readonly beliefs: Lessons;
  private readonly seats: number[];
  private usualLength: number;
  private moments: Moment[] = [];
  private games: number;
  /** By seat from 0: the seed of its likings in this game, or 0. */
  private likings: number[] = [];
  /** Kept only where guesses need it. */
  private state: State | undefined;

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly model: Model,
    private readonly generator: RandomGenerator,
  ) {
    const judge = (this.judge = new LearntJudge(search, model, true));
    this.duel = judge.payoffs.isDuel ? duelSearchOf(search, judge) : undefined;
    this.expectimax = new Expectimax(search, judge, new Turns(search, judge, game.meta.hasSecrets));
    this.quickGuesses =
      game.meta.hasSecrets && !hasOtherSecrets(search) ? new QuickGuesses(search) : undefined;
    const boldness =
      this.duel && hasCaptures(judge)
        ? BOLDNESS_WITH_CAPTURES
        : search.descriptor.drawsInPlay
          ? BOLDNESS_WITH_LUCK
          : BOLDNESS;
    this.values = new Lessons(
      judge.values,
      { isSquashed: !judge.payoffs.isScore, boldness, replays: this.duel ? REPLAYS.duel : REPLAYS.other },
      generator,
    );
    this.beliefs = new Lessons(
      judge.beliefs,
      { isSquashed: true, boldness: BOLDNESS, replays: 0 },
      generator,
    );
    this.seats = Array.from({ length: model.info.seats }, (_, i) => i + 1);
    this.games = model.info.games;
    this.usualLength = model.info.survey.length;
  }

  playGame(isStopped: () => boolean, rate: number): void {
    const { game, generator } = this;
    this.values.rate = this.beliefs.rate = rate;
    const start = startOf(game, this.model.info, generator.next());
    this.state = game.meta.hasSecrets && !this.quickGuesses ? start : undefined;
    const hasPlans = this.search.descriptor.cards !== undefined && !this.judge.payoffs.isOneSide;
    this.likings = this.seats.map(() => (hasPlans && this.chance() < LIKING.share ? generator.next() : 0));
    this.moments = [];
    this.games++;
    this.quickGuesses?.startGame();
    if (hasCaptures(this.judge)) this.duel?.forgetPositions();
    this.learn(internalsOf(game).withSearch(start, (_, load) => this.play(load, isStopped)));
  }

  /** Gives the payoffs, or undefined if the last moment's values must stand for them. */
  private play(load: (state: State) => void, isStopped: () => boolean): number[] | undefined {
    const { search, judge, generator, seats, duel } = this;
    const { payoffs } = judge;
    const mayGiveUp = duel !== undefined && this.chance() < GIVE_UP_SHARE;
    let isJudged = true;
    let round = 0;
    for (; round < (duel ? LONGEST.duel : LONGEST.other); round++) {
      if (round % ROUNDS_PER_REFRESH === 0) judge.refresh();
      const actors = actorsOf(search, generator);
      if (actors.length === 0) break;
      if (isStopped() || (mayGiveUp && this.isHopeless())) return undefined;
      if (!duel && isJudged) this.note();
      const inputs = actors.flatMap(({ seat, moves }) => [
        seat,
        duel ? this.duelMove(seat, moves) : this.move(seat, moves, load),
      ]);
      const { turns } = this.expectimax;
      const isGamble = actors[0].moves.length > 1 && turns.metChance;
      this.advance(inputs, load);
      // The searches judge a position in mid-turn only where something has just come to light.
      isJudged = isGamble || this.game.meta.hasSecrets || !turns.goesOn(inputs[0]);
    }
    this.usualLength += (round - this.usualLength) / 16;
    // Play this shallow often fails to finish a won game, which would teach that a lead in pieces is worth nothing.
    const isAdjudged =
      !search.isOver() || (duel && capturesPieces(search) && payoffs.evaluator.winners() === 0);
    return seats.map((seat) => (isAdjudged ? payoffs.unfinished(seat) : payoffs.final(seat)));
  }

  private advance(inputs: readonly number[], load: (state: State) => void): void {
    const { game, state } = this;
    if (!state) return playRound(this.search, inputs);
    const { actionOf } = internalsOf(game);
    const seats = inputs.filter((_, i) => i % 2 === 0);
    const actions = seats.map((seat, i) => [seat - 1, actionOf(state, seat - 1, inputs[2 * i + 1])] as const);
    load((this.state = game.resolve(state, Object.fromEntries(actions))));
  }

  private chance(): number {
    return (this.generator.next() >>> 0) * 2 ** -32;
  }

  private explores(): boolean {
    const { hasSecrets } = this.game.meta;
    const rate =
      hasSecrets || this.search.descriptor.drawsInPlay
        ? EXPLORATION.withLuck
        : Math.max(EXPLORATION.certain, EXPLORATION.fewestInAGame / (this.usualLength + 2));
    return this.chance() < Math.min(rate, EXPLORATION.mostInAGame / this.usualLength);
  }

  private isHopeless(): boolean {
    return hasCaptures(this.judge) && isHopeless(this.moments, ({ values }) => values[0], SURE);
  }

  private note(): void {
    const { judge, seats } = this;
    const values = seats.map((seat) => judge.value(seat));
    const samples = seats.map((seat) =>
      judge.judgedFor(seat) === seat ? this.values.sample(seat) : undefined,
    );
    this.moments.push({ samples, values, isSearched: false, isBroken: false });
  }

  private duelMove(seat: number, moves: Int32Array): number {
    const { judge, generator } = this;
    const duel = this.duel!;
    judge.advantage(moves.length);
    const sample = this.values.sample(seat);
    const best = duel.glance(
      shuffled(moves, generator),
      new Budget({ ...UNLIMITED, steps: MOST_STEPS + 2 * moves.length }),
    );
    const value = Math.tanh(duel.value);
    // Quiescence search sees to captures, so the judge need not learn them.
    const kept = hasCaptures(judge) && duel.victims.read(seat, best) !== 0 ? undefined : sample;
    const isBroken = this.explores();
    this.moments.push({
      samples: seat === 1 ? [kept, undefined] : [undefined, kept],
      values: seat === 1 ? [value, -value] : [-value, value],
      isSearched: true,
      isBroken,
    });
    return isBroken ? moves[quickIndex(generator, moves.length)] : best;
  }

  private move(seat: number, moves: Int32Array, load: (state: State) => void): number {
    const { generator, quickGuesses, state, expectimax } = this;
    if (moves.length === 1) return moves[0];
    if (this.explores()) {
      this.moments[this.moments.length - 1].isBroken = true;
      return moves[quickIndex(generator, moves.length)];
    }
    const { hasSecrets } = this.game.meta;
    const wanted = Math.min(
      MOST_STEPS,
      moves.length * (hasSecrets ? STEPS_PER_MOVE.secret : STEPS_PER_MOVE.open),
    );
    const share = STEPS_PER_SECRET_GAME / this.usualLength;
    const isRough = hasSecrets && !this.judge.payoffs.isOneSide && share < wanted;
    const steps = isRough ? (share < ROUGH_BELOW ? 1 : share) : wanted;
    const { moves: names } = expectimax.turns;
    const taste = this.likings[seat - 1];
    const size = taste === 0 ? 0 : LIKING.size / Math.sqrt(1 + this.games / LIKING.patience);
    const liking = (move: number): number => size && size * scramble(taste + names.key(move)) * 2 ** -31;
    const choose = (guesses?: Guesses): number =>
      expectimax.choose(
        seat,
        new Budget({ ...UNLIMITED, steps: 4 * MOST_STEPS }),
        generator,
        { steps, noise: 1e-4, looksFurther: false, liking },
        guesses,
      );
    if (!hasSecrets) return choose();
    const learnsBelief = steps > 1 || this.chance() < ROUGH_BELIEF;
    if (learnsBelief) this.learnBelief(seat, 1);
    quickGuesses?.open(seat, generator.next());
    const guesses = quickGuesses ?? new StateGuesses(this.game, state!, seat - 1, generator.next(), load);
    guesses.load(0);
    if (learnsBelief) this.learnBelief(seat, -1);
    const chosen = names.plain(choose(guesses));
    if (state) load(state);
    else quickGuesses!.close();
    return moves.find((move) => names.plain(move) === chosen) ?? moves[quickIndex(generator, moves.length)];
  }

  /** Noise-contrastive estimation: the odds that a position is true and no guess are the weight that such a guess deserves. */
  private learnBelief(seat: number, truth: number): void {
    const { judge } = this;
    judge.plausibility(seat);
    this.beliefs.teach(this.beliefs.sample(seat), truth);
    judge.beliefs.refresh();
  }

  private learn(payoffs: readonly number[] | undefined): void {
    const { moments } = this;
    const returns = [...(payoffs ?? moments.pop()?.values ?? [])];
    const reach = 1 - 1 / (LAMBDA.reach * moments.length);
    const hasOpenDice = this.search.descriptor.drawsInPlay && !this.game.meta.hasSecrets;
    const isBlurred = this.game.meta.hasSecrets && !this.judge.payoffs.isOneSide;
    const lambda = isBlurred
      ? Math.max(LAMBDA.least, Math.min(LAMBDA.most, reach))
      : hasOpenDice
        ? LAMBDA.withDice
        : LAMBDA.least;
    const discount = this.judge.payoffs.isScore ? 1 : DISCOUNT;
    for (const { samples, values, isSearched, isBroken } of moments.reverse()) {
      returns.forEach((later, i) => {
        returns[i] = discount * (isBroken ? values[i] : (1 - lambda) * values[i] + lambda * later);
        const sample = samples[i];
        if (sample !== undefined && (isSearched || !isBroken))
          this.values.teach(sample, isSearched ? returns[i] : later);
      });
    }
  }
}
