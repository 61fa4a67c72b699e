/** Searches a duel whose moves capture the pieces that they name, so that any other move changes little. Seats are 1 and 2. */
import { registerSlot } from '../../runtime/index.js';
import {
  DuelSearch,
  isDecided,
  MOST_PLIES,
  NO_SCOUT,
  NULL_WINDOW,
  reductionOf,
  THREAT_GAIN,
} from './duel-search.js';
import { isRuleError, recover } from './faults.js';
import { bringForward, isQuiet } from './move-order.js';

/** Past the nominal depth: how far captures are followed, and how far all replies to a check are. */
const QUIESCENCE = { deepest: 10, wide: 4 };
/** Where the judge knows no check, a seat whose moves have dropped to this share of those of its last turn is in one. */
const FORCED_SHARE = 0.3;
/** Near the leaves, what the judge's value is taken to change by at most for each ply left, and a move's gain to be out by. */
const FUTILITY = { margin: 0.13, ofMove: 0.07, depth: 5 };
/** Near the leaves, this many moves and a few more for each ply are tried, and then only those that have gained much. */
const LATE = { moves: 3, gain: 0.3 };
/** A seat with this many moves is taken to have one that is better than passing. */
const FEWEST_MOVES_TO_PASS = 14;
const SHALLOW = 3;
/** The steps that a position costs, and each of its moves, so that a search takes as long on a full board as on a bare one. */
const COST = { position: 0.375, move: 1 / 48 };
/** The first moves of the root are tried anyway, which keeps their gains fresh. */
const ALWAYS_TRIED = 4;
/** The key of the move before the root, and of a pass. */
const NO_MOVE = 0;

export class CaptureSearch extends DuelSearch {
  /** By ply: the judge's value, or NaN in check, and how many moves there are when not in check. */
  private readonly judged = new Float64Array(MOST_PLIES + 1);
  private readonly counts = new Int32Array(MOST_PLIES + 1);
  /** By ply: the capture that led there is given up if a piece worth less than this can take back. */
  private readonly stakes = new Float64Array(MOST_PLIES + 2);

  protected prepare(moves: number[]): void {
    const { order, judge } = this;
    const seat = this.search.turn();
    const value = judge.advantage(moves.length);
    const gains = new Map(moves.map((move) => [move, order.gainOf(order.keyOf(seat, move))]));
    this.judged[0] = judge.isInCheck ? NaN : value;
    this.counts[0] = moves.length;
    this.stakes.fill(0);
    moves.sort((a, b) => gains.get(b)! - gains.get(a)!);
  }

  protected isHopeless(seat: number, move: number, nth: number, best: number): boolean {
    const { order } = this;
    return nth >= ALWAYS_TRIED && this.judged[0] + order.gainOf(order.keyOf(seat, move)) <= best;
  }

  protected node(depth: number, ply: number, alpha: number, beta: number, keptTurn: boolean): number {
    const { search, table } = this;
    const { moves } = search.p;
    const seat = search.turn();
    const start = moves.size;
    this.budget.spend(COST.position + COST.move * this.counts[Math.max(0, ply - 2)]);
    if (search.isOver()) return this.ending(seat, ply);
    if (this.repeats(ply)) return 0;
    const at = table.find(this.line[ply]);
    if (this.settles(at, Math.max(0, depth), alpha, beta)) return table.values[at];
    const count = search.generate(seat);
    search.checkFinalEndings(count === 0, true);
    let value: number;
    if (search.isOver() || count === 0) value = this.ending(seat, ply);
    else if (!keptTurn && this.takesBack(start, ply)) value = beta;
    else {
      const hinted = at >= 0 ? table.moves[at] : -1;
      const judged = this.assess(at, count, ply, keptTurn);
      const isForced = Number.isNaN(this.judged[ply]);
      if (ply >= MOST_PLIES || depth <= -QUIESCENCE.deepest) value = judged;
      else if (depth > 0 || (isForced && depth === 0 && ply < 2 * this.rootDepth)) {
        const extension = Number(isForced && ply < 2 * this.rootDepth);
        value = this.branch(start, hinted, depth + extension, ply, alpha, beta, keptTurn);
      } else {
        const floor = isForced && depth > -QUIESCENCE.wide ? -Infinity : judged;
        value = floor >= beta ? floor : this.quiesce(start, hinted, floor, depth, ply, alpha, beta);
        if (at < 0 && !this.budget.isSpent()) this.remember(ply, 0, value, alpha, beta, -1);
      }
    }
    moves.size = start;
    return value;
  }

