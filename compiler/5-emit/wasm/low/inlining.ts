/** Chooses the functions to inline, since V8 inlines no WebAssembly and saves every register across a call. */
import { childrenOf, type Low, type LowFunction } from './nodes.js';

/** Sizes are in nodes. A call costs about as much as this. */
const TINY = 24;
/**
 * A function is inlined if it is within one of these. `growth` is what its further copies would add. V8 takes more than
 * linear time over a function, so a long one stays apart even if it is called once.
 */
const LIMITS = [
  { size: TINY, growth: Infinity },
  { size: 250, growth: 30_000 },
  { size: 1500, growth: 4000 },
  { size: 5000, growth: 0 },
];

export interface Inlining {
  inlines(caller: LowFunction, callee: LowFunction): boolean;
}

/** The `roots` are exports, which only pass a call on. */
export function planInlining(roots: readonly LowFunction[]): Inlining {
  const own = new Map<LowFunction, { size: number; calls: LowFunction[] }>();
  const callers = new Map<LowFunction, number>();
  const recursive = new Set<LowFunction>();
  const open = new Set<LowFunction>();

  function survey(fn: LowFunction): void {
    if (open.has(fn)) recursive.add(fn);
    if (own.has(fn) || !fn.body) return;
    const found = { size: 0, calls: [] as LowFunction[] };
    const visit = (node: Low): void => {
      found.size++;
      if (node.op === 'call') found.calls.push(node.callee);
      childrenOf(node).forEach(visit);
    };
    visit(fn.body);
    own.set(fn, found);
    open.add(fn);
    for (const callee of found.calls) {
      if (!roots.includes(fn)) callers.set(callee, (callers.get(callee) ?? 0) + 1);
      survey(callee);
    }
    open.delete(fn);
  }
  roots.forEach(survey);

  const sizes = new Map<LowFunction, number>();
  function sizeOf(fn: LowFunction): number {
    if (!sizes.has(fn)) {
      const { size, calls } = own.get(fn)!;
      sizes.set(
        fn,
        calls.reduce((sum, callee) => sum + (isInlined(callee) ? sizeOf(callee) : 0), size),
      );
    }
    return sizes.get(fn)!;
  }
  function isInlined(fn: LowFunction): boolean {
    if (!fn.body || fn.isRare || recursive.has(fn)) return false;
    const size = sizeOf(fn);
    const growth = size * ((callers.get(fn) ?? 1) - 1);
    return LIMITS.some((limit) => size <= limit.size && growth <= limit.growth);
  }
  const exported = new Set(roots);
  return {
    inlines: (caller, callee) => isInlined(callee) && (!exported.has(caller) || sizeOf(callee) <= 8 * TINY),
  };
}
