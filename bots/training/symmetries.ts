/** Finds which maps of the board and the seats the rules respect, by replaying random games under each. Seats are numbered from 1. */
import { generatorFromSeed, type Game, type Search, type ValueType } from '../../runtime/index.js';
import { isPlain, ruleOf, storedIn } from '../features/moves.js';
import { inputsOf } from '../features/slots.js';
import { Evaluator } from '../search/evaluator.js';
import { isRuleError } from '../search/faults.js';
import { atStart, playRandomly, playRound, type Seating } from './random-games.js';

const GAMES = 8;
/** A rule that seldom matters, such as castling, may break a symmetry that is still worth having. */
const MOST_FAILURES = 2;
const LONGEST = 200;

type CellMap = readonly number[];

interface Played {
  readonly rounds: { readonly inputs: readonly number[]; readonly choices: number }[];
  readonly outcome: readonly number[] | undefined;
}

/** By seat from 0: its result, or else its standing. Undefined if there is neither. */
function outcomeOf(search: Search): number[] | undefined {
  const evaluator = new Evaluator(search);
  if (!search.isOver() && !evaluator.isInformed) return undefined;
  return Array.from({ length: search.seatCount() }, (_, i) =>
    search.isOver() ? evaluator.result(i + 1) : evaluator.worth(i + 1),
  );
}

class Mapping {
  constructor(
    private readonly search: Search,
    private readonly cells: CellMap,
    /** The seat that takes the first seat's part. */
    private readonly seat: number,
  ) {}

  replays({ rounds, outcome }: Played): boolean {
    const { search } = this;
    this.mapPosition();
    for (const { inputs, choices } of rounds) {
      const mapped = inputs.map((value, i) =>
        i % 2 === 0 ? this.mapped('seat', value) : this.mappedMove(value),
      );
      const lists = mapped.map((seat, i) => i % 2 === 0 && search.list(seat));
      const isLegal = lists.every((moves, i) => !moves || moves.includes(mapped[i + 1]));
      if (!isLegal || (lists[0] as Int32Array).length !== choices) return false;
      playRound(search, mapped);
    }
    search.checkFinalEndings(search.isStuck(), true);
    const reached = outcomeOf(search);
    return outcome?.every((value, i) => reached?.[this.mapped('seat', i + 1) - 1] === value) ?? false;
  }

  private mapped(type: ValueType, value: number): number {
    if (value === 0) return 0;
    if (type === 'cell') return this.cells[value] ?? value;
    return type === 'seat' ? ((value + this.seat - 2) % this.search.seatCount()) + 1 : value;
  }

  private mappedMove(move: number): number {
    return ruleOf(this.search.descriptor, move)
      .args.filter(isPlain)
      .reduce(
        (sum, it) => sum + ((this.mapped(it.type, storedIn(move, it)) - storedIn(move, it)) << it.shift),
        move,
      );
  }

  /** Makes the position look to this seat, through the map, as it did to the first. */
  private mapPosition(): void {
    const { p, descriptor } = this.search;
    const seats = this.search.seatCount();
    const before = p.s.slice();
    const targets = inputsOf(descriptor, { seat: this.seat, seats, frame: this.cells });
    inputsOf(descriptor, { seat: 1, seats }).forEach(({ slot, category }, i) => {
      const target = targets[i];
      const label = category?.indices[before[slot]] ?? -1;
      if (!target || target.name.startsWith('count(')) return;
      p.s[target.slot] = label < 0 ? before[slot] : target.category!.indices.indexOf(label);
    });
    p.rebuild();
  }
}

export interface Symmetries {
  /** The maps under which each seat keeps its part. The first is the identity. */
  readonly maps: CellMap[];
  readonly frames: (CellMap | null)[];
}

export function symmetriesOf(game: Game, seating: Seating, isometries: readonly CellMap[]): Symmetries {
  const games = Array.from({ length: GAMES }, (_, seed) =>
    atStart(game, seating, seed, (search): Played => {
      const rounds: Played['rounds'] = [];
      playRandomly(search, generatorFromSeed(seed), LONGEST, ([{ moves }], inputs) =>
        rounds.push({ inputs, choices: moves.length }),
      );
      return { rounds, outcome: outcomeOf(search) };
    }),
  );
  const replays = (cells: CellMap, seat: number, seed: number): boolean => {
    try {
      return atStart(game, seating, seed, (search) => new Mapping(search, cells, seat).replays(games[seed]));
    } catch (error) {
      if (isRuleError(error)) return false;
      throw error;
    }
  };
  const failuresOf = (cells: CellMap, seat: number): number =>
    games.reduce(
      (failures, _, seed) =>
        failures > MOST_FAILURES || replays(cells, seat, seed) ? failures : failures + 1,
      0,
    );
  const frameOf = (seat: number): CellMap | null => {
    const failures = isometries.map((cells) => failuresOf(cells, seat));
    const fewest = Math.min(...failures);
    return fewest <= MOST_FAILURES ? isometries[failures.indexOf(fewest)] : null;
  };
  return {
    maps: isometries.filter((cells, i) => i === 0 || failuresOf(cells, 1) <= MOST_FAILURES),
    frames: Array.from({ length: seating.seats }, (_, i) => (i === 0 ? [] : frameOf(i + 1))),
  };
}