  /** Judges a position, and notes what the move to it gained. `at` is its entry in the table, or -1. */
  private assess(at: number, count: number, ply: number, keptTurn: boolean): number {
    const { judged, counts, judge } = this;
    const known = at >= 0 ? this.table.judged[at] : NaN;
    const isKnown = !Number.isNaN(known);
    const value = isKnown ? known : judge.advantage(count, true);
    const earlier = counts[Math.max(0, ply - 2)];
    const isForced = !isKnown && (count === 1 || (judge.isInCheck ?? count <= FORCED_SHARE * earlier));
    this.metHorizon = true;
    counts[ply] = isForced ? earlier : count;
    judged[ply] = isForced ? NaN : value;
    const gain = -value - judged[ply - 1];
    if (isForced || keptTurn) this.order.noteGain(this.keys[ply], THREAT_GAIN);
    else if (!Number.isNaN(gain)) this.order.noteGain(this.keys[ply], gain, this.prey[ply]);
    return value;
  }

  private remember(
    ply: number,
    depth: number,
    best: number,
    alpha: number,
    beta: number,
    move: number,
  ): void {
    this.table.judged[this.store(ply, depth, best, alpha, beta, move)] = this.judged[ply];
  }

  private branch(
    start: number,
    hinted: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    keptTurn: boolean,
  ): number {
    const judged = this.judged[ply];
    const mayPrune = beta - alpha < 2 * NULL_WINDOW && !Number.isNaN(judged) && !isDecided(beta);
    if (mayPrune && depth <= FUTILITY.depth && judged - FUTILITY.margin * depth >= beta)
      return (judged + beta) / 2;
    const mayPass = mayPrune && !keptTurn && depth > 1 && this.counts[ply] >= FEWEST_MOVES_TO_PASS;
    if (mayPass && judged >= beta && this.holdsAfterPassing(depth, ply, beta)) return beta;
    // With no move to try first, a shallower search finds one for the next iteration.
    const left = hinted < 0 && depth > SHALLOW ? depth - 1 : depth;
    return this.tryMoves(start, hinted, left, ply, alpha, beta, mayPrune);
  }

  private tryMoves(
    start: number,
    hinted: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    mayPrune: boolean,
  ): number {
    const { search, order, victims } = this;
    const { moves } = search.p;
    const seat = search.turn();
    const end = moves.size;
    const judged = this.judged[ply];
    const isWorse = ply > 1 && judged < this.judged[ply - 2];
    const early = LATE.moves + (isWorse ? 1 : 2) * depth * depth;
    this.reserve(end);
    order.rank(seat, moves.items, this.ranks, start, end, hinted, this.keys[ply], ply);
    let low = alpha;
    let best = -Infinity;
    let bestMove = -1;
    let isSorted = true;
    for (let i = start, tried = 0; i < end && low < beta; i++) {
      if (isSorted) bringForward(moves.items, this.ranks, i, end);
      const move = moves.items[i];
      const key = order.keyOf(seat, move);
      const gain = order.gainOf(key);
      const isCapture = victims.victim !== 0;
      const isLate = tried >= 2 && !Number.isNaN(judged) && isQuiet(this.ranks[i]);
      const isPruned = mayPrune && tried > 0 && depth <= FUTILITY.depth && !isDecided(best);
      if (isPruned) {
        isSorted &&= !isLate || tried < early;
        if (judged + gain + FUTILITY.ofMove * depth * depth <= alpha) continue;
        if (!isSorted && gain < LATE.gain) continue;
      }
      this.stakes[ply + 1] =
        isPruned && isCapture && depth === 1 && gain < THREAT_GAIN ? this.stakeOf(start, end) : 0;
      const cut =
        reductionOf(depth, tried) + Number(isWorse) - Number(!mayPrune) - Number(gain === THREAT_GAIN);
      const reduction = isLate && depth >= 3 ? Math.max(0, Math.min(depth - 2, cut)) : 0;
      const value = this.probe(seat, move, depth, ply, low, beta, tried++ === 0 ? NO_SCOUT : reduction);
      if (this.budget.isSpent()) return value;
      if (value > best) {
        best = value;
        bestMove = move;
      }
      low = Math.max(low, value);
      order.credit(key, depth, low >= beta);
      if (low >= beta && !isCapture) order.noteRefutation(move, this.keys[ply], ply);
    }
    // The moves that were left out may be as good as alpha.
    if (mayPrune && best < alpha) best = Math.max(best, Math.min(alpha, judged));
    this.remember(ply, depth, best, alpha, beta, best <= alpha ? hinted : bestMove);
    return best;
  }

