/** Removes from flat code what nothing needs: unread variables, empty branches and unreachable statements. */
import { and, not, run, when } from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { childrenOf, forEachNode, sizeOf } from '../../ir/traverse.js';
import { exits, hasEffect } from './queries.js';

export function prune(body: readonly Statement[], size = sizeOf(body)): readonly Statement[] {
  const pruned = pruneBlock(body, neededVariables(body));
  const left = sizeOf(pruned);
  return left < size ? prune(pruned, left) : pruned;
}

/** Those that something other than an unneeded variable reads. */
function neededVariables(body: readonly Statement[]): Set<Variable> {
  const needed = new Set<Variable>();
  const sources = new Map<Variable, Expr[]>();
  const need = (expr: Expr): void =>
    forEachNode(expr, (node) => node.op === 'local' && needed.add(node.variable));
  const visit = (statement: Statement): void => {
    if ((statement.op === 'declare' || statement.op === 'assign') && !hasEffect(statement.value)) {
      const variable = statement.op === 'declare' ? statement.binds : statement.variable;
      sources.set(variable, [...(sources.get(variable) ?? []), statement.value]);
      return;
    }
    for (const child of childrenOf(statement)) {
      if ('type' in child) need(child);
      else visit(child as Statement);
    }
  };
  body.forEach(visit);
  for (const variable of needed) sources.get(variable)?.forEach(need);
  return needed;
}

const effectOf = (value: Expr): Statement[] => (hasEffect(value) ? [run(value)] : []);

function pruneBlock(statements: readonly Statement[], needed: ReadonlySet<Variable>): Statement[] {
  const kept: Statement[] = [];
  for (const statement of statements) {
    if (exits(kept)) break;
    kept.push(...pruneStatement(statement, needed));
  }
  return kept;
}

function pruneStatement(statement: Statement, needed: ReadonlySet<Variable>): Statement[] {
  switch (statement.op) {
    case 'declare':
      return needed.has(statement.binds) ? [statement] : effectOf(statement.value);
    case 'assign':
      return needed.has(statement.variable) ? [statement] : effectOf(statement.value);
    case 'do':
      return effectOf(statement.value);
    case 'if': {
      const { test } = statement;
      const [then, otherwise] = [pruneBlock(statement.then, needed), pruneBlock(statement.else, needed)];
      if (test.op === 'const') return test.value !== 0 ? then : otherwise;
      const [inner] = then;
      if (then.length === 1 && otherwise.length === 0 && inner.op === 'if' && inner.else.length === 0) {
        return [when(and(test, inner.test), inner.then)];
      }
      if (then.length > 0) return [when(test, then, otherwise)];
      return otherwise.length > 0 ? [when(not(test), otherwise)] : effectOf(test);
    }
    case 'while':
      return [{ ...statement, body: pruneBlock(statement.body, needed) }];
    case 'for': {
      const body = pruneBlock(statement.body, needed);
      return body.length > 0 || hasEffect(statement.set) ? [{ ...statement, body }] : [];
    }
    default:
      return [statement];
  }
}
