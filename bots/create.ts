import {
  checkSeed,
  generatorFromSeed,
  InputError,
  quickIndex,
  type Action,
  type Game,
  type GameTypes,
  type RandomGenerator,
  type Seat,
  type Seed,
  type State,
} from '../runtime/index.js';
import { alphabeta } from './search/alphabeta.js';
import { Budget } from './search/budget.js';
import type { Bot, BotSettings } from './contract.js';
import { greedy } from './search/greedy.js';
import { mcts } from './search/mcts.js';
import { checkTable, planOf, type Plan } from './settings.js';
import { Determinizations } from './search/determinizations.js';

function searchFor(
  plan: Plan,
  determinizations: Determinizations,
  seat: Seat,
  generator: RandomGenerator,
): Action {
  const { actionOf } = determinizations;
  const budget = new Budget(plan.allowance);
  if (plan.method === 'greedy') return actionOf(greedy(determinizations.search, seat + 1, generator));
  if (plan.method === 'mcts') return actionOf(mcts(determinizations, seat + 1, budget, generator));
  checkTable(plan.method, determinizations.search);
  return actionOf(alphabeta(determinizations.search, seat + 1, budget, generator));
}

function choose(game: Game, plan: Plan, state: State, seat: Seat, seed: Seed): Action {
  checkSeed(seed);
  const actions = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
  if (actions.length === 0)
    throw new InputError('The bot has no action to choose. Ask it when needsInput is true.');
  if (actions.length === 1) return actions[0];
  const generator = generatorFromSeed(`bot ${seed}`);
  if (plan.method === 'random') return actions[quickIndex(generator, actions.length)];
  if (plan.method !== 'module')
    return Determinizations.explore(game, state, seat, seed, (determinizations) =>
      searchFor(plan, determinizations, seat, generator),
    );
  const random = (): number => (generator.next() >>> 0) * 2 ** -32;
  return game.bot(game.determinize(state, seat, `${seed} world`), { playerId: seat, actions, random });
}

/** Makes a bot from settings, or from a name such as `random`, `mcts:2000` or `level-3`. Throws an `InputError`. */
export function createBot<T extends GameTypes>(game: Game<T>, settings: string | BotSettings): Bot<T> {
  const loose = game as unknown as Game;
  const plan = planOf(loose, settings);
  return { method: plan.method, choose: (state, seat, seed) => choose(loose, plan, state, seat, seed) };
}
