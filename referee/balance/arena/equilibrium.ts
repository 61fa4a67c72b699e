/**
 * Bounds a game's value. Counterfactual regret minimisation (CFR+) finds a strategy for each seat, and the best reply to
 * each is a bound, however far the search got.
 */
import type { Seat } from '../../../runtime/index.js';
import { sum, type Interval } from '../statistics.js';
import type { Choice, GameTree, Leaf, Node } from './game-tree.js';

const MOST_VISITS = 10_000_000;
const MOST_ITERATIONS = 20_000;
/** The bounds are close enough when they differ by this share of the largest payoff. */
const CLOSE = 1e-4;
/** Bounds that hold 0 between them and are further apart than this share settle nothing. */
const LOOSE = 2e-3;

interface Regrets {
  readonly regrets: number[];
  readonly weights: number[];
  current: number[];
}

function normalised(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value) => (total > 0 ? value / total : 1 / values.length));
}

class Equilibrium {
  private readonly sets = new Map<number, Regrets>();

  constructor(
    private readonly root: Node,
    private readonly on: keyof Leaf,
  ) {}

  improve(iteration: number): void {
    for (const seat of [0, 1]) {
      this.walk(this.root, seat, iteration, 1);
      for (const set of this.sets.values()) {
        set.regrets.forEach((regret, i) => (set.regrets[i] = Math.max(0, regret)));
        set.current = normalised(set.regrets);
      }
    }
  }

  /** What a seat gets by its best reply to its rival's average strategy. */
  bestReply(seat: Seat): number {
    const members = new Map<number, [node: Choice, reach: number][]>();
    const gather = (node: Node, reach: number): void => {
      if (!('children' in node)) return;
      const odds = this.oddsAgainst(seat, node);
      if ('seat' in node && !odds) {
        if (!members.has(node.informationSet)) members.set(node.informationSet, []);
        members.get(node.informationSet)!.push([node, reach]);
      }
      node.children.forEach((child, i) => gather(child, reach * (odds?.[i] ?? 1)));
    };
    gather(this.root, 1);

    const best = new Map<number, number>();
    const values = new Map<Node, number>();
    const bestAt = ({ informationSet, children }: Choice): number => {
      if (!best.has(informationSet)) {
        const worths = children.map((_, i) =>
          sum(members.get(informationSet)!.map(([node, reach]) => reach * valueOf(node.children[i]))),
        );
        best.set(informationSet, worths.indexOf(Math.max(...worths)));
      }
      return best.get(informationSet)!;
    };
    const valueOf = (node: Node): number => {
      if (!('children' in node)) return this.payoff(node, seat);
      if (!values.has(node)) {
        const odds = this.oddsAgainst(seat, node);
        const value = odds
          ? sum(node.children.map((child, i) => odds[i] * valueOf(child)))
          : valueOf(node.children[bestAt(node as Choice)]);
        values.set(node, value);
      }
      return values.get(node)!;
    };
    return valueOf(this.root);
  }

  /** Nothing where the seat itself chooses. */
  private oddsAgainst(seat: Seat, node: Exclude<Node, Leaf>): readonly number[] | undefined {
    if ('odds' in node) return node.odds;
    return node.seat === seat ? undefined : normalised(this.setOf(node).weights);
  }

  private payoff(leaf: Leaf, seat: Seat): number {
    return seat === 0 ? leaf[this.on] : -leaf[this.on];
  }

  private setOf({ informationSet, children }: Choice): Regrets {
    if (!this.sets.has(informationSet)) {
      const zeros = children.map(() => 0);
      this.sets.set(informationSet, { regrets: zeros, weights: [...zeros], current: normalised(zeros) });
    }
    return this.sets.get(informationSet)!;
  }

  /** `own` and `others` are how likely the seat, and all else, make this node. */
  private walk(node: Node, seat: Seat, own: number, others: number): number {
    if (!('children' in node)) return this.payoff(node, seat);
    if ('odds' in node || node.seat !== seat) {
      const odds = 'odds' in node ? node.odds : this.setOf(node).current;
      return node.children.reduce(
        (total, child, i) => total + odds[i] * this.walk(child, seat, own, others * odds[i]),
        0,
      );
    }
    const { regrets, weights, current } = this.setOf(node);
    const values = node.children.map((child, i) => this.walk(child, seat, own * current[i], others));
    const value = values.reduce((total, each, i) => total + current[i] * each, 0);
    values.forEach((each, i) => {
      regrets[i] += others * (each - value);
      weights[i] += own * current[i];
    });
    return value;
  }
}

function largestPayoff(node: Node, on: keyof Leaf): number {
  if (!('children' in node)) return Math.abs(node[on]);
  return node.children.reduce((most, child) => Math.max(most, largestPayoff(child, on)), 0);
}

/** What the first seat can make sure of, and what it can be held to. Nothing if they leave open who is ahead. */
export function valueBounds(
  { root, size }: GameTree,
  on: keyof Leaf,
  checkStop: () => void,
): Interval | undefined {
  const scale = largestPayoff(root, on);
  if (Number.isNaN(scale)) return undefined;
  const equilibrium = new Equilibrium(root, on);
  const most = Math.min(MOST_ITERATIONS, MOST_VISITS / size);
  for (let iteration = 1, look = 1; ; look *= 2) {
    for (; iteration <= Math.min(look, most); iteration++) {
      checkStop();
      equilibrium.improve(iteration);
    }
    const [low, high] = [0 - equilibrium.bestReply(1), equilibrium.bestReply(0)];
    if (high - low <= CLOSE * scale) return [low, high];
    if (look >= most) return low > 0 || high < 0 || high - low <= LOOSE * scale ? [low, high] : undefined;
  }
}
