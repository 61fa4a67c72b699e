/** Monte Carlo tree search with RAVE, whose priors and playouts come from a learnt policy. Seats are 1 and 2. */
import { Snapshot, type RandomGenerator, type Search } from '../../runtime/index.js';
import type { Budget } from '../search/budget.js';
import { Decisive } from '../search/decisive.js';
import { MOST_EDGES } from '../search/tree.js';
import type { Payoffs } from '../value/payoffs.js';
import { playOut } from './playout.js';
import type { Policy } from './policy.js';

/** The visits after which a move's own results count as much as the shared ones. */
const TRUSTED_AFTER = 600;
const PRIOR = { weight: 0.5, sharedVisits: 8 };
const VISITS_BEFORE_GROWING = 3;
/** The part of a reward that goes by the margin, so that a bot presses on when won and fights when lost. */
const MARGIN_SHARE = 0.1;

class Edge {
  visits = 0;
  reward = 0;
  sharedVisits = PRIOR.sharedVisits;
  sharedReward = PRIOR.sharedVisits / 2;
  children: Edge[] | null = null;

  constructor(
    readonly seat: number,
    readonly move: number,
    /** As the policy numbers it, or 0. */
    readonly choice: number,
    readonly prior: number,
  ) {}
}

function select(edges: readonly Edge[], visits: number): Edge {
  const reach = PRIOR.weight * Math.sqrt(visits + 1);
  let best = edges[0];
  let bestBound = -Infinity;
  for (const edge of edges) {
    const shared = 1 / (1 / edge.sharedVisits + 1 / TRUSTED_AFTER) / 4;
    const mean = (edge.reward + (shared * edge.sharedReward) / edge.sharedVisits) / (edge.visits + shared);
    const bound = mean + (reach * edge.prior) / (edge.visits + 4);
    if (bound <= bestBound) continue;
    best = edge;
    bestBound = bound;
  }
  return best;
}

export class Rave {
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
    const { search } = this;
    const seat = search.turn();
    const decisive = new Decisive(search, seat);
    const moves = budget.rootMoves(search, seat);
    const { onValue } = budget.allowance;
    const winning = moves.find((move) => decisive.wins(move));
    if (winning !== undefined) onValue?.(winning, 1);
    if (winning !== undefined) return winning;
    const snapshot = new Snapshot(search.p).take();
    const historySize = search.p.history.size;
    const root = new Edge(3 - seat, 0, last, 1);
    this.edgeCount = 0;
    root.children = this.edgesAfter(root).filter(({ move }) => moves.includes(move));
    search.sampler.seed(generator.next());
    do {
      budget.spend(this.iterate(root));
      snapshot.restore();
      search.p.history.truncate(historySize);
    } while (!budget.isSpent());
    for (const { move, visits, reward } of root.children)
      if (visits > 0) onValue?.(move, (2 * reward) / visits - 1, visits);
    const order = root.children.toSorted(
      (a, b) => b.visits - a.visits || b.reward - a.reward || b.prior - a.prior,
    );
    return (order.find(({ move }) => !decisive.blunders(move)) ?? order[0]).move;
  }

  private edgesAfter({ choice: last }: Edge): Edge[] {
    const { search, policy } = this;
    const seat = search.turn();
    const moves = search.list(seat);
    search.checkFinalEndings(moves.length === 0, true);
    if (search.isOver()) return [];
    policy.weigh(last);
    const choices = Array.from(moves, (move) => this.choices.get(move) ?? 0);
    // The policy is sharper than its knowledge warrants. A move that it does not know gets a usual share.
    const odds = choices.map((choice) => (choice === 0 ? 1 : Math.sqrt(policy.oddsOf(choice))));
    const total = odds.reduce((sum, it) => sum + it, 0);
    this.edgeCount += moves.length;
    return choices.map((choice, i) => new Edge(seat, moves[i], choice, odds[i] / total));
  }

  private iterate(root: Edge): number {
    const { search, firstBy, payoffs } = this;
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
    const rounds = playOut(
      search,
      this.policy,
      path[path.length - 1].choice,
      (seat, choice) => (firstBy[choice] ||= seat),
    );
    const margin = search.descriptor.hasScore ? Math.tanh(payoffs.score(1)) : 0;
    const result = search.isOver() ? payoffs.evaluator.result(1) : Math.sign(margin);
    const first = (1 + (1 - MARGIN_SHARE) * result + MARGIN_SHARE * margin) / 2;
    for (const edge of path.reverse()) {
      edge.visits++;
      edge.reward += edge.seat === 1 ? first : 1 - first;
      for (const child of edge.children ?? []) {
        const isPlacement = child.choice > 0 && child.choice <= this.policy.cells;
        if (!isPlacement || firstBy[child.choice] !== child.seat) continue;
        child.sharedVisits++;
        child.sharedReward += child.seat === 1 ? first : 1 - first;
      }
      firstBy[edge.choice] = edge.seat;
    }
    return rounds + 2 * path.length;
  }
}
