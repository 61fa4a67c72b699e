import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { withConfig } from '../compiler/index.js';
import { MOST_WORKERS, parseShard, type Shard } from '../referee/index.js';
import { Failure, usageProblem } from './failure.js';
import { printJson } from './terminal.js';

export type Pairs = Readonly<Record<string, string>>;

export interface SpecOptions {
  readonly set?: Pairs;
  /** The project's config and the files of `--plugin`, as absolute paths. Pass them on as `plugins`. */
  readonly plugin?: readonly string[];
  readonly json?: boolean;
}

export function addPair(text: string, pairs: Pairs = {}): Pairs {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as name=value.');
  return { ...pairs, [text.slice(0, at)]: text.slice(at + 1) };
}

export function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${max}.`);
  };
}

const HIGHEST_PORT = 65_535;

export function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a number up to ${HIGHEST_PORT}, or 0 for any free port.`);
}

const MOST_SECONDS = 1_000_000;

export function timeLimitOption(meaning: string, seconds: number): Option {
  return new Option('--time-limit <seconds>', meaning).default(seconds).argParser((text) => {
    if (Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
    throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${MOST_SECONDS}.`);
  });
}

export const FORCE_OPTION = [
  '--force',
  'replace a file that this command did not write, unless it is a spec',
] as const;

export const JSON_OPTION = ['--json', 'print the result as JSON'] as const;

/**
 * Puts the project's config first among the `plugin` option's files, so that whatever compiles with them has it, in
 * a worker too. A plugin that fails is one error of the command, and not one for each spec.
 */
async function preparePlugins(command: Command): Promise<void> {
  const { plugin: named = [], json, watch } = command.opts<SpecOptions & { watch?: boolean }>();
  const missing = named.find((path) => !existsSync(path));
  if (missing !== undefined) {
    const mend = 'Give --plugin the path of a JavaScript or TypeScript module that calls `register`.';
    throw new Failure(usageProblem(`There is no plugin at ${missing}.`, mend));
  }
  const plugins = watch ? named.map((path) => resolve(path)) : withConfig('.', named);
  command.setOptionValue('plugin', plugins);
  // A watcher looks for the config before each build, reports a broken plugin, and waits for it to be mended.
  if (plugins.length === 0 || watch) return;

  const { loadPlugins, Reporter } = await import('../compiler/index.js');
  const reporter = new Reporter();
  await loadPlugins(plugins, reporter);
  if (!reporter.hasErrors) return;
  if (json) printJson({ ok: false, diagnostics: reporter.diagnostics });
  throw new Failure(reporter.diagnostics[0]);
}

export function pluginOption(): Option {
  return new Option('--plugin <file>', 'load a topology plugin (repeatable)').argParser(
    (file, files: string[] = []) => [...files, file],
  );
}

export function withPlugins(command: Command): Command {
  return command.addOption(pluginOption()).hook('preAction', preparePlugins);
}

/** Adds what every command that compiles a spec takes. */
export function withSpecOptions(command: Command): Command {
  return withPlugins(command)
    .option(
      '--set <name=value>',
      "set one of the spec's params, or a card's number as in mill.cost=3 (repeatable)",
      addPair,
    )
    .option(...JSON_OPTION);
}

export interface PoolOptions {
  readonly workers?: number;
  readonly shard?: Shard;
  readonly merge?: boolean;
}

function shardOf(text: string): Shard {
  const shard = parseShard(text);
  if (shard) return shard;
  throw new InvalidArgumentError('Write it as i/n, with i from 1 to n.');
}

/** Adds what every command that plays many games takes. */
export function withPoolOptions(command: Command): Command {
  return command
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(MOST_WORKERS))
    .option('--shard <i/n>', 'play one of n parts of the run', shardOf)
    .option('--merge', 'join the --json reports of the shards of a run');
}

export interface StoreOptions {
  readonly data: string;
  readonly database?: string;
}

/** Adds the flags that say where a hall keeps its tables. */
export function withStoreOptions(command: Command): Command {
  const database = new Option('--database <url>', 'keep them in PostgreSQL, as postgres://user@host/name');
  return command
    .option('--data <dir>', "the folder of the hall's tables", 'hall-data')
    .addOption(database.conflicts('data'));
}
