import { EmbeddedActionsParser, type IParserErrorMessageProvider, type IToken } from 'chevrotain';
import * as problems from '../../diagnostics/catalogue/parse.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import { LIMITS } from '../../limits.js';
import type { Span } from '../read/tree.js';
import type { Locate } from './offsets.js';
import type { Name, Syntax, SyntaxOperator } from './syntax.js';
import * as t from './tokens.js';

type Unary = Extract<Syntax, { form: 'unary' }>['operator'];
type Assignment = Extract<Syntax, { form: 'assign' }>['operator'];

/** From the loosest to the tightest. */
const LEVELS = [
  ['where'],
  ['or'],
  ['and'],
  ['==', '!=', '<', '<=', '>', '>=', 'in', 'not in'],
  ['..'],
  ['+', '-'],
  ['*', '/', '%'],
];
const LEVEL_OF: ReadonlyMap<string, number> = new Map(
  LEVELS.flatMap((operators, level) => operators.map((operator) => [operator, level] as const)),
);
const COMPARISON = LEVELS.findIndex((operators) => operators.includes('=='));
const OPERAND_LEVEL: Record<Unary, number> = { highest: 0, lowest: 0, not: COMPARISON, '-': LEVELS.length };
const ASSIGNABLE: readonly Syntax['form'][] = ['name', 'index', 'member'];

export const END = 'an operator or the end';

/** Each of Chevrotain's messages is only what was expected. The catalogue words the rest. */
const expectations: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? expected.name,
  buildNotAllInputParsedMessage: () => END,
  buildNoViableAltMessage: ({ customUserDescription }) => customUserDescription ?? 'a value',
  buildEarlyExitMessage: ({ customUserDescription }) => customUserDescription ?? 'a value',
};

/** Stops a parse for a reason that the grammar's shape does not give. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    readonly span: Span,
  ) {
    super(problem.message);
  }
}

/** Statements and expressions. Operators are parsed by precedence climbing. */
export abstract class ExpressionGrammar extends EmbeddedActionsParser {
  private locate!: Locate;
  private depth = 0;

  constructor() {
    super(t.vocabulary, { errorMessageProvider: expectations, maxLookahead: 1 });
  }

  begin(tokens: IToken[], locate: Locate): void {
    this.input = tokens;
    this.locate = locate;
    this.depth = 0;
  }

  /** From a token to the last one consumed. */
  protected spanFrom(first: IToken, last: IToken = this.LA(0)): Span {
    return this.ACTION(() => this.locate(first.startOffset, t.endOf(last)));
  }

  protected refuseIf(isWrong: () => boolean, problem: () => Problem, first: IToken, last = first): void {
    this.ACTION(() => {
      if (isWrong()) throw new Refusal(problem(), this.spanFrom(first, last));
    });
  }

  /** Bounds the parser's own recursion. */
  protected nested<Result>(parse: () => Result): Result {
    this.refuseIf(() => ++this.depth > LIMITS.expressionDepth, problems.expressionTooDeep, this.LA(0));
    const result = parse();
    this.depth--;
    return result;
  }

  readonly statement = this.RULE('statement', (): Syntax =>
    this.OR<Syntax>([
      { ALT: () => this.SUBRULE(this.binding) },
      { ALT: () => this.SUBRULE(this.exit) },
      { ALT: () => this.SUBRULE(this.assignment) },
    ]),
  );

  protected readonly name = this.RULE('name', (): Name => {
    const token = this.CONSUME(t.Identifier);
    return { text: token.image, span: this.spanFrom(token) };
  });

  private readonly binding = this.RULE('binding', (): Syntax => {
    const first = this.CONSUME(t.Let);
    const name = this.SUBRULE(this.name);
    this.CONSUME(t.Equals);
    const value = this.SUBRULE(this.expression);
    return { form: 'let', name, value, span: this.spanFrom(first) };
  });

  private readonly exit = this.RULE('exit', (): Syntax => {
    const first = this.CONSUME(t.Return);
    const value = this.OPTION(() => this.SUBRULE(this.expression));
    return { form: 'return', ...(value && { value }), span: this.spanFrom(first) };
  });

  private readonly assignment = this.RULE('assignment', (): Syntax => {
    const first = this.LA(1);
    const target = this.SUBRULE(this.expression);
    const assigned = this.OPTION((): Syntax => {
      const sign = this.CONSUME(t.Assign);
      const operator = sign.image as Assignment;
      this.refuseIf(
        () => !ASSIGNABLE.includes(target.form),
        () => problems.misplacedAssignment(operator),
        sign,
      );
      const value = this.SUBRULE2(this.expression);
      return { form: 'assign', operator, target, value, span: this.spanFrom(first) };
    });
    return assigned ?? target;
  });

