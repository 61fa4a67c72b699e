/** What a deck's part says for the card's face alone. */
import { get, itemsOf, mapOf, entriesOf, valueOf } from '../../1-parse/read/nodes.js';
import type { Entry, Node, ScalarNode } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { mentions } from './attributes.js';

const PRINTED = ['title', 'text', 'flavour', 'art'] as const;
const WORD = /^[\p{L}\p{N}_-]+$/u;
const RANGE = /^[\w.+ -]*\w *\.\. *[\w(-]/;

export type Printed = { readonly [Key in (typeof PRINTED)[number]]?: ScalarNode };

function isPrinted(key: string, value: Node | undefined): value is ScalarNode {
  return (
    PRINTED.some((one) => one === key) &&
    value?.kind === 'scalar' &&
    (value.span.file.columns !== undefined || !RANGE.test(value.text))
  );
}

/** Whether the spec gives cards rules or words, so that a title of one word is a title too. */
function hasFaces(ctx: Context): boolean {
  const { root } = ctx.spec;
  const isWritten = ({ key, value }: Entry): boolean => isPrinted(key.text, value) && !WORD.test(value.text);
  return ctx.memo(
    'has faces',
    () =>
      root.entries.has('cards') ||
      entriesOf(get(root, 'decks')).some(({ value }) => itemsOf(value).flatMap(entriesOf).some(isWritten)),
  );
}

/** Such a key is an attribute as well where the rules read it, or where it may be part of the card's name. */
export function isOnlyPrinted(ctx: Context, part: Node, { key, value }: Entry): boolean {
  if (!isPrinted(key.text, value)) return false;
  if (!get(part, 'named') && !value.span.file.columns && WORD.test(value.text) && !hasFaces(ctx))
    return false;
  const { lineage, modules } = ctx.spec;
  const isRead = ctx.memo(`reads ${key.text}`, () =>
    [...lineage, ...modules.map(({ root }) => root)].some((root) =>
      mentions(root, new RegExp(`\\.${key.text}\\b`)),
    ),
  );
  const settings = entriesOf(part).filter((entry) =>
    ['named', 'where', 'copies', 'derive'].includes(entry.key.text),
  );
  const isOwn = ({ value: node }: Entry): boolean => node.span.file.columns === undefined;
  return !isRead && !mentions(mapOf(part.span, settings.filter(isOwn)), new RegExp(`\\b${key.text}\\b`));
}

/** `{cost}` stands for the card's own attribute. Other braces are left for icons. */
export function printedOn(part: Node, traits: ReadonlyMap<string, { readonly label: string }>): Printed {
  const filled = PRINTED.flatMap((key) => {
    const node = get(part, key);
    if (!isPrinted(key, node) || typeof valueOf(node) === 'boolean') return [];
    const text = node.text.replace(
      /\{([^{}]*)\}/g,
      (whole, name: string) => traits.get(name)?.label ?? whole,
    );
    return [[key, { ...node, text }] as const];
  });
  return Object.fromEntries(filled);
}
