/**
 * Information set Monte Carlo tree search. Each iteration plays in one determinization, and simultaneous rounds use
 * decoupled UCT. Seats are numbered from 1.
 */
import {
  isOneSide,
  playout,
  quickIndex,
  scramble,
  type RandomGenerator,
  type Search,
} from '../../runtime/index.js';
import type { Budget } from './budget.js';
import { Repetitions } from './repetitions.js';
import { Decisive, isCertain } from './decisive.js';
import { excuse } from './faults.js';
import { ForcedWins } from './forced-wins.js';
import { edgeOf, hasManyPlacements, sharePlayout } from './placements.js';
import { OutcomeRewards, type Rewards } from './rewards.js';
import { ScoreRewards } from './score-rewards.js';
import { shortcut } from './shortcut.js';
import { needsShortlist, shortlist } from './shortlist.js';
import { shuffled } from './shuffle.js';
import { capturesPieces } from './evaluator.js';
import { Edge, Tree, TreeNode } from './tree.js';
import type { Judge } from '../value/judge.js';
import type { Determinizations } from './determinizations.js';

/** A determinization costs many playouts, so each is used for a few more iterations than the one before. */
const FIRST_ITERATIONS_PER_SAMPLE = 4;
/** A round in the tree costs about as much as this many in a playout. */
const STEPS_IN_TREE = 4;
const STEPS_IN_PROOF = 4;
/** A playout that ends in the spec's evaluation is only long enough to sample the luck. */
const ROUNDS_PER_SEAT = 6;
const LONGEST_PLAYOUT = 1000;
const MOST_SHORTCUT_POSITIONS = 100_000;
/** Playouts are shortened until a budget holds this many for each move, but never below the shortest. */
const PLAYOUTS_WANTED = 24;
const SHORTEST_PLAYOUT = 12;
/** A node of placements costs an edge for each, so only a move that is visited this often gets one. */
const VISITS_BEFORE_PLACEMENTS = 8;
/** A rare prize can outweigh many small losses, so in play for the score no move is written off after a few. */
const EVEN_SHARE_FOR_SCORE = 0.25;

/** A judge whose view of the position where a playout starts makes up a share of the playout's reward. */
export interface Blend {
  readonly judge: Judge;
  readonly share: number;
}

/** Where there is an evaluation, playouts stop early and use it. Random play only adds noise to a spec's own. */
function playoutLimit(search: Search, isInformed: boolean, stepsPerMove: number): number {
  const { descriptor } = search;
  if (descriptor.hasHeuristic && !descriptor.playsForScore)
    return isCertain(descriptor) ? 0 : ROUNDS_PER_SEAT * search.seatCount();
  const usual = Math.max(100, 2 * descriptor.names.cell.length);
  const [shortest, longest] = isInformed ? [SHORTEST_PLAYOUT, usual] : [usual, LONGEST_PLAYOUT];
  return Math.min(longest, Math.max(shortest, Math.floor(stepsPerMove / PLAYOUTS_WANTED)));
}

/** The cost of one evaluation, in rounds of a playout. A score may have to count the whole board. */
function stepsToJudge(search: Search): number {
  const { hasHeuristic, hasScore, names } = search.descriptor;
  return hasHeuristic ? 10 * search.seatCount() : hasScore ? names.cell.length >> 2 : 0;
}

class MonteCarlo {
  readonly tree: Tree;
  private readonly search: Search;
  private readonly rewards: Rewards;
  private readonly repetitions: Repetitions;
  private hasRepeated = false;
  private readonly limit: number;
  private readonly isCertain: boolean;
  private readonly playsForWin: boolean;
  private readonly path: Edge[] = [];
  /** The nodes that this iteration has passed. In a certain game, each is where that edge of the path starts. */
  private readonly nodes: TreeNode[] = [];

  constructor(
    private readonly determinizations: Determinizations,
    private readonly chooser: number,
    private readonly generator: RandomGenerator,
    stepsPerMove: number,
    private readonly blend?: Blend,
    private readonly allows?: (move: number) => boolean,
  ) {
    this.search = determinizations.search;
    this.playsForWin = !this.search.descriptor.playsForScore;
    this.tree = new Tree(generator, this.playsForWin ? 0 : EVEN_SHARE_FOR_SCORE);
    this.rewards = this.playsForWin ? new OutcomeRewards(this.search) : new ScoreRewards(this.search);
    this.repetitions = new Repetitions(this.search, chooser, generator);
    this.limit = playoutLimit(this.search, this.rewards.evaluator.isInformed, stepsPerMove);
    this.isCertain = isCertain(this.search.descriptor);
  }

