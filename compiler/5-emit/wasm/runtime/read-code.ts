/** Reads TypeScript's statements and expressions as those of the subset, and refuses all others. */
import type * as TS from 'typescript';
import type { Binding, Routine, Step, Term } from './syntax.js';

class Refusal extends Error {}

type FunctionNode = TS.FunctionDeclaration | TS.MethodDeclaration | TS.GetAccessorDeclaration;

const literal = (value: number | string | boolean | null): Term => ({ op: 'literal', value });
const binary = (operator: string, left: Term, right: Term): Term => ({ op: 'binary', operator, left, right });

export class CodeReader {
  private patterns = 0;

  constructor(
    private readonly ts: typeof TS,
    private readonly file: TS.SourceFile,
  ) {}

  routine(node: FunctionNode): Routine {
    const tags = this.ts.getJSDocTags(node).map(({ tagName }) => tagName.text);
    const tag = (['host', 'rare'] as const).find((name) => tags.includes(name));
    const head = {
      name: node.name!.getText(),
      file: this.file.fileName,
      line: this.lineOf(node),
      returns: node.type?.getText() ?? '',
      tag,
    };
    if (tag === 'host') return { ...head, params: [], body: [] };
    try {
      const unpacked: Step[] = [];
      const params = node.parameters.map((param) => {
        if (param.dotDotDotToken) this.refuse(param);
        const isAssigned = this.assigns(node.body!, param.name.getText());
        return {
          ...this.binding(param, isAssigned, unpacked),
          default: param.initializer && this.term(param.initializer),
        };
      });
      return {
        ...head,
        params,
        body: [...unpacked, ...node.body!.statements.flatMap((it) => this.steps(it))],
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...head, params: [], body: error.message };
    }
  }

