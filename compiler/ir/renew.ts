/** Alpha-renaming: gives every binding its own variable, marks those that are assigned, and removes plain aliases. */
import type { AnyNode, Expr, Statement, Variable } from './nodes.js';
import { forEachNode, mapChildren } from './traverse.js';

/** Names that the compiler made up, which give way to an alias's name. */
const BLAND_NAMES: ReadonlySet<string> = new Set(['it', 'item', 'cell', 'cursor', 'count', 'sum', 'result']);

type Renewed = { -readonly [Key in keyof Variable]: Variable[Key] };
type Atom = Extract<Expr, { op: 'const' | 'local' }>;

export function assignedIn(nodes: AnyNode | readonly AnyNode[]): Set<Variable> {
  const assigned = new Set<Variable>();
  forEachNode(nodes, (node) => node.op === 'assign' && assigned.add(node.variable));
  return assigned;
}

export function renew(body: readonly Statement[]): Statement[] {
  return new Renewal(assignedIn(body)).block(body);
}

class Renewal {
  private readonly meanings = new Map<Variable, Atom | undefined>();
  private readonly renewed = new Map<Variable, Renewed>();

  constructor(private readonly assigned: ReadonlySet<Variable>) {}

  /** `within` runs while the block's declarations are still in scope. */
  block(statements: readonly Statement[], within?: () => void): Statement[] {
    const shadowed: [Variable, Atom | undefined][] = [];
    const result = statements.flatMap((statement, index): Statement[] => {
      if (statement.op !== 'declare') return [this.node(statement)];
      const { binds } = statement;
      const value = this.node(statement.value);
      shadowed.push([binds, this.meanings.get(binds)]);
      if (!this.isAlias(statement, statements.slice(index + 1)))
        return [{ ...statement, value, binds: this.bind(binds) }];
      this.alias(binds, value as Atom);
      return [];
    });
    within?.();
    for (const [variable, meaning] of shadowed.reverse()) this.meanings.set(variable, meaning);
    return result;
  }

  private isAlias(
    { binds, value }: Extract<Statement, { op: 'declare' }>,
    rest: readonly Statement[],
  ): boolean {
    if (this.assigned.has(binds)) return false;
    if (value.op !== 'local') return value.op === 'const';
    return !this.assigned.has(value.variable) || !assignedIn(rest).has(value.variable);
  }

  private alias(variable: Variable, value: Atom): void {
    this.meanings.set(variable, value);
    const target = value.op === 'local' ? this.renewed.get(value.variable) : undefined;
    if (target && BLAND_NAMES.has(target.name) && variable.name !== 'it') target.name = variable.name;
  }

  private bind(old: Variable): Variable {
    const variable = { ...old, mutable: this.assigned.has(old) };
    this.renewed.set(variable, variable);
    this.meanings.set(old, { op: 'local', type: old.type, variable });
    return variable;
  }

  private node<N extends AnyNode>(node: N): N;
  private node(node: AnyNode): AnyNode {
    switch (node.op) {
      case 'local':
        return { ...(this.meanings.get(node.variable) ?? node), type: node.type };
      case 'assign': {
        const meaning = this.meanings.get(node.variable);
        const variable = meaning?.op === 'local' ? meaning.variable : node.variable;
        return { ...node, variable, value: this.node(node.value) };
      }
      case 'if':
        return {
          ...node,
          test: this.node(node.test),
          then: this.block(node.then),
          else: this.block(node.else),
        };
      case 'while':
        return { ...node, test: this.node(node.test), body: this.block(node.body) };
      case 'suppose': {
        let { value } = node;
        const effects = this.block(node.effects, () => (value = this.node(value)));
        return { ...node, effects, value };
      }
      default:
        return 'binds' in node ? this.binder(node) : mapChildren(node, (child) => this.node(child));
    }
  }

  private binder(node: Extract<AnyNode, { binds: Variable }>): AnyNode {
    const copy: Record<string, unknown> = { ...node };
    const visit = (keys: readonly string[]): void => {
      for (const key of keys) {
        const child = copy[key] as AnyNode | Statement[] | undefined;
        if (child) copy[key] = Array.isArray(child) ? this.block(child) : this.node(child);
      }
    };
    const shadowed = this.meanings.get(node.binds);
    visit(['value', 'set', 'start', 'end', 'path']);
    copy.binds = this.bind(node.binds);
    visit(['body', 'test', 'next']);
    this.meanings.set(node.binds, shadowed);
    return copy as AnyNode;
  }
}
