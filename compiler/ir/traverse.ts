import type { AnyNode, Expr, Variable } from './nodes.js';

function isNode(value: unknown): value is AnyNode {
  return typeof value === 'object' && value !== null && 'op' in value;
}

// Every pass runs through these walks, so they spell out the commonest nodes, and allocate only for what changes.
type Fields = Record<string, unknown>;

function someOf(nodes: readonly AnyNode[], test: (child: AnyNode) => boolean): boolean {
  for (let i = 0; i < nodes.length; i++) if (test(nodes[i])) return true;
  return false;
}

export function someChild(node: AnyNode, test: (child: AnyNode) => boolean): boolean {
  switch (node.op) {
    case 'local':
    case 'const':
    case 'text':
      return false;
    case 'binary':
      return test(node.left) || test(node.right);
    case 'read':
    case 'lookup':
      return someOf(node.index, test);
    case 'call':
    case 'native':
    case 'wide':
    case 'scratch':
      return someOf(node.args, test);
    case 'do':
    case 'declare':
    case 'assign':
    case 'cast':
    case 'not':
      return test(node.value);
    case 'if':
      return test(node.test) || someOf(node.then, test) || someOf(node.else, test);
    case 'cond':
      return test(node.test) || test(node.then) || test(node.else);
    case 'return':
      return node.value !== undefined && test(node.value);
    case 'write':
      return someOf(node.index, test) || test(node.value);
    case 'halves':
      return test(node.low) || test(node.high);
    case 'word':
      return test(node.row);
    case 'kindAt':
    case 'ownerAt':
      return test(node.cell);
    case 'let':
      return test(node.value) || test(node.body);
    case 'for':
      return test(node.set) || someOf(node.body, test);
  }
  for (const key in node) {
    const value = (node as Fields)[key];
    if (typeof value !== 'object' || value === null) continue;
    if (Array.isArray(value)) {
      if (isNode(value[0]) && someOf(value as AnyNode[], test)) return true;
    } else if ('op' in value && test(value as AnyNode)) return true;
  }
  return false;
}

export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  someChild(node, (child) => (children.push(child), false));
  return children;
}

export function mapList(
  list: readonly AnyNode[],
  change: (child: AnyNode) => AnyNode | AnyNode[],
): readonly AnyNode[] {
  let copy: AnyNode[] | undefined;
  for (let i = 0; i < list.length; i++) {
    const next = change(list[i]);
    if (!Array.isArray(next) && next === list[i]) copy?.push(next);
    else if (!Array.isArray(next)) (copy ??= list.slice(0, i)).push(next);
    else if (next.length === 1 && next[0] === list[i]) copy?.push(list[i]);
    else (copy ??= list.slice(0, i)).push(...next);
  }
  return copy ?? list;
}

/** A copy with each child replaced, or the node itself if none changed. A list of children takes lists in place. */
export function mapChildren<N extends AnyNode>(node: N, change: (child: AnyNode) => AnyNode | AnyNode[]): N {
  const known: AnyNode = node;
  switch (known.op) {
    case 'local':
    case 'const':
    case 'text':
      return node;
    case 'binary': {
      const left = change(known.left);
      const right = change(known.right);
      return left === known.left && right === known.right ? node : { ...node, left, right };
    }
    case 'read':
    case 'lookup': {
      const index = mapList(known.index, change);
      return index === known.index ? node : { ...node, index };
    }
    case 'if': {
      const test = change(known.test);
      const then = mapList(known.then, change);
      const otherwise = mapList(known.else, change);
      const isSame = test === known.test && then === known.then && otherwise === known.else;
      return isSame ? node : { ...node, test, then, else: otherwise };
    }
    case 'call':
    case 'wide':
    case 'native': {
      const args = mapList(known.args, change);
      return args === known.args ? node : { ...node, args };
    }
    case 'do':
    case 'declare':
    case 'assign':
    case 'cast':
    case 'not': {
      const value = change(known.value);
      return value === known.value ? node : { ...node, value };
    }
  }
  let copy: Fields | undefined;
  for (const key in node) {
    const value: unknown = node[key];
    if (typeof value !== 'object' || value === null) continue;
    let next: unknown = value;
    if (Array.isArray(value)) next = isNode(value[0]) ? mapList(value as AnyNode[], change) : value;
    else if ('op' in value) next = change(value as AnyNode);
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
  const within = (node: AnyNode): boolean => test(node) || someChild(node, within);
  return isNode(nodes) ? within(nodes) : someOf(nodes, within);
}

export function forEachNode(nodes: AnyNode | readonly AnyNode[], visit: (node: AnyNode) => void): void {
  const within = (node: AnyNode): boolean => (visit(node), someChild(node, within));
  if (isNode(nodes)) within(nodes);
  else someOf(nodes, within);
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

export function freeVariables(nodes: AnyNode | readonly AnyNode[]): Variable[] {
  const used = new Set<Variable>();
  const bound = new Set<Variable>();
  forEachNode(nodes, (node) => {
    if ('variable' in node) used.add(node.variable);
    if ('binds' in node) bound.add(node.binds);
  });
  return [...used].filter((variable) => !bound.has(variable));
}

export function sizeOf(nodes: AnyNode | readonly AnyNode[]): number {
  let size = 0;
  forEachNode(nodes, () => size++);
  return size;
}

/** An expression with a value in place of one variable. */
export function given(expr: Expr, variable: Variable, value: Expr): Expr {
  return substitute([expr], new Map([[variable, value]]))[0];
}
