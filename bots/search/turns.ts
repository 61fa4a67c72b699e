/** Searches the rest of a turn as one move: its further actions, and the answers to its questions. Seats are numbered from 1. */
import type { Search } from '../../runtime/index.js';
import { Moves } from '../features/moves.js';
import { seesZone } from '../features/sight.js';
import type { Judge } from '../value/judge.js';
import { Budget, UNLIMITED } from './budget.js';
import { Dice } from './dice.js';

const LONGEST_TURN = 10;
/** Of two ways to the same end, the shorter is better. */
const HASTE = 1e-5;

/** Whether anything but cards is hidden. */
export function hasOtherSecrets({
  descriptor: { fog, masks, variables, hasUnseenActions },
}: Search): boolean {
  const hasSecretVariable = variables.some(({ secret }) => secret !== undefined);
  return fog !== undefined || masks !== undefined || hasUnseenActions === true || hasSecretVariable;
}

export class Turns {
  readonly dice = new Dice();
  readonly moves: Moves;
  budget = new Budget(UNLIMITED);
  /** Set whenever a move draws on chance. */
  metChance = false;
  /** The positions that the search may still try before it follows only the action that looks best. */
  private breadth = 0;
  /** By hash, for positions in mid-turn. */
  private readonly best = new Map<number, { value: number; move: number }>();
  /** The zones that the seat does not see. */
  private hidden: number[] = [];

  constructor(
    private readonly search: Search,
    private readonly judge: Judge,
    /** Whether to judge after one action, even in mid-turn. */
    private readonly stopsAtOnce = hasOtherSecrets(search),
  ) {
    this.moves = new Moves(search.descriptor);
  }

  /** Call it whenever the position, the dice or the seat has changed. */
  restart(seat: number): void {
    const { search } = this;
    if (this.best.size > 0) this.best.clear();
    search.p.chance = this.dice;
    if (!search.descriptor.meta.hasSecrets || this.stopsAtOnce) return;
    this.hidden = [];
    for (let zone = search.descriptor.names.zone.length; zone > 0; zone--)
      if (!seesZone(search, seat, zone)) this.hidden.push(zone);
  }

  /** What a move is worth to its seat, with the best end to the turn that `breadth` positions find. */
  valueOf(seat: number, move: number, breadth: number): number {
    this.breadth = breadth;
    return this.after(seat, seat, move, 0);
  }

  /** The same for a round in which all act. `inputs` is a seat and a move for each. */
  valueOfJoint(seat: number, inputs: readonly number[]): number {
    const { search, dice } = this;
    const { used } = dice;
    search.p.save();
    search.applyTogether(inputs);
    search.rules.advance(search.turn());
    const value = this.judged(seat);
    search.p.restore();
    dice.used = used;
    return value;
  }

  /** Makes a move and the rest of its turn as `valueOf` found it. The caller undoes them. */
  follow(first: number): void {
    const { search } = this;
    let move: number | undefined = first;
    for (let made = 0; move !== undefined && move >= 0 && made < LONGEST_TURN; made++) {
      search.make(search.turn(), move);
      move = search.isOver() ? undefined : this.best.get(search.hash())?.move;
    }
  }

  judged(seat: number): number {
    const { search, judge } = this;
    this.budget.spend(1);
    this.breadth--;
    if (!search.isOver()) search.checkFinalEndings(search.isStuck(), true);
    return search.isOver() ? judge.payoffs.final(seat) : judge.value(seat);
  }

  /** Whether the turn in which `seat` has just acted goes on. */
  goesOn(seat: number): boolean {
    const { search } = this;
    const { paused } = search.descriptor;
    if (search.isOver() || search.whoActs() !== 'one') return false;
    if (paused && search.p.s[paused.slot] !== 0) return true;
    return search.turn() === seat && (search.seatCount() > 1 || search.keptTurn());
  }

  private after(seat: number, actor: number, move: number, depth: number): number {
    const { search, dice } = this;
    const { used } = dice;
    const unseen = this.unseenCards();
    search.make(actor, move);
    if (dice.used !== used) this.metChance = true;
    // To search on past a roll or a card that has come to light would be to choose with hindsight.
    const isKnown = dice.used === used && !this.stopsAtOnce && unseen === this.unseenCards();
    const value =
      isKnown && depth < LONGEST_TURN && this.goesOn(seat) ? this.rest(seat, depth + 1) : this.judged(seat);
    search.unmake();
    dice.used = used;
    return value;
  }

  private unseenCards(): number {
    const { p, descriptor } = this.search;
    let mix = 0;
    for (const zone of this.hidden) mix = (Math.imul(mix, 31) + p.s[descriptor.cards!.sizes + zone]) | 0;
    return mix;
  }

  private rest(seat: number, depth: number): number {
    const { search } = this;
    // Hashing every zone costs more than the few lines that meet again would save.
    const hash = search.descriptor.meta.hasSecrets ? this.best.size : search.hash();
    const known = this.best.get(hash);
    if (known) return known.value;
    // While it is being searched, a line that comes back to it is worthless.
    const best = { value: -Infinity, move: -1 };
    this.best.set(hash, best);
    const actor = search.turn();
    const moves = this.moves.distinct(search.list(actor));
    this.budget.spend(1);
    search.checkFinalEndings(moves.length === 0, true);
    const isBroad = moves.length === 1 || (actor === seat && this.breadth > 0 && !this.budget.isSpent());
    for (const move of search.isOver() || moves.length === 0
      ? []
      : isBroad
        ? moves
        : [this.likeliest(actor, moves)]) {
      const value = this.after(seat, actor, move, depth) - HASTE;
      if (value <= best.value) continue;
      best.value = value;
      best.move = move;
    }
    if (best.move < 0) best.value = this.judged(seat);
    return best.value;
  }

  private likeliest(actor: number, moves: Int32Array): number {
    let [best, bestValue] = [moves[0], -Infinity];
    for (const move of moves) {
      const value = this.after(actor, actor, move, LONGEST_TURN);
      if (value > bestValue) [best, bestValue] = [move, value];
      if (this.budget.isOverdrawn()) break;
    }
    return best;
  }
}
