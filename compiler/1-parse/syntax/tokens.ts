import { createToken, createTokenInstance, Lexer, type IToken, type TokenType } from 'chevrotain';

/** Chevrotain drops a pattern's `u` flag, so patterns with Unicode classes are matched here. */
function unicode(name: string, label: string, pattern: RegExp): TokenType {
  const match = (text: string, offset: number): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    return pattern.exec(text);
  };
  return createToken({ name, label, pattern: match, line_breaks: false });
}

function sign(name: string, text: string, ...categories: TokenType[]): TokenType {
  return createToken({ name, label: `\`${text}\``, pattern: text, categories });
}

function word(name: string, ...categories: TokenType[]): TokenType {
  return createToken({ name, label: `\`${name.toLowerCase()}\``, pattern: Lexer.NA, categories });
}

export const Infix = createToken({ name: 'Infix', pattern: Lexer.NA });
export const Prefix = createToken({ name: 'Prefix', pattern: Lexer.NA });
export const Assign = createToken({ name: 'Assign', pattern: Lexer.NA });
export const Repeat = createToken({ name: 'Repeat', pattern: Lexer.NA });

export const If = word('If');
export const Then = word('Then');
export const Else = word('Else');
export const Let = word('Let');
export const Return = word('Return');
const Not = word('Not', Prefix);
const In = word('In', Infix);
const NotIn = word('NotIn', Infix);
const keywords = [
  ...[If, Then, Else, Let, Return, Not, In],
  ...[word('Or', Infix), word('And', Infix), word('Where', Infix)],
  ...[word('Highest', Prefix), word('Lowest', Prefix)],
];
const KEYWORDS: ReadonlyMap<string, TokenType> = new Map(
  keywords.map((type) => [type.name.toLowerCase(), type]),
);

export const Identifier = unicode('Identifier', 'a name', /[\p{L}\p{Nl}_][\p{L}\p{N}\p{M}_]*/uy);
/** Takes any letters that follow, so that `3x` is one bad number. */
export const Numeral = unicode('Numeral', 'a number', /\d+(\.\d+)?[\p{L}\p{N}_]*/uy);
export const Quoted = createToken({ name: 'Quoted', pattern: /'[^']*'|"[^"]*"/ });
/** Operators of other languages that would otherwise read as two of ours. */
export const Foreign = createToken({
  name: 'Foreign',
  pattern: /&&|\|\||[=!]==|=[<>]|<>|[:*/~]=|\+\+|\*\*|\/\/|\.\.\./,
});
export const Stray = unicode('Stray', 'a character', /[^]/uy);

export const Equals = sign('Equals', '=', Assign);
export const Minus = sign('Minus', '-', Infix, Prefix);
export const Dot = sign('Dot', '.');
export const Comma = sign('Comma', ',');
export const Bar = sign('Bar', '|');
export const OpenRound = sign('OpenRound', '(');
export const CloseRound = sign('CloseRound', ')');
export const OpenSquare = sign('OpenSquare', '[');
export const CloseSquare = sign('CloseSquare', ']');
export const OpenCurly = sign('OpenCurly', '{');
export const CloseCurly = sign('CloseCurly', '}');

/** In the order that the lexer tries them. */
export const vocabulary: TokenType[] = [
  createToken({ name: 'Blank', pattern: /[ \t\r\n]+/, group: Lexer.SKIPPED }),
  ...[Identifier, Numeral, Quoted, Foreign],
  createToken({ name: 'Operator', pattern: /[=!<>]=|\.\.|[<>/%]/, categories: [Infix] }),
  createToken({ name: 'Update', pattern: /[+-]=/, categories: [Assign] }),
  ...[sign('Plus', '+', Infix, Repeat), sign('Star', '*', Infix, Repeat), sign('Question', '?', Repeat)],
  ...[Equals, Minus, Dot, Comma, Bar, OpenRound, CloseRound, OpenSquare, CloseSquare, OpenCurly, CloseCurly],
  ...[Stray, Infix, Prefix, Assign, Repeat, NotIn, ...keywords],
];

export function isKeyword(text: string): boolean {
  return KEYWORDS.has(text);
}

/** The offset after a token. */
export function endOf(token: IToken): number {
  return (token.endOffset ?? token.startOffset + token.image.length - 1) + 1;
}

function retyped(type: TokenType, image: string, first: IToken, last: IToken): IToken {
  return createTokenInstance(type, image, first.startOffset, endOf(last) - 1, NaN, NaN, NaN, NaN);
}

/** Turns names into keywords, except after a dot, and joins `not in`. */
export function markKeywords(tokens: readonly IToken[]): IToken[] {
  const marked: IToken[] = [];
  for (const token of tokens) {
    const previous = marked.at(-1);
    const keyword = previous?.tokenType === Dot ? undefined : KEYWORDS.get(token.image);
    if (keyword === In && previous?.tokenType === Not) {
      marked[marked.length - 1] = retyped(NotIn, 'not in', previous, token);
    } else {
      marked.push(keyword ? retyped(keyword, token.image, token, token) : token);
    }
  }
  return marked;
}
