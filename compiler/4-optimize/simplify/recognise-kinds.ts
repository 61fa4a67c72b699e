import { and, constant, has, isPresent, items, local, not } from '../../ir/build.js';
import { evaluateStatic } from '../../ir/evaluate.js';
import type { AnyNode, Expr, Program, Variable } from '../../ir/nodes.js';
import { forEachNode, freeVariables, mapChildren, rewrite, sizeOf } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { isExpr, keyMaker, mapFunctions, replacing, type NodeOf } from '../analysis/shapes.js';

const LARGEST_TEST = 60;

/**
 * Turns any test that depends only on the kind of one cell's piece into a list of kinds, which bitboards can answer.
 */
export function recogniseKinds(program: Program): Program {
  const purity = new Purity(program);
  const visit = <N extends AnyNode>(node: N): N => {
    const isTest = isExpr(node) && node.type === 'boolean';
    const found = isTest ? (asKindTest(node, program, purity) ?? asSearch(node, program, purity)) : undefined;
    return (found as N | undefined) ?? mapChildren(node, visit);
  };
  return mapFunctions(program, (fn) => ({ ...fn, body: fn.body.map(visit) }));
}

/** That all pieces are of some kinds means that there is none of the others. */
function asSearch(all: Expr, program: Program, purity: Purity): Expr | undefined {
  if (all.op !== 'fold' || all.fold !== 'all' || all.set.op !== 'filter') return undefined;
  const { binds, set, test } = all.set;
  const exception = and(test, not(rewrite(all.body, replacing(all.binds, local(binds)))));
  const body = asKindTest(exception, program, purity);
  return body && not({ ...all, fold: 'any', binds, set, body });
}

function asKindTest(test: Expr, program: Program, purity: Purity): Expr | undefined {
  const asked: NodeOf<'kindAt' | 'ownerAt'>[] = [];
  forEachNode(test, (node) => node.op === 'kindAt' && asked.push(node));
  if (asked.length === 0 || sizeOf(test) > LARGEST_TEST) return undefined;
  const { cell } = asked[0];
  const outer = freeVariables(test);
  if (!purity.isHarmless(cell) || !freeVariables(cell).every((free) => outer.includes(free)))
    return undefined;

  const keyOf = keyMaker();
  const kind: Variable = { name: 'kind', type: 'kind' };
  const ofKind = rewrite(test, (node) => {
    if (!('cell' in node) || keyOf(node.cell) !== keyOf(cell)) return undefined;
    if (node.op === 'kindAt') return local(kind);
    if (node.op !== 'is' || node.what !== 'occupied') return undefined;
    return node.kinds ? has(items('kind', ...node.kinds), local(kind)) : isPresent(local(kind));
  });
  if (!purity.isStatic(ofKind) || freeVariables(ofKind).some((free) => free !== kind)) return undefined;

  const outcomes = Array.from({ length: program.descriptor.names.kind.length + 1 }, (_, value) =>
    evaluateStatic(ofKind, { functions: program.functions, values: new Map([[kind, value]]) }),
  );
  if (outcomes.includes(undefined)) return undefined;
  const kinds = outcomes.flatMap((outcome, value) =>
    outcome === outcomes[0] ? [] : [constant(value, 'kind')],
  );
  if (kinds.length === 0) return constant(Number(outcomes[0]), 'boolean');
  const holds: Expr = { op: 'is', type: 'boolean', cell, what: 'occupied', kinds };
  return outcomes[0] === 0 ? holds : not(holds);
}