  /** Returns how many steps it took. */
  iterate(): number {
    const { search, path, nodes, rewards } = this;
    let rounds = 0;
    try {
      rounds = this.playOut();
    } catch (error) {
      excuse(search.descriptor, error);
      // The playout counts as one in which nothing changed.
      this.determinizations.rewind();
      rewards.update(0);
    }
    this.tree.spread = rewards.spread;
    if (this.hasRepeated) rewards.values[this.chooser] = rewards.ofStalling();
    for (const edge of path) {
      edge.visits++;
      edge.reward += rewards.values[edge.seat];
    }
    for (const node of nodes) if (node.hasPlacements) sharePlayout(search, node, rewards.values);
    return STEPS_IN_TREE * (path.length + 1) + rounds + stepsToJudge(search);
  }

  /** Goes down the tree, plays on at random and sets the rewards. Gives the random rounds. */
  private playOut(): number {
    const { search, path, nodes, rewards, blend } = this;
    this.determinizations.rewind();
    search.p.random.generator = this.generator;
    path.length = nodes.length = 0;
    this.repetitions.restart(this.determinizations.hash);
    this.hasRepeated = false;
    for (let node: TreeNode | null = this.tree.root; node && !search.isOver(); node = this.descend(node))
      nodes.push(node);
    if (this.isCertain && this.playsForWin && search.isOver()) this.prove();
    const judged =
      blend && !search.isOver() && rewards.values.map((_, seat) => seat && (1 + blend.judge.value(seat)) / 2);
    const rounds =
      search.isOver() || this.hasRepeated || this.limit === 0
        ? 0
        : playout(search, this.generator.next(), this.limit);
    rewards.update(path.length + rounds);
    if (judged)
      judged.forEach((value, seat) => (rewards.values[seat] += blend.share * (value - rewards.values[seat])));
    return rounds;
  }

  /** Backs up a proven result as far as it is forced, as in MCTS-Solver. */
  private prove(): void {
    let winners = this.rewards.evaluator.winners();
    for (let i = this.path.length - 1; i >= 0 && winners !== 0; i--) {
      this.path[i].winners = winners;
      winners = this.nodes[i].winners();
    }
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
    if (!isRoot) search.checkFinalEndings(path.length === first, true);
    if (path.length === first || search.isOver()) return null;
    this.hasRepeated = this.repetitions.repeatedBy(() => this.play(first));
    if (this.hasRepeated) return null;
    const wanted = node.hasPlacements ? VISITS_BEFORE_PLACEMENTS : 1;
    const isNew = path.some((edge, i) => i >= first && edge.visits < wanted);
    if (!isNew && !(this.tree.isFull() && !node.children && !path[first].child))
      return this.childOf(node, first);
    if (!search.isOver()) search.checkFinalEndings(search.isStuck(), true);
    return null;
  }

  private pick(node: TreeNode, seat: number): void {
    const { search, tree, path } = this;
    const { p } = search;
    if (node.isComplete) return void path.push(tree.best(node));
    p.moves.size = 0;
    search.generateSorted(seat, false);
    const isRestricted = this.allows && node === tree.root && seat === this.chooser;
    const allowed = isRestricted && p.moves.items.slice(0, p.moves.size).filter(this.allows);
    if (allowed) p.moves.items.set(allowed);
    const count = allowed ? allowed.length || p.moves.size : p.moves.size;
    p.moves.size = 0;
    if (count === 0) return;
    if (this.isCertain && this.playsForWin && node.edges.length === 0)
      this.offerPlacements(node, seat, p.moves.items.subarray(0, count));
    path.push(node.isComplete ? tree.best(node) : tree.select(node, seat, p.moves.items, count));
    node.isComplete = this.isCertain && node.edges.length === count;
  }

  private offerPlacements(node: TreeNode, seat: number, moves: Int32Array): void {
    const { search, tree } = this;
    // Where pieces are captured, holding a cell at the end is an effect of winning more than a cause.
    if (tree.isFull() || capturesPieces(search) || !hasManyPlacements(search, moves)) return;
    tree.fill(
      node,
      shuffled(moves, this.generator).map((move) => edgeOf(search, seat, move)),
    );
  }

  private play(first: number): void {
    const { search, path } = this;
    const { p, rules } = search;
    if (path.length === first + 1) search.make(path[first].seat, path[first].move);
    else {
      p.save();
      search.applyTogether(path.slice(first).flatMap(({ seat, move }) => [seat, move]));
      rules.advance(search.turn());
    }
    p.commit();
  }

