import { assign, call, isSet, local, returns } from '../../ir/build.js';
import type { AnyNode, Expr, IrFunction, Program, Statement, Variable } from '../../ir/nodes.js';
import { assignedIn } from '../../ir/renew.js';
import { forEachNode, given, mapChildren, some, substitute } from '../../ir/traverse.js';
import { showsOrder } from '../analysis/order.js';
import { Outlines } from '../analysis/outlines.js';
import { freshName, mapFunctions, replacing, rewriteAll, type NodeOf } from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { wordName } from './build/block.js';
import type { BitboardContext } from './build/context.js';
import { fits, isBuilt, masked, mayPack, membersOf, packed } from './build/sets.js';
import { Domains } from './domains.js';

/** With more words, a list is the quicker for a set of a few cells. */
const MOST_WORDS_FOR_ANY_SET = 2;

/** Holds a set variable or parameter in words, with a bit for each cell, card or small number, in place of a list. */
export function packSets(program: Program): Program {
  return new Packer(program).packed();
}

class Packer {
  private readonly domains: Domains;
  private readonly outlines: Outlines;
  /** The versions of functions that take words, by their names, and those names by what they stand for. */
  private readonly versions = new Map<string, IrFunction>();
  private readonly names = new Map<string, string>();

  constructor(private readonly program: Program) {
    this.domains = new Domains(program);
    this.outlines = new Outlines(program);
  }

  packed(): Program {
    const { functions } = mapFunctions(this.program, (fn) => ({ ...fn, body: this.block(fn.body, fn) }));
    const whole = { ...this.program, functions: new Map([...functions, ...this.versions]) };
    return this.domains.addedTo(this.outlines.addedTo(whole));
  }

  /** The bits for a variable that is given a set, if they pay. */
  private contextFor(binds: Variable, set: Expr, scope: readonly AnyNode[]): BitboardContext | undefined {
    const context = isSet(binds.type) ? this.domains.of(set) : undefined;
    if (!context) return undefined;
    const isListed = set.op === 'local' || (set.op === 'call' && !isBuilt(context, set));
    const isFew = context.type !== 'cell' || context.everyCell.length <= MOST_WORDS_FOR_ANY_SET;
    const pays = !isListed && (isFew || isBuilt(context, set) || context.isWide(set));
    return pays && mayPack(context, binds, set, scope) ? context : undefined;
  }

  private block(statements: readonly Statement[], fn: IrFunction): readonly Statement[] {
    const done: Statement[] = [];
    let isChanged = false;
    for (let rest = statements; rest.length > 0;) {
      const [first, ...later] = rest;
      const replaced = first.op === 'declare' ? this.declaration(first, later, fn) : undefined;
      const visited = replaced ? undefined : this.visit(first, fn);
      if (visited) done.push(visited);
      isChanged ||= visited !== first;
      rest = replaced ?? later;
    }
    return isChanged ? done : statements;
  }

  /** A declaration and the rest of its block, with the variable in words. */
  private declaration(
    { binds, value }: NodeOf<'declare'>,
    scope: readonly Statement[],
    fn: IrFunction,
  ): Statement[] | undefined {
    const context = this.contextFor(binds, value, scope);
    if (!context) return undefined;
    const builder = this.domains.builderFor(context, fn.name);
    if (!assignedIn(scope).has(binds)) {
      const words = packed(builder, binds.name, value);
      return [...builder.block.statements, ...rewriteAll(scope, replacing(binds, words))];
    }
    let allFit = true;
    forEachNode(scope, (node) => {
      if (node.op === 'assign' && node.variable === binds) allFit &&= fits(context, node.value);
    });
    if (!allFit || showsOrder(binds, scope, this.program, context.purity)) return undefined;
    const words = builder.block.vary(binds.name, membersOf(builder, value));
    const assigning = rewriteAll(scope, (node) => {
      if (node.op !== 'assign' || node.variable !== binds)
        return replacing(binds, masked(context, words.map(local)))(node);
      const own = this.domains.builderFor(context, fn.name);
      const next = own.block.copy(`next_${binds.name}`, membersOf(own, node.value));
      return [...own.block.statements, ...words.map((word, i) => assign(word, next[i]))];
    });
    return [...builder.block.statements, ...assigning];
  }

