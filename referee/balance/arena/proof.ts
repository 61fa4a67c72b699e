/** The exact value of a game of two rivals, where it is small enough to find. */
import { GameError, internalsOf } from '../../../runtime/index.js';
import { duelValue, SOLVER_LIMITS } from '../../../bots/index.js';
import type { Arena } from './arena.js';
import { valueBounds } from './equilibrium.js';
import { treeOf } from './game-tree.js';
import { isLevel, type Proof } from '../experiments/results.js';

/** In a tree of more leaves than this, the solver looks only for a quick win or a small set of positions. */
const HOPELESS = { leaves: 1e40, nodes: 300_000 };
const NODES_PER_GAME = 250_000;
const MEGABYTES = 128;

function bySolver(arena: Arena): Proof | undefined {
  const { game, settings, seats, facts } = arena;
  const { leaves } = arena.play({ kind: 'match', series: 'size', index: 0, bots: ['random', 'random'] });
  const most = leaves > HOPELESS.leaves ? HOPELESS.nodes : SOLVER_LIMITS.nodes.usual;
  const start = game.create(seats, settings.seed, undefined, settings.options);
  const margin = facts.payoff === 'score';
  const nodes = Math.min(most, NODES_PER_GAME * settings.games);
  const found = duelValue(game, start, { margin, nodes, megabytes: MEGABYTES }, arena.checkStop);
  if (found === undefined) return undefined;
  const value = margin ? found / 2 : found;
  return { method: 'solver', on: facts.payoff, value, bounds: [value, value] };
}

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
  if (
    arena.seats.length !== 2 ||
    arena.facts.isOneSide ||
    internalsOf(arena.game).descriptor.turns.includes('any')
  )
    return undefined;
  try {
    return arena.facts.isCertain && !arena.facts.hasChance ? bySolver(arena) : byEquilibrium(arena);
  } catch (error) {
    // A rule that fails in a line that no bot plays is the referee's to report.
    if (error instanceof GameError) return undefined;
    throw error;
  }
}
