/** Reads the modules under `use` and binds their parameters. */
import * as problems from '../../diagnostics/catalogue/compose.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { LIMITS } from '../../limits.js';
import { broken, entriesOf, keysOf, mapOf, textAt, valueAt } from '../read/nodes.js';
import type { Entry, MapNode, Node } from '../read/tree.js';
import { Merger } from './merge.js';
import { declaredRules } from './sections.js';
import type { ModuleUse } from './spec.js';
import type { Loader } from '../../host/loader.js';

export interface LoadedModule {
  readonly use: ModuleUse;
  readonly root: MapNode;
}

const MODULE_KEY = /^[\p{L}_][\p{L}\p{N}\p{M}_-]*$/u;

export function moduleName(key: string): string {
  return key.replaceAll('-', '_');
}

function bind(
  declarations: Node | undefined,
  { key, value: given }: Entry,
  reporter: Reporter,
): ModuleUse['params'] {
  const known = keysOf(declarations);
  const misspelt = new Set<string | undefined>();
  for (const { key: name } of entriesOf(given)) {
    if (name.text === 'module' || known.includes(name.text) || declarations?.kind === 'broken') continue;
    if (reporter.isFull) break;
    reporter.report(problems.unknownParameter(name.text, key.text, known), name.span);
    misspelt.add(didYouMean(name.text, known));
  }

  const missing: string[] = [];
  const params = entriesOf(declarations).map(({ key: { text: name }, value: declared }) => {
    if (declared.kind !== 'map')
      return [name, { declared: mapOf(declared.span, []), value: declared }] as const;
    const value =
      valueAt(given, name) ?? (misspelt.has(name) ? broken(key.span) : valueAt(declared, 'default'));
    if (!value) missing.push(name);
    return [name, { declared, value: value ?? broken(key.span) }] as const;
  });
  if (missing.length > 0) {
    const about = textAt(declarations, missing[0], 'about')?.replace(/\s+/g, ' ').trim().slice(0, 200);
    reporter.report(problems.missingParameters(key.text, missing, about), key.span);
  }
  return new Map(params);
}

function load(entry: Entry, loader: Loader, reporter: Reporter): LoadedModule | undefined {
  const { key, value } = entry;
  if (!MODULE_KEY.test(key.text)) {
    reporter.report(problems.badModuleKey(key.text), key.span);
    return undefined;
  }
  const name = moduleName(key.text);
  const reference = valueAt(value, 'module') ?? key;
  if (value.kind !== 'map' || reference.kind !== 'scalar') return undefined;
  const written = loader.module(reference, name, key.span);
  if (!written) return undefined;
  const root = new Merger(reporter).maps(undefined, written, []);
  const use = {
    name,
    root,
    params: bind(valueAt(root, 'params'), entry, reporter),
    fallbacks: declaredRules(valueAt(root, 'fallbacks'), 'define', name, reporter),
    setup: valueAt(root, 'setup', 'do'),
    voice: valueAt(root, 'voice'),
  };
  return { use, root };
}

/** One for each entry, in order, and `undefined` for one that could not be read. */
export function loadModules(
  use: Node | undefined,
  loader: Loader,
  reporter: Reporter,
): (LoadedModule | undefined)[] {
  const entries = entriesOf(use);
  if (entries.length > LIMITS.modules) {
    reporter.report(problems.tooManyModules(), entries[LIMITS.modules].key.span);
    return [undefined];
  }
  const names = new Set<string>();
  return entries.map((entry) => {
    const name = moduleName(entry.key.text);
    if (names.size < names.add(name).size) return load(entry, loader, reporter);
    reporter.report(problems.duplicateName(name), entry.key.span);
    return undefined;
  });
}