  private childOf(node: TreeNode, first: number): TreeNode {
    const { search, path } = this;
    const { drawsInPlay, meta } = search.descriptor;
    // With secrets, a position's hash would leak what the seat cannot know, so nodes are keyed by the inputs.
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

/** Whether the most visited move is proved to win, or can no longer be overtaken. */
function isSettled(edges: readonly Edge[], iterationsLeft: number): boolean {
  if (edges.some((edge) => edge.proof() > 0)) return true;
  const [most = 0, second = 0] = edges
    .map((edge) => (edge.proof() < 0 ? 0 : edge.visits))
    .sort((a, b) => b - a);
  return most - second > iterationsLeft;
}

/** The seat's moves at the root, with how often each was visited and what it earned. */
function explore(
  determinizations: Determinizations,
  seat: number,
  moves: Int32Array,
  budget: Budget,
  generator: RandomGenerator,
  blend?: Blend,
): Edge[] {
  const { descriptor } = determinizations.search;
  const { steps, playoutsPerMove, allows } = budget.allowance;
  const monteCarlo = new MonteCarlo(determinizations, seat, generator, steps / moves.length, blend, allows);
  const isShort = steps < Infinity && isCertain(descriptor) && needsShortlist(determinizations.search);
  const few = isShort
    ? shortlist(determinizations.search, seat, moves, generator).map((move) => new Edge(seat, move))
    : [];
  if (few.length === 1) return few;
  if (few.length > 0) monteCarlo.tree.fill(monteCarlo.tree.root, few);
  const edges = (): Edge[] => monteCarlo.tree.root.edges.filter((edge) => edge.seat === seat);
  let left = isCertain(descriptor) ? Infinity : playoutsPerMove * moves.length;
  for (let stay = FIRST_ITERATIONS_PER_SAMPLE; ; stay++) {
    for (let i = 0; i < stay; i++) {
      budget.spend(monteCarlo.iterate());
      if (budget.isSpent() || --left === 0) return edges();
    }
    if (isSettled(edges(), Math.min(left, budget.iterationsLeft()))) return edges();
    if (descriptor.meta.hasSecrets) determinizations.next();
  }
}

/** Best first. Moves with different copies of one card are one action, so their visits add up. */
function ranked(edges: readonly Edge[], actionOf: (move: number) => unknown): number[] {
  const totals = new Map<unknown, { move: number; proof: number; visits: number; reward: number }>();
  for (const edge of edges) {
    const { move } = edge;
    const total = totals.get(actionOf(move)) ?? { move, proof: edge.proof(), visits: 0, reward: 0 };
    total.visits += edge.visits;
    total.reward += edge.reward;
    totals.set(actionOf(move), total);
  }
  return [...totals.values()]
    .sort((a, b) => b.proof - a.proof || b.visits - a.visits || b.reward - a.reward)
    .map(({ move }) => move);
}

/** The best move that the budget finds. */
export function mcts(
  determinizations: Determinizations,
  seat: number,
  budget: Budget,
  generator: RandomGenerator,
  blend?: Blend,
): number {
  const { search } = determinizations;
  const moves = budget.rootMoves(search, seat);
  const { proofPositions, onValue } = budget.allowance;
  const won = (move: number): number => (onValue?.(move, 1), move);
  const decisive =
    isCertain(search.descriptor) && !search.descriptor.playsForScore ? new Decisive(search, seat) : undefined;
  const wins = moves.filter((move) => decisive?.wins(move));
  if (wins.length > 0) return won(wins[quickIndex(generator, wins.length)]);
  if (decisive && isOneSide(search.p)) {
    const { steps, iterations } = budget.allowance;
    const move = shortcut(search, Math.min(steps / 2, 10 * iterations, MOST_SHORTCUT_POSITIONS));
    if (move !== undefined && moves.includes(move)) return won(move);
  }
  const ours = new ForcedWins(search, seat, proofPositions);
  const winning = moves.find((move) => ours.after(move) === true);
  if (winning !== undefined) return won(winning);
  budget.charge(STEPS_IN_PROOF * ours.positions);
  const edges = explore(determinizations, seat, moves, budget, generator, blend);
  for (const edge of edges.filter(({ visits }) => visits > 0)) {
    const mean = edge.reward / edge.visits;
    onValue?.(edge.move, search.descriptor.playsForScore ? mean : edge.proof() || 2 * mean - 1, edge.visits);
  }
  const order = ranked(edges, determinizations.actionOf);
  if (!decisive) return order[0];
  determinizations.rewind();
  const candidates = [...new Set([...order, ...moves])];
  const isSound = (move: number): boolean => !decisive.blunders(move);
  // Where the search for a win gave up, one for a loss would too.
  const theirs = new ForcedWins(search, 3 - seat, ours.hasGivenUp ? 0 : proofPositions);
  return (
    candidates.find((move) => isSound(move) && !theirs.after(move)) ?? candidates.find(isSound) ?? order[0]
  );
}
