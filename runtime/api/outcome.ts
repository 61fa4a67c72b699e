import type { Facts, Outcome, Seat } from '../contract.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { forfeitedSeats, hasEveryoneLost } from '../position/sides.js';
import type { Model } from './model.js';
import { byName } from '../state/json.js';
import { variableData } from '../state/variables.js';
import type { StateCache } from '../state/state-cache.js';
import { isPaused } from '../position/frames.js';

/** The seats in their teams. Without teams each is alone. */
export function teamsOf(model: Model, p: MutablePosition): Seat[][] {
  const { teams } = model.descriptor;
  const seats = model.seats(p);
  const numberOf = (seat: Seat): number => (teams === undefined ? seat : p.s[teams + seat + 1]);
  return [...new Set(seats.map(numberOf))].map((team) => seats.filter((seat) => numberOf(seat) === team));
}

export function outcomeOf({ p, model }: StateCache): Outcome | null {
  const { descriptor, rules } = model;
  const index = p.s[model.slots.ending] - 1;
  if (index < 0) return null;
  const { reason, lowestWins } = descriptor.endings[index];
  const winners = model.winners(p);
  const everyoneLost = winners.length === 0 && hasEveryoneLost(p);
  const isDraw = winners.length === 0 && !everyoneLost;
  const seats = model.seats(p);
  const forfeited = seats.filter((seat) => (forfeitedSeats(p) >>> seat) & 1);
  const scores = seats.map((seat) => {
    if (!descriptor.hasScore)
      return isDraw && !forfeited.includes(seat) ? 0 : winners.includes(seat) ? 1 : -1;
    p.refresh();
    // Adding zero turns a negative zero, which JSON cannot hold, into zero.
    return rules.score(seat + 1) + 0;
  });
  const others = seats.filter((seat) => !winners.includes(seat) && !forfeited.includes(seat));
  // Partners share the place of the best of them.
  const standings: number[] = [];
  for (const team of teamsOf(model, p)) {
    const best = (lowestWins ? Math.min : Math.max)(...team.map((seat) => scores[seat]));
    for (const seat of team) standings[seat] = best;
  }
  const levels = [...new Set(others.map((seat) => standings[seat]))].sort((a, b) =>
    lowestWins ? a - b : b - a,
  );
  const ranking: Seat[][] = levels.map((level) => others.filter((seat) => standings[seat] === level));
  if (winners.length > 0) ranking.unshift([...winners]);
  if (forfeited.length > 0) ranking.push(forfeited);
  const ending = descriptor.names.ending[index];
  return { winners, ...(everyoneLost && { everyoneLost }), scores, ranking, reason, ending };
}

export function factsOf(cache: StateCache, length: number): Facts {
  const { model } = cache;
  const counted = model.variables.filter(({ tally }) => tally);
  const tallies = byName(counted, (variable) => variableData(model, variable, 'show'));
  return { outcome: outcomeOf(cache), length, options: cache.table.options, tallies };
}

export function brokenInvariants({ p, model }: StateCache): string[] {
  // An effect that waits for an answer may be halfway between two sound positions.
  if (isPaused(p)) return [];
  return model.descriptor.invariants.filter((_, index) => {
    p.refresh();
    return !model.rules.holds(index);
  });
}
