import { isSet } from '../../ir/build.js';
import type { AnyNode, Program } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { hoistFromLoops } from './loops.js';

/** Works out a search before a loop, if its answer is the same in every round, as for every move of a list. */
export function hoistConditions(program: Program): Program {
  const purity = new Purity(program);
  const searching = new Map<string, boolean>();

  function searches(node: AnyNode): boolean {
    if (node.op !== 'call') return ['fold', 'line', 'nth', 'for', 'while'].includes(node.op);
    const { name } = node;
    if (!searching.has(name)) {
      const { body = [], memo } = program.functions.get(name) ?? {};
      searching.set(name, !memo && (purity.summaries.isRecursive(name) || some(body, searches)));
    }
    return searching.get(name)!;
  }

  return hoistFromLoops(
    program,
    {
      mayTake: (node) => 'type' in node && node.type !== 'void' && !isSet(node.type) && searches(node),
      take: (node, site) => (site.isLikely && site.isFixed(node) ? site.hold('settled', node) : undefined),
    },
    purity,
  );
}
