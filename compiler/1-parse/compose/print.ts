import { Document, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import specSchema from '../../../schemas/spec.schema.json' with { type: 'json' };
import { printable } from '../../diagnostics/wording.js';
import { entriesOf, keysOf, mapOf, valueAt, without, withValueAt } from '../read/nodes.js';
import type { MapNode, Node, SourceFile } from '../read/tree.js';
import { rebased } from '../../host/loader.js';
import { flatten } from './expand/flatten.js';
import type { Spec } from './spec.js';

const KEY_ORDER = Object.keys(specSchema.properties);
const LONGEST_FLOW = 90;
const STYLES: ReadonlyMap<string, Scalar.Type> = new Map([
  ['"', Scalar.QUOTE_DOUBLE],
  ["'", Scalar.QUOTE_DOUBLE],
  ['|', Scalar.BLOCK_LITERAL],
  ['>', Scalar.BLOCK_FOLDED],
]);

/** Keeps the style in which a node was written, as far as it still suits. */
function toYaml(node: Node): Scalar | YAMLMap | YAMLSeq {
  const { file, start, end } = node.span;
  const opener = end > start ? file.text[start] : '';
  if (node.kind === 'broken') return new Scalar('null');
  if (node.kind === 'scalar') {
    const style = file.columns && /^(null|~)$/i.test(node.text) ? Scalar.QUOTE_DOUBLE : STYLES.get(opener);
    return Object.assign(new Scalar(node.text), { type: style });
  }
  const collection =
    node.kind === 'list'
      ? Object.assign(new YAMLSeq(), { items: node.items.map(toYaml) })
      : Object.assign(new YAMLMap(), {
          items: entriesOf(node).map(({ key, value }) => new Pair(toKey(key.text), toYaml(value))),
        });
  collection.flow =
    (opener === '[' || opener === '{' || file.columns !== undefined) &&
    JSON.stringify(collection).length <= LONGEST_FLOW;
  return collection;
}

function toKey(text: string): Scalar {
  return Object.assign(new Scalar(text), text === '<<' && { type: Scalar.QUOTE_DOUBLE });
}

/** A child may inherit the look of a piece that it has removed, but a spec of its own may not have one. */
function withoutIdleLooks(root: MapNode): MapNode {
  const looks = valueAt(root, 'look', 'pieces');
  if (looks?.kind !== 'map') return root;
  const kinds = ['all', ...keysOf(valueAt(root, 'pieces'))];
  const idle = keysOf(looks).filter((name) => !kinds.includes(name));
  return withValueAt(root, ['look', 'pieces'], without(looks, idle));
}

/** A sheet gives its pictures from its own folder. */
function withArtFrom(node: Node, main: SourceFile): Node {
  if (node.kind === 'list') return { ...node, items: node.items.map((item) => withArtFrom(item, main)) };
  if (node.kind !== 'map') return node;
  const entries = entriesOf(node).map(({ key, value }) =>
    key.text === 'art' && value.kind === 'scalar' && value.text.includes('.')
      ? { key, value: { ...value, text: rebased(value.text, value.span.file, main) } }
      : { key, value: withArtFrom(value, main) },
  );
  return mapOf(node.span, entries);
}

/**
 * The spec after `extends` and `use`, as YAML that compiles to the same game. Modules' parameters become
 * definitions. Where the result differs, a comment at the top says how.
 */
export function printSpec(spec: Spec): string {
  const { root: flat, caveats } = flatten(spec);
  const decks = valueAt(flat, 'decks');
  const root = decks
    ? withValueAt(flat, ['decks'], withArtFrom(decks, spec.lineage[spec.lineage.length - 1].span.file))
    : flat;
  const entries = entriesOf(withoutIdleLooks(root)).sort(
    (a, b) => KEY_ORDER.indexOf(a.key.text) - KEY_ORDER.indexOf(b.key.text),
  );
  // With no types in the schema, `8` and `true` are written as they were read.
  const document = new Document(undefined, { schema: 'failsafe' });
  document.contents = toYaml(mapOf({ ...root.span, end: root.span.start }, entries));
  const notes =
    caveats.length === 0 ? [] : ['This differs from the spec that it was expanded from:', ...caveats];
  // A folded line could start with `- `, which reads as a slip.
  return notes.map((note) => `# ${printable(note)}\n`).join('') + document.toString({ lineWidth: 0 });
}
