/** Searches with an evaluator that the caller brings. */
import {
  generatorFromSeed,
  InputError,
  quoted,
  type Action,
  type Game,
  type Search,
  type Seat,
  type Seed,
  type State,
} from '../runtime/index.js';
import type { Evaluate, Level } from './contract.js';
import { observationsOf } from './features/observation.js';
import { Budget } from './search/budget.js';
import { capturesPieces } from './search/evaluator.js';
import { chooseOnGuesses } from './search/guesses.js';
import { JudgedSearch } from './search/judged-search.js';
import type { Plan } from './settings.js';
import type { Judge } from './value/judge.js';
import { Payoffs, UNSCALED } from './value/payoffs.js';

/** By level. */
const POSITIONS = [200, 2000, 20_000];
/** Keeps a judged position below a proved one. */
const SUREST = 0.9999;

function outsideJudge(search: Search, evaluate: Evaluate): Judge {
  const observations = observationsOf(search);
  const buffer = new Float32Array(observations[1].labels.length);
  const value = (seat: number): number => {
    const given = evaluate(observations[seat].write(buffer), seat - 1);
    if (Number.isFinite(given)) return given;
    throw new InputError(`An evaluator gives a finite number at once, and this one gave ${quoted(given)}.`);
  };
  return {
    payoffs: new Payoffs(search, UNSCALED),
    prey: new Set(
      capturesPieces(search)
        ? search.descriptor.pieceValues?.flatMap((value, i) => (value > 0 ? [i + 1] : []))
        : [],
    ),
    refresh: () => undefined,
    value,
    advantage: () => Math.atanh(Math.max(-SUREST, Math.min(SUREST, value(search.turn())))),
  };
}

export function outsideChooser(
  game: Game,
  evaluate: Evaluate,
  level: Level,
): (plan: Plan, state: State, seat: Seat, seed: Seed) => Action {
  const bySeats: JudgedSearch[] = [];
  return ({ allowance, effort }, state, seat, seed) =>
    chooseOnGuesses(game, state, seat, seed, (search, guesses) => {
      const steps = allowance.iterations < Infinity ? allowance.iterations : POSITIONS[level - 1] * effort;
      const judged = (bySeats[search.seatCount()] ??= new JudgedSearch(
        search,
        outsideJudge(search, evaluate),
      ));
      return judged.choose(
        seat + 1,
        level,
        new Budget({ ...allowance, steps }),
        generatorFromSeed(`bot ${seed}`),
        guesses,
      );
    })!;
}
