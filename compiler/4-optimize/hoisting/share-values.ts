import { and, conjuncts, declare, disjuncts, local, or } from '../../ir/build.js';
import { NATIVES } from '../../ir/natives.js';
import type { AnyNode, Expr, Program, Statement, Variable } from '../../ir/nodes.js';
import { childrenOf, freeVariables, mapChildren, mapList, sizeOf } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { isExpr, keyMaker, mapFunctions } from '../analysis/shapes.js';

const LARGEST_SHARED = 300;

/** Common subexpression elimination: works a search out once, where a rule that is sure to need it asks for it again. */
export function shareValues(program: Program): Program {
  const sharer = new Sharer(program);
  return mapFunctions(program, (fn) => ({ ...fn, body: sharer.block(fn.body) }));
}

/** The children that are evaluated whenever a node is, before it does anything itself. */
function certainParts(node: AnyNode): readonly AnyNode[] {
  switch (node.op) {
    case 'binary':
      return node.operator === 'and' || node.operator === 'or' ? [node.left] : [node.left, node.right];
    case 'cond':
    case 'if':
      return [node.test];
    case 'let':
      return [node.value, node.body];
    case 'fold':
    case 'filter':
    case 'gather':
    case 'for':
      return [node.set];
    case 'chain':
    case 'flood':
    case 'walk':
    case 'trace':
      return [node.start];
    case 'suppose':
    case 'while':
    case 'rays':
      return [];
    default:
      return childrenOf(node);
  }
}

class Sharer {
  private readonly purity: Purity;
  private readonly keyOf = keyMaker();
  private readonly keys = new WeakMap<object, string>();

  constructor(private readonly program: Program) {
    this.purity = new Purity(program);
  }

  block(statements: readonly Statement[]): readonly Statement[] {
    for (const [i, statement] of statements.entries()) {
      const heads = certainParts(statement);
      for (const value of this.purity.isReadOnly(heads) ? this.searchesIn(heads) : []) {
        const binds: Variable = { name: 'shared', type: value.type };
        const uses = { count: 0 };
        const rest = this.replacedWhileValid(statements.slice(i), value, binds, uses);
        if (uses.count > 1)
          return [...this.inside(statements.slice(0, i)), ...this.block([declare(binds, value), ...rest])];
      }
    }
    return this.inside(statements);
  }

  private inside(statements: readonly Statement[]): readonly Statement[] {
    return mapList(statements, (it) => this.visit(it)) as readonly Statement[];
  }

  private visit<N extends AnyNode>(original: N): N {
    const node: AnyNode = original;
    if (node.op === 'if') {
      const [test, then, otherwise] = [this.visit(node.test), this.block(node.then), this.block(node.else)];
      const isSame = test === node.test && then === node.then && otherwise === node.else;
      return isSame ? original : { ...original, test, then, else: otherwise };
    }
    if (node.op === 'for') {
      const [set, body] = [this.visit(node.set), this.block(node.body)];
      return set === node.set && body === node.body ? original : { ...original, set, body };
    }
    const shared = isExpr(node) && node.type !== 'void' ? this.expression(node) : undefined;
    return (shared as N | undefined) ?? mapChildren(original, (child) => this.visit(child));
  }

  private expression(expr: Expr): Expr | undefined {
    if (!['binary', 'cond', 'fold', 'filter'].includes(expr.op)) return undefined;
    const whole = this.sharedIn(expr);
    if (whole || expr.op !== 'binary' || (expr.operator !== 'and' && expr.operator !== 'or')) return whole;
    // Each test of a chain is certain for those after it.
    const [join, parts] = expr.operator === 'and' ? [and, conjuncts(expr)] : [or, disjuncts(expr)];
    for (let i = 1; i < parts.length - 1; i++) {
      const tail = this.sharedIn(join(...parts.slice(i)));
      if (tail) return join(...parts.slice(0, i).map((part) => this.visit(part)), tail);
    }
    return undefined;
  }

  private sharedIn(expr: Expr): Expr | undefined {
    const values = this.searchesIn(certainParts(expr));
    for (const value of values.length > 0 && this.purity.isReadOnly(expr) ? values : []) {
      const binds: Variable = { name: 'shared', type: value.type };
      const uses = { count: 0 };
      const body = this.replaced(expr, value, binds, uses);
      if (uses.count > 1)
        return { op: 'let', type: expr.type, binds, value: this.visit(value), body: this.visit(body) };
    }
    return undefined;
  }

  /** The costly values that are sure to be worked out, the outermost first. */
  private searchesIn(nodes: readonly AnyNode[], bound: readonly Variable[] = []): Expr[] {
    return nodes.flatMap((node) => {
      const inner = this.searchesIn(certainParts(node), node.op === 'let' ? [...bound, node.binds] : bound);
      if (!isExpr(node) || !this.isSearch(node) || sizeOf(node) > LARGEST_SHARED) return inner;
      const isFixed = freeVariables(node).every((free) => !free.mutable && !bound.includes(free));
      return isFixed && this.purity.isHarmless(node) ? [node, ...inner] : inner;
    });
  }

  /** A set is shared only if it has to be built anyway. */
  private isSearch(node: Expr): boolean {
    if (node.op === 'call') return node.type !== 'void' && !this.program.functions.get(node.name)?.memo;
    return ['fold', 'line', 'flood', 'group'].includes(node.op);
  }

  private replaced<N extends AnyNode>(node: N, value: Expr, binds: Variable, uses: { count: number }): N {
    if (node.op === 'suppose') return node;
    if (node.op !== value.op || this.key(node) !== this.key(value))
      return mapChildren(node, (child) => this.replaced(child, value, binds, uses));
    uses.count++;
    return local(binds) as N;
  }

  /** Replaces a value up to the first statement that may change it. */
  private replacedWhileValid(
    statements: readonly Statement[],
    value: Expr,
    binds: Variable,
    uses: { count: number },
  ): Statement[] {
    const end = statements.findIndex((statement) => this.mayChange(statement, value));
    return statements.map((statement, i) => {
      if (end < 0 || i < end) return this.replaced(statement, value, binds, uses);
      if (i > end) return statement;
      const heads = certainParts(statement);
      if (!this.purity.isReadOnly(heads)) return statement;
      const own = mapChildren(statement, (child) =>
        isExpr(child) && heads.includes(child) ? this.replaced(child, value, binds, uses) : child,
      );
      if (own.op !== 'if') return own;
      const [then, otherwise] = [own.then, own.else].map((side) =>
        this.replacedWhileValid(side, value, binds, uses),
      );
      return { ...own, then, else: otherwise };
    });
  }

  private mayChange(statement: Statement, value: Expr): boolean {
    const { summaries } = this.purity;
    const { writes, natives } = summaries.of(statement);
    const { reads, readsBoard, natives: asked } = summaries.of(value);
    if ([...asked].some((name) => NATIVES[name] === 'reads' && name !== 'option'))
      return !this.purity.isReadOnly(statement);
    const movesCards = [...natives].some((name) => NATIVES[name] === 'zones' || NATIVES[name] === 'chance');
    const slots = new Set([...reads].map(({ slot }) => slot));
    return (
      (movesCards && reads.size > 0) ||
      [...writes].some(({ isBoard, slot }) => (isBoard ? readsBoard : slots.has(slot)))
    );
  }

  private key(node: AnyNode): string {
    if (!this.keys.has(node)) this.keys.set(node, this.keyOf(node));
    return this.keys.get(node)!;
  }
}
