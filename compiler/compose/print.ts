import { Document, Scalar } from 'yaml';
import { entriesOf } from '../read/nodes.js';
import type { Node } from '../read/tree.js';
import type { Spec } from './spec.js';

function plain(node: Node): unknown {
  if (node.kind === 'list') return node.items.map(plain);
  if (node.kind === 'map') return new Map(entriesOf(node).map(({ key, value }) => [key.text, plain(value)]));
  return node.kind === 'scalar' ? new Scalar(node.value) : null;
}

/** The spec after `extends`, as YAML. */
export function printSpec(spec: Spec): string {
  return new Document(plain(spec.root)).toString();
}
