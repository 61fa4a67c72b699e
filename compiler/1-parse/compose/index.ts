/** Turns a spec's text into one tree: it reads and validates each file, then resolves `extends`, then `use`. */
import { Reporter } from '../../diagnostics/reporter.js';
import {
  entriesOf,
  isNull,
  keysOf,
  mapOf,
  scalarsOf,
  textAt,
  valueAt,
  without,
  withValue,
  withValueAt,
} from '../read/nodes.js';
import type { MapNode } from '../read/tree.js';
import { hasSheets, readSheets, type Sheets } from '../sheets/index.js';
import { withLevelsRead } from './levels.js';
import { Merger } from './merge.js';
import { loadModules, type LoadedModule } from './modules.js';
import { completed } from './required.js';
import { SectionBuilder, type Layer } from './rules.js';
import { pathOf, SECTIONS } from './sections.js';
import { cardSettings, withSettings } from './settings.js';
import type { Rule, Section, Spec } from './spec.js';
import { Loader, stemOf } from '../../host/loader.js';

export { bundledModules, bundledSpecs, type Bundled } from '../../host/catalogue.js';
export { printSpec } from './print.js';

export interface ComposeOptions {
  /** Where the text came from. Relative paths start at its folder, or else at the working directory. */
  readonly path?: string;
  readonly set?: Readonly<Record<string, string>>;
  /** Texts to read in place of files, by absolute path, such as an editor's buffers. */
  readonly unsaved?: ReadonlyMap<string, string>;
}

export interface Composed {
  readonly spec: Spec | undefined;
  /** Every absolute path read or tried. */
  readonly files: string[];
}

function slug(name: string | undefined): string {
  return (
    name
      ?.toLowerCase()
      .match(/[\p{L}\p{N}\p{M}]+/gu)
      ?.join('-') ?? 'game'
  );
}

/** The spec and its ancestors, the oldest first. */
function lineageOf(child: MapNode, loader: Loader): MapNode[] {
  const reference = valueAt(child, 'extends');
  const parent = reference?.kind === 'scalar' && loader.parent(reference);
  return parent ? [...lineageOf(without(parent, ['examples']), loader), child] : [child];
}

function losesModules(root: MapNode): boolean {
  const use = valueAt(root, 'use');
  return isNull(use) || entriesOf(use).some(({ value }) => isNull(value) || keysOf(value).includes('module'));
}

/** Rules merge later, when the modules are known. Until then each section is an empty map. */
function withoutRules(root: MapNode): MapNode {
  return SECTIONS.map(pathOf).reduce(
    (map, path) => {
      const section = valueAt(map, ...path);
      return section?.kind === 'map' ? withValueAt(map, path, mapOf(section.span, [])) : map;
    },
    without(root, ['extends']),
  );
}

/** Fills each section of the root with the rules that a spec wrote or overrode. */
function withRules(root: MapNode, rules: Spec['rules']): MapNode {
  return SECTIONS.reduce((map, section) => {
    const node = valueAt(map, ...pathOf(section));
    const own = rules[section].filter(({ key }) => key.span.file.module === undefined);
    return node?.kind === 'map' ? withValueAt(map, pathOf(section), mapOf(node.span, own)) : map;
  }, root);
}

function hasBrokenSection(root: MapNode): boolean {
  return [...SECTIONS.map(pathOf), ['use'], ['fallbacks']].some(
    (path) => valueAt(root, ...path)?.kind === 'broken',
  );
}

function gatherRules(
  layers: readonly Layer[],
  modules: readonly LoadedModule[],
  merger: Merger,
  reporter: Reporter,
): Spec['rules'] {
  const gather = (section: Section): Rule[] => {
    const builder = new SectionBuilder(section, modules, merger, reporter);
    layers.forEach((layer, index) => builder.apply(layer, index + 1));
    const rules = builder.rules();
    if (merger.isIncomplete) return rules;
    return rules.map((rule) => ({ ...rule, ...completed(rule, [...pathOf(section), rule.bare], reporter) }));
  };
  return Object.fromEntries(SECTIONS.map((section) => [section, gather(section)])) as Record<Section, Rule[]>;
}

/** Reads the sheets of the decks that are left after `extends`. */
async function sheetsOf(
  lineage: readonly MapNode[],
  loader: Loader,
  reporter: Reporter,
): Promise<Sheets | undefined> {
  if (!lineage.some((layer) => hasSheets(valueAt(layer, 'decks')))) return undefined;
  const merger = new Merger(new Reporter());
  const layers = lineage.map((layer) =>
    without(
      layer,
      keysOf(layer).filter((key) => key !== 'decks'),
    ),
  );
  const decks = valueAt(
    layers.reduce((parent, child) => merger.maps(parent, child, []), mapOf(layers[0].span, [])),
    'decks',
  );
  const sets = lineage.flatMap((layer) => entriesOf(valueAt(layer, 'names')));
  const members = sets.flatMap(({ value }) => scalarsOf(value)).map(({ text }) => text.toLowerCase());
  return decks?.kind === 'map' ? readSheets(decks, members, loader, reporter) : undefined;
}

async function compose(
  main: MapNode,
  { path, set = {} }: ComposeOptions,
  loader: Loader,
  reporter: Reporter,
): Promise<Spec | undefined> {
  const lineage = lineageOf(main, loader);
  const merger = new Merger(reporter);
  const lacksAncestor = lineage[0].entries.has('extends');
  merger.isIncomplete = lacksAncestor;
  const sheets = await sheetsOf(lineage, loader, reporter);
  // Without its cards, a game would report nothing but their names.
  if (sheets && !sheets.decks) return undefined;
  // The sheets' effects lie under every file's, as a parent's do.
  const empty = mapOf(main.span, []);
  const base = sheets?.cards.length ? withValue(empty, 'cards', mapOf(main.span, sheets.cards)) : empty;
  let root = lineage.reduce((parent, child) => merger.maps(parent, withoutRules(child), []), base);
  if (sheets?.decks) root = withValue(root, 'decks', sheets.decks);
  // A child alone is only the difference between two games, and checking it would report nothing but what it lacks.
  if (lacksAncestor) return undefined;

  const id = path === undefined ? slug(textAt(root, 'name')) : stemOf(path);
  root = withSettings(withLevelsRead(root, loader, reporter), id, set, reporter);
  root = mapOf(
    root.span,
    entriesOf(root).map((entry) => completed(entry, [entry.key.text], reporter)),
  );

  const loaded = loadModules(valueAt(root, 'use'), loader, reporter);
  const modules = loaded.filter((module) => module !== undefined);
  merger.isIncomplete =
    modules.length < loaded.length ||
    [...lineage, ...modules.map((module) => module.root)].some(hasBrokenSection);
  const layers = lineage.map((layer, index) => ({
    id: slug(stemOf(layer.span.file.label)).replaceAll('-', '_'),
    root: layer,
    hasLostModules: lineage.slice(index + 1).some(losesModules),
  }));
  const rules = gatherRules(layers, modules, merger, reporter);
  return {
    id,
    root: withRules(root, rules),
    lineage,
    cardSettings: cardSettings(root, set),
    modules: modules.map(({ use }) => use),
    rules,
    isIncomplete: merger.isIncomplete,
  };
}

/** There is no spec if the text, one of its ancestors or one of its sheets cannot be read. */
export async function composeSpec(
  text: string,
  options: ComposeOptions,
  reporter: Reporter,
): Promise<Composed> {
  const loader = new Loader(reporter, options.unsaved);
  const main = loader.main(text, options.path);
  const spec = main && (await compose(main, options, loader, reporter));
  return { spec, files: [...loader.files] };
}
