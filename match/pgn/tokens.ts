/** Cuts PGN text into tokens in one pass, whatever is left unclosed. */

export interface Token {
  readonly kind: keyof typeof WORDS | 'tag' | 'comment' | 'fault';
  /** A tag's value, a comment without its braces, or what is wrong. */
  readonly text: string;
  readonly line: number;
  /** Of a tag. */
  readonly name?: string;
}

type Cut = Omit<Token, 'line'> & { readonly length: number };

const LONGEST_TAG = 10_000;
const RESULT = /1 ?[-–—:] ?0|0 ?[-–—:] ?1|1\/2(?: ?[-–—:] ?1\/2)?|½(?: ?[-–—:] ?½)?/.source;

/** No pattern reads further than the token that is then taken. */
const WORDS = {
  space: /^%.*|\s+/,
  nag: /\$\d+/,
  open: /\(/,
  close: /\)/,
  result: new RegExp(`(?:${RESULT}|\\*)(?![^\\s)[{;])`),
  null: /(?:--|Z0|0000|@@@@|<>|null)[+!?]*(?![^\s(){;*])/,
  number: /\d+(?: ?[.…]+|(?=\s))|[.…]+/,
  remark: /(?:e\.?p\.?|[!?+#\-−=/±∓⩲⩱∞,]+)(?![^\s(){;$])/,
  stray: /[}\]]/,
  // Old records put a promotion in parentheses, as in `e8(Q)`.
  move: /[^\s(){}[\];$]+(?:(?<=\d)\([A-Z]\)[+#!?]*)?|\$/,
};
const KINDS = Object.keys(WORDS) as (keyof typeof WORDS)[];
const WORD = new RegExp(KINDS.map((kind) => `(${WORDS[kind].source})`).join('|'), 'my');
const GLUED_RESULT = /(?<=.)(?:\*|1-0|0-1|1\/2-1\/2)$/;

const TAG_NAME = /^\[?[ \t]*([\p{L}\d][\p{L}\d_+#=:-]*)[ \t]*/u;
const WHOLE_VALUE = /^"((?:[^"\\\n]|\\.)*)"\s*\]/;
/** A value with a slip in its quotes or brackets goes on to the next tag, the moves or the end of the line. */
const VALUE_END = /["”'’][ \t]*\](?=[ \t]*(?:[[{;*]|\d+\.))|$/m;
const TAG_WITHOUT_BRACKET = /\w{1,40} "[^"\n]{0,255}"\]/y;

function tagAt(text: string, at: number): Cut {
  const window = text.slice(at, at + LONGEST_TAG + 1);
  const [head = '[', name] = TAG_NAME.exec(window) ?? [];
  const rest = window.slice(head.length);
  const whole = WHOLE_VALUE.exec(rest);
  const end = whole ?? VALUE_END.exec(rest)!;
  const length = head.length + end.index + end[0].length;
  if (length > LONGEST_TAG) {
    const lineEnd = text.indexOf('\n', at);
    const problem = `A tag has at most ${LONGEST_TAG.toLocaleString('en')} characters.`;
    return { kind: 'fault', text: problem, length: (lineEnd < 0 ? text.length : lineEnd) - at };
  }
  if (!name) return { kind: 'fault', text: 'This tag has no name. Write it as [Name "value"].', length };
  const value =
    whole?.[1] ??
    window
      .slice(head.length, length)
      .trimEnd()
      .replace(/\]$/, '')
      .trimEnd()
      .replace(/^["“„'‘]|["”“'’]$/g, '');
  return { kind: 'tag', name: name.replace(/[:=]$/, ''), text: value.replace(/\\(["\\])/g, '$1'), length };
}

function wordAt(text: string, at: number): Cut {
  WORD.lastIndex = at;
  const [whole, ...groups] = WORD.exec(text)!;
  const kind = KINDS[groups.findIndex((group) => group !== undefined)];
  const glued = kind === 'move' ? (GLUED_RESULT.exec(whole.slice(-8))?.[0].length ?? 0) : 0;
  return { kind, text: whole.slice(0, whole.length - glued), length: whole.length - glued };
}

/** Finds the next occurrence from places that only advance, and so reads the text once. */
function finder(text: string, wanted: string): (from: number) => number {
  let found = -1;
  return (from) => {
    if (found < from) found = text.indexOf(wanted, from);
    return found < 0 ? (found = text.length) : found;
  };
}

export function* tokensOf(written: string): Generator<Token> {
  // Files that were joined keep their byte order marks and DOS end marks.
  const text = written
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\uFEFF', '')
    .replaceAll('\u001a', '');
  const [nextBrace, nextGame, nextLine, nextBreak] = ['}', '\n[Event "', '\n', '\n'].map((wanted) =>
    finder(text, wanted),
  );
  const comment = (from: number, to: number, length: number): Cut => {
    return { kind: 'comment', text: text.slice(from, to).replace(/\s+/g, ' ').trim(), length };
  };
  const cutAt = (at: number): Cut => {
    if (text[at] === ';') return comment(at + 1, nextLine(at), nextLine(at) - at);
    if (text[at] === '{') {
      const [close, limit] = [nextBrace(at), nextGame(at)];
      if (close < limit) return comment(at + 1, close, close + 1 - at);
      return { kind: 'fault', text: 'This comment is still open. Close it with "}".', length: limit - at };
    }
    TAG_WITHOUT_BRACKET.lastIndex = at;
    const isTag = text[at] === '[' || ((at === 0 || text[at - 1] === '\n') && TAG_WITHOUT_BRACKET.test(text));
    return isTag ? tagAt(text, at) : wordAt(text, at);
  };
  for (let [at, line] = [0, 1]; at < text.length;) {
    const { kind, text: word, name, length } = cutAt(at);
    if (kind !== 'space') yield { kind, text: word, name, line };
    const end = at + length;
    for (let next = nextBreak(at); next < end; next = nextBreak(next + 1)) line++;
    at = end;
  }
}

/** A result as PGN writes it, or nothing if the text is none. */
export function resultIn(text: string): string | undefined {
  if (!new RegExp(`^(?:${RESULT}|\\*)$`).test(text)) return undefined;
  return /[/½]/.test(text) ? '1/2-1/2' : text.replace(/ ?[-–—:] ?/, '-');
}
