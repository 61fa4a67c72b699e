/** Finds the values inside `[ ]` and `{ }` that YAML has split at a comma without a word. */
import { isPair, isScalar, type Pair, type ParsedNode, type Scalar } from 'yaml';

export type Item = ParsedNode | Pair<ParsedNode, ParsedNode | null>;

/** Items `first` to `last` were meant as one value, which lies from `start` to `end`. */
export interface Split {
  readonly last: number;
  readonly start: number;
  readonly end: number;
}

function isPlain(node: unknown): node is Scalar.Parsed {
  return isScalar(node) && node.type === 'PLAIN';
}

function unclosedBrackets(item: Item | null): number {
  if (isPair(item)) return unclosedBrackets(item.key) + unclosedBrackets(item.value);
  return isPlain(item) ? item.source.split('(').length - item.source.split(')').length : 0;
}

function tailOf(item: Item): ParsedNode {
  return isPair(item) ? (item.value ?? item.key) : item;
}

/** A key with no colon after it. */
export function isBareKey(item: Item | undefined): item is Pair<ParsedNode, null> {
  return isPair(item) && item.value === null;
}

function isFragment(item: Item | undefined): boolean {
  return isBareKey(item) && isPlain(item.key) && !item.key.source.includes(':');
}

/** Splits by the index of their first item: brackets closed in a later item, or text followed by bare keys. */
export function findSplits(items: readonly Item[]): Map<number, Split> {
  const splits = new Map<number, Split>();
  for (let first = 0; first < items.length; first++) {
    const head = tailOf(items[first]);
    if (!isPlain(head) || typeof head.value !== 'string') continue;
    let last = first;
    let open = unclosedBrackets(items[first]);
    while (open > 0 && last + 1 < items.length) open += unclosedBrackets(items[++last]);
    if (open > 0) break;
    if (last > first || !isBareKey(items[first])) while (isFragment(items[last + 1])) last++;
    if (last > first) splits.set(first, { last, start: head.range[0], end: tailOf(items[last]).range[1] });
    first = last;
  }
  return splits;
}
