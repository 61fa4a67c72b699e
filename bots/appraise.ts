/** Gathers what a search says of the moves at its root. */
import { internalsOf, type Action, type Game, type Seat, type State } from '../runtime/index.js';
import type { Appraisal } from './contract.js';

/** Gives a move's action as text. Moves with different copies of a card are one action. */
export function namer(game: Game, state: State, seat: Seat): (move: number) => string {
  const names = new Map<number, string>();
  return (move) => {
    if (!names.has(move)) names.set(move, game.formatAction(internalsOf(game).actionOf(state, seat, move)));
    return names.get(move)!;
  };
}

export class Appraiser {
  private readonly found = new Map<string, { value: number; visits?: number }>();

  constructor(private readonly nameOf: (move: number) => string) {}

  readonly note = (move: number, value: number, visits?: number): void => {
    const name = this.nameOf(move);
    if ((visits ?? 0) >= (this.found.get(name)?.visits ?? 0)) this.found.set(name, { value, visits });
  };

  /** The mean of a few playouts may be high by luck, so those go by their visits, and none is put above the one before. */
  ranked(actions: readonly Action[], chosen: Action, textOf: (action: Action) => string): Appraisal[] {
    const weighed = actions.flatMap((action) => {
      const found = this.found.get(textOf(action));
      const isChosen = textOf(action) === textOf(chosen);
      return found ? [{ action, ...found, rank: isChosen ? Infinity : (found.visits ?? found.value) }] : [];
    });
    let most = Infinity;
    return weighed
      .sort((a, b) => b.rank - a.rank)
      .map(({ action, value }) => ({ action, value: (most = Math.min(most, value)) }));
  }
}
