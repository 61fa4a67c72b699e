/** Says what the word at an offset names. Hover and go to definition both start here. */
import { matches, moduleName, textAt, type Mention, type SourceFile } from '../../../compiler/index.js';
import { bareKey, inheritedUnder } from './inherited.js';
import { KEYWORDS, PATH_WORDS } from './language.js';
import { binderOf, localNamed } from './locals.js';
import { membersOf, propertyNamed } from './members.js';
import { readLeniently, spotAt, type Spot } from './reading.js';
import { ofFile, referablesAt } from './references.js';
import { descriptionOf, exampleOf, holdsCode, partsAt } from './schema/walk.js';
import { surest, survey, type Survey } from './survey.js';
import * as symbols from './symbols.js';
import type { Declared } from './symbols.js';
import type { Document, Range } from './types.js';
import { NAME, qualifierAt, unmarked, wordAt } from './words.js';

export interface Identity extends Range {
  readonly symbol: Declared;
  /** The document, as the symbol's span knows it. */
  readonly file?: SourceFile;
}

function meaningOf({ ctx }: Survey, { name, origin, scope }: Mention): Declared | undefined {
  const among = (known: readonly Declared[]): Declared | undefined =>
    known.find((symbol) => symbol.name === name);
  const declared = (test: (symbol: Declared) => boolean): Declared[] => symbols.declaredIn(ctx).filter(test);
  switch (origin?.sort) {
    case undefined:
      return undefined;
    case 'local':
      return localNamed(scope, name);
    case 'rule':
      return symbols.ofRule(origin.rule, symbols.SORT_OF_SECTION[origin.section] ?? 'definition');
    case 'parameter':
      return among(symbols.parametersOf(ctx.spec.modules.find((use) => use.name === origin.module)));
    case 'builtin': {
      const replaced = name === 'inherited' ? scope.body.definition?.inherited : undefined;
      return replaced ? symbols.ofRule(replaced, 'definition') : among(symbols.builtinSymbols());
    }
    case 'zone':
      return among(declared(({ sort }) => sort === 'zone'));
    case 'topology':
      return among(
        declared(({ span, sort }) => !span && ['direction', 'region', 'cell', 'function'].includes(sort)),
      );
    case 'member': {
      const wanted = symbols.sortOfDomain(origin.domain);
      const [module] = ctx.names[origin.domain][origin.id - 1].split('.').slice(0, -1);
      const alike = wanted === 'cell' ? symbols.cellSymbols(ctx) : declared(({ sort }) => sort === wanted);
      return (
        among(alike.filter((symbol) => symbol.module === module)) ??
        among(alike) ??
        among(declared(() => true))
      );
    }
  }
}

function inCode(known: Survey, spot: Spot, { from, to }: Range): Declared | undefined {
  const { ctx, file } = known;
  const name = file.text.slice(from, to);
  const named = (symbol: Declared): boolean => symbol.name === name;
  const here = known.mentions.filter(({ span, origin }) => origin && span.start === from && span.end === to);
  const mention = surest(here);
  const meaning = mention && meaningOf(known, mention);
  if (meaning)
    return meaning.sort === 'local' ? { ...meaning, span: binderOf(name, spot, from, file) } : meaning;
  const qualifier = qualifierAt(file.text, from);
  if (qualifier !== undefined) return membersOf(known, qualifier)?.find(named) ?? propertyNamed(ctx, name);
  const module = file.text[to] === '.' ? ctx.spec.modules.find((use) => use.name === name) : undefined;
  if (module) return ofFile(name, 'module', module.root);
  // The checker has not been here, so the name alone must do.
  const binder = binderOf(name, spot, from, file);
  if (binder) return { ...symbols.plain(name, 'local'), span: binder };
  const isEvent = /\bemit\(\s*$/.test(file.text.slice(spot.scalar.span.start, from));
  return [
    ...(spot.path.at(-1) === 'path' ? PATH_WORDS : []),
    ...KEYWORDS,
    ...symbols.parametersOf(ctx.spec.modules.find((use) => use.name === file.module)),
    ...symbols.declaredIn(ctx).filter(({ sort }) => (sort === 'event') === isEvent),
    ...symbols.builtinSymbols(),
    ...symbols.cellSymbols(ctx),
  ].find(named);
}

/** The parent, module or parameter that an `extends` or `use` entry names. */
function imported({ ctx: { spec } }: Survey, { path, scalar, isKey }: Spot): Declared | undefined {
  const parent = spec.lineage.at(-2);
  if (!isKey && matches(path, 'extends')) return parent && ofFile(scalar.text, 'game', parent);
  const use =
    path[0] === 'use' ? spec.modules.find(({ name }) => name === moduleName(path[1] ?? '')) : undefined;
  if (use && matches(path, isKey ? 'use.*' : 'use.*.module')) return ofFile(scalar.text, 'module', use.root);
  return isKey && path.length === 3
    ? symbols.parametersOf(use).find(({ name }) => name === scalar.text)
    : undefined;
}

/** The entry of a parent or a module that a key overrides. */
function overridden(known: Survey, { path, scalar }: Spot): Declared | undefined {
  const [name, module] = bareKey(scalar.text).split('.').reverse();
  return inheritedUnder(known, path.slice(0, -1)).find(
    (entry) => bareKey(entry.name) === name && (module === undefined || entry.module === moduleName(module)),
  );
}

function outsideCode(known: Survey | undefined, spot: Spot): Declared | undefined {
  const { path, scalar, isKey } = spot;
  const referred =
    (known && imported(known, spot)) ??
    referablesAt(path, isKey, known).find(({ name }) => name === scalar.text);
  if (referred || !isKey) return referred;
  const parts = partsAt(spot, path.length, textAt(known?.ctx.spec.root, 'topology', 'type'));
  const earlier = known && overridden(known, spot);
  const about = earlier?.about || descriptionOf(parts);
  if (!earlier && about === '') return undefined;
  const detail = earlier?.detail ?? exampleOf(scalar.text, parts);
  return { ...symbols.plain(scalar.text, earlier?.sort ?? 'key', about, detail), span: earlier?.span };
}

export async function identify(document: Document, offset: number): Promise<Identity | undefined> {
  const { text, shift } = unmarked(document.text);
  const at = Math.max(0, offset - shift);
  const reading = readLeniently(text, at);
  const spot = reading && spotAt(reading.root, at);
  if (!spot) return undefined;
  const known = await survey(document, reading);
  const isCode = !spot.isKey && holdsCode(spot, partsAt(spot, spot.path.length));
  const { start, end } = spot.scalar.span;
  const { from, to } = isCode ? wordAt(text, at, NAME) : { from: start, to: end };
  if (from === to) return undefined;
  const anywhere = (): Declared | undefined =>
    [...KEYWORDS, ...symbols.builtinSymbols()].find(({ name }) => name === text.slice(from, to));
  const symbol = !isCode ? outsideCode(known, spot) : known ? inCode(known, spot, { from, to }) : anywhere();
  if (!symbol) return undefined;
  // The game round a lone module is in no file.
  const isStandIn = known?.host !== undefined && symbol.span?.file === known.host;
  return {
    symbol: isStandIn ? { ...symbol, span: undefined } : symbol,
    from: from + shift,
    to: to + shift,
    file: known?.file,
  };
}
