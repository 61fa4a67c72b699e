import type { Context } from './context.js';
import { HELPERS } from './model.js';
import type { AnyNode, Variable } from '../ir/nodes.js';
import { forEachNode, mentions, some } from '../ir/traverse.js';
import { bodyOf, leadsTo } from './reach.js';
import { isSet } from '../ir/build.js';
import { secretDepthOf } from './sinking.js';

const PIECE_HELPERS = [HELPERS.put, HELPERS.move, HELPERS.swap, HELPERS.capture, HELPERS.remove];

/**
 * Taint analysis: whether a source, or a value made from it, may flow into a secret. With `decides`, implicit flows
 * count too: the source decides whether or how often a secret is written.
 */
export function flowsIntoSecret(
  ctx: Context,
  body: readonly AnyNode[],
  isSource: (node: AnyNode) => boolean,
  decides: boolean,
): boolean {
  const secrets = new Map(
    ctx.variables.filter(({ secret }) => secret !== undefined).map(({ store, role }) => [store, role]),
  );
  // A piece that moves, comes or goes has its fields copied or cleared, which tells nothing of them.
  const routine = new Set<AnyNode>();
  for (const name of PIECE_HELPERS) forEachNode(bodyOf(ctx, name), (node) => void routine.add(node));
  const writesSecret = (node: AnyNode): boolean =>
    node.op === 'write' && secrets.has(node.store) && !routine.has(node);
  const carriers = new Set<Variable>();
  const carries = (nodes: AnyNode | readonly AnyNode[]): boolean =>
    some(nodes, (node) => isSource(node) || (node.op === 'local' && carriers.has(node.variable)));
  return some(body, (node) => {
    if ((node.op === 'declare' && carries(node.value)) || (node.op === 'for' && carries(node.set)))
      carriers.add(node.binds);
    if (node.op === 'assign' && carries(node.value)) carriers.add(node.variable);
    const cause =
      node.op === 'if' || node.op === 'while' ? node.test : node.op === 'for' ? node.set : undefined;
    if (cause) return decides && carries(cause) && leadsTo(ctx, [node], writesSecret);
    // Everyone sees on which cell a piece stands.
    if (node.op === 'write' && secrets.get(node.store) === 'field') return carries(node.value);
    return (node.op === 'write' || node.op === 'call') && carries(node) && leadsTo(ctx, [node], writesSecret);
  });
}

/** Whether an action may put an argument into a secret, by its own effects or by a rule that reads it from `last`. */
export function keepsSecret(ctx: Context, effects: readonly AnyNode[], argument: Variable): boolean {
  // A kind that is chosen may be that of a masked piece, now or later.
  if (ctx.masks && (argument.type === 'kind' || (isSet(argument.type) && argument.type.of === 'kind')))
    return true;
  if (some(effects, (node) => mentions(secretDepthOf(ctx, node) ?? [], argument))) return true;
  const kept = ctx.variables.find(
    ({ role, store }) => role === 'last' && store.name === argument.name,
  )?.store;
  const isSource = (node: AnyNode): boolean =>
    (node.op === 'local' && node.variable === argument) || (node.op === 'read' && node.store === kept);
  const bodies = [effects, ...(kept ? [...ctx.functions.values()].map(({ body }) => body) : [])];
  return bodies.some((body) => flowsIntoSecret(ctx, body, isSource, true));
}
