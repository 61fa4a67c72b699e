/**
 * Whether always taking an action is the way to play. Denying it to a seat shows only that it is needed, as a pass may
 * be, so the seat is also made to take it at every chance.
 */
import { internalsOf, type Action, type Seat } from '../../../runtime/index.js';
import { cautiousZ, Estimator, sum, Z_95 } from '../statistics.js';
import { STRENGTHS, type Arena, type Decision, type Trial } from './arena.js';
import { chooserWithin } from './restriction.js';
import type { ActionStudy, Candidate, Denial } from './results.js';

const PILOT_GAMES = 16;
const GAMES_IN_TRIPLE = 3;
/** After this many triples, a test goes on only while its means are on the right side. */
const PATIENCE = 64;
const MOST_CANDIDATES = { action: 3, opening: 2 };
const FEWEST_CHANCES = 4;
/** An action that makes up more of the offers than this is the game's ordinary move. */
const ORDINARY = 0.75;
/** As a share of `Arena.unitOf`: by how much the forced seat must surely beat the denied one. */
const LEAST_GAP = 0.15;
/** The forced seat may trail the free one by this much in the games played, and at worst by this share of that gap. */
const MOST_COST = { seen: 0.03, ofGap: 0.25 };
/**
 * Where the bots take a smaller share of their chances than `taken`, the forced seat must surely beat them by `lead`, and
 * below `fewest` nothing counts. With secrets the bar is higher, since a fixed habit can do well only because bots never
 * learn to read it.
 */
const HABIT = {
  open: { taken: 0.75, lead: 0, fewest: 0 },
  secrets: { taken: 0.9, lead: 0.05, fewest: 0.75 },
};

interface Habit {
  readonly candidate: Candidate;
  readonly seats: Set<Seat>;
  chances: number;
  taken: number;
  byChance: number;
}

/** The kinds of action and the openings that bots choose more often than chance would, the keenest first. */
function habitsOf(arena: Arena): Habit[] {
  const habits = new Map<string, Habit>();
  const note = (
    { seat, offers }: Decision,
    chosen: Action,
    candidateOf: (action: Action) => Candidate,
  ): void => {
    const keyOf = (action: Action): string => JSON.stringify(candidateOf(action));
    const keys = offers.map(keyOf);
    if (keys.every((key) => key === keys[0])) return;
    keys.forEach((key, i) => {
      const habit = habits.get(key) ?? {
        candidate: candidateOf(offers[i]),
        seats: new Set(),
        chances: 0,
        taken: 0,
        byChance: 0,
      };
      habits.set(key, habit);
      habit.seats.add(seat);
      habit.byChance += 1 / offers.length;
    });
    for (const key of new Set(keys)) habits.get(key)!.chances++;
    habits.get(keyOf(chosen))!.taken++;
  };
  const bots = arena.seats.map(() => STRENGTHS[0]);
  for (let index = 0; index < PILOT_GAMES; index++) {
    arena.play('pilot', index, bots, (decision) => {
      const { seat, isOpening } = decision;
      const chosen = arena.choose(decision);
      note(decision, chosen, ({ name }) => ({ kind: 'action', name }));
      // Without luck, the worth of an opening hangs on one best reply, which the bots may miss.
      if (isOpening && !arena.isCertain)
        note(decision, chosen, (action) => ({
          kind: 'opening',
          name: arena.game.formatAction(action),
          seat,
        }));
      return chosen;
    });
  }
  const keenness = ({ taken, byChance, chances }: Habit): number => (taken - byChance) / chances;
  const keen = [...habits.values()]
    .filter((it) => it.chances >= FEWEST_CHANCES && keenness(it) > 0 && it.byChance <= ORDINARY * it.chances)
    .sort((a, b) => keenness(b) - keenness(a));
  const kinds = keen.filter(({ candidate }) => candidate.kind === 'action').slice(0, MOST_CANDIDATES.action);
  const openings = keen.filter(
    ({ candidate, taken, chances }) => candidate.kind === 'opening' && taken >= HABIT.open.taken * chances,
  );
  return [...kinds, ...openings.slice(0, MOST_CANDIDATES.opening)];
}

/** One game played three times from one seed: with a seat free, forced and denied. */
interface Triple {
  readonly key: string;
  readonly seat: Seat;
  readonly trials: readonly [free: Trial, forced: Trial, denied: Trial];
}

