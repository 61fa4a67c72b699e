/** Reachability in the call graph, including the triggers of the events that effects raise. */
import type { Context } from './context.js';
import type { AnyNode, Statement, Store } from '../ir/nodes.js';
import { childrenOf } from '../ir/traverse.js';

export function triggersOf(ctx: Context): Map<string, readonly string[]> {
  return new Map([...ctx.events.values()].map(({ raise, handlers }) => [raise, handlers]));
}

/** Whether a reachable node passes the test. Nodes under `suppose` do not count. */
export function leadsTo(
  ctx: Context,
  roots: readonly AnyNode[],
  test: (node: AnyNode) => boolean,
  followsTriggers = true,
): boolean {
  const triggers = triggersOf(ctx);
  const followed = new Set<string>();
  const pending = [...roots];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (test(node)) return true;
    if (node.op === 'suppose') continue;
    pending.push(...childrenOf(node));
    if (node.op !== 'call') continue;
    for (const name of [node.name, ...((followsTriggers && triggers.get(node.name)) || [])]) {
      if (!followed.has(name)) pending.push(...(ctx.functions.get(name)?.body ?? []));
      followed.add(name);
    }
  }
  return false;
}

export const bodyOf = (ctx: Context, name: string | undefined): readonly Statement[] =>
  (name && ctx.functions.get(name)?.body) || [];

export const draws = (node: AnyNode): boolean =>
  node.op === 'native' && ['roll', 'drawLot', 'drawFromBag', 'shuffle'].includes(node.name);

export const reads =
  (store: Store) =>
  (node: AnyNode): boolean =>
    node.op === 'read' && node.store === store;

export const writesTo =
  (store: Store) =>
  (node: AnyNode): boolean =>
    node.op === 'write' && node.store === store;

/** `finish` writes minus an ending to the same register. */
export const rejects =
  (ctx: Context) =>
  (node: AnyNode): boolean =>
    node.op === 'write' && node.store === ctx.registers.refusal && node.value.op === 'const';
