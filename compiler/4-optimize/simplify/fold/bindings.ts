/** Simpler forms of `let`, `declare` and the statements round them. */
import { hasNone, isSet, local, not, run, when } from '../../../ir/build.js';
import type { AnyNode, Expr, Statement, Variable } from '../../../ir/nodes.js';
import { childrenOf, freeVariables, rewrite, some } from '../../../ir/traverse.js';
import { isNeverNone } from '../../../ir/bounds.js';
import { isAtom, isConstant, replacing, rewriteAll, type NodeOf } from '../../analysis/shapes.js';
import type { Folding } from './context.js';
import { evaluateStatic } from '../../../ir/evaluate.js';

const MANY = 2;
const MOST_STEPS = 5000;
/** TypeScript works on the halves of a word, and reads the operand of these for each. */
const READ_BY_BOTH_HALVES: readonly string[] = ['<<', '>>>', 'throughLowest', 'fromHighest', 'withoutLowest'];

export function foldLet(expr: NodeOf<'let'>, folding: Folding): Expr | undefined {
  const { binds, value, body } = expr;
  const { purity } = folding;
  const movable = (): boolean =>
    purity.isHarmless(value) && purity.isReadOnly(body) && !some(body, (node) => node.op === 'assign');
  if (isAtom(value) || (timesRead(body, binds) < MANY && movable())) {
    return rewrite(body, replacing(binds, value));
  }
  const fixed = fixedSet(expr, folding);
  if (fixed) return rewrite(body, replacing(binds, fixed));
  const better = knownPresent(expr, folding);
  return better && { ...expr, binds: better, body: rewrite(body, replacing(binds, local(better))) };
}

/** A named set that is always the same, as a table. */
function fixedSet(
  { binds, value }: NodeOf<'let' | 'declare'>,
  { program, purity }: Folding,
): Expr | undefined {
  if (!isSet(value.type) || !purity.isStatic(value) || freeVariables(value).length > 0) return undefined;
  const members = evaluateStatic(value, {
    functions: program.functions,
    geometry: program,
    mostSteps: MOST_STEPS,
  });
  if (typeof members !== 'object') return undefined;
  if (members.length === 0) return { op: 'items', type: value.type, items: [] };
  return {
    op: 'listed',
    type: value.type,
    table: { name: binds.name, extents: [], sets: [members] },
    index: [],
  };
}

/** A use that may run more than once, or in another state, counts as many. */
function timesRead(node: AnyNode, variable: Variable): number {
  if (node.op === 'local') return Number(node.variable === variable);
  const isSpreadOver = node.op === 'wide' && READ_BY_BOTH_HALVES.includes(node.operator);
  const repeats = isSpreadOver || node.op === 'suppose' || (node.op !== 'let' && 'binds' in node);
  return childrenOf(node).reduce((total, child) => {
    const once = !repeats || ('set' in node && child === node.set);
    return total + timesRead(child, variable) * (once ? 1 : MANY);
  }, 0);
}

function knownPresent(
  { binds, value }: NodeOf<'let' | 'declare'>,
  { program }: Folding,
): Variable | undefined {
  if (binds.present || binds.mutable || !hasNone(binds.type)) return undefined;
  return isNeverNone(value, program.descriptor) ? { ...binds, present: true } : undefined;
}

/** Copy and constant propagation, and removal of the statements after a `return`. */
export function foldBlock(block: readonly Statement[], folding: Folding): readonly Statement[] {
  for (const [i, statement] of block.entries()) {
    if (statement.op === 'return' && i + 1 < block.length) return block.slice(0, i + 1);
    if (statement.op !== 'declare' || statement.binds.mutable) continue;
    const rest = (value: Expr): readonly Statement[] =>
      foldBlock(rewriteAll(block.slice(i + 1), replacing(statement.binds, value)), folding);
    const known = isAtom(statement.value) ? statement.value : fixedSet(statement, folding);
    if (known) return [...block.slice(0, i), ...rest(known)];
    const binds = knownPresent(statement, folding);
    if (binds) return [...block.slice(0, i), { ...statement, binds }, ...rest(local(binds))];
  }
  return block;
}

export function foldStatement(node: AnyNode, folding: Folding): AnyNode | AnyNode[] | undefined {
  const { purity } = folding;
  switch (node.op) {
    case 'do':
      return purity.isHarmless(node.value) ? [] : undefined;
    case 'if':
      return foldIf(node, folding);
    case 'while':
    case 'for':
    case 'branch': {
      if (node.op === 'while' && isConstant(node.test, 0)) return [];
      if (node.op === 'for' && node.body.length === 0 && purity.isHarmless(node.set)) return [];
      if (node.op === 'for' && node.set.op === 'items' && node.set.items.length === 0) return [];
      const body = foldBlock(node.body, folding);
      return body === node.body ? undefined : { ...node, body };
    }
    default:
      return undefined;
  }
}

function foldIf(node: NodeOf<'if'>, folding: Folding): Statement | Statement[] | undefined {
  const { test } = node;
  const [then, otherwise] = [foldBlock(node.then, folding), foldBlock(node.else, folding)];
  if (test.op === 'const') return [...(test.value === 0 ? otherwise : then)];
  if (then.length === 0 && otherwise.length === 0) return folding.purity.isHarmless(test) ? [] : run(test);
  if (then.length === 0) return when(not(test), otherwise);
  return then === node.then && otherwise === node.else ? undefined : when(test, then, otherwise);
}
