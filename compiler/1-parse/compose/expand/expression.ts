/** Rewrites the names in one expression, and leaves the rest of its text as it was. */
import { Reporter } from '../../../diagnostics/reporter.js';
import { parsePath, parseStatement } from '../../syntax/index.js';
import type { Syntax } from '../../syntax/syntax.js';
import { partsOf, type AnySyntax } from '../../syntax/walk.js';
import { keysOf, textAt, textNode, valueAt } from '../../read/nodes.js';
import type { Span } from '../../read/tree.js';
import type { Rule } from '../spec.js';
import type { FlatNames } from './names.js';

export interface Setting {
  readonly names: FlatNames;
  /** The module in whose file the text stands. */
  readonly module?: string;
  readonly locals: ReadonlySet<string>;
  /** The definition that `inherited` calls. */
  readonly inherited?: Rule;
  /** In a module's argument, gives what a cell's name becomes. */
  readonly framed?: (cell: string) => string | undefined;
}

const BINDING_CALLS = ['any', 'all', 'count', 'sum', 'min', 'max', 'best', 'each'];

export function withLocals(setting: Setting, locals: Iterable<string>): Setting {
  return { ...setting, locals: new Set([...setting.locals, ...locals]) };
}

function parseAlone<Tree>(text: string, parse: (...args: Parameters<typeof parseStatement>) => Tree): Tree {
  return parse(
    textNode(text, { file: { path: '', label: '', text }, start: 0, end: text.length }),
    new Reporter(),
  );
}

export function syntaxOf(text: string): Syntax {
  return parseAlone(text, parseStatement);
}

/** The `x` of `x in set`, or of `let x`. */
export function boundBy(syntax: Syntax | undefined): string[] {
  if (syntax?.form === 'let') return [syntax.name.text];
  if (syntax?.form !== 'binary') return [];
  return syntax.operator === 'in' && syntax.left.form === 'name' ? [syntax.left.name] : boundBy(syntax.left);
}

class Rewrite {
  private readonly edits: [Span, string][] = [];

  apply(text: string): string {
    const lastFirst = this.edits.sort(([a], [b]) => b.start - a.start);
    return lastFirst.reduce(
      (result, [{ start, end }, to]) => result.slice(0, start) + to + result.slice(end),
      text,
    );
  }

  /** A parameter that is read bare is given the values of the same names. */
  private parameter(
    { names }: Setting,
    module: string | undefined,
    name: string,
    isCalled: boolean,
  ): string | undefined {
    const parameter = names.use(module)?.params.get(name);
    if (!parameter) return undefined;
    // A definition could not be assigned to, or stand in `per`.
    const type = textAt(parameter.declared, 'type');
    const argument = textAt(parameter.value) ?? '';
    if (type === 'variable' || (type === 'set of name' && names.isNamedSet(argument))) return argument;
    const given = keysOf(valueAt(parameter.declared, 'given'));
    return (
      names.of(parameter, `${module}_${name}`) +
      (isCalled || given.length === 0 ? '' : `(${given.join(', ')})`)
    );
  }

  private name(setting: Setting, name: string, isCalled: boolean): string {
    const { names, module, locals, inherited, framed } = setting;
    if (locals.has(name) && !isCalled) return name;
    if (name === 'inherited' && inherited) return names.of(inherited, `inherited_${inherited.bare}`);
    const isParameter =
      !isCalled || valueAt(names.use(module)?.params.get(name)?.declared, 'given') !== undefined;
    return (
      (isParameter ? this.parameter(setting, module, name, isCalled) : undefined) ??
      framed?.(name) ??
      names.bare(module, name)
    );
  }

  private member(syntax: Syntax & { form: 'member' }, setting: Setting, isCalled: boolean): void {
    const { names, module, locals } = setting;
    const { target, name, span } = syntax;
    const owner = target.form === 'name' && !locals.has(target.name) ? target.name : undefined;
    if (owner === 'options' || owner === 'last') return;
    if (owner === 'params' || names.use(owner)) {
      const flat =
        owner === 'params'
          ? this.parameter(setting, module, name.text, isCalled)
          : (names.qualified(owner, name.text) ?? this.parameter(setting, owner, name.text, isCalled));
      if (flat !== undefined) this.edits.push([span, flat]);
      return;
    }
    this.visit(target, setting);
    this.edits.push([name.span, names.qualified(module, name.text, ['state']) ?? name.text]);
  }

  private call({ callee, args, span }: Syntax & { form: 'call' }, setting: Setting): void {
    const name = callee.form === 'name' ? callee.name : '';
    const cell = name === 'cell' && args[0]?.form === 'string' ? setting.framed?.(args[0].value) : undefined;
    if (cell !== undefined) return void this.edits.push([span, cell]);
    this.visit(callee, setting, true);
    if (name === 'emit') return args.slice(1).forEach((field) => this.field(field, setting));
    const inner = withLocals(setting, BINDING_CALLS.includes(name) ? boundBy(args[0]) : []);
    for (const arg of args) this.visit(arg, inner);
  }

  /** An event's field keeps its name, even where that was the name of its value. */
  private field(syntax: Syntax, setting: Setting): void {
    if (syntax.form !== 'name') return this.visit(syntax.form === 'assign' ? syntax.value : syntax, setting);
    const value = this.name(setting, syntax.name, false);
    if (value !== syntax.name) this.edits.push([syntax.span, `${syntax.name} = ${value}`]);
  }

  visit(syntax: AnySyntax, setting: Setting, isCalled = false): void {
    if (syntax.form === 'name' || (syntax.form === 'word' && !syntax.numbers)) {
      this.edits.push([syntax.span, this.name(setting, syntax.name, isCalled)]);
    } else if (syntax.form === 'member') {
      this.member(syntax, setting, isCalled);
    } else if (syntax.form === 'call') {
      this.call(syntax, setting);
    } else {
      for (const part of partsOf(syntax)) this.visit(part, setting);
    }
  }
}

export function rewriteExpression(text: string, setting: Setting, isPath = false): string {
  const rewrite = new Rewrite();
  rewrite.visit(isPath ? parseAlone(text, parsePath) : syntaxOf(text), setting);
  return rewrite.apply(text);
}
