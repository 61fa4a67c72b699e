/** Reads the parts of an example, which has already passed the schema. */
import { entriesOf, locatorOf, textAt, valueAt, type Node, type Span } from '../../compiler/index.js';
import { splitMoves, type Start } from '../replay.js';

export interface WrittenMove {
  readonly move: string;
  readonly span: Span;
}

export function textOf(node: Node): string {
  return textAt(node) ?? '';
}

/** The items of a list, and of the lists in it. */
export function itemsOf(node: Node | undefined): readonly Node[] {
  if (node === undefined) return [];
  return node.kind === 'list' ? node.items.flatMap(itemsOf) : [node];
}

export function movesOf(node: Node | undefined): WrittenMove[] {
  if (node?.kind === 'list') return node.items.flatMap(movesOf);
  if (node?.kind === 'scalar') {
    const locate = locatorOf(node);
    return splitMoves(node.text).map(({ move, start }) => ({
      move,
      span: locate(start, start + move.length),
    }));
  }
  // In a list, YAML reads `seat: action` as a map.
  return entriesOf(node).map(({ key, value }) => ({
    move: `${key.text}: ${textOf(value)}`,
    span: value.span,
  }));
}

export function startOf(example: Node): Start {
  const seats = valueAt(example, 'seats');
  const seed = valueAt(example, 'seed');
  return {
    seats: seats && (seats.kind === 'list' ? seats.items.map(textOf) : Number(textOf(seats))),
    options: Object.fromEntries(
      entriesOf(valueAt(example, 'options')).map(({ key, value }) => [key.text, textOf(value)]),
    ),
    seed: seed?.kind === 'scalar' && typeof seed.value === 'number' ? seed.value : textAt(seed),
    generator: textAt(example, 'generator') === 'chacha20' ? 'chacha20' : 'xoroshiro128+',
    position: textAt(example, 'position')?.trim(),
  };
}

/** Whether a node holds any value, as `{ board: {} }` and `{ legal: [] }` do not. */
export function saysSomething(node: Node | undefined): boolean {
  return entriesOf(node).some(({ key, value }) => {
    if (value.kind === 'list') return value.items.length > 0 || ['actions', 'winners'].includes(key.text);
    return value.kind !== 'map' || value.entries.size > 0;
  });
}
