/** Holds a generated engine against a plain reference. */
import { SPECTATOR, type Action, type Game, type State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { RuleError } from '../../runtime/errors.js';
import { Luck } from './luck.js';
import { checkPlayout } from './playouts.js';
import { ask, Disagreement, OutOfTime } from './oracle.js';

const GAMES = 60;
/** One game in ten goes deep from the start, and the others set out from scattered pieces. */
const LONGEST_GAME = { first: 50, later: 10 } as const;
/** The evaluator is slow, so perft goes only as deep as gives about this many leaves. */
const MOST_LEAVES = 150;

export interface Coverage {
  /** Rounds played on both engines. */
  rounds: number;
  /** Rounds of playouts that the evaluator has followed. */
  playoutRounds: number;
}

class Comparison {
  readonly coverage: Coverage = { rounds: 0, playoutRounds: 0 };

  constructor(
    private readonly plain: Game,
    private readonly fast: Game,
    private readonly luck: Luck,
  ) {}

  playGame(isFirst: boolean): void {
    const { luck, plain, fast } = this;
    const seats = Array.from({ length: luck.pick(plain.seatsFor()) }, (_, seat) => seat);
    const seed = luck.between(0, 9999);
    const names = seats.map(String);
    const { sites, shapes } = internalsOf(plain).descriptor;
    // Not every piece can stand on every site.
    const text = isFirst || sites || shapes ? undefined : this.scattered(plain.create(names, seed));
    let [state, own] = this.agreed(`the start ${text ?? ''}`, (game) =>
      text ? game.parsePosition(text, { names, seed }) : game.create(names, seed),
    );
    const position = fast.positionOf(own);
    for (let round = 0; round < LONGEST_GAME[isFirst ? 'first' : 'later']; round++) {
      // Now and then the engine starts afresh from a stored state.
      if (luck.chance(0.1)) own = structuredClone(own);
      const at = `in round ${round}, at ${plain.formatPosition(state)}`;
      const both = <T>(what: string, read: (game: Game, state: State) => T): [T, T] =>
        this.agreed(`${what} ${at}`, (game) => read(game, game === plain ? state : own));

      both('the invariants and the outcome', (game, it) => [game.invariants(it), game.outcome(it)]);
      if (plain.outcome(state)) return;
      const [offers] = both('the actions', (game, it) =>
        seats.map((playerId) => game.actions(it, { playerId })),
      );
      const waiting = seats.filter((seat) => plain.needsInput(state, seat));
      if (waiting.length === 0) return;
      if (luck.chance(0.12)) {
        const width = waiting.reduce((product, seat) => product * offers[seat].length, 1);
        const depth = Math.min(3, Math.floor(Math.log(MOST_LEAVES) / Math.log(width + 2)));
        position.reset(own);
        both(`perft ${depth}`, (game, it) => (game === plain ? game.positionOf(it) : position).perft(depth));
      }
      if (luck.chance(0.08))
        this.coverage.playoutRounds += checkPlayout(plain, fast, state, luck.between(0, 9999));

      const inputs: Record<number, Action> = {};
      const takesAny = internalsOf(plain).inspect(state, (search) => search.whoActs() === 'any');
      const acting = takesAny ? [luck.pick(waiting)] : waiting;
      for (const seat of acting) inputs[seat] = luck.pick(offers[seat]);
      const played = Object.values(inputs).map(plain.formatAction).join(', ');
      [state, own] = both(`the state after ${played}`, (game, it) => game.resolve(it, inputs));
      both('the events', (game, it) => game.events(it, SPECTATOR));
      this.coverage.rounds++;
    }
  }

  /** A position string with any pieces anywhere. Later kinds are commoner. */
  private scattered(start: State): string {
    const { luck, plain } = this;
    const { names, growth, variables } = internalsOf(plain).descriptor;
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
    return plain.formatPosition({
      ...start,
      board: Object.fromEntries(pieces),
      turn: anySeat(),
      ending: null,
    });
  }

  private agreed<T>(what: string, read: (game: Game) => T): [T, T] {
    const expected = read(this.plain);
    const actual = ask(what, () => read(this.fast));
    if (JSON.stringify(actual) !== JSON.stringify(expected)) throw Disagreement.over(what, expected, actual);
    return [expected, actual];
  }
}

/** Throws a `Disagreement` at the first difference. */
export function compare(plain: Game, fast: Game, seed: number): Coverage {
  const comparison = new Comparison(plain, fast, new Luck(`play ${seed}`));
  for (let game = 0; game < GAMES; game++) {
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
