/** The searches that need no model. */
import {
  generatorFromSeed,
  internalsOf,
  playout,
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
import { chooseOnGuesses } from './search/guesses.js';
import { JudgedSearch } from './search/judged-search.js';
import { standingJudge } from './search/standing-judge.js';
import { mcts, type Blend } from './search/mcts.js';
import { checkTable, type Plan } from './settings.js';

/** By level. */
const POSITIONS = [100, 400, 2000];

const TRIAL_PLAYOUTS = { count: 4, rounds: 500 };
const aimless = new WeakMap<Game, boolean>();

/** Where random play never comes to an end, playouts over guesses only blur the spec's own value. */
function goesByStanding(game: Game): boolean {
  const { descriptor, withSearch } = internalsOf(game);
  const { meta, hasHeuristic, playsForScore, seatCounts } = descriptor;
  if (!meta.endless || !meta.hasSecrets || !hasHeuristic || playsForScore || seatCounts.includes(1))
    return false;
  const ends = (seed: number): boolean =>
    withSearch(game.create(game.meta.seats.names.slice(0, game.seatsFor()[0]), seed), (search) => {
      playout(search, seed, TRIAL_PLAYOUTS.rounds);
      return search.isOver();
    });
  if (!aimless.has(game)) aimless.set(game, ![...Array(TRIAL_PLAYOUTS.count).keys()].some(ends));
  return aimless.get(game)!;
}

export function searchUntrained(
  game: Game,
  plan: Plan,
  state: State,
  seat: Seat,
  seed: Seed,
  blendOn?: (search: Search) => Blend,
): Action {
  const generator = generatorFromSeed(`bot ${seed}`);
  const { level, allowance } = plan;
  if (level !== undefined && !blendOn && goesByStanding(game)) {
    const budget = new Budget({ ...allowance, steps: POSITIONS[level - 1] * plan.effort });
    return chooseOnGuesses(game, state, seat, seed, (search, guesses) =>
      new JudgedSearch(search, standingJudge(search, seat + 1)).choose(
        seat + 1,
        level,
        budget,
        generator,
        guesses,
      ),
    )!;
  }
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
