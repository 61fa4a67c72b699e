/** The statistics of a Monte Carlo search. Which moves are on offer at a node may differ from visit to visit. */
import { quickIndex, type RandomGenerator } from '../../runtime/index.js';

const EXPLORATION = 0.7;
/** A placement learns from its siblings' playouts, so it needs few of its own. */
const EXPLORATION_OF_PLACEMENTS = 0.05;
/** After this many visits of its own, a placement's own results count as much as the shared ones. */
const TRUSTED_AFTER = 100;
/** More than any bound, so that a proof outranks all statistics. */
const PROOF = 10;

/** The tree stops growing at this many edges, which keeps a search within about 70 MB. */
export const MOST_EDGES = 200_000;

export class Edge {
  visits = 0;
  reward = 0;
  /** Its availability count: the visits to its node in which it was legal. */
  offers = 0;
  /** Marks it as legal in one visit. */
  stamp = 0;
  /** A bit for each seat that is proved to win after it. */
  winners = 0;
  /** What follows, where nothing but the move decides that. */
  child: TreeNode | null = null;

  constructor(
    readonly seat: number,
    readonly move: number,
  ) {}

  /** 1 if it is proved to win for its seat, -1 if to lose, and otherwise 0. */
  proof(): number {
    return this.winners === 0 ? 0 : (this.winners >>> (this.seat - 1)) & 1 ? 1 : -1;
  }

  /** Counts a visit in which it is legal, and returns its upper confidence bound. */
  offer(spread: number): number {
    this.offers++;
    return this.bound(spread) + PROOF * this.proof();
  }

  bound(spread: number): number {
    if (this.visits === 0) return PROOF / 2;
    return this.reward / this.visits + spread * EXPLORATION * Math.sqrt(Math.log(this.offers) / this.visits);
  }
}

/** A move onto an empty cell. It shares in each playout that ends with the cell in its seat's hands, as in RAVE. */
export class Placement extends Edge {
  /** It starts with a win, so that it is looked at. */
  sharedVisits = 1;
  sharedReward = 1;

  constructor(
    seat: number,
    move: number,
    readonly cell: number,
  ) {
    super(seat, move);
  }

  override bound(): number {
    const { visits } = this;
    const mean =
      (this.reward + (TRUSTED_AFTER * this.sharedReward) / this.sharedVisits) / (visits + TRUSTED_AFTER);
    return mean + EXPLORATION_OF_PLACEMENTS * Math.sqrt(Math.log(this.offers) / (visits + 1));
  }
}

export class TreeNode {
  readonly edges: Edge[] = [];
  /** What follows, by a hash of the joint input or of how the dice fell. */
  children: Map<number, TreeNode> | null = null;
  /** Its moves never change, and each has its edge. */
  isComplete = false;
  hasPlacements = false;

  /** The seats that are proved to win from here, or 0. */
  winners(): number {
    const { edges } = this;
    const winning = edges.find((edge) => edge.proof() > 0);
    if (winning) return winning.winners;
    return this.isComplete && edges.every(({ winners }) => winners === edges[0].winners)
      ? edges[0].winners
      : 0;
  }
}

export class Tree {
  readonly root = new TreeNode();
  /** Of the rewards. Proofs and `fill` are only for rewards from 0 to 1. */
  spread = 1;
  private edgeCount = 0;
  private stamp = 0;

  constructor(
    private readonly generator: RandomGenerator,
    /** The part of the root's visits that its moves share evenly, however badly they do. */
    private readonly evenShare: number,
  ) {}

  isFull(): boolean {
    return this.edgeCount >= MOST_EDGES;
  }

  /** Gives a new node all its edges at once. */
  fill(node: TreeNode, edges: readonly Edge[]): void {
    for (const edge of edges) node.edges.push(edge);
    node.isComplete = true;
    node.hasPlacements = edges.some((edge) => edge instanceof Placement);
    this.edgeCount += edges.length;
  }

  /** Picks by UCB1 at a complete node. */
  best(node: TreeNode): Edge {
    let best = node.edges[0];
    let bestBound = -Infinity;
    for (const edge of node.edges) {
      const bound = edge.offer(this.spread);
      if (bound <= bestBound) continue;
      best = edge;
      bestBound = bound;
    }
    return this.owed(node) ?? best;
  }

  /** Picks one of a seat's legal moves, which rise in `moves[0]` to `moves[count - 1]`: a new one, or else by UCB1. */
  select(node: TreeNode, seat: number, moves: Int32Array, count: number): Edge {
    const { edges } = node;
    const stamp = ++this.stamp;
    let known = 0;
    let best: Edge | undefined;
    let bestBound = -Infinity;
    for (const edge of edges) {
      if (edge.seat !== seat || indexIn(moves, count, edge.move) < 0) continue;
      known++;
      edge.stamp = stamp;
      const bound = edge.offer(this.spread);
      if (bound <= bestBound) continue;
      best = edge;
      bestBound = bound;
    }
    return best && (known === count || this.isFull() || best.proof() > 0)
      ? (this.owed(node) ?? best)
      : this.grow(node, seat, moves, count);
  }

  /** A legal move of the root that has had less than its even share. */
  private owed(node: TreeNode): Edge | undefined {
    if (this.evenShare === 0 || node !== this.root) return undefined;
    const { edges, isComplete } = node;
    return edges.find(
      (edge) =>
        (isComplete || edge.stamp === this.stamp) &&
        edge.visits * edges.length < this.evenShare * edge.offers,
    );
  }

  private grow(node: TreeNode, seat: number, moves: Int32Array, count: number): Edge {
    const tried = new Set(node.edges.filter(({ stamp }) => stamp === this.stamp).map(({ move }) => move));
    let index = quickIndex(this.generator, count);
    for (let left = count; left > 0 && tried.has(moves[index]); left--) index = (index + 1) % count;
    const edge = new Edge(seat, moves[index]);
    edge.offers = 1;
    if (this.isFull()) return edge;
    node.edges.push(edge);
    this.edgeCount++;
    return edge;
  }
}

function indexIn(moves: Int32Array, count: number, move: number): number {
  let low = 0;
  let high = count - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (moves[middle] === move) return middle;
    if (moves[middle] < move) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
