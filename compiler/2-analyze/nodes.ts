/** Readers of YAML nodes that have passed the schema. A broken node reads as absent. */
import type { Entry, Node, ScalarNode } from '../1-parse/read/tree.js';

export function get(node: Node | undefined, key: string): Node | undefined {
  return node?.kind === 'map' ? node.entries.get(key)?.value : undefined;
}

export function entriesOf(node: Node | undefined): Entry[] {
  return node?.kind === 'map' ? [...node.entries.values()] : [];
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
  if (typeof node.value === 'boolean') return node.value;
  if (node.text === 'true' || node.text === 'false') return node.text === 'true';
  return /^[-+]?\d+(\.\d+)?$/.test(node.text) ? Number(node.text) : node.text;
}

export function flagOf(node: Node | undefined): boolean | undefined {
  return node?.kind === 'scalar' ? valueOf(node) === true : undefined;
}

/** Whether an error has already been reported for this node or one of its entries. */
export function isDamaged(node: Node | undefined): boolean {
  return node?.kind === 'broken' || entriesOf(node).some((entry) => entry.value.kind === 'broken');
}
