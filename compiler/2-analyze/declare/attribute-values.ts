/** The forms of an attribute's value that stand for something else: a parameter, a named set and amounts. */
import { badValue } from '../../diagnostics/catalogue/check.js';
import { entriesOf, mapOf, textNode, valueOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { memberNamed } from '../../1-parse/sheets/values.js';

const REFERENCE = /^(params|names)\.([\p{L}\p{M}\p{N}_]+)$/u;
const FORMULA = /\bparams\.\S+ *[-+*/%]|[-+*/%] *params\./;

export function isMember({ namedSets }: Context, name: string): boolean {
  return [...namedSets.values()].some(({ members }) => members.includes(name));
}

function resolveScalar(ctx: Context, node: ScalarNode): Node {
  const { span } = node;
  const [, section, name] = REFERENCE.exec(node.text) ?? [];
  if (section === 'names') {
    const members = ctx.namedSets.get(name)?.members;
    if (members) return { kind: 'list', span, items: members.map((member) => textNode(member, span)) };
    if (ctx.namedSets.size > 0) ctx.failUnknown('named set', name, span, [...ctx.namedSets.keys()]);
  } else if (section === 'params') {
    const value = ctx.params.get(name);
    if (value !== undefined) return { ...node, value, text: String(value) };
    ctx.failUnknown('parameter', name, span, [...ctx.params.keys()]);
    return { kind: 'broken', span };
  } else if (FORMULA.test(node.text) && !node.text.includes('..')) {
    const mend = 'Write one parameter alone. A deck can work out further attributes under "derive".';
    ctx.fail(badValue('An attribute takes no arithmetic.', mend), span);
    return { kind: 'broken', span };
  }
  return node;
}

/** Amounts such as `{ wood: 1, clay: 2 }` become the one name "1 wood, 2 clay", which is also how a card shows them. */
export function resolveAttribute(ctx: Context, node: Node): Node {
  if (node.kind === 'scalar') return resolveScalar(ctx, node);
  if (node.kind === 'list') return { ...node, items: node.items.map((item) => resolveAttribute(ctx, item)) };
  if (node.kind !== 'map') return node;
  const entries = entriesOf(node).map(({ key, value }) => ({ key, value: resolveAttribute(ctx, value) }));
  const counts = entries.map(({ value }) => (value.kind === 'scalar' ? valueOf(value) : undefined));
  if (!counts.every(Number.isInteger) || !entries.some(({ key }) => isMember(ctx, key.text)))
    return mapOf(node.span, entries);
  const known = [...ctx.namedSets.values()].flatMap(({ members }) => members);
  for (const { key } of entries)
    if (!known.includes(key.text)) ctx.failUnknown('member of a named set', key.text, key.span, known);
  const terms = entries.flatMap(({ key }, i) => (counts[i] === 0 ? [] : `${counts[i]} ${key.text}`));
  return textNode(terms.join(', ') || 'free', node.span);
}

/** Reads "1 wood, 2 clay", "wood + 2 * clay", "clay x2" and the like, in any letter case. */
export function parseAmounts(ctx: Context, text: string): Map<string, number> | undefined {
  const amounts = new Map<string, number>();
  if (/^\s*(free|nothing|none|0|[-–—])?\s*$/i.test(text) && !isMember(ctx, text)) return amounts;
  const known = [...ctx.namedSets.values()].flatMap(({ members }) => members);
  for (const term of text.split(/[,+;&]|\band\b/)) {
    const words = term.match(/-?\d+(\.\d+)?|[x×*](?=\s*\d)|[\p{L}_][\p{L}\p{M}\p{N}_]*|[^\s:=]/gu) ?? [];
    const parts = words.filter((word) => !/^[x×*]$/.test(word) || known.includes(word));
    const isCountFirst = /^-?\d/.test(parts[0] ?? '');
    // "2 wood clay" is two wood and one clay, and "wood 2 clay" is too.
    for (let i = 0; i < parts.length; i++) {
      const hasCount = /^-?\d+$/.test(parts[isCountFirst ? i : i + 1] ?? '');
      const [count, word = ''] = !hasCount
        ? ['1', parts[i]]
        : isCountFirst
          ? [parts[i], parts[++i]]
          : [parts[++i], parts[i - 1]];
      const member = memberNamed(known, word);
      if (member === undefined) return undefined;
      amounts.set(member, (amounts.get(member) ?? 0) + Number(count));
    }
  }
  return amounts;
}
