/** Learns the terms of two armies by TD(λ), from games against itself with a shallow search. Seats are 1 and 2. */
import { quickIndex, type Game, type RandomGenerator, type Search } from '../../runtime/index.js';
import type { Model } from '../model/model.js';
import { Budget, UNLIMITED } from '../search/budget.js';
import { CaptureSearch } from '../search/capture-search.js';
import { isDecided } from '../search/duel-search.js';
import { GIVE_UP_SHARE, isHopeless } from '../training/giving-up.js';
import type { Learner } from '../training/learner.js';
import { actorsOf, atStart, playRound } from '../training/random-games.js';
import { ArmiesJudge } from './judge.js';
import type { Sample } from './terms.js';

const LAMBDA = 0.75;
/** The positions that a choice searches. Many rough games teach most at first, and better ones later. */
const STEPS = { least: 50, most: 400, perGame: 1 / 30 };
/** The first rounds are random, and later ones by this chance. */
const EXPLORATION = { rounds: 4, chance: 0.02 };
const NOISE = 0.02;
const LONGEST = 240;
/** The value at which a game counts as won. */
const SURE = 0.95;

interface Moment {
  /** Positions in the middle of an exchange have none, since the search sees to those. */
  readonly sample: Sample | undefined;
  /** The first seat's, by the search. */
  readonly value: number;
  /** A random move followed, so the rest of the game says nothing of it. */
  readonly isBroken: boolean;
}

export class ArmiesSelfPlay implements Learner {
  private readonly judge: ArmiesJudge;
  private readonly searcher: CaptureSearch;
  private games: number;

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly model: Model,
    private readonly generator: RandomGenerator,
  ) {
    this.games = model.info.games;
    this.judge = new ArmiesJudge(search, model);
    this.searcher = new CaptureSearch(search, this.judge);
  }

  playGame(isStopped: () => boolean, rate: number): void {
    const moments: Moment[] = [];
    this.judge.refresh();
    this.searcher.forgetPositions();
    const result = atStart(this.game, this.model.info, this.generator.next(), () =>
      this.play(moments, isStopped),
    );
    let later = result ?? moments.at(-1)?.value ?? 0;
    for (const { sample, value, isBroken } of moments.reverse()) {
      later = isBroken ? value : (1 - LAMBDA) * value + LAMBDA * later;
      if (sample) this.judge.terms.teach(sample, later, rate);
    }
  }

  /** Gives the first seat's result, if the game has one. */
  private play(moments: Moment[], isStopped: () => boolean): number | undefined {
    const { search, judge, searcher, generator } = this;
    const steps = Math.max(STEPS.least, Math.min(STEPS.most, STEPS.perGame * this.games++));
    const mayGiveUp = this.chance() < GIVE_UP_SHARE;
    const givesUp = (): boolean => mayGiveUp && isHopeless(moments, ({ value }) => value, SURE);
    for (let round = 0; round < LONGEST && !isStopped() && !givesUp(); round++) {
      const [actor] = actorsOf(search, generator);
      if (!actor) return judge.payoffs.final(1);
      const { seat, moves } = actor;
      let move = moves[quickIndex(generator, moves.length)];
      if (round >= EXPLORATION.rounds) {
        judge.advantage(moves.length);
        const sample = judge.isInCheck ? undefined : judge.sample();
        const best = searcher.choose(new Budget({ ...UNLIMITED, steps }), generator, NOISE);
        const isBroken = this.chance() < EXPLORATION.chance;
        const isQuiet = searcher.victims.read(seat, best) === 0 && !isDecided(searcher.value);
        const value = Math.tanh(seat === 1 ? searcher.value : -searcher.value);
        moments.push({ sample: isQuiet ? sample : undefined, value, isBroken });
        if (!isBroken) move = best;
      }
      playRound(search, [seat, move]);
    }
    return undefined;
  }

  private chance(): number {
    return (this.generator.next() >>> 0) * 2 ** -32;
  }
}
