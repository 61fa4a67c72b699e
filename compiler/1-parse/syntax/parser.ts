import * as problems from '../../diagnostics/catalogue/parse.js';
import { ExpressionGrammar } from './grammar.js';
import type { Name, PathSyntax, Signature } from './syntax.js';
import * as t from './tokens.js';

interface Bounds {
  readonly min: number;
  readonly max: number;
}

const STEP = 'a direction, a `[test]` or a group';

/** Adds paths and the keys of definitions to the grammar of expressions. */
export class SpecParser extends ExpressionGrammar {
  constructor() {
    super();
    this.performSelfAnalysis();
  }

  /** An override may qualify its name by a module's key, which composing has already dealt with. */
  readonly signature = this.RULE('signature', (): Signature => {
    const params: Name[] = [];
    let name = this.SUBRULE(this.name);
    this.OPTION(() => {
      this.CONSUME(t.Dot);
      name = this.SUBRULE2(this.name);
    });
    this.OPTION2(() => {
      this.CONSUME(t.OpenRound);
      this.MANY_SEP({
        SEP: t.Comma,
        DEF: () => {
          const param = this.SUBRULE3(this.name);
          const isRepeated = (): boolean => params.some(({ text }) => text === param.text);
          this.refuseIf(isRepeated, () => problems.duplicateParameter(param.text), this.LA(0));
          params.push(param);
        },
      });
      this.CONSUME(t.CloseRound);
    });
    return { name, params };
  });

  readonly path = this.RULE('path', (): PathSyntax => {
    const first = this.LA(1);
    const parts: PathSyntax[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: t.Bar, DEF: () => parts.push(this.SUBRULE(this.sequence)), ERR_MSG: STEP });
    return parts.length === 1 ? parts[0] : { form: 'either', parts, span: this.spanFrom(first) };
  });

  private readonly sequence = this.RULE('sequence', (): PathSyntax => {
    const first = this.LA(1);
    const parts: PathSyntax[] = [];
    this.AT_LEAST_ONE({ DEF: () => parts.push(this.SUBRULE(this.repeated)), ERR_MSG: STEP });
    return parts.length === 1 ? parts[0] : { form: 'sequence', parts, span: this.spanFrom(first) };
  });

  private readonly repeated = this.RULE('repeated', (): PathSyntax => {
    const first = this.LA(1);
    const body = this.SUBRULE(this.step);
    const bounds = this.OPTION(() => this.SUBRULE(this.bounds));
    return bounds
      ? { form: 'repeat', body, min: bounds.min, max: bounds.max, span: this.spanFrom(first) }
      : body;
  });

  private readonly bounds = this.RULE('bounds', (): Bounds => {
    const sign = (): Bounds => {
      const { image } = this.CONSUME(t.Repeat);
      return { min: image === '+' ? 1 : 0, max: image === '?' ? 1 : Infinity };
    };
    const counted = (): Bounds => {
      const first = this.CONSUME(t.OpenCurly);
      const min = this.SUBRULE(this.whole);
      const upper = this.OPTION(() => {
        this.CONSUME(t.Comma);
        return this.OPTION2(() => this.SUBRULE2(this.whole)) ?? Infinity;
      });
      const max = upper ?? min;
      const last = this.CONSUME(t.CloseCurly);
      this.refuseIf(
        () => min > max,
        () => problems.backwardRepeat(min, max),
        first,
        last,
      );
      return { min, max };
    };
    return this.OR([{ ALT: sign }, { ALT: counted }]);
  });

  private readonly step = this.RULE('step', (): PathSyntax => {
    const test = (): PathSyntax => {
      const first = this.CONSUME(t.OpenSquare);
      const condition = this.SUBRULE(this.expression);
      this.CONSUME(t.CloseSquare);
      return { form: 'test', test: condition, span: this.spanFrom(first) };
    };
    const group = (): PathSyntax => {
      this.CONSUME(t.OpenRound);
      const inner = this.nested(() => this.SUBRULE(this.path));
      this.CONSUME(t.CloseRound);
      return inner;
    };
    return this.OR([{ ALT: () => this.SUBRULE(this.word) }, { ALT: test }, { ALT: group }]);
  });

  private readonly word = this.RULE('word', (): PathSyntax => {
    const first = this.CONSUME(t.Identifier);
    const numbers = this.OPTION({
      // Without a number, the bracket opens a group, as in `north (east | west)`.
      GATE: () => [t.Numeral, t.Minus].includes(this.LA(2).tokenType),
      DEF: () => this.SUBRULE(this.numbers),
    });
    return { form: 'word', name: first.image, ...(numbers && { numbers }), span: this.spanFrom(first) };
  });

  private readonly numbers = this.RULE('numbers', (): number[] => {
    const numbers: number[] = [];
    this.CONSUME(t.OpenRound);
    this.MANY_SEP({
      SEP: t.Comma,
      DEF: () => {
        const minus = this.OPTION(() => this.CONSUME(t.Minus));
        const size = this.SUBRULE(this.whole);
        numbers.push(minus ? 0 - size : size);
      },
    });
    this.CONSUME(t.CloseRound);
    return numbers;
  });

  private readonly whole = this.RULE('whole', (): number => {
    const token = this.CONSUME(t.Numeral);
    const { image } = token;
    this.refuseIf(
      () => image.includes('.'),
      () => problems.unexpectedToken(image, 'a whole number'),
      token,
    );
    return Number(image);
  });
}