  protected readonly expression = this.RULE('expression', (loosest: number = 0): Syntax => {
    const first = this.LA(1);
    let left = this.nested(() => this.SUBRULE(this.operand));
    let previous: number | undefined;
    this.MANY({
      GATE: () => (LEVEL_OF.get(this.LA(1).image) ?? -1) >= loosest,
      DEF: () => {
        const sign = this.CONSUME(t.Infix);
        const level = LEVEL_OF.get(sign.image) ?? 0;
        this.refuseIf(() => level === COMPARISON && previous === level, problems.chainedComparison, sign);
        previous = level;
        const right = this.nested(() => this.SUBRULE(this.expression, { ARGS: [level + 1] }));
        left = {
          form: 'binary',
          operator: sign.image as SyntaxOperator,
          left,
          right,
          span: this.spanFrom(first),
        };
      },
    });
    return left;
  });

  private readonly operand = this.RULE('operand', (): Syntax =>
    this.OR<Syntax>([
      { ALT: () => this.SUBRULE(this.conditional) },
      { ALT: () => this.SUBRULE(this.prefixed) },
      { ALT: () => this.SUBRULE(this.suffixed) },
    ]),
  );

  private readonly conditional = this.RULE('conditional', (): Syntax => {
    const first = this.CONSUME(t.If);
    const test = this.SUBRULE(this.expression);
    this.CONSUME(t.Then);
    const then = this.SUBRULE2(this.expression);
    this.CONSUME(t.Else);
    const otherwise = this.SUBRULE3(this.expression);
    return { form: 'if', test, then, else: otherwise, span: this.spanFrom(first) };
  });

  private readonly prefixed = this.RULE('prefixed', (): Syntax => {
    const sign = this.CONSUME(t.Prefix);
    const operator = sign.image as Unary;
    const operand = this.SUBRULE(this.expression, { ARGS: [OPERAND_LEVEL[operator]] });
    return { form: 'unary', operator, operand, span: this.spanFrom(sign) };
  });

  private readonly suffixed = this.RULE('suffixed', (): Syntax => {
    const first = this.LA(1);
    let target = this.SUBRULE(this.primary);
    const call = (): Syntax => {
      const args: Syntax[] = [];
      this.CONSUME(t.OpenRound);
      this.MANY_SEP({ SEP: t.Comma, DEF: () => args.push(this.SUBRULE(this.assignment)) });
      this.CONSUME(t.CloseRound);
      return { form: 'call', callee: target, args, span: this.spanFrom(first) };
    };
    const entry = (): Syntax => {
      this.CONSUME(t.OpenSquare);
      const index = this.SUBRULE(this.expression);
      this.CONSUME(t.CloseSquare);
      return { form: 'index', target, index, span: this.spanFrom(first) };
    };
    const member = (): Syntax => {
      this.CONSUME(t.Dot);
      const name = this.SUBRULE(this.name);
      return { form: 'member', target, name, span: this.spanFrom(first) };
    };
    this.MANY(() => {
      target = this.OR([{ ALT: call }, { ALT: entry }, { ALT: member }]);
    });
    return target;
  });

  private readonly primary = this.RULE('primary', (): Syntax => {
    const first = this.LA(1);
    const number = (): Syntax => {
      const { image } = this.CONSUME(t.Numeral);
      return {
        form: 'number',
        value: Number(image),
        isDecimal: image.includes('.'),
        span: this.spanFrom(first),
      };
    };
    const string = (): Syntax => {
      const value = this.CONSUME(t.Quoted).image.slice(1, -1);
      return { form: 'string', value, span: this.spanFrom(first) };
    };
    const name = (): Syntax => ({
      form: 'name',
      name: this.CONSUME(t.Identifier).image,
      span: this.spanFrom(first),
    });
    const list = (): Syntax => {
      const items: Syntax[] = [];
      this.CONSUME(t.OpenSquare);
      this.MANY_SEP({ SEP: t.Comma, DEF: () => items.push(this.SUBRULE(this.expression)) });
      this.CONSUME(t.CloseSquare);
      return { form: 'list', items, span: this.spanFrom(first) };
    };
    const group = (): Syntax => {
      this.CONSUME(t.OpenRound);
      const inner = this.SUBRULE2(this.expression);
      this.CONSUME(t.CloseRound);
      return inner;
    };
    return this.OR([{ ALT: number }, { ALT: string }, { ALT: name }, { ALT: list }, { ALT: group }]);
  });
}
