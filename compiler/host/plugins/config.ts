/** `rulewright.config.ts`: where it is looked for, and what it may say. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, quoted } from '../../../runtime/index.js';

const CONFIG_FILES = ['ts', 'js', 'mts', 'mjs'].map((extension) => `rulewright.config.${extension}`);
const PROJECT_MARKS = ['package.json', '.git'];
const FORM = "Write it as export default { plugins: ['./my-board.ts'] }.";

/** The folders from this one up to its project's root. Outside any project, a folder stands alone. */
function projectFolders(start: string): string[] {
  const folders: string[] = [];
  for (let folder = start; folders.at(-1) !== folder; folder = dirname(folder)) {
    folders.push(folder);
    if (PROJECT_MARKS.some((mark) => existsSync(join(folder, mark)))) return folders;
  }
  return [start];
}

/** Every path at which the project of a working directory may keep its config, nearest first. */
export function configPlaces(workingDirectory: string): string[] {
  return projectFolders(resolve(workingDirectory)).flatMap((folder) =>
    CONFIG_FILES.map((name) => join(folder, name)),
  );
}

/** The config of the project that holds a working directory. Never pass a spec's folder: a config is code. */
export function findConfig(workingDirectory: string): string | undefined {
  return configPlaces(workingDirectory).find((path) => existsSync(path));
}

/** That config, if there is one now, and then the plugins. */
export function withConfig(workingDirectory: string, plugins: readonly string[] = []): string[] {
  return [findConfig(workingDirectory) ?? [], plugins].flat().map((path) => resolve(path));
}

/** The plugins that a module lists in its default export, if it is a config. */
export function listedPlugins(path: string, config: unknown): string[] {
  if (!CONFIG_FILES.includes(basename(path)) || config === undefined) return [];
  if (typeof config !== 'object' || config === null || Array.isArray(config))
    throw new InputError(`Its default export is no configuration. ${FORM}`);
  const { plugins = [], ...rest } = config as { plugins?: unknown };
  const [unknown] = Object.keys(rest);
  if (unknown !== undefined) throw new InputError(`${quoted(unknown)} is not a setting. ${FORM}`);
  if (!Array.isArray(plugins) || !plugins.every((plugin) => typeof plugin === 'string'))
    throw new InputError(`"plugins" must be a list of paths. ${FORM}`);
  return plugins.map((plugin) => resolve(dirname(path), plugin));
}
