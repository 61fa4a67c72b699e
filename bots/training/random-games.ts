/** The random games from which a game is surveyed. Seats are numbered from 1. */
import {
  internalsOf,
  quickIndex,
  type Game,
  type RandomGenerator,
  type Search,
  type State,
} from '../../runtime/index.js';

/** The table that a model learns. */
export interface Seating {
  readonly seats: number;
  readonly options: State['options'];
}

export function startOf(game: Game, { seats, options }: Seating, seed: string | number): State {
  return game.create(game.meta.seats.names.slice(0, seats), seed, undefined, options);
}

export function atStart<R>(
  game: Game,
  seating: Seating,
  seed: string | number,
  work: (search: Search) => R,
): R {
  return internalsOf(game).withSearch(startOf(game, seating, seed), work);
}

/** The seats that act now, each with its moves. Where any one may act, it is one at random. Ends a game that is stuck. */
export function actorsOf(search: Search, generator: RandomGenerator): { seat: number; moves: Int32Array }[] {
  const who = search.whoActs();
  const actors = [];
  for (let seat = 1; seat <= search.seatCount() && !search.isOver(); seat++) {
    const moves = who !== 'one' || seat === search.turn() ? search.list(seat) : undefined;
    if (moves?.length) actors.push({ seat, moves });
  }
  search.checkFinalEndings(actors.length === 0, true);
  if (search.isOver()) return [];
  return who === 'any' && actors.length > 1 ? [actors[quickIndex(generator, actors.length)]] : actors;
}

/** Plays a seat and a move for each that acts. It opens a frame, as `Search.make` does. */
export function makeRound(search: Search, inputs: readonly number[]): void {
  if (inputs.length === 2) return search.make(inputs[0], inputs[1]);
  search.p.save();
  search.applyTogether(inputs);
  search.rules.advance(search.turn());
}

/** Plays a round for good. */
export function playRound(search: Search, inputs: readonly number[]): void {
  const { p } = search;
  makeRound(search, inputs);
  p.commit();
  if (p.growth?.isCrowded) p.growth.collect();
}

/** Plays to the end or the limit, and shows `visit` each round before it is played. Gives the number of rounds. */
export function playRandomly(
  search: Search,
  generator: RandomGenerator,
  limit: number,
  visit: (actors: ReturnType<typeof actorsOf>, inputs: readonly number[]) => void,
): number {
  for (let round = 0; ; round++) {
    const actors = actorsOf(search, generator);
    if (actors.length === 0 || round === limit) return round;
    const inputs = actors.flatMap(({ seat, moves }) => [seat, moves[quickIndex(generator, moves.length)]]);
    visit(actors, inputs);
    playRound(search, inputs);
  }
}
