/** Follows numbers through variables, parameters and results, to find their bounds in a whole program. */
import { ANY, boundsOf, hull, memberBounds, type Bounds, type Lookup } from './bounds.js';
import { isSet, items } from './build.js';
import { rootsOf } from './evaluate.js';
import type { Expr, Program, Type, Variable } from './nodes.js';
import { forEachNode } from './traverse.js';

/** A variable, or the name of a function for its result. */
type Target = Variable | string;

const isFollowed = (type: Type): boolean =>
  type === 'number' || type === 'zone' || (isSet(type) && type.of === 'number');

export function followNumbers({ functions, descriptor }: Pick<Program, 'functions' | 'descriptor'>): Lookup {
  /** What each is given: values, sets of which it may be any member, and undefined for anything at all. */
  const sources = new Map<Target, (Expr | undefined)[]>();
  const give = (target: Target, source?: Expr): void => {
    if (typeof target !== 'string' && !isFollowed(target.type)) return;
    if (!sources.get(target)?.push(source)) sources.set(target, [source]);
  };
  for (const name of rootsOf({ functions })) functions.get(name)?.params.forEach((param) => give(param));
  for (const { name, returns, body } of functions.values()) {
    // A function that runs off its end gives 0.
    if (body.at(-1)?.op !== 'return')
      give(name, isSet(returns) ? items(returns.of) : { op: 'const', type: 'number', value: 0 });
    forEachNode(body, (node) => {
      if (node.op === 'return') give(name, node.value);
      else if (node.op === 'assign') give(node.variable, node.value);
      else if (node.op === 'call')
        functions.get(node.name)?.params.forEach((it, i) => give(it, node.args[i]));
      else if (node.op === 'let' || node.op === 'declare') give(node.binds, node.value);
      else if ('binds' in node) give(node.binds, 'set' in node ? node.set : undefined);
    });
  }

  const found = new Map<Target, Bounds | undefined>();
  const known: Lookup = (source) => {
    if (source.op === 'local' && source.variable.range) return source.variable.range;
    const target = source.op === 'local' ? source.variable : source.name;
    if (!isFollowed(source.type) || found.has(target)) return found.get(target);
    // What depends on itself has no bounds.
    found.set(target, undefined);
    const [least, most] = hull(
      (sources.get(target) ?? [undefined]).map((given) =>
        given ? (isSet(given.type) ? memberBounds : boundsOf)(given, descriptor, known) : ANY,
      ),
    );
    const isUseful = least <= most && (Number.isFinite(least) || Number.isFinite(most));
    return found.set(target, isUseful ? [least, most] : undefined).get(target);
  };
  return known;
}
