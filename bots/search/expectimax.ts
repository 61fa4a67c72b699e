/**
 * Chooses by a judge where there is chance, secrets or more than one rival. Each move's turn is averaged over samples of
 * the dice and of the secrets, with sequential halving. Seats are numbered from 1.
 */
import { quickIndex, type RandomGenerator, type Search } from '../../runtime/index.js';
import type { Judge } from '../value/judge.js';
import type { Budget } from './budget.js';
import { STRATA } from './dice.js';
import { excuse, recover } from './faults.js';
import { Replies } from './replies.js';
import { shuffled } from './shuffle.js';
import { Turns } from './turns.js';

/** A seat's guesses at the secrets. */
export interface Guesses {
  /** What a new one costs, in positions judged. */
  readonly cost: number;
  /** Puts the search at one. The same index gives the same guess. */
  load(index: number): void;
}

export interface Effort {
  /** About how many positions to judge. */
  readonly steps: number;
  /** The most that chance adds to a move's value. */
  readonly noise: number;
  /** Whether to search the next turns too, where steps are left for it. */
  readonly looksFurther: boolean;
  /** A further bonus for a move. */
  readonly liking?: (move: number) => number;
}

interface Candidate {
  readonly move: number;
  readonly bonus: number;
  total: number;
  samples: number;
  isExact: boolean;
}

const MOST_SAMPLES = 12 * STRATA;
/** The share of the steps that goes on weighing guesses, and the most that are weighed. */
const WEIGHING = { share: 0.3, most: 400 };
/** No guess counts for more than this many times the usual one, as a logarithm. */
const MOST_PLAUSIBLE = 4;

const meanOf = ({ total, samples, bonus }: Candidate): number =>
  samples === 0 ? -Infinity : total / samples + bonus;
const bestFirst = (a: Candidate, b: Candidate): number => meanOf(b) - meanOf(a) || 0;

export class Expectimax {
  constructor(
    private readonly search: Search,
    private readonly judge: Judge,
    readonly turns = new Turns(search, judge),
  ) {}

  /** The search must be at a position that the seat may know, or with `guesses` at the first of those. */
  choose(
    seat: number,
    budget: Budget,
    generator: RandomGenerator,
    effort: Effort,
    guesses?: Guesses,
  ): number {
    const { search, turns } = this;
    const { chance } = search.p;
    const moves = shuffled(turns.moves.distinct(budget.rootMoves(search, seat)), generator);
    const candidates = moves.map((move, i) => ({
      move,
      bonus: effort.noise * (1 - i / moves.length) + (effort.liking?.(move) ?? 0),
      total: 0,
      samples: 0,
      isExact: false,
    }));
    turns.budget = budget;
    try {
      if (moves.length > 1) this.halve(seat, candidates, generator, effort, guesses);
      for (const { move, total, samples } of candidates)
        if (samples > 0) budget.allowance.onValue?.(move, total / samples);
      const mayLookFurther =
        effort.looksFurther && moves.length > 1 && candidates.every(({ isExact }) => isExact);
      if (!mayLookFurther) return candidates[0].move;
      const firsts = candidates.map((it) => ({ move: it.move, value: meanOf(it), bonus: it.bonus }));
      return new Replies(search, turns, seat, generator.next()).bestOf(firsts);
    } finally {
      search.p.chance = chance;
    }
  }

