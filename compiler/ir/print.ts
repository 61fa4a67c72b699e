/** The IR as text, for people and for tests of passes. */
import type { GameDescriptor } from '../../runtime/index.js';
import type { Expr, IrFunction, Path, Program, Statement, Type, Variable } from './nodes.js';

type Names = GameDescriptor['names'];

export function printProgram(program: Program): string {
  const functions = [...program.functions.values(), ...(program.asides?.values() ?? [])];
  return functions.map((fn) => `# ${fn.about}\n${printFunction(fn, program.descriptor.names)}\n`).join('\n');
}

/** With `names`, members of domains are printed by name. */
export function printFunction(fn: IrFunction, names?: Names): string {
  return new Printer(names).function(fn);
}

export function printExpr(expr: Expr, names?: Names): string {
  return new Printer(names).expr(expr);
}

function printType(type: Type): string {
  return typeof type === 'string' ? type : `{${printType(type.of)}}`;
}

const isInfix = (expr: Expr): boolean =>
  expr.op === 'wide' && ['&', '|', '<<', '>>>'].includes(expr.operator);

class Printer {
  private readonly labels = new Map<Variable, string>();
  private readonly uses = new Map<string, number>();

  constructor(private readonly names?: Names) {}

  function({ name, params, returns, body }: IrFunction): string {
    const head = params.map((param) => `${this.label(param)}: ${printType(param.type)}`).join(', ');
    const result = returns === 'void' ? '' : ` -> ${printType(returns)}`;
    return [`function ${name}(${head})${result}`, ...this.block(body)].join('\n');
  }

  expr(expr: Expr): string {
    switch (expr.op) {
      case 'const':
        return this.constant(expr.value, expr.type);
      case 'text':
        return JSON.stringify(expr.value);
      case 'local':
        return this.label(expr.variable);
      case 'read':
        return this.entry(expr.store.name, expr.index);
      case 'lookup':
      case 'listed':
        return this.entry(`@${expr.table.name}`, expr.index);
      case 'not':
        return `not ${this.operand(expr.value)}`;
      case 'cast':
        return `${printType(expr.type)}(${this.expr(expr.value)})`;
      case 'binary': {
        const { left, operator, right } = expr;
        const runsOn = left.op === 'binary' && left.operator === operator;
        return `${runsOn ? this.expr(left) : this.operand(left)} ${operator} ${this.operand(right)}`;
      }
      case 'cond':
        return `if ${this.expr(expr.test)} then ${this.operand(expr.then)} else ${this.expr(expr.else)}`;
      case 'let':
        return `let ${this.label(expr.binds)} = ${this.operand(expr.value)} in ${this.expr(expr.body)}`;
      case 'call':
        return `${expr.name}(${this.list(expr.args)})`;
      case 'native':
        return `p.${expr.name}(${this.list(expr.args)})`;
      case 'scratch':
        return `scratch.${expr.method}(${this.list(expr.args)})`;
      case 'kindAt':
      case 'ownerAt':
        return `${expr.op}(${this.expr(expr.cell)})`;
      case 'is': {
        const kinds = expr.kinds ? `, [${this.list(expr.kinds)}]` : '';
        return `${expr.what}(${this.list(expr.seat ? [expr.cell, expr.seat] : [expr.cell])}${kinds})`;
      }
      case 'line':
        return `line(${this.expr(expr.middle)})`;
      case 'group':
        return `group(${this.expr(expr.start)})`;
      case 'halves':
        return expr.high.op === 'const' && expr.high.value === 0
          ? this.expr(expr.low)
          : `halves(${this.list([expr.low, expr.high])})`;
      case 'wide': {
        const {
          operator,
          args: [left, right],
        } = expr;
        if (operator === '~') return `~${this.operand(left)}`;
        if (!isInfix(expr)) return `${operator}(${this.list(expr.args)})`;
        const runsOn = left.op === 'wide' && left.operator === operator;
        return `${runsOn ? this.expr(left) : this.operand(left)} ${operator} ${this.operand(right)}`;
      }
      case 'word':
        return `bits[${this.expr(expr.row)}${expr.half > 0 ? `, ${expr.half}` : ''}]`;
      case 'has':
        return `has(${this.list([expr.set, expr.item])})`;
      case 'nth':
        return `nth(${this.list([expr.set, expr.index])})`;
      case 'fold':
        return this.over(expr.fold, expr.binds, expr.set, expr.body);
      case 'filter':
        return this.over('filter', expr.binds, expr.set, expr.test);
      case 'gather':
        return this.over('gather', expr.binds, expr.set, expr.body);
      case 'suppose': {
        const effects = this.block(expr.effects).map((line) => line.slice(2));
        return `suppose({ ${effects.join('; ')} }, ${this.expr(expr.value)})`;
      }
      case 'items':
        return `{${this.list(expr.items)}}`;
      case 'range':
        return `${this.operand(expr.from)}..${this.operand(expr.to)}`;
      case 'union':
        return `union(${this.list(expr.sets)})`;
      case 'chain':
      case 'flood':
        return `${expr.op}(${this.label(expr.binds)} = ${this.list([expr.start, expr.next, expr.test])})`;
      case 'walk':
        return `${expr.backward ? 'backward' : 'walk'}(${this.path(expr.path)}, ${this.list([expr.start, expr.frame])})`;
      case 'trace':
        return `${expr.cells}(${this.path(expr.path)}, ${this.list([expr.start, expr.end, expr.frame])})`;
      case 'masked':
        return `masked(${this.list(expr.words)})`;
      case 'indexed':
        return `indexed(${this.expr(expr.row)})`;
    }
  }

