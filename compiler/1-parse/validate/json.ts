import type { ErrorObject } from 'ajv';
import { entriesOf } from '../read/nodes.js';
import type { Node, ScalarNode } from '../read/tree.js';

/** A broken node becomes `null`, and what a schema says about it is ignored. */
export function toJson(node: Node, valueOf: (scalar: ScalarNode) => unknown): unknown {
  if (node.kind === 'scalar') return valueOf(node);
  if (node.kind === 'list') return node.items.map((item) => toJson(item, valueOf));
  if (node.kind === 'broken') return null;
  return Object.fromEntries(entriesOf(node).map(({ key, value }) => [key.text, toJson(value, valueOf)]));
}

export interface Target {
  readonly node: Node;
  /** The nearest key above the node. */
  readonly key?: ScalarNode;
  readonly parent?: Node;
}

/** The node that an error is about. */
export function targetOf(root: Node, { instancePath }: ErrorObject): Target {
  let target: Target = { node: root };
  for (const step of instancePath.split('/').slice(1)) {
    const { node: parent, key } = target;
    const entry =
      parent.kind === 'map'
        ? parent.entries.get(step.replaceAll('~1', '/').replaceAll('~0', '~'))
        : undefined;
    const node = parent.kind === 'list' ? parent.items[Number(step)] : entry?.value;
    if (!node) break;
    target = { node, parent, key: entry?.key ?? key };
  }
  return target;
}