  /** Null-move pruning. The rules know no such pass, so one that lets a royal piece be taken, or that breaks a rule, fails. */
  private holdsAfterPassing(depth: number, ply: number, beta: number): boolean {
    const { search, freeActions } = this;
    const { p, descriptor } = search;
    if (this.keys[ply] === NO_MOVE || descriptor.tiers > 1 || descriptor.paused) return false;
    const { frameTop } = p;
    const { size } = p.moves;
    const rival = 3 - search.turn();
    p.save();
    p.write(registerSlot(descriptor, 'turn'), rival);
    this.keys[ply + 1] = this.targets[ply + 1] = this.prey[ply + 1] = this.stakes[ply + 1] = NO_MOVE;
    try {
      const left = Math.max(0, depth - 4 - (depth >> 2));
      return this.mayMove(rival) && this.child(false, left, ply, beta - NULL_WINDOW, beta) >= beta;
    } catch (error) {
      if (!isRuleError(error)) throw error;
      this.freeActions = freeActions;
      return false;
    } finally {
      recover(search, frameTop);
      p.moves.size = size;
    }
  }

  /** Whether a seat has moves, and none that takes a royal piece. */
  private mayMove(seat: number): boolean {
    const { search, victims, judge } = this;
    const { moves } = search.p;
    if (judge.isInCheck !== undefined) return search.count(seat) > 0;
    const { size } = moves;
    const end = size + search.generate(seat);
    moves.size = size;
    for (let i = size; i < end; i++) {
      const victim = victims.read(seat, moves.items[i]);
      if (victim !== 0 && !judge.prey!.has(victim >> search.descriptor.ownerBits)) return false;
    }
    return end > size;
  }

  /** Follows captures and replies to check, so that no position is judged in the middle of an exchange. */
  private quiesce(
    start: number,
    hinted: number,
    floor: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const { search, victims, order } = this;
    const { moves } = search.p;
    const { items, size } = moves;
    const seat = search.turn();
    const isForced = floor === -Infinity;
    let end = start;
    this.reserve(size);
    for (let i = start; i < size; i++) {
      const move = items[i];
      const isCapture = victims.read(seat, move) !== 0;
      if (!isForced && !isCapture) continue;
      this.ranks[end] = move === hinted ? Infinity : isCapture ? victims.rank() : 0;
      items[end++] = move;
    }
    let best = floor;
    for (let i = start; i < end && best < beta && !this.budget.isOverdrawn(); i++) {
      bringForward(moves.items, this.ranks, i, end);
      const move = moves.items[i];
      const most = floor + order.gainOf(order.keyOf(seat, move)) + FUTILITY.ofMove;
      const low = Math.max(alpha, best);
      if (isForced && victims.victim === 0 && i > start + 1 && !isDecided(best)) break;
      if (!isForced && most <= low) {
        best = Math.max(best, most);
        continue;
      }
      this.stakes[ply + 1] = isForced ? 0 : this.stakeOf(start, end);
      best = Math.max(best, this.probe(seat, move, depth, ply, low, beta, NO_SCOUT));
    }
    return best === -Infinity ? alpha : best;
  }

  /** For `stakes`, of the capture that `victims` is at. Another of these moves may go on with the exchange. */
  private stakeOf(start: number, end: number): number {
    const { victims } = this;
    const loss = victims.values[victims.mover] - victims.values[victims.victim];
    if (loss <= 0) return 0;
    return victims.countTakers(this.search.p.moves.items, start, end) > 1 ? loss : Infinity;
  }

  /** Whether one of the moves from `start` on makes the last capture a loss. */
  private takesBack(start: number, ply: number): boolean {
    const { victims, search } = this;
    const { items, size } = search.p.moves;
    const stake = this.stakes[ply];
    const seat = search.turn();
    for (let i = start; stake > 0 && i < size; i++) {
      const isRecapture = victims.read(seat, items[i]) !== 0 && victims.target === this.targets[ply];
      if (isRecapture && victims.values[victims.mover] < stake) return true;
    }
    return false;
  }
}
