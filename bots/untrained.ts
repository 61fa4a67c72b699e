/** The searches that need no model. */
import {
  generatorFromSeed,
  type Action,
  type Game,
  type Search,
  type Seat,
  type Seed,
  type State,
} from '../runtime/index.js';
import { alphabeta } from './search/alphabeta.js';
import { Budget } from './search/budget.js';
import { Determinizations } from './search/determinizations.js';
import { greedy } from './search/greedy.js';
import { mcts, type Blend } from './search/mcts.js';
import { checkTable, type Plan } from './settings.js';

export function searchUntrained(
  game: Game,
  plan: Plan,
  state: State,
  seat: Seat,
  seed: Seed,
  blendOn?: (search: Search) => Blend,
): Action {
  const generator = generatorFromSeed(`bot ${seed}`);
  return Determinizations.explore(game, state, seat, seed, (determinizations) => {
    const { search, actionOf } = determinizations;
    const budget = new Budget(plan.allowance);
    if (plan.method === 'greedy') return actionOf(greedy(search, seat + 1, generator));
    if (plan.method === 'mcts')
      return actionOf(mcts(determinizations, seat + 1, budget, generator, blendOn?.(search)));
    checkTable(plan.method, search);
    return actionOf(alphabeta(search, seat + 1, budget, generator));
  });
}
