/**
 * Sums how much better each roll was for each seat than the average roll, by a model's values. However poor the model, that
 * is 0 on average, so taking it off a result removes much of the noise of the dice and adds no bias.
 */
import { prospectsOf } from '../../../bots/index.js';
import { internalsOf, type Action, type Game, type Seat, type State } from '../../../runtime/index.js';
import { WeightedChance } from './weighted-chance.js';

const MOST_FALLS = 40;

export class Luck {
  readonly bySeat: number[];
  /** The actions that have had too many falls to go through. */
  private readonly tooWide = new Set<string>();

  constructor(
    private readonly game: Game,
    private readonly model: Uint8Array,
    seats: number,
  ) {
    this.bySeat = new Array<number>(seats).fill(0);
  }

  follow(before: State, inputs: Record<Seat, Action>, after: State): void {
    const names = Object.values(inputs)
      .map(({ name }) => name)
      .join();
    if (this.tooWide.has(names) || before.generator.every((word, i) => word === after.generator[i])) return;
    const chance = new WeightedChance();
    const falls = [];
    do {
      if (falls.length === MOST_FALLS) return void this.tooWide.add(names);
      const state = internalsOf(this.game).resolveScripted(before, inputs, {
        rolls: [],
        deals: [],
        rest: chance,
      });
      falls.push({ state, weight: -chance.odds });
    } while (chance.next());
    for (const { state, weight } of [...falls, { state: after, weight: 1 }])
      prospectsOf(this.game, this.model, state)?.forEach(
        (prospect, seat) => (this.bySeat[seat] += weight * prospect),
      );
  }
}
