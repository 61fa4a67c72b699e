/** Tallies what chance hands to each seat: the first deal, draws from the shuffled stocks, and roles. */
import { internalsOf, type Action, type Game, type State } from '../../../runtime/index.js';
import { DEALT, dealtValues } from './families.js';
import { faceOf, pilesOf, type Pile } from './piles.js';
import type { Tallies } from './tallies.js';

export class Deals {
  /** By pile, for those that were shuffled and lie unseen: the cards that have not left it yet. */
  private readonly stocks = new Map<string, readonly string[]>();

  /** `others` are starts from other seeds, which show what the setup leaves to chance. */
  constructor(
    private readonly game: Game,
    private readonly tallies: Tallies,
    start: State,
    others: readonly State[],
  ) {
    const otherPiles = others.map((other) => pilesOf(game, other));
    const views = start.names.map((_, seat) => game.view(start, seat).zones);
    pilesOf(game, start).forEach((pile, i) => {
      if (otherPiles.every((piles) => piles[i].faces.join() === pile.faces.join())) return;
      const isUnseen = views.every(
        (zones) => !JSON.stringify(zones[pile.zone]).includes(`"${pile.faces[0]}"`),
      );
      if (isUnseen) this.stocks.set(pile.name, pile.cards);
      else if (pile.owner !== undefined) for (const face of pile.faces) this.give(DEALT, face, pile.owner);
    });
    for (const { name, role, type, axes } of internalsOf(game).descriptor.variables) {
      if (role !== 'variable' || !['symbol', 'kind', 'card'].includes(type) || axes.join() !== 'seat')
        continue;
      const values = start.variables[name] as readonly (string | null)[];
      if (others.every(({ variables }) => JSON.stringify(variables[name]) === JSON.stringify(values)))
        continue;
      values.forEach((value, seat) => value !== null && this.give(dealtValues(name), faceOf(value), seat));
    }
  }

  /** Call it after each round. */
  follow(state: State, inputs: readonly Action[]): void {
    if (this.stocks.size === 0) return;
    const piles = pilesOf(this.game, state);
    const named = inputs.flatMap(({ args }) => Object.values(args).flat());
    const holderOf = (card: string): Pile | undefined => piles.find(({ cards }) => cards.includes(card));
    for (const [name, before] of this.stocks) {
      const now = new Set(piles.find((pile) => pile.name === name)!.cards);
      for (const card of before.filter((each) => !now.has(each))) {
        const seat = holderOf(card)?.owner;
        // A card that was picked by name owes nothing to chance.
        if (seat !== undefined && !named.includes(faceOf(card)))
          this.tallies.draw(DEALT, seat, faceOf(card), before.map(faceOf));
      }
      this.stocks.set(
        name,
        before.filter((card) => now.has(card)),
      );
    }
  }

  /** What is to be expected of a setup is the same in every game, so the fit takes it out with the seat's own edge. */
  private give(family: string, name: string, seat: number): void {
    this.tallies.draw(family, seat, name, []);
  }
}
