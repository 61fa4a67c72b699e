/** Monte Carlo tree search with RAVE, whose priors and playouts come from a learnt policy. Seats are 1 and 2. */
import { Snapshot, type RandomGenerator, type Search } from '../../runtime/index.js';
import type { Budget } from '../search/budget.js';
import { Decisive } from '../search/decisive.js';
import { MOST_EDGES } from '../search/tree.js';
import type { Payoffs } from '../value/payoffs.js';
import type { Listener, Policy } from './policy.js';

/** The most visits of its own that a move's shared results can count as. */
const MOST_SHARED = 400;
/** A move starts as if it had this many shared results, which are better by `slope` for each `e` times its odds. */
const PRIOR = { visits: 60, slope: 0.055, widest: 0.45 };
/** The weight of a bonus for moves that have had fewer visits than their odds call for. */
const CURIOSITY = 0.5;
/** A move with less than this share of the mean odds is left out. */
const LEAST_ODDS = 0.002;
const VISITS_BEFORE_GROWING = 4;
/** The part of a reward that goes by the margin, so that a bot presses on when won and fights when lost. */
const MARGIN_SHARE = 0.1;
/** A search that is this far from even after so many visits, and this share of its budget, stops. */
const CLEAR = { lead: 0.42, visits: 12, share: 0.2 };
/** A round in the tree costs about as much as this many in a playout. */
const STEPS_IN_TREE = 3;

class Edge {
  visits = 0;
  reward = 0;
  sharedVisits = PRIOR.visits;
  sharedReward: number;
  /** Its expected reward, by its own results and the shared ones. */
  mean: number;
  children: Edge[] | null = null;

  constructor(
    readonly seat: number,
    readonly move: number,
    /** As the policy numbers it, or 0. */
    readonly choice: number,
    readonly prior: number,
    expected: number,
  ) {
    this.mean = expected;
    this.sharedReward = PRIOR.visits * expected;
  }

  share(reward: number): void {
    this.sharedVisits++;
    this.sharedReward += reward;
    const weight = MOST_SHARED / (MOST_SHARED + this.sharedVisits);
    this.mean = (this.reward + weight * this.sharedReward) / (this.visits + weight * this.sharedVisits);
  }
}

function select(edges: readonly Edge[], visits: number): Edge {
  const reach = CURIOSITY * Math.sqrt(visits + 1);
  let best = edges[0];
  let bestBound = -Infinity;
  for (const edge of edges) {
    const bound = edge.mean + (reach * edge.prior) / (edge.visits + 4);
    if (bound <= bestBound) continue;
    best = edge;
    bestBound = bound;
  }
  return best;
}

export class Rave implements Listener {
  private readonly choices: Map<number, number>;
  /** By choice: the seat that made it first in this iteration, from the node that is being credited on. */
  private readonly firstBy: Uint8Array;
  private edgeCount = 0;

  constructor(
    private readonly search: Search,
    private readonly policy: Policy,
    private readonly payoffs: Payoffs,
  ) {
    this.choices = new Map(Array.from(policy.moves, (move, choice) => [move, choice]));
    this.firstBy = new Uint8Array(policy.moves.length);
  }

  /** `last` is the cell of the last move, or 0. */
  choose(budget: Budget, generator: RandomGenerator, last: number): number {
    const { search, policy } = this;
    const seat = search.turn();
    const moves = budget.rootMoves(search, seat);
    const { onValue } = budget.allowance;
    const decisive = new Decisive(search, seat);
    const winning = moves.find((move) => decisive.wins(move));
    if (winning !== undefined) onValue?.(winning, 1);
    if (winning !== undefined) return winning;
    const snapshot = new Snapshot(search.p).take();
    const historySize = search.p.history.size;
    const root = new Edge(3 - seat, 0, last, 1, 0.5);
    this.edgeCount = 0;
    policy.load(generator.next());
    root.children = this.edgesAfter(root, moves);
    do {
      budget.spend(this.iterate(root));
      snapshot.restore();
      search.p.history.truncate(historySize);
      policy.rewind();
    } while (
      !budget.isSpent() &&
      !isClear(root, budget) &&
      !(root.visits % 64 === 0 && isSettled(root.children, budget))
    );
    for (const { move, visits, reward } of root.children)
      if (visits > 0) onValue?.(move, (2 * reward) / visits - 1, visits);
    const order = root.children
      .toSorted((a, b) => b.visits - a.visits || b.mean - a.mean)
      .map(({ move }) => move);
    return [...order, ...moves].find((move) => !decisive.blunders(move)) ?? order[0];
  }