  private path(path: Path): string {
    switch (path.op) {
      case 'step':
        return `${typeof path.rail === 'string' ? `${path.rail} ` : path.rail ? 'rail ' : ''}step[${path.headings.join(' ')}]`;
      case 'turn':
        return `${typeof path.rail === 'string' ? `${path.rail} ` : path.rail ? 'rail ' : ''}turn[${path.by.join(' ')}]`;
      case 'test':
        return `<${this.label(path.binds)}: ${this.expr(path.test)}>`;
      case 'take':
        return 'take';
      case 'sequence':
        return path.parts.map((part) => this.path(part)).join(' ');
      case 'either':
        return `(${path.parts.map((part) => this.path(part)).join(' | ')})`;
      case 'repeat':
        return `(${this.path(path.body)})*`;
    }
  }

  private block(statements: readonly Statement[]): string[] {
    return statements.flatMap((statement) => this.statement(statement)).map((line) => `  ${line}`);
  }

  private statement(node: Statement): string[] {
    switch (node.op) {
      case 'declare':
        return [`${node.binds.mutable ? 'var' : 'let'} ${this.label(node.binds)} = ${this.expr(node.value)}`];
      case 'assign':
        return [`${this.label(node.variable)} = ${this.expr(node.value)}`];
      case 'write':
        return [`${this.entry(node.store.name, node.index)} := ${this.expr(node.value)}`];
      case 'do':
        return [this.expr(node.value)];
      case 'if': {
        const lines = [`if ${this.expr(node.test)}`, ...this.block(node.then)];
        return node.else.length === 0 ? lines : [...lines, 'else', ...this.block(node.else)];
      }
      case 'while':
        return [`while ${this.expr(node.test)}`, ...this.block(node.body)];
      case 'for':
        return [`for ${this.label(node.binds)} in ${this.expr(node.set)}`, ...this.block(node.body)];
      case 'rays': {
        const head = `${node.distinct ? 'distinct ' : ''}rays(${this.list([node.start, node.frame])})`;
        const branches = node.branches.flatMap(({ binds, path, body }) => [
          `${this.label(binds)} by ${this.path(path)}`,
          ...this.block(body),
        ]);
        return [head, ...branches.map((line) => `  ${line}`)];
      }
      case 'return':
        return [node.value ? `return ${this.expr(node.value)}` : 'return'];
    }
  }

  private constant(value: number, type: Type): string {
    if (type === 'boolean') return String(value !== 0);
    if (type === 'number' || type === 'decimal') return String(value);
    return value === 0 ? 'none' : (this.names?.[type as keyof Names]?.[value - 1] ?? String(value));
  }

  /** A variable's name, numbered if another variable of the function had it first. */
  private label(variable: Variable): string {
    const known = this.labels.get(variable);
    if (known !== undefined) return known;
    const use = (this.uses.get(variable.name) ?? 0) + 1;
    const label = use === 1 ? variable.name : `${variable.name}'${use}`;
    this.uses.set(variable.name, use);
    this.labels.set(variable, label);
    return label;
  }

  private over(name: string, binds: Variable, set: Expr, body: Expr): string {
    return `${name}(${this.label(binds)} in ${this.list([set, body])})`;
  }

  private entry(name: string, index: readonly Expr[]): string {
    return index.length === 0 ? name : `${name}[${this.list(index)}]`;
  }

  private list(exprs: readonly Expr[]): string {
    return exprs.map((expr) => this.expr(expr)).join(', ');
  }

  private operand(expr: Expr): string {
    if (isInfix(expr)) return `(${this.expr(expr)})`;
    return ['binary', 'cond', 'let'].includes(expr.op) ? `(${this.expr(expr)})` : this.expr(expr);
  }
}
