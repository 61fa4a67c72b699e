/** The exact value of a game of two rivals, where it is small enough to find. */
import { GameError, internalsOf } from '../../../runtime/index.js';
import { duelValue, SOLVER_LIMITS } from '../../../bots/index.js';
import type { Arena } from './arena.js';
import { valueBounds } from './equilibrium.js';
import { treeOf } from './game-tree.js';
import { OPEN, type Fairness, type Proof } from './results.js';

/** In a tree of more leaves than this, the solver looks only for a quick win or a small set of positions. */
const HOPELESS = { leaves: 1e40, nodes: 300_000 };
const NODES_PER_GAME = 250_000;
const MEGABYTES = 128;
const ROUNDING = 1e-9;

/** Knuth's estimate, from one random game. */
function leavesOf(arena: Arena): number {
  let leaves = 1;
  arena.play('size', 0, ['random', 'random'], (decision) => {
    leaves *= decision.offers.length;
    return arena.choose(decision);
  });
  return leaves;
}

function bySolver(arena: Arena): Proof | undefined {
  const { game, settings, seats, facts } = arena;
  const most = leavesOf(arena) > HOPELESS.leaves ? HOPELESS.nodes : SOLVER_LIMITS.nodes.usual;
  const start = game.create(seats, settings.seed, undefined, settings.options);
  const margin = facts.payoff === 'score';
  const nodes = Math.min(most, NODES_PER_GAME * settings.games);
  const found = duelValue(game, start, { margin, nodes, megabytes: MEGABYTES }, arena.checkStop);
  if (found === undefined) return undefined;
  const value = margin ? found / 2 : found;
  return { method: 'solver', on: facts.payoff, value, bounds: [value, value] };
}

const isLevel = ({ bounds: [low, high] }: Proof): boolean => low <= ROUNDING && high >= -ROUNDING;

function byEquilibrium(arena: Arena): Proof | undefined {
  const tree = treeOf(arena);
  const proofOn = (on: Proof['on']): Proof | undefined => {
    const bounds = tree && valueBounds(tree, on, arena.checkStop);
    return bounds && { method: 'equilibrium', on, value: (bounds[0] + bounds[1]) / 2, bounds };
  };
  const proof = proofOn(arena.facts.payoff);
  if (proof?.on !== 'outcome' || !isLevel(proof) || !arena.facts.bestScore) return proof;
  // A game of stakes may have even wins and an uneven score, and its spec may not say which is played for.
  const scored = proofOn('score');
  return scored && !isLevel(scored) ? scored : proof;
}

export function proofOf(arena: Arena): Proof | undefined {
  if (arena.seats.length !== 2 || internalsOf(arena.game).descriptor.turns.includes('any')) return undefined;
  try {
    return arena.isCertain && !arena.facts.hasChance ? bySolver(arena) : byEquilibrium(arena);
  } catch (error) {
    // A rule that fails in a line that no bot plays is the referee's to report.
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

export function fairnessBy(proof: Proof, payoff: Proof['on']): Fairness {
  if (proof.on !== payoff) return OPEN;
  if (isLevel(proof)) return { ...OPEN, verdict: 'fair' };
  const winner = proof.value > 0 ? 0 : 1;
  return { verdict: 'unfair', favoured: [winner], disfavoured: [1 - winner] };
}
