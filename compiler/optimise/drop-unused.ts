import { run } from '../kernel/build.js';
import { summarise } from '../kernel/effects.js';
import { ENTRY_POINTS } from '../kernel/evaluate.js';
import type { AnyNode, Program, Variable } from '../kernel/nodes.js';
import { forEachNode, mentions } from '../kernel/traverse.js';
import { Purity } from './analysis/purity.js';
import { mapFunctions, rewriteAll, rewriteProgram, sizeOf } from './analysis/shapes.js';

/** Drops the functions, parameters and declarations that nothing needs. It leaves `Program.actions` stale. */
export function dropUnused(program: Program): Program {
  let current = program;
  for (let size = Infinity; ;) {
    current = dropParameters(dropDeclarations(dropFunctions(current)));
    const functions = [...current.functions.values()];
    const next = functions.reduce((total, fn) => total + 1 + fn.params.length + sizeOf(fn.body), 0);
    if (next === size) return current;
    size = next;
  }
}

function dropFunctions(program: Program): Program {
  const entries = ENTRY_POINTS.flatMap((name) => program.functions.get(name)?.body ?? []);
  const needed = new Set([...ENTRY_POINTS, ...summarise(program.functions).of(entries).calls]);
  return { ...program, functions: new Map([...program.functions].filter(([name]) => needed.has(name))) };
}

function dropDeclarations(program: Program): Program {
  const purity = new Purity(program);
  return mapFunctions(program, (fn) => {
    const read = new Set<Variable>();
    forEachNode(fn.body, (node) => node.op === 'local' && read.add(node.variable));
    const drop = (node: AnyNode): AnyNode | AnyNode[] | undefined => {
      if (node.op !== 'declare' && node.op !== 'assign') return undefined;
      const variable = node.op === 'declare' ? node.binds : node.variable;
      // Only a single value can stand as a statement, so a set that may fault keeps its name.
      if (read.has(variable) || (variable.mutable && typeof variable.type === 'object')) return undefined;
      if (purity.isHarmless(node.value)) return [];
      return typeof variable.type === 'object' ? undefined : run(node.value);
    };
    return { ...fn, body: rewriteAll(fn.body, drop) };
  });
}

function dropParameters(program: Program): Program {
  const purity = new Purity(program);
  const entries = new Set<string>(ENTRY_POINTS);
  const kept = new Map<string, boolean[]>();
  for (const { name, params, body } of program.functions.values()) {
    kept.set(
      name,
      params.map((param) => entries.has(name) || mentions(body, param)),
    );
  }
  for (const { body } of program.functions.values()) {
    forEachNode(body, (node) => {
      if (node.op !== 'call') return;
      const keeps = kept.get(node.name) ?? [];
      node.args.forEach((arg, i) => (keeps[i] ||= !purity.isHarmless(arg)));
    });
  }
  const only = <T>(name: string, list: readonly T[]): T[] =>
    list.filter((_, i) => kept.get(name)?.[i] ?? true);
  return rewriteProgram(
    mapFunctions(program, (fn) => ({ ...fn, params: only(fn.name, fn.params) })),
    (node) =>
      node.op === 'call' && kept.get(node.name)?.includes(false)
        ? { ...node, args: only(node.name, node.args) }
        : undefined,
  );
}
