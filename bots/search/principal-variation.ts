/**
 * Principal variation search for a duel, with a judge that is good enough to prune by. Values are for the seat to move.
 * Seats are numbered from 1.
 */
import { registerSlot, type RandomGenerator, type Search } from '../../runtime/index.js';
import type { Judge } from '../value/judge.js';
import { Budget, UNLIMITED } from './budget.js';
import { isRuleError, recover } from './faults.js';
import { bringForward, isQuiet, MoveOrder } from './move-order.js';
import { shuffled } from './shuffle.js';
import { Bound, Transpositions } from './transpositions.js';
import { Victims } from './victims.js';

const WIN = 1e4;
const MOST_PLIES = 96;
const NULL_WINDOW = 1e-4;
/** Past the nominal depth: how far captures are followed, and how far all of them and all forced replies are. */
const QUIESCENCE = { deepest: 8, wide: 2 };
/** A seat whose moves have dropped to this share of those of its last turn is answering a threat. */
const FORCED_SHARE = 0.3;
/** The gain that stands for a threat, or for the end of the game. */
const THREAT_GAIN = 2;
/** Near the leaves, the judge's value is taken to change by at most this for each ply left. */
const FUTILITY = { margin: 0.4, amongArmies: 0.2, ofMove: 0.1, depth: 4 };
/** A late move that has gained less is left out near the leaves. */
const LITTLE_GAIN = 0.3;
/** A seat with this many moves is taken to have one that is better than passing. */
const FEWEST_MOVES_TO_PASS = 14;
/** From this depth, quiet moves are ordered by the judge. */
const JUDGED_ORDER = 4;
/** The actions of a line that may keep the turn without using up depth. */
const MOST_FREE_ACTIONS = 4;
/** Near the leaves, this many moves and a few more for each ply are tried before such pruning. */
const LATE_MOVES = 3;
const SHALLOW = 3;
const ALWAYS_GLANCED = 4;
/** A capture that leaves its victim's seat about this far below alpha is not judged. */
const LAZY_MARGIN = 0.25;
/** The key of the move before the root, and of a pass. */
const NO_MOVE = 0;

const LOGS = Float64Array.from({ length: 256 }, (_, count) => Math.log(count));
const logOf = (count: number): number => (count < LOGS.length ? LOGS[count] : Math.log(count));
const isDecided = (value: number): boolean => Math.abs(value) > WIN / 2;

export class PrincipalVariation {
  /** Of the move that was last chosen. */
  value = 0;
  readonly victims: Victims;
  /** Whether moves capture the pieces that they name, so that any other move changes little. */
  readonly hasArmies: boolean;
  private readonly order: MoveOrder;
  private budget = new Budget(UNLIMITED);
  private readonly table = new Transpositions();
  private ranks = new Float64Array(4096);
  /** By ply: the hash, the judge's value, and the key, target and victim of the move that led there. */
  private readonly line = new Float64Array(MOST_PLIES + 1);
  private readonly judged = new Float64Array(MOST_PLIES + 1);
  private readonly keys = new Int32Array(MOST_PLIES + 1);
  private readonly targets = new Int32Array(MOST_PLIES + 1);
  private readonly prey = new Int32Array(MOST_PLIES + 1);
  private readonly isEstimated = new Uint8Array(MOST_PLIES + 1);
  /** By seat: how many moves it had at its last turn on the line. */
  private readonly mobility = [0, 0, 0];
  private freeActions = 0;
  private metHorizon = false;
  private rootDepth = 0;

  constructor(
    private readonly search: Search,
    private readonly judge: Judge,
  ) {
    this.victims = new Victims(search);
    this.order = new MoveOrder(this.victims, MOST_PLIES + 1);
    this.order.forget();
    this.hasArmies = (judge.prey?.size ?? 0) > 0;
  }

  /** Deepens until the budget is spent. Each move gets a random bonus of up to `noise`. */
  choose(budget: Budget, generator: RandomGenerator, noise: number): number {
    const { search } = this;
    const moves = shuffled(budget.rootMoves(search, search.turn()), generator);
    const bonuses = new Map(moves.map((move, i) => [move, noise * (1 - i / moves.length)]));
    this.table.clear();
    this.order.forget();
    this.start(moves, budget, MOST_FREE_ACTIONS);
    this.line[0] = search.hash();
    for (let depth = 1; depth < MOST_PLIES / 2 && !budget.isSpent(); depth++) {
      this.metHorizon = false;
      this.searchRoot(moves, depth, bonuses);
      if (this.value > WIN / 2 || !this.metHorizon) break;
    }
    return moves[0];
  }

