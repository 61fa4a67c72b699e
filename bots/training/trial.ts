/** Games between two ways of playing, which show whether a model can be trusted. */
import {
  generatorFromSeed,
  internalsOf,
  quickIndex,
  areAllies,
  type Action,
  type Game,
  type Seat,
  type Seed,
  type State,
} from '../../runtime/index.js';
import type { ModelInfo } from '../model/model.js';
import { orAnyAction } from '../search/faults.js';
import { Payoffs } from '../value/payoffs.js';
import { startOf } from './random-games.js';

/** A longer game goes by the standing. */
const LONGEST = 400;
/** Without luck, a pair of games begins with this many random rounds, or all would be alike. */
const OPENING_ROUNDS = 2;

export type Choose = (state: State, seat: Seat, seed: Seed) => Action;

/** It pauses after every round, so that a slow game can be put aside and taken up again. */
function* playGame(
  game: Game,
  start: State,
  choosers: readonly Choose[],
  seed: string,
): Generator<void, State> {
  const generator = generatorFromSeed(seed);
  let state = start;
  while (!state.ending && state.round < LONGEST) {
    const now = state;
    const waiting = [...choosers.keys()].filter((seat) => game.needsInput(now, seat));
    const isAny = internalsOf(game).inspect(now, (search) => search.whoActs() === 'any');
    if (waiting.length === 0) break;
    const inputs = (isAny ? [waiting[quickIndex(generator, waiting.length)]] : waiting).map((seat) => {
      const actions = game.actions(now, { playerId: seat }).filter(({ free }) => !free);
      const isRandom =
        actions.length === 1 ||
        (now.round < OPENING_ROUNDS && !game.meta.hasChance && !game.meta.hasSimultaneousPlay);
      const action = isRandom
        ? actions[quickIndex(generator, actions.length)]
        : orAnyAction(game, seed, actions, () => choosers[seat](now, seat, `${seed} ${now.round} ${seat}`));
      return [seat, action] as const;
    });
    state = game.resolve(now, Object.fromEntries(inputs));
    yield;
  }
  return state;
}

/** By seat from 0. Margins are left out, and a game that was cut off is won by the side that is ahead. */
function payoffsAt(game: Game, { survey }: ModelInfo, state: State): number[] {
  return internalsOf(game).inspect(state, (search) => {
    const payoffs = new Payoffs(search, survey.scales);
    return state.names.map((_, i) => {
      if (payoffs.isScore) return search.isOver() ? payoffs.final(i + 1) : payoffs.score(i + 1);
      return search.isOver()
        ? payoffs.evaluator.result(i + 1)
        : payoffs.isOneSide
          ? 0
          : Math.sign(payoffs.standing(i + 1));
    });
  });
}

/** By how much `ours` did better than `theirs`: as a rival from each seat in turn, or as one side in the same deal. */
export function* trialGame(
  game: Game,
  info: ModelInfo,
  ours: Choose,
  theirs: Choose,
  series: string,
  index: number,
): Generator<void, number> {
  const own = index % info.seats;
  const seats = Array.from({ length: info.seats }, (_, seat) => seat);
  const shared = startOf(game, info, `${series} ${index - own}`);
  const side = internalsOf(game).inspect(shared, ({ p }) =>
    seats.filter((seat) => areAllies(p, own + 1, seat + 1)),
  );
  const isOneSide = side.length === seats.length;
  const seed = `${series} ${isOneSide ? index : index - own}`;
  const start = isOneSide ? startOf(game, info, seed) : shared;
  const choosers = seats.map((seat) => (side.includes(seat) ? ours : theirs));
  const payoffs = payoffsAt(game, info, yield* playGame(game, start, choosers, seed));
  if (isOneSide)
    return (
      payoffs[0] -
      payoffsAt(
        game,
        info,
        yield* playGame(
          game,
          start,
          seats.map(() => theirs),
          seed,
        ),
      )[0]
    );
  const rivals = payoffs.filter((_, seat) => !side.includes(seat));
  return payoffs[own] - rivals.reduce((sum, payoff) => sum + payoff) / rivals.length;
}

/** Of the points, from the results of `trialGame`: 1 if none went against it, 0 if none for it, and 0.5 if they balance. */
export function shareOf(edges: readonly number[]): number {
  const sum = (of: (edge: number) => number): number => edges.reduce((total, edge) => total + of(edge), 0);
  const size = sum(Math.abs);
  const decided = sum((edge) => Number(edge !== 0));
  return size === 0 ? 0.5 : 0.5 + ((sum(Number) / size) * decided) / edges.length / 2;
}
