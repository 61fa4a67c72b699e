/** What each seat plays for, on the scale that values are learnt on. Seats are numbered from 1. */
import { areAllies, isOneSide, type Search } from '../../runtime/index.js';
import type { Scales } from '../model/model.js';
import { isCertain } from '../search/decisive.js';
import { Evaluator } from '../search/evaluator.js';
import { leadOf } from '../search/greedy.js';

/** The part of a payoff that goes by the margin, which says more about a game of luck than its result does. */
const MARGIN_SHARE = 0.25;
/** What a result adds to the score of a side that has no rival. */
const RESULT_ALONE = 0.25;
const UNFINISHED_SHARE = 0.5;

export const UNSCALED: Scales = { standing: 1, score: 1 };

export class Payoffs {
  readonly evaluator: Evaluator;
  /** A payoff is a score, with no bounds. Otherwise it lies from -1 to 1. */
  readonly isScore: boolean;
  readonly isOneSide: boolean;
  /** There are two seats, and one loses what the other wins. */
  readonly isZeroSum: boolean;
  /** They also play for the win, and take turns with no chance or secrets. */
  readonly isDuel: boolean;
  private readonly hasMargin: boolean;

  constructor(
    private readonly search: Search,
    private readonly scales: Scales,
  ) {
    const { descriptor } = search;
    const { playsForScore, hasScore, endings } = descriptor;
    this.evaluator = new Evaluator(search);
    this.isOneSide = isOneSide(search.p);
    this.isScore = playsForScore === true || (this.isOneSide && hasScore);
    const isShared = this.isOneSide || endings.some(({ namesAll }) => namesAll);
    this.isZeroSum = search.seatCount() === 2 && (!this.isScore || scales.areOpposite === true) && !isShared;
    this.isDuel = this.isZeroSum && !this.isScore && isCertain(descriptor);
    this.hasMargin = hasScore && !this.isDuel && scales !== UNSCALED;
  }

  /** The standing of the seat's side, less that of its rivals. */
  standing(seat: number): number {
    const { search, evaluator } = this;
    if (!evaluator.isInformed) return 0;
    let lead = evaluator.worth(seat);
    if (this.isOneSide) return lead / this.scales.standing;
    let theirs = 0;
    let partners = 1;
    const seats = search.seatCount();
    for (let other = 1; other <= seats; other++) {
      if (other === seat) continue;
      const isPartner = areAllies(search.p, seat, other);
      if (isPartner) partners++;
      if (isPartner) lead += evaluator.worth(other);
      else theirs += evaluator.worth(other);
    }
    return (lead / partners - theirs / Math.max(1, seats - partners)) / this.scales.standing;
  }

  /** The side's score where that is played for, and otherwise its lead in score. */
  score(seat: number): number {
    const { search, evaluator } = this;
    return (this.isScore ? evaluator.sideScore(seat) : leadOf(search, evaluator, seat)) / this.scales.score;
  }

  /** Of a game that has ended. */
  final(seat: number): number {
    if (this.search.descriptor.playsForScore) return this.score(seat);
    const result = this.evaluator.result(seat);
    if (this.isScore) return this.score(seat) + RESULT_ALONE * result;
    return this.hasMargin ? (1 - MARGIN_SHARE) * result + MARGIN_SHARE * Math.tanh(this.score(seat)) : result;
  }

  /** Of a game that was cut off. */
  unfinished(seat: number): number {
    return this.isScore ? this.score(seat) : UNFINISHED_SHARE * Math.tanh(this.standing(seat));
  }
}