  played(seat: number, choice: number): void {
    this.firstBy[choice] ||= seat;
  }

  refused(): void {
    // Only training learns from it.
  }

  private edgesAfter(
    { choice: last, visits, reward }: Edge,
    moves = this.search.list(this.search.turn()),
  ): Edge[] {
    const { search, policy, choices } = this;
    const seat = search.turn();
    search.checkFinalEndings(moves.length === 0, true);
    if (search.isOver()) return [];
    const odds = policy.weigh(last);
    // A move that the policy does not know gets the mean odds.
    const usual = (odds.reduce((sum, it) => sum + it) || 1) / moves.length;
    const ratios = Array.from(moves, (move) => (choices.has(move) ? odds[choices.get(move)!] / usual : 1));
    const least = (LEAST_ODDS * Math.max(...ratios)) / moves.length;
    const total = ratios.reduce((sum, ratio) => sum + Math.sqrt(ratio), 1e-9);
    const level = 1 - (reward + 2) / (visits + 4);
    const edges: Edge[] = [];
    for (let i = 0; i < moves.length; i++) {
      const choice = choices.get(moves[i]) ?? 0;
      if (ratios[i] < least && choice <= policy.cells) continue;
      const lead = Math.max(-PRIOR.widest, PRIOR.slope * Math.log(ratios[i]));
      edges.push(new Edge(seat, moves[i], choice, Math.sqrt(ratios[i]) / total, level + lead));
    }
    this.edgeCount += edges.length;
    return edges;
  }

  private iterate(root: Edge): number {
    const { search, firstBy, payoffs, policy } = this;
    const path = [root];
    for (let edge = root; !search.isOver(); path.push(edge)) {
      if (edge.visits >= VISITS_BEFORE_GROWING && this.edgeCount < MOST_EDGES)
        edge.children ??= this.edgesAfter(edge);
      if (!edge.children?.length) break;
      edge = select(edge.children, edge.visits);
      search.make(edge.seat, edge.move);
      search.p.commit();
    }
    firstBy.fill(0);
    const rounds = policy.playOut(path[path.length - 1].choice, this, policy.longest, true);
    const margin = search.descriptor.hasScore ? Math.tanh(payoffs.score(1)) : 0;
    const result = search.isOver() ? payoffs.evaluator.result(1) : Math.sign(margin);
    const first = (1 + (1 - MARGIN_SHARE) * result + MARGIN_SHARE * margin) / 2;
    // A pass says nothing of an earlier one.
    firstBy.fill(0, policy.cells + 1);
    for (let i = path.length - 1; i >= 0; i--) {
      const edge = path[i];
      edge.visits++;
      edge.reward += edge.seat === 1 ? first : 1 - first;
      for (const child of edge.children ?? []) {
        if (firstBy[child.choice] === child.seat || child === path[i + 1])
          child.share(child.seat === 1 ? first : 1 - first);
      }
      if (edge.choice > 0 && edge.choice <= policy.cells) firstBy[edge.choice] = edge.seat;
    }
    return rounds + STEPS_IN_TREE * path.length;
  }
}

function isClear({ visits, reward }: Edge, budget: Budget): boolean {
  return (
    visits >= CLEAR.visits &&
    Math.abs(reward / visits - 0.5) > CLEAR.lead &&
    budget.spent >= CLEAR.share * budget.allowance.steps
  );
}

/** Whether the most visited move can no longer be overtaken. */
function isSettled(edges: readonly Edge[], budget: Budget): boolean {
  const [most, second = 0] = edges.map(({ visits }) => visits).sort((a, b) => b - a);
  return most - second > budget.iterationsLeft();
}