  /** Leaves the best candidate first. */
  private halve(
    seat: number,
    candidates: Candidate[],
    generator: RandomGenerator,
    { steps }: Effort,
    guesses?: Guesses,
  ): void {
    const { budget, dice } = this.turns;
    const seed = generator.next();
    const start = budget.spent;
    const isOnePass = steps <= candidates.length;
    const drawGuess = guesses && !isOnePass && this.weigh(seat, guesses, steps, generator);
    const rounds = Math.ceil(Math.log2(candidates.length));
    const breadth = steps / candidates.length / (guesses ? 16 : 4);
    const left = steps - (budget.spent - start);
    let alive = candidates.length;
    for (
      let round = 1, sample = 0;
      round <= rounds && !(sample > 0 && (isOnePass || budget.isSpent()));
      round++
    ) {
      const contenders = candidates.slice(0, alive);
      const until = start + steps - (left * (rounds - round)) / rounds;
      do {
        // A guess often comes up several times, but loading it costs less than drawing it.
        if (drawGuess) guesses.load(drawGuess(sample));
        dice.start(seed, sample++);
        this.sample(seat, contenders, breadth, generator, guesses !== undefined);
      } while (
        budget.spent < until &&
        sample < (MOST_SAMPLES * round) / rounds &&
        !budget.isSpent() &&
        !contenders.every(({ isExact }) => isExact)
      );
      contenders.sort(bestFirst).forEach((candidate, i) => (candidates[i] = candidate));
      alive = Math.ceil(alive / 2);
    }
  }

  /** Gives a sample's guess. Guesses come up as often as the others' play makes them plausible. */
  private weigh(
    seat: number,
    guesses: Guesses,
    steps: number,
    generator: RandomGenerator,
  ): (sample: number) => number {
    const { judge, turns } = this;
    const count = Math.max(4, Math.min(WEIGHING.most, Math.floor((WEIGHING.share * steps) / guesses.cost)));
    const bounds: number[] = [];
    let total = 0;
    for (let index = 0; index < count && (index === 0 || !turns.budget.isSpent()); index++) {
      guesses.load(index);
      turns.budget.spend(guesses.cost);
      const plausibility = judge.plausibility?.(seat) ?? 0;
      bounds.push((total += Math.exp(Math.max(-MOST_PLAUSIBLE, Math.min(MOST_PLAUSIBLE, plausibility)))));
    }
    const offset = (generator.next() >>> 0) * 2 ** -32;
    // Steps of the golden ratio spread any number of samples evenly over the weights.
    return (sample) => bounds.findIndex((bound) => bound >= total * ((offset + sample * 0.6180339887) % 1));
  }

  private sample(
    seat: number,
    candidates: readonly Candidate[],
    breadth: number,
    generator: RandomGenerator,
    isGuess: boolean,
  ): void {
    const { search, turns } = this;
    const inputs = search.whoActs() === 'all' ? this.othersInputs(seat, generator) : undefined;
    // A guess may hold other copies of the seat's cards, or forbid a move that the true position allows.
    const offered =
      isGuess && new Map(Array.from(search.list(seat), (move) => [turns.moves.plain(move), move]));
    const { frameTop } = search.p;
    turns.restart(seat);
    turns.budget.spend(isGuess ? 2 : 0);
    for (const candidate of candidates) {
      const move = offered ? offered.get(turns.moves.plain(candidate.move)) : candidate.move;
      if (candidate.isExact || move === undefined) continue;
      turns.metChance = false;
      if (inputs) inputs[inputs.findIndex((value, i) => i % 2 === 0 && value === seat) + 1] = move;
      try {
        candidate.total += inputs ? turns.valueOfJoint(seat, inputs) : turns.valueOf(seat, move, breadth);
        candidate.samples++;
      } catch (error) {
        excuse(search.descriptor, error);
        recover(search, frameTop);
        turns.dice.used = 0;
        turns.budget.spend(1);
      }
      candidate.isExact = !isGuess && !inputs && !turns.metChance;
      if (turns.budget.isOverdrawn()) break;
    }
  }

  /** A seat and a move for each that acts, with the others' moves drawn at random. */
  private othersInputs(seat: number, generator: RandomGenerator): number[] {
    const inputs: number[] = [];
    for (let other = 1; other <= this.search.seatCount(); other++) {
      const moves = this.search.list(other);
      if (moves.length > 0 || other === seat) inputs.push(other, moves[quickIndex(generator, moves.length)]);
    }
    return inputs;
  }
}
