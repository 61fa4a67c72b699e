/** One thread's part in training. Any number of them may work on the same weights. */
import { generatorFromSeed, type Game, type RandomGenerator } from '../../runtime/index.js';
import { ArmiesSelfPlay } from '../armies/self-play.js';
import type { Level } from '../contract.js';
import type { Learning, Model, ModelInfo, Weights } from '../model/model.js';
import { Player } from '../player.js';
import { PolicyGradient } from '../policy/gradient.js';
import { RegretMinimiser } from '../regret/minimiser.js';
import { isRuleError } from '../search/faults.js';
import { planOf } from '../settings.js';
import type { Learner } from './learner.js';
import { atStart } from './random-games.js';
import { SelfPlay } from './self-play.js';
import { trialGame, type Choose } from './trial.js';

const LEARNERS = { value: SelfPlay, policy: PolicyGradient, regret: RegretMinimiser };
/** Guesses in self-play may be positions that the rules never reach, so a few of its games may fail. More is a fault of the spec. */
const MOST_FAULTS = { games: 20, share: 0.2 };

/** A way to play in a trial. With a trust of 0 it is the untrained bot. */
export interface Contender {
  readonly method: Learning;
  readonly trust: number;
}

export interface Match {
  readonly level: Level;
  readonly ours: Contender;
  readonly theirs: Contender;
}

export interface Matched {
  readonly edges: number[];
  /** For each of our choices, its steps for each millisecond. */
  readonly paces: number[];
}

export class Trainer {
  private readonly generator: RandomGenerator;
  private readonly learners = new Map<Learning, Learner>();
  private readonly players = new Map<Learning, Player>();
  /** By match: the game in hand, and how many have been begun. */
  private readonly matches = new Map<string, { game?: Generator<void, number>; begun: number }>();
  private paces: number[] = [];
  private games = 0;
  private faults = 0;

  constructor(
    private readonly game: Game,
    private readonly weights: Weights,
    private readonly seed: string,
    private readonly clock: () => number,
  ) {
    this.generator = generatorFromSeed(seed);
  }

  /** Plays up to `most` games, and gives their number. `rate` scales the steps. */
  learn(info: ModelInfo, most: number, rate: number, isStopped: () => boolean): number {
    const { game, learners, generator } = this;
    const model: Model = { info, weights: this.weights };
    const Learner = info.survey.armies ? ArmiesSelfPlay : LEARNERS[info.method];
    if (!learners.has(info.method))
      learners.set(
        info.method,
        atStart(game, info, 0, (search) => new Learner(game, search, model, generator)),
      );
    const before = this.games;
    for (; this.games < before + most && !isStopped(); this.games++) {
      try {
        learners.get(info.method)!.playGame(isStopped, rate);
      } catch (error) {
        if (!isRuleError(error) || ++this.faults > MOST_FAULTS.games + MOST_FAULTS.share * this.games)
          throw error;
      }
    }
    return this.games - before;
  }

  /** Plays up to `most` games of a match. One that is not finished goes on at the next call. */
  play(
    info: ModelInfo,
    paces: Partial<Record<Learning, number>>,
    match: Match,
    most: number,
    isStopped: () => boolean,
  ): Matched {
    const key = JSON.stringify(match);
    const progress = this.matches.get(key) ?? { begun: 0 };
    const [ours, theirs] = [match.ours, match.theirs].map(({ method, trust }, i) =>
      this.chooser({ ...info, method, pace: paces[method] ?? info.pace }, match.level, trust, i === 0),
    );
    const edges: number[] = [];
    this.matches.set(key, progress);
    this.paces = [];
    while (edges.length < most && !isStopped()) {
      progress.game ??= trialGame(this.game, info, ours, theirs, this.seed, progress.begun++);
      const { done, value } = progress.game.next();
      if (!done) continue;
      edges.push(value);
      progress.game = undefined;
    }
    return { edges, paces: this.paces };
  }

  private chooser(info: ModelInfo, level: Level, trust: number, isTimed: boolean): Choose {
    const { game, weights, players, clock } = this;
    const plan = planOf(game, { level });
    const player = players.get(info.method) ?? new Player(game, { info, weights });
    players.set(info.method, player);
    if (trust > 0) player.model = { info, weights };
    return (state, seat, seed) => {
      const start = clock();
      player.spent = 0;
      const action = player.choose(state, seat, seed, plan, level, trust);
      // A choice that ends early is mostly overhead.
      if (isTimed && 4 * player.spent > player.model.info.pace)
        this.paces.push(player.spent / Math.max(0.01, clock() - start));
      return action;
    };
  }
}