  /** Undefined if it is outside the subset. */
  constant(node: TS.Expression): Term | undefined {
    try {
      return this.term(node);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  private lineOf(node: TS.Node): number {
    return this.file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  }

  private refuse(node: TS.Node): never {
    throw new Refusal(`line ${this.lineOf(node)} has a ${this.ts.SyntaxKind[node.kind]}`);
  }

  private assigns(node: TS.Node, name: string): boolean {
    const { ts } = this;
    const isUpdate =
      (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) && this.stepOf(node);
    const target = isUpdate
      ? node.operand
      : ts.isBinaryExpression(node) && this.isAssignment(node) && node.left;
    return (
      (target && target.getText() === name) ||
      Boolean(node.forEachChild((child) => this.assigns(child, name)))
    );
  }

  private isAssignment({ operatorToken: { kind } }: TS.BinaryExpression): boolean {
    return kind >= this.ts.SyntaxKind.FirstAssignment && kind <= this.ts.SyntaxKind.LastAssignment;
  }

  private stepOf({ operator }: TS.PrefixUnaryExpression | TS.PostfixUnaryExpression): '+' | '-' | undefined {
    const { PlusPlusToken, MinusMinusToken } = this.ts.SyntaxKind;
    return operator === PlusPlusToken ? '+' : operator === MinusMinusToken ? '-' : undefined;
  }

  /** Adds the declarations of a pattern's fields to `unpacked`. */
  private binding(
    node: TS.ParameterDeclaration | TS.VariableDeclaration,
    isMutable: boolean,
    unpacked: Step[],
  ): Binding {
    const { ts } = this;
    if (ts.isIdentifier(node.name)) {
      const isFloat = node.type?.getText() === 'Float';
      return { name: node.name.text, ...(isMutable && { isMutable }), ...(isFloat && { isFloat }) };
    }
    const name = `pattern ${this.patterns++}`;
    this.unpack(node.name, { op: 'name', name }, unpacked);
    return { name };
  }

  private unpack(pattern: TS.BindingPattern, of: Term, unpacked: Step[]): void {
    if (!this.ts.isObjectBindingPattern(pattern)) this.refuse(pattern);
    for (const { name, propertyName = name, initializer, dotDotDotToken } of pattern.elements) {
      if (dotDotDotToken) this.refuse(dotDotDotToken);
      const field: Term = { op: 'member', of, name: propertyName.getText() };
      const value = initializer ? binary('??', field, this.term(initializer)) : field;
      if (this.ts.isIdentifier(name)) unpacked.push({ op: 'declare', binds: { name: name.text }, value });
      else this.unpack(name, value, unpacked);
    }
  }

  private declarations(list: TS.VariableDeclarationList): Step[] {
    return list.declarations.flatMap((node): Step[] => {
      const unpacked: Step[] = [];
      const binds = this.binding(node, (list.flags & this.ts.NodeFlags.Const) === 0, unpacked);
      return [{ op: 'declare', binds, value: this.term(node.initializer ?? this.refuse(node)) }, ...unpacked];
    });
  }

  private step(node: TS.Statement): Step {
    const body = this.ts.isBlock(node) ? node.statements.flatMap((it) => this.steps(it)) : this.steps(node);
    return { op: 'block', body };
  }

  private steps(node: TS.Statement): Step[] {
    const { ts } = this;
    const optional = (part?: TS.Expression): Term | undefined => part && this.term(part);
    if (ts.isVariableStatement(node)) return this.declarations(node.declarationList);
    if (ts.isFunctionDeclaration(node)) return [{ op: 'function', routine: this.routine(node) }];
    if (ts.isExpressionStatement(node)) return [{ op: 'do', value: this.term(node.expression) }];
    if (ts.isReturnStatement(node)) return [{ op: 'return', value: optional(node.expression) }];
    if (ts.isBreakOrContinueStatement(node) && !node.label)
      return [{ op: ts.isBreakStatement(node) ? 'break' : 'continue' }];
    if (ts.isWhileStatement(node))
      return [{ op: 'loop', test: this.term(node.expression), body: this.step(node.statement) }];
    if (ts.isIfStatement(node)) {
      const otherwise = node.elseStatement && this.step(node.elseStatement);
      return [
        { op: 'if', test: this.term(node.expression), then: this.step(node.thenStatement), else: otherwise },
      ];
    }
    if (!ts.isForStatement(node)) return this.refuse(node);
    const { initializer, condition, incrementor, statement } = node;
    if (initializer && !ts.isVariableDeclarationList(initializer)) return this.refuse(initializer);
    const loop: Step = {
      op: 'loop',
      test: optional(condition),
      step: optional(incrementor),
      body: this.step(statement),
    };
    return [{ op: 'block', body: [...(initializer ? this.declarations(initializer) : []), loop] }];
  }

  private term(node: TS.Expression): Term {
    const { ts } = this;
    const { SyntaxKind } = ts;
    const terms = (nodes: readonly TS.Expression[] = []): Term[] => nodes.map((it) => this.term(it));
    if (ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node) || ts.isAsExpression(node))
      return this.term(node.expression);
    if (ts.isNumericLiteral(node)) return literal(Number(node.text));
    if (ts.isStringLiteralLike(node)) return literal(node.text);
    if (node.kind === SyntaxKind.NullKeyword) return literal(null);
    if (node.kind === SyntaxKind.TrueKeyword || node.kind === SyntaxKind.FalseKeyword)
      return literal(node.kind === SyntaxKind.TrueKeyword);
    if (ts.isIdentifier(node) || node.kind === SyntaxKind.ThisKeyword)
      return { op: 'name', name: node.getText() };
    if (ts.isTemplateExpression(node)) {
      const parts = node.templateSpans.flatMap((span) => [
        this.term(span.expression),
        literal(span.literal.text),
      ]);
      return parts.reduce((left, right) => binary('+', left, right), literal(node.head.text));
    }
    if (ts.isPropertyAccessExpression(node)) {
      const isOptional = ts.isOptionalChain(node);
      return {
        op: 'member',
        of: this.term(node.expression),
        name: node.name.text,
        ...(isOptional && { isOptional }),
      };
    }
    if (ts.isElementAccessExpression(node))
      return { op: 'entry', of: this.term(node.expression), index: this.term(node.argumentExpression) };
    if (ts.isCallExpression(node))
      return { op: 'call', callee: this.term(node.expression), args: terms(node.arguments) };
    if (ts.isNewExpression(node))
      return { op: 'new', name: node.expression.getText(), args: terms(node.arguments) };
    if (ts.isConditionalExpression(node)) {
      const [test, then, otherwise] = terms([node.condition, node.whenTrue, node.whenFalse]);
      return { op: 'cond', test, then, else: otherwise };
    }
    if (ts.isObjectLiteralExpression(node))
      return { op: 'object', fields: Object.fromEntries(node.properties.map((it) => this.field(it))) };
    if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return this.unary(node);
    if (!ts.isBinaryExpression(node)) return this.refuse(node);
    const [left, right] = terms([node.left, node.right]);
    const operator = node.operatorToken.getText();
    if (this.isAssignment(node))
      return { op: 'assign', target: left, operator: operator.slice(0, -1) || undefined, value: right };
    return binary(operator.replace(/^([=!]=)=$/, '$1'), left, right);
  }

  private field(node: TS.ObjectLiteralElementLike): [string, Term] {
    if (this.ts.isShorthandPropertyAssignment(node)) return [node.name.text, this.term(node.name)];
    return this.ts.isPropertyAssignment(node)
      ? [node.name.getText(), this.term(node.initializer)]
      : this.refuse(node);
  }

  private unary(node: TS.PrefixUnaryExpression | TS.PostfixUnaryExpression): Term {
    const { SyntaxKind, isPostfixUnaryExpression } = this.ts;
    const value = this.term(node.operand);
    const operator = this.stepOf(node);
    if (operator) {
      const givesOld = isPostfixUnaryExpression(node);
      return { op: 'assign', target: value, operator, value: literal(1), ...(givesOld && { givesOld }) };
    }
    if (node.operator === SyntaxKind.ExclamationToken) return { op: 'not', value };
    if (node.operator === SyntaxKind.TildeToken) return binary('^', value, literal(-1));
    return node.operator === SyntaxKind.MinusToken ? binary('-', literal(0), value) : this.refuse(node);
  }
}
