/** Builds and reads YAML trees. A broken node reads as absent. */
import type { BrokenNode, Entry, MapNode, Node, ScalarNode, Span } from './tree.js';

export function broken(span: Span): BrokenNode {
  return { kind: 'broken', span };
}

export function mapOf(span: Span, entries: Iterable<Entry>): MapNode {
  return { kind: 'map', span, entries: new Map(Array.from(entries, (entry) => [entry.key.text, entry])) };
}

export function textNode(text: string, span: Span): ScalarNode {
  return { kind: 'scalar', span, value: text, text };
}

export function isNull(node: Node | undefined): boolean {
  return node?.kind === 'scalar' && node.value === null;
}

export function entriesOf(node: Node | undefined): Entry[] {
  return node?.kind === 'map' ? [...node.entries.values()] : [];
}

export function keysOf(node: Node | undefined): string[] {
  return node?.kind === 'map' ? [...node.entries.keys()] : [];
}

/** The value under a path of keys, if maps lead all the way there. */
export function valueAt(node: Node | undefined, ...path: readonly string[]): Node | undefined {
  return path.reduce((at, key) => (at?.kind === 'map' ? at.entries.get(key)?.value : undefined), node);
}

export function textAt(node: Node | undefined, ...path: readonly string[]): string | undefined {
  const value = valueAt(node, ...path);
  return value?.kind === 'scalar' ? value.text : undefined;
}

export function hasAny(node: Node | undefined, keys: readonly string[]): boolean {
  return node?.kind === 'map' && keys.some((key) => node.entries.has(key));
}

/** A map with one key's value set, in the key's old place if it had one. */
export function withValue(map: MapNode, key: string, value: Node): MapNode {
  const entry = { key: map.entries.get(key)?.key ?? textNode(key, value.span), value };
  return mapOf(map.span, [...map.entries.values(), entry]);
}

/** Replaces the value at a path, or adds it and the maps that lead to it. */
export function withValueAt(map: MapNode, [key, ...rest]: readonly string[], value: Node): MapNode {
  if (rest.length === 0) return withValue(map, key, value);
  const inner = valueAt(map, key) ?? mapOf(value.span, []);
  return inner.kind === 'map' ? withValue(map, key, withValueAt(inner, rest, value)) : map;
}

export function without(map: MapNode, keys: readonly string[]): MapNode {
  return mapOf(
    map.span,
    entriesOf(map).filter(({ key }) => !keys.includes(key.text)),
  );
}

/** What a text means as a number or a boolean, whether or not it was quoted. */
export function valueOfText(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

export function get(node: Node | undefined, key: string): Node | undefined {
  return node?.kind === 'map' ? node.entries.get(key)?.value : undefined;
}

/** A list's items, or a lone node as a list of one. */
export function itemsOf(node: Node | undefined): readonly Node[] {
  if (!node) return [];
  return node.kind === 'list' ? node.items : [node];
}

export function scalarsOf(node: Node | undefined): ScalarNode[] {
  return itemsOf(node).filter((item) => item.kind === 'scalar');
}

export function textOf(node: Node | undefined): string | undefined {
  return node?.kind === 'scalar' ? node.text : undefined;
}

/** A scalar's value, with quoted numbers and booleans read as the plain ones. */
export function valueOf(node: ScalarNode): string | number | boolean {
  return typeof node.value === 'boolean' ? node.value : valueOfText(node.text);
}

export function flagOf(node: Node | undefined): boolean | undefined {
  return node?.kind === 'scalar' ? valueOf(node) === true : undefined;
}

/** Whether an error has already been reported for this node or one of its entries. */
export function isDamaged(node: Node | undefined): boolean {
  return node?.kind === 'broken' || entriesOf(node).some((entry) => entry.value.kind === 'broken');
}
