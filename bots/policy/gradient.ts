/** Learns a policy from its own playouts. Several start from each position, so that each is measured against the others. */
import { Snapshot, type Game, type RandomGenerator, type Search } from '../../runtime/index.js';
import { Kernels, type Address } from '../kernels/kernels.js';
import type { Model } from '../model/model.js';
import type { Learner } from '../training/learner.js';
import { atStart } from '../training/random-games.js';
import { Payoffs } from '../value/payoffs.js';
import { Policy, type Listener } from './policy.js';

/** A choice that is better by this much reward ends up `e` times as likely. */
const TEMPERATURE = 0.005;
const PLAYOUTS = 4;
/** About how many positions of a game the playouts start from. */
const STARTS = 6;

export class PolicyGradient implements Learner, Listener {
  private readonly policy: Policy;
  private readonly payoffs: Payoffs;
  private readonly gradient: Address;
  private readonly snapshot: Snapshot;
  private notes = 0;

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly model: Model,
    private readonly generator: RandomGenerator,
  ) {
    const { memory, policy: table } = model.weights;
    const { address, longest } = (this.policy = new Policy(search, model));
    this.payoffs = new Payoffs(search, model.info.survey.scales);
    this.snapshot = new Snapshot(search.p);
    this.gradient = Kernels.on(memory).run.newGradient(
      address,
      table.visits.byteOffset,
      TEMPERATURE,
      PLAYOUTS * longest,
    );
  }

  playGame(_: () => boolean, rate: number): void {
    const { search, policy, generator } = this;
    let last = 0;
    const follower: Listener = { played: (_, choice) => (last = choice), refused: () => undefined };
    atStart(this.game, this.model.info, generator.next(), () => {
      for (let start = 0; start < 2 * STARTS && !search.isOver(); start++) {
        policy.load(generator.next());
        this.learnFromHere(last, rate);
        policy.playOut(
          last,
          follower,
          1 + ((generator.next() >>> 0) % Math.ceil((2 * policy.cells) / STARTS)),
        );
      }
    });
  }

  played(): void {
    this.notes = this.policy.run.noteChoice(this.gradient);
  }

  refused(): void {
    this.policy.run.noteRefusal(this.gradient);
  }

  private learnFromHere(last: number, rate: number): void {
    const { policy, gradient, snapshot } = this;
    const { history } = this.search.p;
    const { size } = history;
    const ends = [(this.notes = 0)];
    const rewards: number[] = [];
    snapshot.take();
    policy.run.forgetNotes(gradient);
    for (let i = 0; i < PLAYOUTS; i++) {
      policy.playOut(last, this);
      ends.push(this.notes);
      rewards.push(this.reward());
      snapshot.restore();
      history.truncate(size);
      policy.rewind();
    }
    const total = rewards.reduce((sum, reward) => sum + reward);
    rewards.forEach((reward, i) =>
      policy.run.reinforce(gradient, ends[i], ends[i + 1], reward - (total - reward) / (PLAYOUTS - 1), rate),
    );
  }

  /** The first seat's. A margin still tells moves apart once the game is as good as won. */
  private reward(): number {
    const { search, payoffs } = this;
    const result = search.isOver() ? payoffs.evaluator.result(1) : 0;
    return search.descriptor.hasScore ? (result + Math.tanh(payoffs.score(1))) / 2 : result;
  }
}
