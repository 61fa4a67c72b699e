/** Learns a policy by REINFORCE with a bonus for entropy, which keeps its playouts varied. */
import type { Game, RandomGenerator, Search } from '../../runtime/index.js';
import type { Model } from '../model/model.js';
import type { Learner } from '../training/learner.js';
import { atStart } from '../training/random-games.js';
import { Payoffs } from '../value/payoffs.js';
import { playOut } from './playout.js';
import { Policy } from './policy.js';

/** A choice that is better by this much reward ends up `e` times as likely. */
const TEMPERATURE = 0.015;
const RATE = { first: 0.15, patience: 100, least: 0.002 };
const FACTORS = { least: 1e-4, most: 1e4 };
const GAMES_PER_START = 16;

export class PolicyGradient implements Learner {
  private readonly policy: Policy;
  private readonly payoffs: Payoffs;
  private baseline = 0;
  private readonly features: number[] = [];
  private readonly seats: number[] = [];

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly model: Model,
    private readonly generator: RandomGenerator,
  ) {
    this.policy = new Policy(search, model.info.survey.placing!, model.weights.policy.weights);
    this.payoffs = new Payoffs(search, model.info.survey.scales);
  }

  playGame(): void {
    atStart(this.game, this.model.info, this.generator.next(), (search) => {
      search.sampler.seed(this.generator.next());
      for (let i = 0; i < GAMES_PER_START; i++) search.p.undoing(() => this.playOnce());
    });
  }

  /** The gradient is the features of each choice less those of a second draw, which stands in for their mean. */
  private playOnce(): void {
    const { search, policy, features, seats, payoffs } = this;
    features.length = seats.length = 0;
    playOut(search, policy, 0, (seat, choice) => {
      const other = policy.draw();
      if (other === choice || other === 0) return;
      seats.push(seat);
      policy.listFeatures(choice, features);
      policy.listFeatures(other, features);
    });
    const result = search.isOver() ? payoffs.evaluator.result(1) : 0;
    // A margin still tells moves apart once the game is as good as won.
    const reward = search.descriptor.hasScore ? (result + Math.tanh(payoffs.score(1))) / 2 : result;
    const advantage = reward - this.baseline;
    this.baseline += advantage / 200;
    let at = 0;
    for (const seat of seats) {
      const middle = features.indexOf(0, at);
      const end = features.indexOf(0, middle + 1);
      const odds = this.product(at, middle) / this.product(middle + 1, end);
      const gradient = (seat === 1 ? advantage : -advantage) - TEMPERATURE * Math.log(odds);
      this.step(at, middle, gradient);
      this.step(middle + 1, end, -gradient);
      at = end + 1;
    }
  }

  private product(from: number, to: number): number {
    let product = 1;
    for (let i = from; i < to; i++) product *= 1 + this.policy.weights[this.features[i] - 1];
    return product;
  }

  private step(from: number, to: number, gradient: number): void {
    const { weights, visits } = this.model.weights.policy;
    for (let i = from; i < to; i++) {
      const at = this.features[i] - 1;
      const change =
        gradient * Math.max(RATE.least, RATE.first / Math.sqrt(1 + visits[at]++ / RATE.patience));
      const factor = ((1 + weights[at]) * (2 + change)) / (2 - change);
      weights[at] = Math.min(FACTORS.most, Math.max(FACTORS.least, factor)) - 1;
    }
  }
}
