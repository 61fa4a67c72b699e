/** Feeds the YAML parser one token at a time, to stop deep nesting early and to see damage that the tree hides. */
import { CST, Lexer, Parser } from 'yaml';
import * as problems from '../../diagnostics/catalogue/read.js';
import { lineOf } from '../../diagnostics/lines.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { LIMITS } from '../../limits.js';
import type { SourceFile } from './tree.js';

export interface Scan {
  readonly tokens: readonly CST.Token[];
  /** Lines with a tag. The tag is reported, and YAML's own errors on those lines are dropped. */
  readonly taggedLines: ReadonlySet<number>;
}

type LexemeType = CST.TokenType | 'plain' | null;

const OPENERS: readonly LexemeType[] = ['flow-map-start', 'flow-seq-start'];
const CLOSERS: readonly LexemeType[] = ['flow-map-end', 'flow-seq-end'];
const MAY_FOLLOW_A_VALUE: readonly LexemeType[] = ['newline', 'comment', 'comma', ...CLOSERS];
/** The parser's stack also holds the document and the scalar in hand. */
const STACK_LIMIT = LIMITS.yamlDepth + 2;

/** Where unquoted text holds a comment of JavaScript's. Slashes within a line may be text, except in JSON. */
function slashCommentIn(text: string, start: number, plain: string): number | undefined {
  const marker = /(?<=^|\s|^(?:[\d.]+|true|false|null))\/[/*]/.exec(plain);
  if (!marker) return undefined;
  let before = start + marker.index;
  while (text[before - 1] === ' ' || text[before - 1] === '\t') before--;
  return before === 0 || text[before - 1] === '\n' || /^\s*\{/.test(text) ? start + marker.index : undefined;
}

/** Gives nothing if the file's structure is not what its author meant. */
export function scan(file: SourceFile, reporter: Reporter): Scan | undefined {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const taggedLines = new Set<number>();
  const damagedLines = new Set<number>();
  const openedAt: number[] = [];
  let closed = { start: 0, end: 0 };
  let previous: LexemeType = null;
  let values = 0;
  let isBlockText = false;

  const damage = (problem: Problem, start: number, end: number): void => {
    const span = { file, start, end };
    if (!damagedLines.has(lineOf(span))) reporter.report(problem, span);
    damagedLines.add(lineOf(span));
  };

  for (const lexeme of new Lexer().lex(file.text)) {
    const start = parser.offset;
    const end = start + lexeme.length;
    const type: LexemeType = previous === 'scalar' ? 'plain' : CST.tokenType(lexeme);
    const comment = type === 'plain' && !isBlockText ? slashCommentIn(file.text, start, lexeme) : undefined;
    if (comment !== undefined) {
      // What follows is read as part of it, so further errors would only cascade from this one.
      damage(problems.slashComment(file.text.slice(comment, comment + 2)), comment, comment + 2);
      return undefined;
    }
    if (type === 'block-scalar-header' || type === 'plain') isBlockText = type !== 'plain';
    if (previous !== 'scalar' && type !== 'space' && CLOSERS.includes(previous) && openedAt.length === 0) {
      const text = file.text.slice(closed.start, closed.end);
      const problem = text.startsWith('{') ? problems.readAsMap : problems.readAsList;
      if (!MAY_FOLLOW_A_VALUE.includes(type)) damage(problem(text), closed.start, closed.end);
    }
    if (type === 'tag') {
      damage(problems.yamlTag(lexeme), start, end);
      taggedLines.add(lineOf({ file, start, end }));
    } else if (OPENERS.includes(type)) {
      if (previous === 'plain' && openedAt.length > 0) damage(problems.bracketInFlow(), start, end);
      openedAt.push(start);
    } else if (CLOSERS.includes(type)) {
      closed = { start: openedAt.pop() ?? start, end };
    } else if (type === 'flow-error-end') {
      openedAt.length = 0;
    }
    if (type !== 'space') previous = type;
    if (type !== 'space' && type !== 'newline') values++;

    for (const token of parser.next(lexeme)) tokens.push(token);
    const isTooDeep = parser.stack.length > STACK_LIMIT;
    // No value takes more than a few tokens, so this spares parsing a file that is sure to be refused.
    if (isTooDeep || values > LIMITS.yamlNodes * 3) {
      reporter.report(isTooDeep ? problems.tooDeep() : problems.tooManyValues(), {
        file,
        start,
        end: parser.offset,
      });
      return undefined;
    }
  }
  tokens.push(...parser.end());
  return damagedLines.size > taggedLines.size ? undefined : { tokens, taggedLines };
}
