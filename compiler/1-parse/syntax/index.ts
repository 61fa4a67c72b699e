/** Parses the scalars of a spec. A scalar with an error is reported once and gives a broken tree. */
import { EOF, Lexer } from 'chevrotain';
import * as problems from '../../diagnostics/catalogue/parse.js';
import { cutByComment } from '../../diagnostics/catalogue/read.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { LIMITS } from '../../limits.js';
import { commentAfter } from '../read/characters.js';
import type { ScalarNode } from '../read/tree.js';
import { Refusal } from './grammar.js';
import { locatorOf } from './offsets.js';
import { SpecParser } from './parser.js';
import { grammarSlip, tokenSlip } from './slips.js';
import type { PathSyntax, Signature, Syntax } from './syntax.js';
import { endOf, markKeywords, vocabulary } from './tokens.js';
import { isDeeperThan, type AnySyntax } from './walk.js';

export type { Signature };

/** Analysing the grammar takes longer than parsing a spec, so it happens once, when first needed. */
let machinery: { lexer: Lexer; parser: SpecParser } | undefined;

/** A value that stops too soon just before a `#` was most likely cut short by YAML. */
function unfinished(node: ScalarNode, refusal: Refusal): Refusal {
  const comment = commentAfter(node.span);
  return comment ? new Refusal(cutByComment(), comment) : refusal;
}

function parseOrRefuse<Result>(node: ScalarNode, rule: (parser: SpecParser) => Result): Result {
  machinery ??= {
    lexer: new Lexer(vocabulary, { positionTracking: 'onlyOffset' }),
    parser: new SpecParser(),
  };
  const { lexer, parser } = machinery;
  const tokens = markKeywords(lexer.tokenize(node.text).tokens);
  if (tokens.length > LIMITS.expressionTokens) throw new Refusal(problems.expressionTooLong(), node.span);

  const locate = locatorOf(node);
  const refusalAt = (token: (typeof tokens)[number] | undefined, problem: Problem): Refusal =>
    new Refusal(problem, token ? locate(token.startOffset, endOf(token)) : node.span);
  for (const token of tokens) {
    const slip = tokenSlip(token);
    if (!slip) continue;
    throw slip.code === problems.unclosedString().code
      ? unfinished(node, refusalAt(token, slip))
      : refusalAt(token, slip);
  }

  parser.begin(tokens, locate);
  const result = rule(parser);
  const error = parser.errors.at(0);
  if (!error) return result;
  if (error.token.tokenType === EOF)
    throw unfinished(node, refusalAt(tokens.at(-1), grammarSlip(error, tokens)));
  throw refusalAt(error.token, grammarSlip(error, tokens));
}

function parse<Result>(
  node: ScalarNode,
  reporter: Reporter,
  rule: (parser: SpecParser) => Result,
): Result | undefined {
  try {
    return parseOrRefuse(node, rule);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reporter.report(error.problem, error.span);
    return undefined;
  }
}

/** A long chain such as `a + b + …` makes a deep tree although the parser never recursed. */
function shallow<Tree extends AnySyntax>(tree: Tree | undefined, reporter: Reporter): Tree | undefined {
  if (!tree || !isDeeperThan(tree, LIMITS.expressionDepth)) return tree;
  reporter.report(problems.expressionTooDeep(), tree.span);
  return undefined;
}

/** A `let` with a faulty value still gives its name, which the statements after it read. */
function brokenStatement(node: ScalarNode): Syntax {
  const { span } = node;
  const [head, text] = /^let\s+([\p{L}\p{N}\p{M}_]+)/u.exec(node.text) ?? [];
  if (head === undefined || text === undefined) return { form: 'broken', span };
  const name = { text, span: locatorOf(node)(head.length - text.length, head.length) };
  return { form: 'let', name, value: { form: 'broken', span }, span };
}

/** An expression, an assignment, a `let` or a `return`. */
export function parseStatement(node: ScalarNode, reporter: Reporter): Syntax {
  const tree = parse(node, reporter, (parser) => parser.statement());
  return shallow(tree, reporter) ?? brokenStatement(node);
}

export function parsePath(node: ScalarNode, reporter: Reporter): PathSyntax {
  const tree = parse(node, reporter, (parser) => parser.path());
  return shallow(tree, reporter) ?? { form: 'broken', span: node.span };
}

export function isSignature(key: ScalarNode, reporter: Reporter): boolean {
  return parse(key, reporter, (parser) => parser.signature()) !== undefined;
}

/** A definition's key, such as `sow(from, skip)`. After an error it gives the name and no parameters. */
export function parseSignature(key: ScalarNode, reporter: Reporter): Signature {
  const signature = parse(key, reporter, (parser) => parser.signature());
  return signature ?? { name: { text: key.text.split('(')[0].trim(), span: key.span }, params: [] };
}
