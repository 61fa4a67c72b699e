/** Compares the best few ends of a turn by the mean of the best replies to each roll. Seats are numbered from 1. */
import type { Search } from '../../runtime/index.js';
import { STRATA } from './dice.js';
import type { Turns } from './turns.js';

/** By the turns searched: how many ends go on to that, and how far behind the best they may be. */
const STAGES = [
  { ends: 12, window: 0.15 },
  { ends: 3, window: 0.025 },
];
/** The share of a value that the shallower search keeps, since the errors of the two partly cancel. */
const KEPT = 0.25;
const REPLY_BREADTH = 30;
const MOST_FORCED_MOVES = 6;
/** The positions that are tried in finding the ends. */
const MOST_TRIED = 600;

/** The first action of a turn, with its value by the best end found. */
export interface First {
  readonly move: number;
  readonly value: number;
  readonly bonus: number;
}

interface End {
  readonly line: readonly number[];
  readonly bonus: number;
  readonly value: number;
}

export class Replies {
  constructor(
    private readonly search: Search,
    private readonly turns: Turns,
    private readonly seat: number,
    private readonly seed: number,
  ) {}

  /** `firsts` come best first, and none of their turns meets chance. */
  bestOf(firsts: readonly First[]): number {
    let ends = this.endsOf(firsts.filter(({ value }) => value > firsts[0].value - STAGES[0].window));
    for (const [stage, { ends: most, window }] of STAGES.entries()) {
      const near = ends.slice(0, most).filter(({ value }) => value > ends[0].value - window);
      if (near.every(({ line }) => line[0] === ends[0].line[0])) break;
      const searched = this.deepened(near, stage + 1);
      if (searched.length < 2) break;
      ends = searched;
    }
    return ends[0]?.line[0] ?? firsts[0].move;
  }

  /** The distinct ends, best first. Each keeps the first line that reached it. */
  private endsOf(firsts: readonly First[]): End[] {
    const { search, turns, seat } = this;
    const seen = new Set<number>();
    const ends: End[] = [];
    const visit = (line: readonly number[], bonus: number): void =>
      search.p.undoing(() => {
        turns.dice.start(this.seed, 0);
        search.make(seat, line[line.length - 1]);
        if (turns.dice.used > 0 || seen.size === seen.add(search.hash()).size) return;
        const moves = turns.goesOn(seat) && search.turn() === seat ? search.list(seat) : [];
        if (moves.length === 0) ends.push({ line, bonus, value: turns.judged(seat) + bonus });
        for (const move of moves) if (seen.size < MOST_TRIED) visit([...line, move], bonus);
      });
    for (const { move, bonus } of firsts) visit([move], bonus);
    const isWhole = seen.size < MOST_TRIED;
    return isWhole ? ends.sort((a, b) => b.value - a.value) : [];
  }

  /** Those that the budget allows, best first. */
  private deepened(ends: readonly End[], depth: number): End[] {
    const { search } = this;
    const searched: End[] = [];
    for (const { line, bonus, value } of ends) {
      const mean = search.p.undoing(() => {
        for (const move of line) search.make(search.turn(), move);
        return this.mean(depth);
      });
      if (mean === undefined) break;
      searched.push({ line, bonus, value: KEPT * value + (1 - KEPT) * (mean + bonus) });
    }
    return searched.sort((a, b) => b.value - a.value);
  }

  /** Over the rolls of so many turns. Undefined if the budget runs out, or if a reply is itself a gamble. */
  private mean(depth: number): number | undefined {
    const { search, turns } = this;
    if (depth === 0 || search.isOver()) return turns.judged(this.seat);
    const known = new Map<number, number | undefined>();
    let total = 0;
    for (let sample = 0; sample < STRATA; sample++) {
      let isRolled = false;
      turns.dice.start(this.seed, sample);
      const value = search.p.undoing(() => {
        this.playForcedMoves();
        isRolled = turns.dice.used > 0;
        const hash = search.hash();
        if (!known.has(hash)) known.set(hash, this.reply() ? this.mean(depth - 1) : undefined);
        return known.get(hash);
      });
      if (value === undefined || !isRolled) return value;
      total += value;
    }
    return total / STRATA;
  }

  private playForcedMoves(): void {
    const { search } = this;
    const actor = search.turn();
    for (let i = 0; i < MOST_FORCED_MOVES && search.turn() === actor && search.whoActs() === 'one'; i++) {
      const moves = search.list(actor);
      search.checkFinalEndings(moves.length === 0, true);
      if (moves.length !== 1 || search.isOver()) return;
      search.make(actor, moves[0]);
      if (this.turns.dice.used > 0) return;
    }
  }

  /** Plays the best turn of the seat to move, and says whether that can be relied on. */
  private reply(): boolean {
    const { search, turns } = this;
    const actor = search.turn();
    const moves = search.whoActs() === 'one' ? turns.moves.distinct(search.list(actor)) : [];
    turns.restart(actor);
    turns.metChance = false;
    let [best, bestValue] = [-1, -Infinity];
    for (const move of moves) {
      const value = turns.valueOf(actor, move, REPLY_BREADTH);
      if (value > bestValue) [best, bestValue] = [move, value];
      if (turns.budget.isSpent()) return false;
    }
    turns.follow(best);
    return !turns.metChance;
  }
}
