/** Picks out the members of a family that may be overpowered, and those that are never useful. */
import { cautiousZ, quantile, wilson, Z_95 } from '../statistics.js';
import type { Estimate } from './worth-fit.js';
import type { Tally } from '../arena/tasks.js';

/** As a share of `Lab.unitOf`: by how much an overpowered member must beat the upper quartile of its peers. */
const LEAST_LEAD = { chosen: 0.05, dealt: 0.1 };
const FEWEST_PEERS = 3;
/** A peer is in reach at most this many times as often. */
const AS_DEAR = 1.5;
/** A member that is never useful is taken at under this share of its offers, and of what chance would take. */
const SELDOM = { share: 0.02, ofChance: 0.2 };
/** A favourite is taken this often when it is it or another. One that is in reach this many times less often is dearer. */
const FAVOURITE = { share: 0.8, fewestDuels: 8, dearer: 1.25 };

export class WorthJudge {
  private readonly z: number;

  constructor(
    private readonly estimates: readonly Estimate[],
    /** Also those that are too rare for an estimate. */
    private readonly tallies: readonly Tally[],
    private readonly unit: number,
    /** How often a member was in reach, of the times that it can be compared with another. */
    private readonly reachOf: (member: Tally, beside: Tally) => number,
  ) {
    this.z = cautiousZ(estimates.length);
  }

  /** Whether it stands far above the others of its family that are at least as hard to get. */
  standsOut(estimate: Estimate, isDealt: boolean): boolean {
    const { family, mean, error } = estimate;
    const peers = this.estimates
      .filter(
        (other) =>
          other !== estimate &&
          other.family === family &&
          (isDealt || this.reachOf(other, estimate) <= AS_DEAR * this.reachOf(estimate, other)),
      )
      .map((other) => other.mean);
    if (peers.length < FEWEST_PEERS) return false;
    const [low, high] = [0.25, 0.75].map((share) => quantile(peers, share));
    // Nothing can confirm a dealt card, so it must surely pass Tukey's fence.
    if (isDealt)
      return mean - this.z * error > high + 1.5 * (high - low) && mean - high > LEAST_LEAD.dealt * this.unit;
    return mean - Z_95 * error > high && mean - high > Math.max(LEAST_LEAD.chosen * this.unit, high - low);
  }

  /** Whether the bots take it over all others, though it is not the hardest to get. Lots need far more games to show that. */
  isFavourite(estimate: Estimate): boolean {
    const duels = this.tallies
      .filter((other) => other.name !== estimate.name && other.family === estimate.family)
      .map((other) => ({
        won: estimate.takenOver.get(other.name) ?? 0,
        lost: other.takenOver.get(estimate.name) ?? 0,
        reach: this.reachOf(other, estimate) / this.reachOf(estimate, other),
      }))
      .filter(({ won, lost }) => won + lost >= FAVOURITE.fewestDuels);
    const isPriced = duels.some(({ reach }) => reach > FAVOURITE.dearer);
    return (
      duels.length >= FEWEST_PEERS &&
      duels.every(({ won, lost }) => won >= FAVOURITE.share * (won + lost)) &&
      (!isPriced || duels.some(({ reach }) => reach < 1 / FAVOURITE.dearer))
    );
  }

  isNeverUseful({ offered, taken, byChance, mean, error }: Estimate): boolean {
    const most = wilson(taken / offered, offered)[1];
    return (
      most < Math.max(SELDOM.share, (SELDOM.ofChance * byChance) / offered) &&
      taken < SELDOM.share * offered &&
      mean + this.z * error < 0
    );
  }
}
