/** Reads a cell of effects: statements, one a line or between semicolons, and any of them may be YAML. */
import { Reporter } from '../../diagnostics/reporter.js';
import { readYaml } from '../read/index.js';
import { broken, entriesOf, mapOf, textNode, valueAt } from '../read/nodes.js';
import type { Node, ScalarNode, Span } from '../read/tree.js';
import { validateSpec } from '../validate/index.js';
import type { Cell } from './table.js';

const KEY = /^([a-z_]+):(?:\s|$)/;
/** Keys that only go on with the map before them. */
const FURTHER_KEYS = ['then', 'else', 'do', 'by', 'prompt', 'cases', 'visible', 'as', 'refuse'];

function slice({ text, span }: Cell, from: number, to: number): Cell {
  const start = from + text.slice(from, to).search(/\S|$/);
  const part = text.slice(start, to).trimEnd();
  return {
    text: part,
    span: { file: span.file, start: span.start + start, end: span.start + start + part.length },
  };
}

/** Cuts at semicolons and at lines, but not inside brackets or quotes, nor within a block under a key. */
function piecesOf(cell: Cell): Cell[] {
  const { text } = cell;
  const pieces: Cell[] = [];
  let [from, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/(?<![\p{L}\p{N}])('[^'\n]*'|"[^"\n]*")|[()[\]{};\n]/gu)) {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    if (depth > 0 || (token !== ';' && token !== '\n')) continue;
    const piece = text.slice(from, index).trimStart();
    const goesOn = token === '\n' ? /^[ \n-]/.test(text.slice(index + 1, index + 2)) : piece.includes('\n');
    if (goesOn && KEY.test(piece)) continue;
    pieces.push(slice(cell, from, index));
    from = index + 1;
  }
  return [...pieces, slice(cell, from, text.length)].filter((piece) => piece.text !== '');
}

function moved(node: Node, move: (span: Span) => Span): Node {
  const span = move(node.span);
  if (node.kind === 'list') return { ...node, span, items: node.items.map((item) => moved(item, move)) };
  if (node.kind === 'scalar' && typeof node.value === 'string')
    return {
      ...node,
      span,
      text: swapped(node.text, MASKS, MASKED),
      value: swapped(node.value, MASKS, MASKED),
    };
  if (node.kind !== 'map') return { ...node, span };
  return mapOf(
    span,
    entriesOf(node).map(({ key, value }) => ({
      key: moved(key, move) as ScalarNode,
      value: moved(value, move),
    })),
  );
}

const MASKED = '[],';
/** Private-use characters stand in for them, so that every offset stays as it is. */
const MASKS = '\ue000\ue001\ue002';
const swapped = (text: string, from: string, to: string): string =>
  [...text].map((letter) => to[from.indexOf(letter)] ?? letter).join('');

/** In a cell `{ card: hand[me] }` needs no quotes, so the brackets and commas of expressions are hidden from YAML. */
function masked(text: string): string {
  let [result, from, depth] = ['', 0, 0];
  for (const { 0: token, index } of text.matchAll(/(?<![\p{L}\p{N}])('[^'\n]*'|"[^"\n]*")|[()[\]]/gu)) {
    const startsList =
      token === '[' && depth === 0 && /(^|[:,[{\n]|(^|\n) *-)\s*$/.test(text.slice(0, index));
    if ((token === '(' || token === '[') && !startsList && depth++ === 0) {
      result += text.slice(from, index);
      from = index;
    } else if ((token === ')' || token === ']') && depth > 0 && --depth === 0) {
      result += swapped(text.slice(from, index + 1), MASKED, MASKS);
      from = index + 1;
    }
  }
  return result + text.slice(from);
}

/** The reader takes only maps, so a list is read as the value of a key. */
function yamlIn({ text, span }: Cell, reporter: Reporter): Node {
  const [before, after] = text.startsWith('[')
    ? ['{do: ', '}']
    : text.startsWith('-')
      ? ['do:\n', '']
      : ['', ''];
  const own = new Reporter();
  const root = readYaml(
    { path: span.file.path, label: span.file.label, text: before + masked(text) + after },
    own,
  );
  for (const problem of own.diagnostics) reporter.report(problem, span);
  const node = before ? valueAt(root, 'do') : root;
  if (!node || own.hasErrors) return broken(span);
  const at = (offset: number): number => Math.min(span.end, span.start + Math.max(0, offset - before.length));
  return moved(node, ({ start, end }) => ({ file: span.file, start: at(start), end: at(end) }));
}

export function effectsIn(written: Cell, reporter: Reporter): Node {
  // Spreadsheets curl quotes as they are typed.
  const cell = { ...written, text: written.text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"') };
  const { span } = cell;
  const items: Node[] = [];
  for (const piece of /^(- |\[)/.test(cell.text) ? [cell] : piecesOf(cell)) {
    const key = KEY.exec(piece.text)?.[1];
    const isYaml = key !== undefined || /^(- |[[{])/.test(piece.text);
    const node = isYaml ? yamlIn(piece, reporter) : textNode(piece.text, piece.span);
    const last = items.at(-1);
    if (key !== undefined && FURTHER_KEYS.includes(key) && last?.kind === 'map' && !last.entries.has(key))
      items[items.length - 1] =
        node.kind === 'map'
          ? mapOf({ ...last.span, end: node.span.end }, [last, node].flatMap(entriesOf))
          : node;
    else items.push(...(node.kind === 'list' ? node.items : [node]));
  }
  const effects: Node = items.length === 1 ? items[0] : { kind: 'list', span, items };
  const under = (key: string, value: Node): Parameters<typeof validateSpec>[0] =>
    mapOf(span, [{ key: textNode(key, span), value }]);
  const valid = validateSpec(under('setup', under('do', effects)), reporter);
  return valueAt(valid, 'setup', 'do') ?? broken(span);
}