  /** The best of some shuffled moves, by the judge and quiescence search alone. */
  glance(moves: number[], budget: Budget): number {
    const { order } = this;
    const seat = this.search.turn();
    this.start(moves, budget, 0);
    this.line[0] = NaN;
    const gains = moves.map((move) => (this.hasArmies ? order.gainOf(order.keyOf(seat, move)) : Infinity));
    const ranked = [...moves.keys()].sort((a, b) => gains[b] - gains[a] || 0);
    let [best, bestMove] = [-Infinity, moves[0]];
    for (const i of ranked) {
      // The first few are tried anyway, which keeps their gains fresh.
      if (i >= ALWAYS_GLANCED && this.judged[0] + gains[i] <= best) continue;
      const value = this.probe(seat, moves[i], 1, 0, best, Infinity, -1);
      if (value > best) [best, bestMove] = [value, moves[i]];
      if (budget.isSpent()) break;
    }
    this.value = best;
    return bestMove;
  }

  private start(moves: readonly number[], budget: Budget, freeActions: number): void {
    this.budget = budget;
    this.freeActions = freeActions;
    this.mobility.fill(moves.length);
    this.judged[0] = this.standPat(moves.length, false);
  }

  /** Brings the best move to the front. */
  private searchRoot(moves: number[], depth: number, bonuses: ReadonlyMap<number, number>): void {
    const seat = this.search.turn();
    const { onValue } = this.budget.allowance;
    this.rootDepth = depth;
    let best = -Infinity;
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      const needed = isDecided(best) ? best : best - bonuses.get(move)!;
      const reduction = i === 0 || onValue ? -1 : Number(i > 5 && depth > 3);
      const value = this.probe(seat, move, depth, 0, onValue ? -Infinity : needed, Infinity, reduction);
      // A first pass over the moves may overdraw, or the choice would be blind.
      if (depth > 1 ? this.budget.isSpent() : this.budget.isOverdrawn()) return;
      onValue?.(move, Math.tanh(value));
      if (value <= needed) continue;
      best = isDecided(value) ? value : value + bonuses.get(move)!;
      this.value = value;
      moves.copyWithin(1, 0, i)[0] = move;
    }
  }

  /** Tries a null window at less depth first, unless `reduction` is -1. */
  private probe(
    seat: number,
    move: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    reduction: number,
  ): number {
    const { search } = this;
    this.keys[ply + 1] = this.order.keyOf(seat, move);
    this.targets[ply + 1] = this.victims.target;
    this.prey[ply + 1] = this.victims.victim;
    search.make(seat, move);
    const keepsTurn = search.turn() === seat;
    const isFree = keepsTurn && depth > 0 && this.freeActions > 0;
    const left = isFree ? depth : depth - 1;
    if (isFree) this.freeActions--;
    const scouts = reduction >= 0 && left > 0;
    let value = scouts ? this.child(keepsTurn, left - reduction, ply, alpha, alpha + NULL_WINDOW) : Infinity;
    if (!scouts || (value > alpha && (reduction > 0 || value < beta)))
      value = this.child(keepsTurn, left, ply, alpha, beta);
    if (isFree) this.freeActions++;
    search.unmake();
    return value;
  }

  private child(keepsTurn: boolean, depth: number, ply: number, alpha: number, beta: number): number {
    return keepsTurn
      ? this.node(depth, ply + 1, alpha, beta, true)
      : -this.node(depth, ply + 1, -beta, -alpha, false);
  }

  private node(depth: number, ply: number, alpha: number, beta: number, keptTurn: boolean): number {
    const { search, mobility, hasArmies } = this;
    const { moves } = search.p;
    const seat = search.turn();
    const start = moves.size;
    this.budget.spend(1);
    const count = search.isOver() ? 0 : depth > 0 || hasArmies ? search.generate(seat) : search.count(seat);
    search.checkFinalEndings(count === 0, true);
    const earlier = mobility[seat];
    mobility[seat] = count;
    let value: number;
    if (search.isOver() || count === 0) {
      this.order.noteGain(this.keys[ply], THREAT_GAIN);
      value = this.judge.payoffs.evaluator.result(seat) * (WIN - ply);
    } else if (ply >= MOST_PLIES) value = this.standPat(count, false);
    else {
      const isForced = count === 1 || (hasArmies && count <= FORCED_SHARE * earlier);
      if (hasArmies && isForced) mobility[seat] = earlier;
      if (hasArmies) this.assess(count, ply, depth > 0 ? -Infinity : alpha, isForced, keptTurn);
      if (depth > 0) {
        const extension = Number(isForced && ply < (count === 1 ? 16 : 2 * this.rootDepth));
        value = this.branch(start, depth + extension, ply, alpha, beta, isForced, keptTurn);
      } else
        value = this.quiesce(start, count, depth, ply, alpha, beta, isForced && depth > -QUIESCENCE.wide);
    }
    mobility[seat] = earlier;
    moves.size = start;
    return value;
  }

  /** Judges a position between armies, unless it is surely below `alpha`, and notes what the move to it gained. */
  private assess(count: number, ply: number, alpha: number, isForced: boolean, keptTurn: boolean): void {
    const { judged, order, isEstimated } = this;
    const victim = this.prey[ply];
    const estimate = -judged[ply - 1] - order.usualGainOf(victim);
    isEstimated[ply] = Number(victim !== 0 && !keptTurn && estimate + LAZY_MARGIN < alpha);
    // The few moves of a seat that answers a threat would mislead the judge.
    judged[ply] = isForced ? NaN : isEstimated[ply] ? estimate : this.standPat(count, true);
    const gain = -judged[ply] - judged[ply - 1];
    if (isForced || keptTurn) order.noteGain(this.keys[ply], THREAT_GAIN);
    else if (!isEstimated[ply] && !isEstimated[ply - 1] && !Number.isNaN(gain))
      order.noteGain(this.keys[ply], gain, victim);
  }

  private standPat(count: number, areListed: boolean): number {
    this.metHorizon = true;
    return this.judge.advantage(count, areListed);
  }

  private branch(
    start: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isForced: boolean,
    keptTurn: boolean,
  ): number {
    const { search, table, line } = this;
    const hash = (line[ply] = search.hash());
    // A repetition scores as a draw, even where no rule says so.
    for (let earlier = ply - 2; earlier >= 0; earlier--) if (line[earlier] === hash) return 0;
    const at = table.find(hash);
    const hinted = at >= 0 ? table.moves[at] : -1;
    if (at >= 0 && table.depths[at] >= depth) {
      const known = table.values[at];
      const bound = table.bounds[at];
      this.metHorizon = true;
      if (bound === Bound.exact || (bound === Bound.lower ? known >= beta : known <= alpha)) return known;
    }
    const count = search.p.moves.size - start;
    const mayPrune = beta - alpha < 2 * NULL_WINDOW && !isForced && !isDecided(beta);
    if (mayPrune && depth <= FUTILITY.depth) {
      const floor = this.hasArmies
        ? this.judged[ply] - FUTILITY.amongArmies * depth
        : this.standPat(count, true) - FUTILITY.margin * depth;
      if (floor >= beta) return floor;
    }
    const mayPass = mayPrune && this.hasArmies && !keptTurn && depth > 1 && count >= FEWEST_MOVES_TO_PASS;
    if (mayPass && this.judged[ply] >= beta && this.holdsAfterPassing(depth, ply, beta)) return beta;
    // With no move to try first, a shallower search finds one for the next iteration.
    const left = this.hasArmies && hinted < 0 && depth > SHALLOW ? depth - 1 : depth;
    return this.tryMoves(start, hinted, left, ply, alpha, beta, isForced, mayPrune && this.hasArmies);
  }

  private tryMoves(
    start: number,
    hinted: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isForced: boolean,
    mayPrune: boolean,
  ): number {
    const { search, order } = this;
    const { moves } = search.p;
    const seat = search.turn();
    const end = moves.size;
    const credit = Math.min(400, 8 * depth * depth);
    this.rank(start, end, hinted, depth, ply);
    let low = alpha;
    let best = -Infinity;
    let bestMove = -1;
    let isSorted = true;
    for (let i = start, tried = 0; i < end && low < beta; i++) {
      const { items } = moves;
      if (isSorted) bringForward(items, this.ranks, i, end);
      const move = items[i];
      const key = order.keyOf(seat, move);
      const isCapture = this.victims.victim !== 0;
      const isLate = tried >= (this.hasArmies ? 2 : 3) && !isForced && isQuiet(this.ranks[i]);
      if (mayPrune && tried > 0 && depth <= FUTILITY.depth && !isDecided(best)) {
        const gain = order.gainOf(key);
        const isFutile = this.judged[ply] + gain + FUTILITY.ofMove * depth * depth <= alpha;
        isSorted &&= !isLate || tried < LATE_MOVES + 2 * depth * depth;
        if (isFutile || (!isSorted && gain < LITTLE_GAIN)) continue;
      }
      const reduction =
        isLate && depth >= 3 ? Math.min(depth - 2, Math.floor(0.7 + (logOf(depth) * logOf(tried)) / 2.2)) : 0;
      if (reduction > 0) this.metHorizon = true;
      const value = this.probe(seat, move, depth, ply, low, beta, tried++ === 0 ? -1 : reduction);
      if (this.budget.isSpent()) return value;
      if (value > best) {
        best = value;
        bestMove = move;
      }
      low = Math.max(low, value);
      order.credit(key, low < beta ? -credit / 8 : credit);
      if (low >= beta && !isCapture) order.noteRefutation(move, this.keys[ply], ply);
    }
    // The moves that were left out may be as good as alpha.
    if (mayPrune && best < alpha) best = Math.max(best, Math.min(alpha, this.judged[ply]));
    const bound = best <= alpha ? Bound.upper : best >= beta ? Bound.lower : Bound.exact;
    // A win's value depends on the ply at which it was found, so only its move is kept.
    this.table.store(
      this.line[ply],
      isDecided(best) ? 0 : depth,
      best,
      bound,
      best <= alpha && hinted >= 0 ? hinted : bestMove,
    );
    return best;
  }

  /** Null-move pruning. The rules know no such pass, so one that lets a royal piece be taken, or that breaks a rule, fails. */
  private holdsAfterPassing(depth: number, ply: number, beta: number): boolean {
    const { search, victims, freeActions } = this;
    const { p, descriptor } = search;
    if (this.keys[ply] === NO_MOVE || descriptor.tiers > 1 || descriptor.paused) return false;
    const { frameTop } = p;
    const { size } = p.moves;
    const [, first, second] = this.mobility;
    const rival = 3 - search.turn();
    p.save();
    p.write(registerSlot(descriptor, 'turn'), rival);
    this.keys[ply + 1] = this.targets[ply + 1] = this.prey[ply + 1] = NO_MOVE;
    try {
      const end = size + search.generate(rival);
      const { items } = p.moves;
      for (let i = size; i < end; i++)
        if (
          victims.read(rival, items[i]) !== 0 &&
          !this.judge.prey!.has(victims.victim >> descriptor.ownerBits)
        )
          return false;
      p.moves.size = size;
      return (
        end > size &&
        this.child(false, Math.max(0, depth - 4 - (depth >> 2)), ply, beta - NULL_WINDOW, beta) >= beta
      );
    } catch (error) {
      if (!isRuleError(error)) throw error;
      this.freeActions = freeActions;
      this.mobility.splice(1, 2, first, second);
      return false;
    } finally {
      recover(search, frameTop);
      p.moves.size = size;
    }
  }

  private rank(start: number, end: number, hinted: number, depth: number, ply: number): void {
    const { search } = this;
    const seat = search.turn();
    this.reserve(end);
    this.order.rank(seat, search.p.moves.items, this.ranks, start, end, hinted, this.keys[ply], ply);
    for (let i = start; depth >= JUDGED_ORDER && !this.hasArmies && i < end; i++) {
      if (!isQuiet(this.ranks[i])) continue;
      const value = this.probe(
        seat,
        search.p.moves.items[i],
        -QUIESCENCE.deepest,
        ply,
        -Infinity,
        Infinity,
        -1,
      );
      this.ranks[i] = value;
    }
  }

  private reserve(size: number): void {
    if (size <= this.ranks.length) return;
    const ranks = new Float64Array(2 * size);
    ranks.set(this.ranks);
    this.ranks = ranks;
  }

  /** Follows captures and forced replies, so that no position is judged in the middle of an exchange. */
  private quiesce(
    start: number,
    count: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isForced: boolean,
  ): number {
    const { search, victims, hasArmies } = this;
    const { moves } = search.p;
    const isJudged = hasArmies && !Number.isNaN(this.judged[ply]);
    let best = isForced ? -Infinity : isJudged ? this.judged[ply] : this.standPat(count, hasArmies);
    if (!isForced && (best >= beta || !hasArmies || depth <= -QUIESCENCE.deepest)) return best;
    const seat = search.turn();
    if (!hasArmies) search.generate(seat);
    const { items } = moves;
    let end = start;
    this.line[ply] = NaN;
    this.reserve(start + count);
    for (let i = start; i < start + count; i++) {
      const move = items[i];
      const isCapture = victims.read(seat, move) !== 0;
      if (!isForced && !(isCapture && this.isWorthTaking(seat, move, depth, ply, alpha))) continue;
      this.ranks[end] = isCapture ? victims.rank() : 0;
      items[end++] = move;
    }
    for (let i = start; i < end && best < beta; i++) {
      bringForward(moves.items, this.ranks, i, end);
      best = Math.max(best, this.probe(seat, moves.items[i], depth, ply, Math.max(alpha, best), beta, -1));
      if (this.budget.isOverdrawn()) break;
    }
    return best;
  }

  private isWorthTaking(seat: number, move: number, depth: number, ply: number, alpha: number): boolean {
    const { victims, order } = this;
    if (depth <= -QUIESCENCE.wide && victims.isRisky() && victims.target !== this.targets[ply]) return false;
    return !(this.judged[ply] + order.gainOf(order.keyOf(seat, move)) + FUTILITY.ofMove <= alpha);
  }
}