  private visit<N extends AnyNode>(original: N, fn: IrFunction): N {
    const node: AnyNode = original;
    switch (node.op) {
      case 'if':
        return this.changed(original, {
          test: this.visit(node.test, fn),
          then: this.block(node.then, fn),
          else: this.block(node.else, fn),
        });
      case 'while':
        return this.changed(original, { test: this.visit(node.test, fn), body: this.block(node.body, fn) });
      case 'for':
        return this.changed(original, { set: this.source(node.set, fn), body: this.block(node.body, fn) });
      case 'fold':
        return this.changed(original, { set: this.source(node.set, fn), body: this.visit(node.body, fn) });
      case 'let':
      case 'call': {
        const isMovable = !this.domains.isTabular(node) && !some(node, ({ op }) => op === 'assign');
        const converted = isMovable && (node.op === 'let' ? this.named(node, fn) : this.called(node, fn));
        if (converted) return converted as N;
      }
    }
    return mapChildren(original, (child) => this.visit(child, fn));
  }

  /** What a loop goes through. A set that is found in bits is left whole for `mask-queries`. */
  private source(set: Expr, fn: IrFunction): Expr {
    const context = this.domains.of(set);
    return context && isBuilt(context, set) && some(set, ({ op }) => op === 'let')
      ? set
      : this.visit(set, fn);
  }

  private changed<N extends AnyNode>(node: N, parts: object): N {
    return Object.entries(parts).every(([key, part]) => Reflect.get(node, key) === part)
      ? node
      : { ...node, ...parts };
  }

  private named({ binds, value, body, type }: NodeOf<'let'>, fn: IrFunction): Expr | undefined {
    const context = type === 'void' ? undefined : this.contextFor(binds, value, [body]);
    if (!context) return undefined;
    const builder = this.domains.builderFor(context, fn.name);
    const words = packed(builder, binds.name, value);
    return this.after(builder.block.statements, given(body, binds, words), fn);
  }

  private called(node: NodeOf<'call'>, fn: IrFunction): Expr | undefined {
    const callee = this.program.functions.get(node.name);
    if (!callee || !node.args.some(({ type }) => isSet(type)) || !this.domains.purity.isReadOnly(node.args))
      return undefined;
    const assigned = assignedIn(callee.body);
    const contexts = callee.params.map((param, i) =>
      assigned.has(param) ? undefined : this.contextFor(param, node.args[i], callee.body),
    );
    if (!contexts.some(Boolean)) return undefined;
    const statements: Statement[] = [];
    const args = node.args.flatMap((arg, i) => {
      const context = contexts[i];
      if (!context) return arg;
      const builder = this.domains.builderFor(context, fn.name);
      const words = builder.block.copy(callee.params[i].name, membersOf(builder, arg));
      statements.push(...builder.block.statements);
      return words;
    });
    return this.after(statements, call(this.versionOf(callee, contexts), node.type, ...args), fn);
  }

  private versionOf(callee: IrFunction, contexts: readonly (BitboardContext | undefined)[]): string {
    const key = `${callee.name} ${contexts.map(Boolean).join()}`;
    const known = this.names.get(key);
    if (known) return known;
    const name = freshName(`${callee.name}_in_bits`, {
      has: (it) => this.program.functions.has(it) || this.versions.has(it),
    });
    const values = new Map<Variable, Expr>();
    const params = callee.params.flatMap((param, i) => {
      const context = contexts[i];
      if (!context) return param;
      const { everyCell } = context;
      const words = everyCell.map((_, word): Variable => ({
        name: wordName(param.name, everyCell, word),
        type: 'bits',
      }));
      values.set(param, masked(context, words.map(local)));
      return words;
    });
    // It is entered first, since it may call itself.
    const version = { ...callee, name, params, body: substitute(callee.body, values) };
    this.names.set(key, name);
    this.versions.set(name, version).set(name, { ...version, body: this.block(version.body, version) });
    return name;
  }

  /** An expression for a value that needs some statements first. */
  private after(statements: readonly Statement[], value: Expr, fn: IrFunction): Expr {
    const body = this.block([...statements, returns(value)], fn);
    return (value.type !== 'void' && asExpression(body)) || this.outlines.call(fn, 'sets', value.type, body);
  }
}
