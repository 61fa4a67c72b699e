import type { Program } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { hoistFromLoops } from './loops.js';

/** Where a loop asks again and again whether a cell is in one flood, floods once before it. */
export function hoistFloods(program: Program): Program {
  return hoistFromLoops(program, {
    mayTake: (node) => node.op === 'has' && some(node.set, ({ op }) => op === 'flood' || op === 'group'),
    take: (node, site) =>
      node.op === 'has' && site.isFixed(node.set)
        ? { ...node, set: site.hold('flooded', node.set) }
        : undefined,
  });
}
