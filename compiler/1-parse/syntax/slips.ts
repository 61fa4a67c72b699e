/** Says what went wrong in a parse, and knows the slips that people bring from other languages. */
import { EOF, tokenMatcher, type IRecognitionException, type IToken } from 'chevrotain';
import * as problems from '../../diagnostics/catalogue/parse.js';
import { oddSpace } from '../../diagnostics/catalogue/read.js';
import { quote } from '../../diagnostics/wording.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import { ODD_SPACE } from '../read/characters.js';
import { END } from './grammar.js';
import * as t from './tokens.js';

const SPELLINGS: Record<string, string> = {
  and: '&& &',
  or: '|| |',
  not: '! ~ ¬',
  '==': '===',
  '!=': '!== <> ~= ≠',
  '<=': '=< ≤',
  '>=': '=> ≥',
  '=': ':=',
  '-': '− – —',
  '*': '×',
  '/': '// ÷',
  '..': '... …',
  '+= 1': '++',
};

const ADVICE: Record<string, string> = {
  'Write it out, as in `x = x * 2`.': '*= /=',
  'Multiply it out, as in `x * x`, or look it up, as in `[1, 2, 4, 8][n]`.': '** ^',
  'Write `if a then b else c`.': '? :',
  'Write several effects as a list, each on its own line after a `-`.': ';',
  'Write a set as `[a, b]` or `set(a, b)`.': '{ }',
  'Put a comment after the value and outside its quotes or block, and write `count(set)` for a size.': '#',
};

const FOREIGN_MENDS: ReadonlyMap<string, string> = new Map(
  [
    ...Object.entries(SPELLINGS).map(([ours, theirs]) => [`Write ${quote(ours)}.`, theirs]),
    ...Object.entries(ADVICE),
  ].flatMap(([mend, theirs]) => theirs.split(' ').map((sign) => [sign, mend] as const)),
);

const MISSING_ELSE =
  'In an expression every `if` needs an `else`. For effects under a condition, use the keys `if:` and `then:`.';
const EXACT_NUMBER = /^\d{1,15}(\.\d{1,15})?$/;

function foreign({ image }: IToken): Problem | undefined {
  const mend = FOREIGN_MENDS.get(image);
  return mend === undefined ? undefined : problems.foreignOperator(image, mend);
}

/** The problem with a token that is wrong wherever it stands. */
export function tokenSlip(token: IToken): Problem | undefined {
  const { image, tokenType } = token;
  if (tokenType === t.Numeral) return EXACT_NUMBER.test(image) ? undefined : problems.badNumber(image);
  if (tokenType !== t.Foreign && tokenType !== t.Stray) return undefined;
  if (ODD_SPACE.test(image)) return oddSpace(image);
  if (/[‘’“”„]/.test(image)) return problems.curlyQuote();
  if (/['"]/.test(image)) return problems.unclosedString();
  return foreign(token) ?? problems.unexpectedCharacter(image);
}

function mendFor({ image }: IToken, previous: IToken | undefined, expected: string): string | undefined {
  if (expected === '`else`') return MISSING_ELSE;
  const wantsName = expected === 'a name' || previous?.tokenType === t.OpenRound;
  if (wantsName && t.isKeyword(image)) return `${quote(image)} is a keyword. Choose another name.`;
  if (t.isKeyword(image.toLowerCase()) && !t.isKeyword(image)) return `Write ${quote(image.toLowerCase())}.`;
  if (image === 'is') return 'Compare with `==` or `in`, and write `not any(…)` for an empty set.';
  if (expected !== END) return undefined;
  if (/^[)\]]$/.test(image)) return 'Remove it, or add the bracket that it closes.';
  if (image === ',') return 'Write a set as `[a, b]`, and several effects as a list with one to a line.';
  return 'Add the missing operator. Several effects are a list, each on its own line after a `-`.';
}

export function grammarSlip(
  { token, message: expected }: IRecognitionException,
  tokens: readonly IToken[],
): Problem {
  if (token.tokenType === EOF && tokens.at(-1)?.tokenType === t.Dot) {
    return problems.unexpectedEnd(expected, 'Remove the full stop, or add the name of a property.');
  }
  if (token.tokenType === EOF)
    return problems.unexpectedEnd(expected, expected === '`else`' ? MISSING_ELSE : undefined);
  if (tokenMatcher(token, t.Assign) && expected !== '`=`') return problems.misplacedAssignment(token.image);
  const isAfterValue = expected === END || expected === 'a value' || expected.startsWith('`');
  return (
    (isAfterValue ? foreign(token) : undefined) ??
    problems.unexpectedToken(
      token.image,
      expected,
      mendFor(token, tokens[tokens.indexOf(token) - 1], expected),
    )
  );
}
