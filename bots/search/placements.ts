/** Where seats fill many empty cells, the order matters little, so one playout says something about many moves. */
import type { Search } from '../../runtime/index.js';
import { Edge, Placement, type TreeNode } from './tree.js';

/** With fewer, each move gets enough playouts of its own. */
const FEWEST_PLACEMENTS = 16;

/** The empty cell that is a move's only argument, or 0. */
function cellOf({ p, descriptor }: Search, move: number): number {
  const { args } = descriptor.actions[move & ((1 << descriptor.actionBits) - 1)];
  if (args.length !== 1 || args[0].type !== 'cell' || descriptor.names.kind.length === 0) return 0;
  const cell = (move >>> args[0].shift) & ((1 << args[0].bits) - 1);
  return p.s[cell] === 0 ? cell : 0;
}

export function hasManyPlacements(search: Search, moves: Int32Array): boolean {
  return moves.filter((move) => cellOf(search, move) !== 0).length >= FEWEST_PLACEMENTS;
}

export function edgeOf(search: Search, seat: number, move: number): Edge {
  const cell = cellOf(search, move);
  return cell === 0 ? new Edge(seat, move) : new Placement(seat, move, cell);
}

/** Credits a playout's rewards to the placements whose cells their seat now holds. */
export function sharePlayout({ p, descriptor }: Search, node: TreeNode, rewards: Float64Array): void {
  const ownerMask = (1 << descriptor.ownerBits) - 1;
  for (const edge of node.edges) {
    if (!(edge instanceof Placement) || (p.s[edge.cell] & ownerMask) !== edge.seat) continue;
    edge.sharedVisits++;
    edge.sharedReward += rewards[edge.seat];
  }
}
