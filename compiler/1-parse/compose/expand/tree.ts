/** Rewrites the expressions within a rule, minding which names are local. */
import { entriesOf, keysOf, mapOf, textAt, textNode, valueAt } from '../../read/nodes.js';
import type { Node, ScalarNode } from '../../read/tree.js';
import { hasShape, isRay } from '../../validate/shapes.js';
import { boundBy, rewriteExpression, syntaxOf, withLocals, type Setting } from './expression.js';

/** Keys that hold words, names of other kinds or plain data. */
const VERBATIM =
  `about reason refuse prompt label as in event type values lasts turn symbol attributes board position mark betza`.split(
    ' ',
  );
/** Keys whose own keys are the author's names. */
const NAMED = ['ask', 'choose', 'letters', 'moves'];
const RAY_LOCALS = ['from', 'to', 'piece'];

function rewriteText(node: Node, setting: Setting, isPath = false): Node {
  if (node.kind !== 'scalar') return node;
  const text = rewriteExpression(node.text, { ...setting, module: node.span.file.module }, isPath);
  return text === node.text ? node : textNode(text, node.span);
}

export function rewriteValues(node: Node, rewrite: (value: Node, key: string) => Node): Node {
  if (node.kind !== 'map') return node;
  return mapOf(
    node.span,
    entriesOf(node).map(({ key, value }) => ({ key, value: rewrite(value, key.text) })),
  );
}

/** A module's variable may have a named set that the module is given as its type. */
function rewriteType(node: ScalarNode, { names }: Setting): Node {
  const word = node.text.replace(/^set of /, '');
  const argument = textAt(names.use(node.span.file.module)?.params.get(word)?.value);
  const isBuiltIn = ['number', 'boolean', 'seat', 'cell', 'kind', 'card', 'direction'].includes(word);
  return argument === undefined || isBuiltIn
    ? node
    : textNode(node.text.slice(0, -word.length) + argument, node.span);
}

function rewriteCases(node: Node, setting: Setting): Node {
  const inFile = { ...setting, module: node.span.file.module };
  const keyOf = ({ text, span }: ScalarNode): ScalarNode =>
    textNode(rewriteExpression(`[${text}]`, inFile).slice(1, -1), span);
  return mapOf(
    node.span,
    entriesOf(node).map(({ key, value }) => ({ key: keyOf(key), value: rewriteTree(value, setting) })),
  );
}

function rewritePrompt(node: Node, setting: Setting): Node {
  if (node.kind !== 'scalar') return node;
  const inFile = { ...setting, module: node.span.file.module };
  return textNode(
    node.text.replace(/(?<=\{)[^{}]+(?=\})/g, (text) => rewriteExpression(text, inFile)),
    node.span,
  );
}

export function rewriteTree(node: Node, setting: Setting): Node {
  if (node.kind === 'list') {
    let inner = setting;
    const items = node.items.map((item) => {
      const rewritten = rewriteTree(item, inner);
      const syntax = item.kind === 'scalar' ? syntaxOf(item.text) : undefined;
      if (syntax?.form === 'let') inner = withLocals(inner, boundBy(syntax));
      inner = withLocals(inner, keysOf(valueAt(item, 'ask')));
      return rewritten;
    });
    return { ...node, items };
  }
  if (node.kind !== 'map') return rewriteText(node, setting);

  const loop = textAt(node, 'for') ?? textAt(node, 'by');
  const bound = loop === undefined ? [] : boundBy(syntaxOf(loop));
  const inner = withLocals(setting, [...bound, ...keysOf(valueAt(node, 'ask'))]);
  return rewriteValues(node, (value, key) => {
    if (key === 'type' && value.kind === 'scalar') return rewriteType(value, setting);
    if (key === 'prompt' && valueAt(node, 'ask')) return rewritePrompt(value, setting);
    if (VERBATIM.includes(key)) return value;
    if (key === 'cases') return rewriteCases(value, inner);
    const isNamed = NAMED.includes(key) && !(key === 'moves' && isRay(value));
    if (isNamed) return rewriteValues(value, (part) => rewriteTree(part, inner));
    const scope = hasShape(node) ? withLocals(inner, RAY_LOCALS) : inner;
    return key === 'path' ? rewriteText(value, scope, true) : rewriteTree(value, scope);
  });
}
