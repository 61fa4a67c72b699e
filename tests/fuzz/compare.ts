/** Holds a generated engine against a plain reference. */
import { SPECTATOR, type Action, type Game, type State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { RuleError } from '../../runtime/errors.js';
import type { Search } from '../../runtime/position/search.js';
import { Luck } from './luck.js';
import { checkPlayout, compareBackEnds } from './playouts.js';
import { ask, Disagreement, LEAST_MOVES, OutOfTime } from './oracle.js';

/** The most that perft is asked to count in one ply. */
const MOST_JOINT_INPUTS = 1000;

/** How far a comparison goes. The evaluator is slow, so this decides what a spec costs. */
export interface Depth {
  readonly games: number;
  /** The rounds of a game from the start, and of one from scattered pieces. One game in ten is of the first kind. */
  readonly rounds: { readonly first: number; readonly later: number };
  /** Perft goes only as deep as gives about this many leaves. */
  readonly leaves: number;
  /** The rounds of a playout that the reference follows. */
  readonly followed: number;
  /** The rounds of a playout that both back ends play. */
  readonly twinned: number;
}

export const THOROUGH: Depth = {
  games: 60,
  rounds: { first: 50, later: 10 },
  leaves: 150,
  followed: 24,
  twinned: 100,
};
export const BRIEF: Depth = {
  games: 6,
  rounds: { first: 4, later: 3 },
  leaves: 60,
  followed: 2,
  twinned: 30,
};

export interface Coverage {
  /** Rounds played on both engines. */
  rounds: number;
  /** Rounds of playouts that the evaluator has followed. */
  playoutRounds: number;
  /** Rounds of playouts that both back ends have played from one seed. */
  twinRounds: number;
}

class Comparison {
  readonly coverage: Coverage = { rounds: 0, playoutRounds: 0, twinRounds: 0 };

  constructor(
    private readonly plain: Game,
    private readonly fast: Game,
    private readonly luck: Luck,
    private readonly depth: Depth,
  ) {}

  playGame(isFirst: boolean): void {
    const { luck, plain, fast, depth, coverage } = this;
    const seats = Array.from({ length: luck.pick(plain.seatsFor()) }, (_, seat) => seat);
    const seed = luck.between(0, 9999);
    const names = seats.map(String);
    const { sites, shapes } = internalsOf(plain).descriptor;
    // Not every piece can stand on every site.
    const text = isFirst || sites || shapes ? undefined : this.scattered(fast.create(names, seed));
    let [state, own] = this.agreed(
      () => `the start ${text ?? ''}`,
      (game) => (text ? game.parsePosition(text, { names, seed }) : game.create(names, seed)),
    );
    const position = fast.positionOf(own);
    coverage.twinRounds += compareBackEnds(fast, own, seed, depth.twinned);
    for (let round = 0; round < depth.rounds[isFirst ? 'first' : 'later']; round++) {
      // Now and then the engine starts afresh from a stored state.
      if (luck.chance(0.1)) own = structuredClone(own);
      const at = (): string => `in round ${round}, at ${plain.formatPosition(state)}`;
      const both = <T>(what: string, read: (game: Game, state: State) => T): [T, T] =>
        this.agreed(
          () => `${what} ${at()}`,
          (game) => read(game, game === plain ? state : own),
        );

      both('the invariants and the outcome', (game, it) => [game.invariants(it), game.outcome(it)]);
      if (plain.outcome(state)) return;
      const [offers] = both('the actions', (game, it) =>
        seats.map((playerId) => game.actions(it, { playerId })),
      );
      const waiting = seats.filter((seat) => plain.needsInput(state, seat));
      if (waiting.length === 0) return;
      const count = (search: Search): number[] => waiting.map((seat) => search.count(seat + 1));
      both("a search's count of the moves", (game, it) =>
        game === plain ? waiting.map((seat) => offers[seat].length) : internalsOf(game).withSearch(it, count),
      );
      // The first rounds are played before the reference spends its time on a search.
      const searches = (probability: number): boolean =>
        luck.chance(probability) && coverage.rounds >= LEAST_MOVES;
      if (searches(0.12)) {
        const width = waiting.reduce((product, seat) => product * offers[seat].length, 1);
        const plies = Math.max(1, Math.min(3, Math.floor(Math.log(depth.leaves) / Math.log(width + 2))));
        position.reset(own);
        if (width <= MOST_JOINT_INPUTS)
          both(`perft ${plies}`, (game, it) =>
            (game === plain ? game.positionOf(it) : position).perft(plies),
          );
      }
      if (searches(0.08)) {
        const from = luck.between(0, 9999);
        coverage.twinRounds += compareBackEnds(fast, state, from, depth.twinned);
        coverage.playoutRounds += checkPlayout(plain, fast, state, from, depth.followed);
      }

      const inputs: Record<number, Action> = {};
      const takesAny = internalsOf(plain).inspect(state, (search) => search.whoActs() === 'any');
      const acting = takesAny ? [luck.pick(waiting)] : waiting;
      for (const seat of acting) inputs[seat] = luck.pick(offers[seat]);
      const played = Object.values(inputs).map(plain.formatAction).join(', ');
      [state, own] = both(`the state after ${played}`, (game, it) => game.resolve(it, inputs));
      const viewer = luck.pick([SPECTATOR, ...seats]);
      both(`the events and the view of ${viewer}`, (game, it) => [
        game.events(it, viewer),
        game.view(it, viewer),
      ]);
      coverage.rounds++;
    }
  }

  /** A position string with any pieces anywhere. Later kinds are commoner. */
  private scattered(start: State): string {
    const { luck, fast } = this;
    const { names, growth, variables } = internalsOf(fast).descriptor;
    const kinds = names.kind.flatMap((kind, index) =>
      Array<string>(kind === 'wall' ? 1 : 1 + 3 * index).fill(kind),
    );
    const fields = Object.fromEntries(
      variables
        .filter(({ role }) => role === 'field')
        .map(({ name, type }) => [name, { boolean: false, number: 0 }[type] ?? null]),
    );
    const anySeat = (): number => luck.between(0, start.names.length - 1);
    const cells = growth ? names.cell.filter((name) => /^-?[0-2],-?[0-2]$/.test(name)) : names.cell;
    const density = luck.pick([0.1, 0.25, 0.5, 0.8]);
    const pieces = cells.map((cell) => {
      const kind = luck.pick(kinds);
      return [
        cell,
        luck.chance(density) ? { kind, owner: kind === 'wall' ? null : anySeat(), ...fields } : null,
      ];
    });
    return fast.formatPosition({
      ...start,
      board: Object.fromEntries(pieces),
      turn: anySeat(),
      ending: null,
    });
  }

  private agreed<T>(what: () => string, read: (game: Game) => T): [T, T] {
    const expected = read(this.plain);
    const actual = ask(what, () => read(this.fast));
    if (JSON.stringify(actual) !== JSON.stringify(expected))
      throw Disagreement.over(what(), expected, actual);
    return [expected, actual];
  }
}

/** Throws a `Disagreement` at the first difference. */
export function compare(plain: Game, fast: Game, seed: number, depth = THOROUGH): Coverage {
  const comparison = new Comparison(plain, fast, new Luck(`play ${seed}`), depth);
  for (let game = 0; game < depth.games; game++) {
    try {
      comparison.playGame(game % 10 === 0);
    } catch (error) {
      if (error instanceof OutOfTime) break;
      // The evaluator has met a fault in the spec. An engine need not meet it there, since it looks ahead less.
      if (!(error instanceof RuleError)) throw error;
    }
  }
  return comparison.coverage;
}
