/** The statistics of a Monte Carlo search. Which moves are on offer at a node may differ from visit to visit. */
import { quickIndex, type RandomGenerator } from '../random.js';

const EXPLORATION = 0.7;

/** The tree stops growing at this many edges, which keeps a search within about 64 MB. */
export const MOST_EDGES = 200_000;

export class Edge {
  visits = 0;
  reward = 0;
  /** The visits to its node in which it was legal. */
  offers = 0;
  /** Marks it as legal in one visit. */
  stamp = 0;
  /** What follows, where nothing but the move decides that. */
  child: TreeNode | null = null;

  constructor(
    readonly seat: number,
    readonly move: number,
  ) {}
}

export class TreeNode {
  readonly edges: Edge[] = [];
  /** What follows, by a hash of the joint input or of how the dice fell. */
  children: Map<number, TreeNode> | null = null;
}

export class Tree {
  readonly root = new TreeNode();
  private edgeCount = 0;
  private stamp = 0;

  constructor(private readonly generator: RandomGenerator) {}

  isFull(): boolean {
    return this.edgeCount >= MOST_EDGES;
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
      const bound =
        edge.reward / edge.visits + EXPLORATION * Math.sqrt(Math.log(++edge.offers) / edge.visits);
      if (bound <= bestBound) continue;
      best = edge;
      bestBound = bound;
    }
    return best && (known === count || this.isFull()) ? best : this.grow(node, seat, moves, count);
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
