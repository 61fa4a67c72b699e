import type { AnyNode, Program } from '../../ir/nodes.js';
import { Purity } from '../analysis/purity.js';
import { isExpr, mapFunctions, rewriteAll } from '../analysis/shapes.js';
import { foldBlock, foldLet, foldStatement } from './fold/bindings.js';
import type { Folding } from './fold/context.js';
import { foldSet } from './fold/sets.js';
import { foldValue } from './fold/values.js';

const MOST_ROUNDS = 8;

/** The bodies in which an earlier run found nothing more to fold. */
const settled = new WeakSet<object>();

/** Constant folding. It also drops the tests and checks whose outcome is certain. */
export function foldConstants(program: Program): Program {
  const folding: Folding = { program, purity: new Purity(program) };
  const fold = (node: AnyNode): AnyNode | AnyNode[] | undefined => {
    if (!isExpr(node)) return foldStatement(node, folding);
    return node.op === 'let' ? foldLet(node, folding) : (foldValue(node, folding) ?? foldSet(node, folding));
  };
  return mapFunctions(program, (fn) => {
    let { body } = fn;
    for (let round = 0; round < MOST_ROUNDS && !settled.has(body); round++) {
      const folded = foldBlock(rewriteAll(body, fold), folding);
      if (folded === body) settled.add(body);
      body = folded;
    }
    return { ...fn, body };
  });
}
