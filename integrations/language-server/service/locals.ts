import {
  describe,
  entriesOf,
  valueAt,
  type Scope,
  type SourceFile,
  type Span,
} from '../../../compiler/index.js';
import type { Spot } from './reading.js';
import { plain, type Declared } from './symbols.js';

export function localNamed({ locals }: Scope, name: string): Declared {
  const value = locals.get(name);
  const isTyped = typeof value === 'object' && value.type !== 'unknown';
  return plain(
    name,
    'local',
    name === 'this' ? 'The card whose rule this is.' : '',
    isTyped ? `${name}: ${describe(value.type)}` : name,
  );
}

/** The `let`, loop, parameter, choice or question that gives a local name, within the rule that holds a spot. */
export function binderOf(
  name: string,
  { path, nodes }: Spot,
  offset: number,
  file: SourceFile,
): Span | undefined {
  const spanAt = (start: number): Span => ({ file, start, end: start + name.length });
  const rule = entriesOf(nodes[1]).find(({ key }) => key.text === path[1]);
  const start = (rule?.key ?? nodes[1]).span.start;
  // A name holds no character that a pattern would read as a sign.
  const binders = new RegExp(
    String.raw`(?<=\blet\s+)${name}(?=\s*=)|(?<=(?:\b(?:any|all|count|sum|min|max|each|best)\(|\b(?:for|by):)\s*['"]?)${name}(?=\s+in\b)`,
    'gu',
  );
  const found = [...file.text.slice(start).matchAll(binders)].findLast(
    ({ index }) => start + index <= offset,
  );
  if (found) return spanAt(start + found.index);
  const chosen = nodes
    .flatMap((node) => [
      ...entriesOf(valueAt(node, 'choose')),
      ...(node.kind === 'list' ? node.items : []).flatMap((item) => entriesOf(valueAt(item, 'ask'))),
    ])
    .filter(({ key }) => key.text === name)
    .findLast(({ key }, i) => i === 0 || key.span.start <= offset);
  if (chosen) return spanAt(chosen.key.span.start);
  const signature = rule && file.text.slice(start, rule.key.span.end);
  const parameter = signature?.search(new RegExp(String.raw`(?<=[(,]\s*)${name}(?=\s*[,)])`, 'u')) ?? -1;
  return parameter >= 0 ? spanAt(start + parameter) : undefined;
}
