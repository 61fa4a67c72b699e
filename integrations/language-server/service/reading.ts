/** Reads text that is being typed, and finds the way to an offset in it. */
import {
  entriesOf,
  readYaml,
  Reporter,
  type MapNode,
  type Node,
  type ScalarNode,
  type Span,
} from '../../../compiler/index.js';

const MOST_BLANKED_LINES = 6;

export interface Reading {
  /** With the same offsets as the text that was given. */
  readonly text: string;
  readonly root: MapNode;
}

/** The tree, or the line of the error, from 0. */
function attempt(text: string): MapNode | number {
  const reporter = new Reporter();
  return readYaml({ path: '', label: '', text }, reporter) ?? (reporter.diagnostics.at(-1)?.line ?? 1) - 1;
}

export function readStrictly(text: string): Reading | undefined {
  const root = attempt(text);
  return typeof root === 'number' ? undefined : { text, root };
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length - 1;
}

/** Blanks the lines that YAML refuses, apart from the cursor's, so that a slip elsewhere does not silence the editor. */
export function readLeniently(text: string, cursor?: number): Reading | undefined {
  const kept = cursor === undefined ? undefined : lineAt(text, cursor);
  let lines = text.split('\n');
  let result = attempt(text);
  for (let round = 0; typeof result === 'number' && round < MOST_BLANKED_LINES; round++) {
    const refused = result;
    // An open bracket or quote is noticed only on the line after it.
    const above = lines.findLastIndex((line, index) => index < refused && /^\s*[^\s#]/.test(line));
    const trials = [above, refused]
      .filter((index) => index !== kept && lines[index]?.trim())
      .map((index) => lines.with(index, lines[index].replace(/[^\r]/g, ' ')))
      .map((blanked) => ({ blanked, outcome: attempt(blanked.join('\n')) }));
    const progress = ({ outcome }: (typeof trials)[number]): number =>
      typeof outcome === 'number' ? outcome : lines.length;
    const best = trials.sort((a, b) => progress(a) - progress(b)).at(-1);
    if (!best) return undefined;
    lines = best.blanked;
    result = best.outcome;
  }
  return typeof result === 'number' ? undefined : { text: lines.join('\n'), root: result };
}

/** A key or a scalar value, and the way to it. */
export interface Spot {
  /** The keys that lead to the value, with `-` for a list's item. */
  readonly path: readonly string[];
  /** The root, then the value after each step of the path. */
  readonly nodes: readonly Node[];
  readonly scalar: ScalarNode;
  readonly isKey: boolean;
}

export function covers({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset <= end;
}

export function spotAt(root: MapNode, offset: number): Spot | undefined {
  const search = (node: Node, path: readonly string[], above: readonly Node[]): Spot | undefined => {
    const nodes = [...above, node];
    if (node.kind === 'scalar')
      return covers(node.span, offset) ? { path, nodes, scalar: node, isKey: false } : undefined;
    for (const { key, value } of entriesOf(node)) {
      const inner = [...path, key.text];
      if (covers(key.span, offset))
        return { path: inner, nodes: [...nodes, value], scalar: key, isKey: true };
      const found = search(value, inner, nodes);
      if (found) return found;
    }
    for (const item of node.kind === 'list' ? node.items : []) {
      const found = search(item, [...path, '-'], nodes);
      if (found) return found;
    }
    return undefined;
  };
  return search(root, [], []);
}
