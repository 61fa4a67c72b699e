import type { AnyNode, Expr, Variable } from './nodes.js';

function isNode(value: unknown): value is AnyNode {
  return typeof value === 'object' && value !== null && 'op' in value;
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node).flat().filter(isNode);
}

/** A copy with each child replaced, or the node itself if none changed. A list of children takes lists in place. */
export function mapChildren<N extends AnyNode>(node: N, change: (child: AnyNode) => AnyNode | AnyNode[]): N {
  let copy: Record<string, unknown> | undefined;
  for (const [key, value] of Object.entries(node)) {
    let next: unknown = value;
    if (isNode(value)) next = change(value);
    else if (Array.isArray(value) && isNode(value[0])) {
      const list = (value as AnyNode[]).flatMap((child) => change(child));
      if (list.length !== value.length || list.some((child, i) => child !== value[i])) next = list;
    }
    if (next !== value) (copy ??= { ...node })[key] = next;
  }
  return (copy ?? node) as N;
}

/** Rewrites from the leaves up. `change` returns undefined to keep a node. */
export function rewrite<N extends AnyNode>(
  node: N,
  change: (node: AnyNode) => AnyNode | AnyNode[] | undefined,
): N {
  const visit = (child: AnyNode): AnyNode | AnyNode[] => {
    const mapped = mapChildren(child, visit);
    return change(mapped) ?? mapped;
  };
  return visit(node) as N;
}

export function some(nodes: AnyNode | readonly AnyNode[], test: (node: AnyNode) => boolean): boolean {
  if (!isNode(nodes)) return nodes.some((node) => some(node, test));
  return test(nodes) || some(childrenOf(nodes), test);
}

export function forEachNode(nodes: AnyNode | readonly AnyNode[], visit: (node: AnyNode) => void): void {
  some(nodes, (node) => (visit(node), false));
}

export function mentions(nodes: AnyNode | readonly AnyNode[], variable: Variable): boolean {
  return some(nodes, (node) => 'variable' in node && node.variable === variable);
}

/** Replaces variables with expressions. Every variable bound inside is renewed, so that copies never capture. */
export function substitute<N extends AnyNode>(nodes: readonly N[], values: ReadonlyMap<Variable, Expr>): N[] {
  const renewed = new Map<Variable, Variable>();
  forEachNode(nodes, (node) => {
    if ('binds' in node) renewed.set(node.binds, { ...node.binds });
  });
  return nodes.map((root) =>
    rewrite(root, (node) => {
      if ('binds' in node) return { ...node, binds: renewed.get(node.binds) ?? node.binds };
      if (!('variable' in node)) return undefined;
      const variable = renewed.get(node.variable);
      if (variable) return { ...node, variable };
      return node.op === 'local' ? values.get(node.variable) : undefined;
    }),
  );
}
