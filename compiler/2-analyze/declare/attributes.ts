/** Any key of a deck is an attribute, so a key that was meant to do something would silently do nothing. */
import { inertAttribute } from '../../diagnostics/catalogue/check.js';
import type { Entry, Node, ScalarNode } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { entriesOf, scalarsOf, valueOf } from '../../1-parse/read/nodes.js';

const RULE_KEYS = ['do', 'if', 'then', 'ensure', 'choose'];
const COPIES_KEYS = ['copy', 'count', 'quantity', 'qty', 'times'];
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const DATA_FILE = /^\S+\.(csv|tsv|txt|json|ya?ml|xlsx?|ods)$|^\.\.?[/\\][^.]*$/i;
const EFFECT = new RegExp(String.raw`^${NAME}\(.*\)$|^${NAME}([.[][\p{L}\p{N}_.[\]]*)? *[+-]?= *[^ =]`, 'u');
const FORMULA = new RegExp(
  String.raw`^if .* then .* else |^[(\p{L}\p{N}_]+( *([+*/%<>]|[=!<>]=| - ) *[()\p{L}\p{N}_]+)+$`,
  'u',
);

const valuesIn = (node: Node): ScalarNode[] =>
  node.kind === 'map' ? entriesOf(node).flatMap(({ value }) => scalarsOf(value)) : scalarsOf(node);

/** Refuses the text of a rule, or the name of a file, as the value of an attribute. Gives whether it is sound. */
export function checkAttribute(
  ctx: Context,
  { key, value }: Entry,
  of: 'card' | 'piece',
  siblings: readonly string[] = [],
): boolean {
  const refuse = (what: Parameters<typeof inertAttribute>[0], node: ScalarNode): false => {
    ctx.fail(inertAttribute(what, key.text, of), node.span);
    return false;
  };
  if (RULE_KEYS.includes(key.text)) return refuse('rule', key);
  for (const node of valuesIn(value)) {
    if (DATA_FILE.test(node.text)) return refuse('file', node);
    if (EFFECT.test(node.text)) return refuse('rule', node);
    const words = node.text.split(/[^\p{L}\p{N}_]+/u);
    if (FORMULA.test(node.text) && siblings.some((name) => words.includes(name)))
      return refuse('formula', node);
  }
  const isCount = of === 'card' && COPIES_KEYS.includes(key.text) && value.kind === 'scalar';
  return isCount && typeof valueOf(value) === 'number' && !isRead(ctx, key.text)
    ? refuse('copies', key)
    : true;
}

/** Whether the name stands in any value, other than as a function. */
function isRead({ spec }: Context, name: string): boolean {
  const use = new RegExp(String.raw`\b${name}\b(?! *\()`);
  return [...spec.lineage, ...spec.modules.map(({ root }) => root)].some((root) => mentions(root, use));
}

export function mentions(node: Node, use: RegExp): boolean {
  if (node.kind === 'list') return node.items.some((item) => mentions(item, use));
  if (node.kind === 'map')
    return entriesOf(node).some(({ key, value }) => key.text !== 'about' && mentions(value, use));
  return node.kind === 'scalar' && use.test(node.text);
}
