/** Plugins: modules that `register` topologies as they load. Each runs once, and again when its files change. */
import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildFailure } from 'esbuild';
import { register, topologyTypes, unregister } from '../../../runtime/index.js';
import { badPlugin } from '../../diagnostics/catalogue/validate.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { listedPlugins } from './config.js';
import { runPlugin, type Register } from './run.js';
import { spanIn, textOf, thrownAt } from './trace.js';

interface Loaded {
  readonly texts: ReadonlyMap<string, string | undefined>;
  /** The plugins that it lists, if it is a config. */
  readonly listed: readonly string[];
}

// These describe the registry, of which a process has one.
const loaded = new Map<string, Loaded>();
/** By the name of a type, the file that registered it. */
const owners = new Map<string, string>();
let lastLoad: Promise<unknown> = Promise.resolve();

/**
 * Loads plugins and configs, given by path, and reports those that fail. It gives the files that they were made from,
 * apart from installed packages.
 */
export function loadPlugins(paths: readonly string[], reporter: Reporter): Promise<string[]> {
  const load = lastLoad.then(() => loadInOrder(paths, reporter));
  lastLoad = load.catch(() => undefined);
  return load;
}

async function loadInOrder(paths: readonly string[], reporter: Reporter): Promise<string[]> {
  if (paths.length > 0) forgetChanged();
  const wanted = new Set(paths.map((path) => resolve(path.startsWith('file:') ? fileURLToPath(path) : path)));
  const files: string[] = [];
  for (const path of wanted) {
    const { texts, listed } = loaded.get(path) ?? (await load(path, reporter));
    files.push(...texts.keys());
    for (const plugin of listed) wanted.add(plugin);
  }
  return [...new Set(files)].filter((file) => !/[\\/]node_modules[\\/]/.test(file));
}

async function load(path: string, reporter: Reporter): Promise<Loaded> {
  const texts = new Map([[path, textOf(path)]]);
  const earlier = new Set(topologyTypes().keys());
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new Error('There is no such file.');
    const exported = await runPlugin(path, { texts, registerFor: ownedRegisters() });
    const plugin = { texts, listed: listedPlugins(path, exported) };
    loaded.set(path, plugin);
    return plugin;
  } catch (error) {
    report(path, error, reporter);
    return { texts, listed: [] };
  } finally {
    // A plugin may also have reached the registry by the runtime's own URL.
    for (const name of topologyTypes().keys())
      if (!earlier.has(name) && !owners.has(name)) owners.set(name, path);
    withdrawOrphans();
  }
}

/** A file that two plugins import runs in each, and its second run is no duplicate. */
function ownedRegisters(): (file: string) => Register {
  const fresh = new Set<string>();
  return (file) => (name, type) => {
    if (owners.get(name) === file && !fresh.has(name)) unregister(name);
    register(name, type);
    owners.set(name, file);
    fresh.add(name);
  };
}

function forgetChanged(): void {
  for (const [path, { texts, listed }] of loaded) {
    if ([...texts].every(([file, text]) => textOf(file) === text)) continue;
    for (const plugin of [path, ...listed]) loaded.delete(plugin);
  }
  withdrawOrphans();
}

/** Unregisters the types whose file is part of no loaded plugin. */
function withdrawOrphans(): void {
  for (const [name, file] of owners) {
    if ([...loaded.values()].some(({ texts }) => texts.has(file))) continue;
    unregister(name);
    owners.delete(name);
  }
}

/** Points at the line that esbuild refused or that threw, or else at the plugin's start. */
function report(plugin: string, error: unknown, reporter: Reporter): void {
  const refusal = (error as Partial<BuildFailure> | undefined)?.errors?.[0];
  const thrown = error instanceof Error ? error.message : String(error);
  const reason = (refusal?.text ?? thrown)
    .replace(/"rulewright:[^"]*"/, '"rulewright"')
    .replace(/data:\S+/, 'it');
  const { file = plugin, line = 1, column = 0, length = 0 } = refusal?.location ?? {};
  const span = thrownAt(error) ?? spanIn(file, line, column, length);
  reporter.report(badPlugin(relative('', plugin), reason), span);
}
