/** The whole tree of a small game of two seats, with every fall of chance and what each seat knows. */
import { internalsOf, type Action, type Script, type Seat, type State } from '../../../runtime/index.js';
import type { Arena } from './arena.js';
import { WeightedChance } from './weighted-chance.js';

/** What the first seat gets. `outcome` is NaN where both win or both lose, which no one number can say. */
export interface Leaf {
  readonly outcome: number;
  readonly score: number;
}

export interface Draw {
  readonly odds: readonly number[];
  readonly children: readonly Node[];
}

/** Choices that their seat cannot tell apart have one `informationSet`. */
export interface Choice {
  readonly seat: Seat;
  readonly informationSet: number;
  readonly children: readonly Node[];
}

export type Node = Leaf | Draw | Choice;

export interface GameTree {
  readonly root: Node;
  readonly size: number;
}

const MOST_STATES = 30_000;
const DEEPEST = 200;
/** A line this unlikely under random play is taken as the sign of a tree that is too large. */
const RAREST_LINE = 1e-7;

class TooLarge extends Error {}

class TreeBuilder {
  size = 0;
  private readonly ids = new Map<string, number>();

  constructor(private readonly arena: Arena) {}

  /** `known` numbers, by seat, all that it has seen and done so far. */
  draw(make: (script: Script) => State, known: readonly number[], reach: number, depth: number): Node {
    const chance = new WeightedChance();
    const odds: number[] = [];
    const children: Node[] = [];
    do {
      this.arena.checkStop();
      const state = make({ rolls: [], deals: [], rest: chance });
      if (chance.odds === 0) continue;
      if (++this.size > MOST_STATES || depth > DEEPEST || reach * chance.odds < RAREST_LINE)
        throw new TooLarge();
      odds.push(chance.odds);
      children.push(this.round(state, known, reach * chance.odds, depth));
    } while (chance.next());
    return children.length === 1 ? children[0] : { odds, children };
  }

  private idOf(...parts: unknown[]): number {
    const key = JSON.stringify(parts);
    if (!this.ids.has(key)) this.ids.set(key, this.ids.size);
    return this.ids.get(key)!;
  }

  private round(state: State, before: readonly number[], reach: number, depth: number): Node {
    const { game } = this.arena;
    const outcome = game.outcome(state);
    if (outcome) {
      const { winners, everyoneLost, scores } = outcome;
      const result = Number(winners.includes(0)) - Number(winners.includes(1));
      const sign = this.arena.facts.bestScore === 'lowest' ? -1 : 1;
      return {
        outcome: everyoneLost || winners.length > 1 ? NaN : result,
        score: (sign * (scores[0] - scores[1])) / 2,
      };
    }
    const known = before.map((id, seat) =>
      this.idOf(id, seat, game.view(state, seat), game.events(state, seat)),
    );
    const actors = [0, 1].filter((seat) => game.needsInput(state, seat));
    const choice = (inputs: Record<Seat, Action>, [seat, ...others]: Seat[], share: number): Node => {
      if (seat === undefined) {
        const after = known.map((id, each) => this.idOf(id, inputs[each] ?? null));
        return this.draw(
          (script) => internalsOf(game).resolveScripted(state, inputs, script),
          after,
          share,
          depth + 1,
        );
      }
      const offers = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
      const children = offers.map((action) =>
        choice({ ...inputs, [seat]: action }, others, share / offers.length),
      );
      return offers.length === 1
        ? children[0]
        : { seat, informationSet: this.idOf(known[seat], offers), children };
    };
    return choice({}, actors, reach);
  }
}

/** Nothing if it is too large. */
export function treeOf(arena: Arena): GameTree | undefined {
  const { game, seats, settings } = arena;
  const builder = new TreeBuilder(arena);
  const create = (script: Script): State =>
    internalsOf(game).createScripted(seats, 0, settings.options, script);
  try {
    return { root: builder.draw(create, [-1, -1], 1, 0), size: builder.size };
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}
