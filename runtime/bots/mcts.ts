/**
 * Monte Carlo tree search over information sets. Each iteration plays in one guess at the secrets, and in a
 * simultaneous round each seat picks from statistics of its own. Seats are numbered from 1.
 */
import { playout } from '../position/playout.js';
import type { Search } from '../position/search.js';
import { quickIndex, scramble, type RandomGenerator } from '../random.js';
import type { Budget } from './budget.js';
import { Rewards } from './rewards.js';
import { Tree, TreeNode, type Edge } from './tree.js';
import type { Worlds } from './worlds.js';

/** A new guess at the secrets costs many playouts, so each serves a little longer than the one before. */
const ITERATIONS_IN_FIRST_WORLD = 4;

/** Where the standing can be read, a playout is cut short and judged by it. */
function playoutLimit({ blueprint }: Search, isInformed: boolean): number {
  return isInformed ? Math.max(100, 2 * blueprint.names.cell.length) : 1000;
}

class MonteCarlo {
  readonly tree: Tree;
  private readonly search: Search;
  private readonly rewards: Rewards;
  private readonly limit: number;
  private readonly path: Edge[] = [];

  constructor(
    private readonly worlds: Worlds,
    private readonly chooser: number,
    private readonly generator: RandomGenerator,
  ) {
    this.search = worlds.search;
    this.tree = new Tree(generator);
    this.rewards = new Rewards(this.search);
    this.limit = playoutLimit(this.search, this.rewards.standing.isInformed);
  }

  /** Returns how many rounds it played. */
  iterate(): number {
    const { search, path, rewards } = this;
    this.worlds.rewind();
    search.p.random.generator = this.generator;
    path.length = 0;
    let node: TreeNode | null = this.tree.root;
    while (node && !search.isOver()) node = this.descend(node);
    const rounds = search.isOver() ? 0 : playout(search, this.generator.next(), this.limit);
    rewards.update();
    for (const edge of path) {
      edge.visits++;
      edge.reward += rewards.values[edge.seat];
    }
    return path.length + rounds + 1;
  }

  /** Plays one round in the tree, and gives the next node unless the round leaves the tree. */
  private descend(node: TreeNode): TreeNode | null {
    const { search, path } = this;
    const isRoot = node === this.tree.root;
    const first = path.length;
    const who = search.whoActs();
    const seats = search.seatCount();
    if (who === 'all') for (let seat = 1; seat <= seats; seat++) this.pick(node, seat);
    else if (who === 'one' || isRoot) this.pick(node, isRoot ? this.chooser : search.turn());
    else {
      const offset = quickIndex(this.generator, seats);
      for (let i = 0; i < seats && path.length === first; i++) this.pick(node, 1 + ((offset + i) % seats));
    }
    if (!isRoot) search.judge(path.length === first, true);
    if (path.length === first || search.isOver()) return null;
    this.play(first);
    const isNew = path.some((edge, i) => i >= first && edge.visits === 0);
    if (!isNew && !(this.tree.isFull() && !node.children && !path[first].child))
      return this.childOf(node, first);
    if (!search.isOver()) search.judge(search.isStuck(), true);
    return null;
  }

  private pick(node: TreeNode, seat: number): void {
    const { search } = this;
    const { p } = search;
    p.moveCount = 0;
    search.generateSorted(seat, false);
    if (p.moveCount > 0) this.path.push(this.tree.select(node, seat, p.moves, p.moveCount));
    p.moveCount = 0;
  }

  private play(first: number): void {
    const { search, path } = this;
    const { p, rules } = search;
    if (path.length === first + 1) search.make(path[first].seat, path[first].move);
    else {
      p.save();
      for (let i = first; i < path.length; i++) search.attemptIfStillLegal(path[i].seat, path[i].move);
      rules.advance(search.turn());
    }
    p.commit();
  }

  private childOf(node: TreeNode, first: number): TreeNode {
    const { search, path } = this;
    const { drawsInPlay, meta } = search.blueprint;
    // With secrets the position would tell the tree what the seat cannot know, so only the inputs do.
    const seesChance = drawsInPlay && !meta.hasSecrets;
    if (!seesChance && path.length === first + 1) return (path[first].child ??= new TreeNode());
    let key = seesChance ? search.hash() % 2 ** 30 : 0;
    for (let i = first; i < path.length; i++)
      key = scramble(scramble(key + path[i].seat) + path[i].move) >> 1;
    const child = node.children?.get(key) ?? new TreeNode();
    if (!this.tree.isFull()) (node.children ??= new Map()).set(key, child);
    return child;
  }
}

/** The seat's moves at the root, with how often each was visited and what it earned. */
export function mcts(worlds: Worlds, seat: number, budget: Budget, generator: RandomGenerator): Edge[] {
  const monteCarlo = new MonteCarlo(worlds, seat, generator);
  const { hasSecrets } = worlds.search.blueprint.meta;
  for (let stay = ITERATIONS_IN_FIRST_WORLD; ; stay++) {
    for (let i = 0; i < stay; i++) {
      budget.spend(monteCarlo.iterate());
      if (budget.isSpent()) return monteCarlo.tree.root.edges.filter((edge) => edge.seat === seat);
    }
    if (hasSecrets) worlds.next();
  }
}
