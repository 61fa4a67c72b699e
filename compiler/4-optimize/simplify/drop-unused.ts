import { run } from '../../ir/build.js';
import { rootsOf } from '../../ir/evaluate.js';
import type { AnyNode, IrFunction, Program, Variable } from '../../ir/nodes.js';
import { forEachNode } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { mapFunctions, rewriteAll, type Change, type NodeOf } from '../analysis/shapes.js';

/** Dead code elimination, of functions, parameters and declarations. It leaves `Program.actions` stale. */
export function dropUnused(program: Program): Program {
  const next = dropParameters(dropDeclarations(dropFunctions(program)));
  const isSame = (fn: IrFunction): boolean => {
    const old = program.functions.get(fn.name);
    return old?.body === fn.body && old.params.length === fn.params.length;
  };
  return [...next.functions.values()].every(isSame) ? next : dropUnused(next);
}

/** The variables and functions that one body uses. Cached, as most bodies do not change between iterations. */
interface Uses {
  readonly read: ReadonlySet<Variable>;
  readonly written: ReadonlySet<Variable>;
  readonly calls: readonly NodeOf<'call'>[];
}

const knownUses = new WeakMap<object, Uses>();

function usesOf({ body }: IrFunction): Uses {
  const known = knownUses.get(body);
  if (known) return known;
  const uses = { read: new Set<Variable>(), written: new Set<Variable>(), calls: [] as NodeOf<'call'>[] };
  forEachNode(body, (node) => {
    if (node.op === 'local') uses.read.add(node.variable);
    else if (node.op === 'declare') uses.written.add(node.binds);
    else if (node.op === 'assign') uses.written.add(node.variable);
    else if (node.op === 'call') uses.calls.push(node);
  });
  knownUses.set(body, uses);
  return uses;
}

export function dropFunctions(program: Program): Program {
  const needed = new Set(rootsOf(program));
  for (const name of needed) {
    const fn = program.functions.get(name);
    for (const call of fn ? usesOf(fn).calls : []) needed.add(call.name);
  }
  return { ...program, functions: new Map([...program.functions].filter(([name]) => needed.has(name))) };
}

function dropDeclarations(program: Program): Program {
  const purity = new Purity(program);
  return mapFunctions(program, (fn) => {
    const { read, written } = usesOf(fn);
    if ([...written].every((variable) => read.has(variable))) return fn;
    const drop = (node: AnyNode): AnyNode | AnyNode[] | undefined => {
      if (node.op !== 'declare' && node.op !== 'assign') return undefined;
      const variable = node.op === 'declare' ? node.binds : node.variable;
      // A set cannot be an expression statement, so one that may throw keeps its declaration.
      if (read.has(variable) || (variable.mutable && typeof variable.type === 'object')) return undefined;
      if (purity.isHarmless(node.value)) return [];
      return typeof variable.type === 'object' ? undefined : run(node.value);
    };
    return { ...fn, body: rewriteAll(fn.body, drop) };
  });
}

function dropParameters(program: Program): Program {
  const purity = new Purity(program);
  const entries = new Set(rootsOf(program));
  const kept = new Map<string, boolean[]>();
  for (const fn of program.functions.values()) {
    const { read, written } = usesOf(fn);
    const keeps = fn.params.map(
      (param) => entries.has(fn.name) || fn.memo !== undefined || read.has(param) || written.has(param),
    );
    kept.set(fn.name, keeps);
  }
  for (const fn of program.functions.values()) {
    for (const { name, args } of usesOf(fn).calls) {
      const keeps = kept.get(name) ?? [];
      args.forEach((arg, i) => (keeps[i] ||= !purity.isHarmless(arg)));
    }
  }
  const only = <T>(name: string, list: readonly T[]): T[] =>
    list.filter((_, i) => kept.get(name)?.[i] ?? true);
  const shrinks = (node: AnyNode): node is NodeOf<'call'> =>
    node.op === 'call' && Boolean(kept.get(node.name)?.includes(false));
  const shrink: Change = (node) =>
    shrinks(node) ? { ...node, args: only(node.name, node.args) } : undefined;
  return mapFunctions(program, (fn) => ({
    ...fn,
    params: only(fn.name, fn.params),
    body: usesOf(fn).calls.some(shrinks) ? rewriteAll(fn.body, shrink) : fn.body,
  }));
}
