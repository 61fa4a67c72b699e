import { and, conjuncts, local, or } from '../../ir/build.js';
import type { AnyNode, Branch, Expr, Path, Program, Variable } from '../../ir/nodes.js';
import { mapChildren, substitute } from '../../ir/traverse.js';
import { mayRepeatCell } from '../../ir/paths/expand.js';
import { isAtom, isVariable, keyMaker, rewriteProgram } from '../analysis/shapes.js';
import { partsOf } from '../bitboards/build/slides.js';

/**
 * Rewrites rays so that they need no visited set. Alternative tests of one cell become one test, equal steps become
 * one step, and rays that land only on empty cells are separated from those that land only on pieces.
 */
export function untangleRays(program: Program): Program {
  const pathsOf = (branches: readonly Branch[]): Path[] => branches.map(({ path }) => path);
  return rewriteProgram(program, (node): AnyNode | AnyNode[] | undefined => {
    if (node.op === 'branch' || node.op === 'walk') return { ...node, path: withoutChoices(node.path) };
    if (node.op !== 'rays' || node.branches.length < 2 || !isAtom(node.start) || !isAtom(node.frame))
      return undefined;
    const branches = merged(node.branches);
    const groups = [true, false].map((empty) => branches.filter(({ path }) => landsOnEmpty(path) === empty));
    const isParted = groups.every(({ length }) => length > 0) && groups.flat().length === branches.length;
    if (!isParted || !mayRepeatCell(program, pathsOf(branches))) return { ...node, branches };
    return groups.map((group) => ({ ...node, branches: group }));
  });
}

/** Neighbouring branches that are one step each, and differ in nothing else, become one. */
function merged(branches: readonly Branch[]): Branch[] {
  const keyOf = keyMaker();
  const shapeOf = ({ binds, path, body }: Branch): string | undefined => {
    const [step, ...tests] = partsOf(path);
    const isOneStep = step?.op === 'step' && !step.rail && tests.every(({ op }) => op === 'test');
    return isOneStep ? keyOf([tests, body], [binds]) : undefined;
  };
  return branches.reduce<Branch[]>((kept, branch) => {
    const last = kept.at(-1);
    if (!last || !shapeOf(branch) || shapeOf(branch) !== shapeOf(last)) return [...kept, branch];
    const headings = [last, branch].flatMap(({ path }) =>
      partsOf(path).flatMap((it) => (it.op === 'step' ? it.headings : [])),
    );
    const parts: Path[] = [{ op: 'step', headings: [...new Set(headings)] }, ...partsOf(last.path).slice(1)];
    return kept.with(-1, { ...last, path: { op: 'sequence', parts } });
  }, []);
}

/** Only a `trace` reads what a path takes. */
function withoutChoices(path: Path): Path {
  if (path.op === 'test') return path;
  const inner = mapChildren(path, (part) => withoutChoices(part as Path));
  if (inner.op !== 'either') return inner;
  const choices = inner.parts.map((part) => partsOf(part).filter(({ op }) => op !== 'take'));
  const binds: Variable = { name: 'cell', type: 'cell', present: true };
  const tests: Expr[] = [];
  for (const parts of choices) {
    if (!parts.every((part) => part.op === 'test')) return inner;
    tests.push(
      and(...parts.flatMap((part) => substitute([part.test], new Map([[part.binds, local(binds)]])))),
    );
  }
  return { op: 'test', binds, test: or(...tests) };
}

/** Undefined if it may land on either. */
function landsOnEmpty(path: Path): boolean | undefined {
  const last = partsOf(path).at(-1);
  if (last?.op !== 'test') return undefined;
  const content = conjuncts(last.test).find((test) => test.op === 'is' && isVariable(test.cell, last.binds));
  return content?.op === 'is' ? content.what === 'empty' : undefined;
}
