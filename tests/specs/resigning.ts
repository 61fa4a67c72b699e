import { expect } from 'vitest';
import { SPECTATOR, type Game, type Outcome, type Seat } from '../../runtime/contract.js';
import { generatorFromSeed, quickIndex } from '../../runtime/random.js';

export interface Resigned {
  readonly outcome: Outcome | null;
  /** Whether two or more teams were still at the table in the end. */
  readonly hasResigned: boolean;
  readonly isContested: boolean;
}

/** A random game in which seats resign at random moments, from the round `from` on. None of them may act again or win. */
export function playWithResignations(
  game: Game,
  seats: number,
  seed: number,
  from: number,
  limit: number,
): Resigned {
  const generator = generatorFromSeed(`resigning ${seed}`);
  const pick = <T>(items: readonly T[]): T => items[quickIndex(generator, items.length)];
  let state = game.create(game.meta.seats.names.slice(0, seats), seed);
  const teams = game.view(state, SPECTATOR).teams ?? state.names.map((_, seat) => [seat]);
  const gone = new Set<Seat>();
  const where = (): string =>
    `${seats} seats, seed ${seed}, round ${state.round}, resigned ${[...gone].join()}`;
  let due = from;
  while (!game.outcome(state) && state.round < limit) {
    const waiting = [...state.names.keys()].filter((seat) => game.needsInput(state, seat));
    if (waiting.length === 0 || waiting.some((seat) => gone.has(seat)))
      expect.fail(`It is stuck: ${where()}`);
    if (state.round >= due) {
      const able = [...state.names.keys()].filter(
        (seat) => game.actions(state, { playerId: seat }).length > 0,
      );
      const seat = pick(pick([able, waiting]));
      state = game.resolve(state, { [seat]: game.parseAction(state, seat, 'resign') });
      for (const member of teams.find((team) => team.includes(seat))!) gone.add(member);
      due = teams.length - gone.size > 2 ? state.round + pick([0, 1, 5, Infinity]) : Infinity;
    } else {
      const inputs = waiting.map((seat) => [
        seat,
        pick(game.actions(state, { playerId: seat }).filter(({ free }) => !free)),
      ]);
      state = game.resolve(state, Object.fromEntries(inputs));
    }
    if (gone.size > 0) expect(game.invariants(state), where()).toEqual([]);
  }
  const outcome = game.outcome(state);
  expect(outcome?.winners.filter((seat) => gone.has(seat)) ?? [], where()).toEqual([]);
  return {
    outcome,
    hasResigned: gone.size > 0,
    isContested: teams.filter(([seat]) => !gone.has(seat)).length > 1,
  };
}