function tryAt(arena: Arena, { candidate, seats }: Habit, bot: string): [Denial, holds: boolean] {
  const { kind, name } = candidate;
  const isIt = (action: Action): boolean =>
    (kind === 'action' ? action.name : arena.game.formatAction(action)) === name;
  let [chances, taken] = [0, 0];
  const counting = (decision: Decision): Action => {
    const chosen = arena.choose(decision);
    if (decision.offers.some(isIt) && !decision.offers.every(isIt))
      [chances, taken] = [chances + 1, taken + Number(isIt(chosen))];
    return chosen;
  };
  const choosers = [counting, chooserWithin(arena, isIt), chooserWithin(arena, (action) => !isIt(action))];
  const tested = [...seats].sort((a, b) => a - b);
  const bots = arena.seats.map(() => bot);
  const triples: Triple[] = [];
  const playTriple = (index: number): Triple => {
    // Each seat has a game with the bots' own opening and one with a random opening.
    const seat = tested[(index >> 1) % tested.length];
    const [free, forced, denied] = choosers.map((choose) =>
      arena.play(`${name} ${bot}`, index, bots, (decision) =>
        (decision.seat === seat && (kind === 'action' || decision.isOpening) ? choose : arena.choose)(
          decision,
        ),
      ),
    );
    return { key: [seat, free.key, forced.key, denied.key].join(' '), seat, trials: [free, forced, denied] };
  };

  let holds: boolean | undefined;
  let results: number[][] = [];
  for (const size of arena.looks(GAMES_IN_TRIPLE)) {
    if (holds !== undefined) break;
    while (triples.length < size) triples.push(playTriple(triples.length));
    results = arena
      .independent(triples)
      .map(({ seat, trials }) => trials.map((trial) => arena.edgeOf(trial, seat)));
    holds = judge(
      arena,
      results,
      arena.unitOf(triples.flatMap(({ trials }) => trials)),
      taken / Math.max(1, chances),
    );
  }
  const even = arena.evenShare(triples.flatMap(({ trials }) => trials));
  const [free, forced, denied] = [0, 1, 2].map(
    (i) => even + sum(results.map((it) => it[i])) / results.length,
  );
  return [
    { bot, games: results.length, taken: taken / Math.max(1, chances), free, forced, denied },
    holds ?? false,
  ];
}

/** Nothing while more games may decide. */
function judge(
  arena: Arena,
  results: readonly (readonly number[])[],
  unit: number,
  taken: number,
): boolean | undefined {
  if (unit === 0) return false;
  const lead = (over: number, z: number): { mean: number; low: number; high: number } => {
    const { mean, interval } = new Estimator(1).mean(
      results.map((it) => (it[1] - it[over]) / unit),
      z,
    );
    return { mean, low: interval?.[0] ?? -Infinity, high: interval?.[1] ?? Infinity };
  };
  const [overFree, overDenied] = [lead(0, Z_95), lead(2, cautiousZ(1))];
  const habit = HABIT[arena.game.meta.hasSecrets ? 'secrets' : 'open'];
  if (taken < habit.fewest) return false;
  const least = taken < habit.taken ? habit.lead : -MOST_COST.ofGap * overDenied.mean;
  const isUnpromising = results.length >= PATIENCE && (overDenied.mean < LEAST_GAP || overFree.mean < least);
  if (isUnpromising || overDenied.high <= LEAST_GAP || overFree.high < Math.max(least, -MOST_COST.seen))
    return false;
  return (
    (overDenied.low > LEAST_GAP && overFree.low > least && overFree.mean >= -MOST_COST.seen) || undefined
  );
}

export function studyActions(arena: Arena): ActionStudy[] {
  const kinds = new Set(
    internalsOf(arena.game).descriptor.actions.flatMap(({ name, free }) => (free ? [] : name)),
  );
  if (arena.looks(GAMES_IN_TRIPLE).length === 0 || (arena.isCertain && kinds.size < 2)) return [];
  const studies: ActionStudy[] = [];
  for (const habit of habitsOf(arena)) {
    // A dominant kind of action explains the opening that uses it.
    if (habit.candidate.kind === 'opening' && studies.some((it) => it.isDominant && it.kind === 'action'))
      break;
    const strengths: Denial[] = [];
    const isDominant = STRENGTHS.every((bot) => {
      const [denial, holds] = tryAt(arena, habit, bot);
      strengths.push(denial);
      return holds;
    });
    studies.push({ ...habit.candidate, isDominant, strengths });
  }
  return studies;
}
