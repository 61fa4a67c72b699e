/** From the SPEC arguments of a command to files. */
import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join, parse, relative, resolve } from 'node:path';
import {
  bundledSpecs,
  didYouMean,
  hasAny,
  normalised,
  quote,
  readSpecFile,
  readYaml,
  Reporter,
  type Problem,
} from '../compiler/index.js';
import moduleSchema from '../schemas/module.schema.json' with { type: 'json' };
import specSchema from '../schemas/spec.schema.json' with { type: 'json' };
import { Failure, usageProblem } from './failure.js';

export const YAML_FILE = /\.ya?ml$/i;
const GAME_KEYS = Object.keys(specSchema.properties).filter(
  (key) => !Object.hasOwn(moduleSchema.properties, key),
);

export interface SpecFile {
  readonly id: string;
  readonly path: string;
}

export interface Found {
  readonly specs: SpecFile[];
  /** Every folder that was searched, and every YAML file in them, since an edit may make it a game. */
  readonly searched: string[];
  /** One for each argument that leads to no spec. */
  readonly problems: Problem[];
}

function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function realPath(path: string): string {
  return statusOf(path) ? realpathSync(path) : resolve(path);
}

export function readSpec({ path }: SpecFile): string {
  const text = readSpecFile(path);
  if (typeof text !== 'string') throw new Failure(text);
  return text;
}

/** A file that cannot be read counts as a game, so that its error is shown. */
export function isGame(path: string, keys = GAME_KEYS): boolean {
  const text = readSpecFile(path);
  const root =
    typeof text === 'string' && readYaml({ path, label: path, text: normalised(text) }, new Reporter());
  return !root || hasAny(root, keys);
}

/** Links to folders are not followed, so the search always ends. */
function gamesIn(folder: string, found: Found): string[] {
  found.searched.push(folder);
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return gamesIn(path, found);
      if (!YAML_FILE.test(path)) return [];
      found.searched.push(path);
      return isGame(path) ? [path] : [];
    });
}

/** The games directly in a folder that nobody named. Other tools' files have a `name` too, so that alone is not enough. */
export function gamesAtTopOf(folder: string): SpecFile[] {
  const keys = GAME_KEYS.filter((key) => key !== 'name');
  return (statusOf(folder) ? readdirSync(folder) : [])
    .filter((name) => YAML_FILE.test(name) && !name.startsWith('.'))
    .sort()
    .map((name) => ({ id: parse(name).name, path: join(folder, name) }))
    .filter(({ path }) => statusOf(path)?.isFile() && isGame(path, keys));
}

function unknownSpec(argument: string): Problem {
  const { dir } = parse(argument);
  const siblings = statusOf(dir || '.')?.isDirectory() ? readdirSync(dir || '.') : [];
  const nearby = siblings.filter((name) => YAML_FILE.test(name)).map((name) => join(dir, name));
  const ids = bundledSpecs().map(({ id }) => id);
  const nearest =
    nearby.find((path) => path.replace(YAML_FILE, '') === join(argument)) ??
    didYouMean(join(argument), [...nearby, ...ids]) ??
    ids.find((id) => argument.length > 1 && id.includes(parse(argument).name));
  return usageProblem(
    `There is no file, folder or bundled game ${quote(argument)}.`,
    nearest ? `Did you mean ${quote(nearest)}?` : 'Give the path of a spec, or an id from `rulewright list`.',
  );
}

/** The user's own files come first. A folder without specs, such as an engine's, does not hide a bundled id. */
function pathsOf(argument: string, found: Found): string[] {
  const status = statusOf(argument);
  if (status && !status.isDirectory()) return [argument];
  const games = status ? gamesIn(argument, found) : [];
  if (games.length > 0) return games;
  const bundled = bundledSpecs().find(({ id }) => id === argument);
  if (bundled) {
    const near = relative('.', bundled.path);
    return [near.startsWith('..') ? bundled.path : near];
  }
  const mend =
    'Give a folder with a game in a .yaml file. Rule modules are checked through the games that use them.';
  found.problems.push(
    status ? usageProblem(`The folder ${quote(argument)} holds no game.`, mend) : unknownSpec(argument),
  );
  return [];
}

/** A file that several arguments lead to is listed once. */
export function findSpecs(args: readonly string[]): Found {
  const found: Found = { specs: [], searched: [], problems: [] };
  const seen = new Set<string>();
  for (const path of args.flatMap((argument) => pathsOf(argument, found))) {
    const id = parse(path).name;
    const identity = `${id}\0${realPath(path)}`;
    if (!seen.has(identity)) found.specs.push({ id, path });
    seen.add(identity);
  }
  return found;
}

export function findOneSpec(argument: string): SpecFile {
  const { specs, problems } = findSpecs([argument]);
  if (problems.length > 0) throw new Failure(problems[0]);
  if (specs.length === 1) return specs[0];
  const message = `The folder ${quote(argument)} holds ${specs.length} games, and this command takes one.`;
  throw new Failure(usageProblem(message, `Name one, such as ${quote(specs[0].path)}.`));
}
