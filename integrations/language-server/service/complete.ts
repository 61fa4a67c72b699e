import { keysOf, moduleName, textAt } from '../../../compiler/index.js';
import { completeCode } from './complete-code.js';
import { mark, MARKER, type Marked } from './cursor.js';
import { inheritedUnder } from './inherited.js';
import { referablesAt } from './references.js';
import { descriptionOf, exampleOf, holdsCode, keysIn, partsAt, valuesIn, type Part } from './schema/walk.js';
import { survey, type Survey } from './survey.js';
import { parametersOf, plain, type Declared } from './symbols.js';
import type { Completions, Description, Document } from './types.js';
import { ID, NAME, unmarked, wordAt } from './words.js';

/** The keys that the map after `depth` steps may still have. */
function keys({ spot }: Marked, depth: number, known: Survey | undefined): Declared[] {
  const path = spot.path.slice(0, depth);
  const parts = partsAt(spot, depth, textAt(known?.ctx.spec.root, 'topology', 'type'));
  const isUse = depth === 2 && path[0] === 'use';
  const listed = [
    ...parametersOf(
      isUse ? known?.ctx.spec.modules.find(({ name }) => name === moduleName(path[1])) : undefined,
    ),
    ...keysIn(parts).map(([key, own]) => plain(key, 'key', descriptionOf(own), exampleOf(key, own))),
  ];
  const isOpen = parts.some(({ schema }) => typeof schema.additionalProperties === 'object');
  const present = keysOf(spot.nodes[depth]);
  return [
    ...listed,
    ...(known && isOpen ? inheritedUnder(known, path) : []),
    ...referablesAt([...path, MARKER], true, known),
  ]
    .filter(({ name }) => !present.includes(name))
    .map((symbol) => ({ ...symbol, sort: 'key' }));
}

/** A lone word on its line, or after a dash, may become the first key of a map. */
function mayStartMap({ text, spot: { scalar } }: Marked): boolean {
  const { start } = scalar.span;
  return scalar.text === MARKER && /^[\s-]*$/.test(text.slice(text.lastIndexOf('\n', start) + 1, start));
}

function values({ spot }: Marked, parts: readonly Part[], known: Survey | undefined): Declared[] {
  if (spot.scalar.text !== MARKER) return [];
  return [...referablesAt(spot.path, false, known), ...valuesIn(parts).map((value) => plain(value, 'value'))];
}

function distinct(symbols: readonly Declared[]): Description[] {
  const seen = new Set<string>();
  return symbols
    .filter(({ name, sort }) => {
      const identity = `${sort === 'key'} ${name}`;
      return !name.includes(MARKER) && seen.size < seen.add(identity).size;
    })
    .map(({ name, sort, detail, about }) => ({
      name,
      sort,
      about,
      detail: detail.includes(MARKER) ? name : detail,
    }));
}

/** What may be written at an offset. An item of the sort `key` still needs its colon. */
export async function complete(document: Document, offset: number): Promise<Completions> {
  const { text, shift } = unmarked(document.text);
  const at = Math.max(0, offset - shift);
  const id = wordAt(text, at, ID);
  // A dash before a word is a list's, or a minus.
  const asId = text[id.from] === '-' ? undefined : mark(text, id);
  const isCode = ({ spot }: Marked): boolean =>
    !spot.isKey && holdsCode(spot, partsAt(spot, spot.path.length));
  const range = asId && !isCode(asId) ? id : wordAt(text, at, NAME);
  const marked = asId && range.from === id.from && range.to === id.to ? asId : mark(text, range);
  const answer = (symbols: readonly Declared[]): Completions => ({
    from: range.from + shift,
    to: range.to + shift,
    items: distinct(symbols),
  });
  if (!marked) return answer([]);

  const { spot } = marked;
  const depth = spot.path.length;
  if (isCode(marked) && !mayStartMap(marked)) {
    const listed = spot.path.at(-1) === 'visible' ? ['everyone', 'owner', 'nobody'] : [];
    return answer([
      ...listed.map((value) => plain(value, 'value')),
      ...(await completeCode(document, marked)),
    ]);
  }
  // As a map, the entry merges with what it inherits, and a module's is loaded.
  const asKey = !spot.isKey && mayStartMap(marked);
  const reading = asKey ? { ...marked, text: marked.text.replace(MARKER, '{}') } : marked;
  const known = await survey(document, reading);
  if (spot.isKey) return answer(spot.scalar.text === MARKER ? keys(marked, depth - 1, known) : []);
  const parts = partsAt(spot, depth, textAt(known?.ctx.spec.root, 'topology', 'type'));
  return answer([
    ...(mayStartMap(marked) ? keys(marked, depth, known) : []),
    ...(isCode(marked) ? await completeCode(document, marked) : values(marked, parts, known)),
  ]);
}
