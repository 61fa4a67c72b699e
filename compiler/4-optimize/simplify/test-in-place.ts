import { has, isSet, local, memberType } from '../../ir/build.js';
import type { AnyNode, Expr, Program } from '../../ir/nodes.js';
import { mentions, rewrite, sizeOf, some, substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { isExpr, isVariable, rewriteProgram } from '../analysis/shapes.js';

const LARGEST_TEST = 40;

/** It builds or goes through no set, and calls nothing. */
function isQuick(test: Expr): boolean {
  const isSlow = (node: AnyNode): boolean =>
    ['call', 'fold', 'line', 'nth'].includes(node.op) ||
    (isExpr(node) && isSet(node.type) && node.op !== 'local');
  return sizeOf(test) <= LARGEST_TEST && !some(test, isSlow);
}

/** Where a set is named only to ask what is in it, asks its definition, and never builds it. */
export function testInPlace(program: Program): Program {
  const purity = new Purity(program);
  return rewriteProgram(program, (node) => {
    if (node.op !== 'let' || !isSet(node.binds.type)) return undefined;
    const { binds, value, body } = node;
    if (!isQuick(has(value, local({ name: 'item', type: memberType(value) })))) return undefined;
    if (!purity.isHarmless(value) || !purity.isReadOnly(body) || some(body, ({ op }) => op === 'suppose'))
      return undefined;
    const asking = rewrite(body, (part) =>
      part.op === 'has' && isVariable(part.set, binds)
        ? has(substitute([value], new Map())[0], part.item)
        : undefined,
    );
    return mentions(asking, binds) ? undefined : asking;
  });
}
