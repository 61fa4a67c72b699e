import { InvalidArgumentError, type Command } from 'commander';
import { loadPlugins } from '../compiler/plugins.js';
import { Failure, usageProblem } from './failure.js';

export type Pairs = Readonly<Record<string, string>>;

export interface SpecOptions {
  readonly set?: Pairs;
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

export const JSON_OPTION = ['--json', 'print the result as JSON'] as const;

/** A plugin that fails is one error of the command line, and not one for each spec. */
async function tryPlugins(command: Command): Promise<void> {
  await loadPlugins(command.opts<SpecOptions>().plugin ?? []).catch((error: Error) => {
    throw new Failure(
      usageProblem(error.message, 'Give --plugin the path of a JavaScript module that calls `register`.'),
    );
  });
}

/** Adds what every command that compiles a spec takes. */
export function withSpecOptions(command: Command): Command {
  return command
    .option('--set <name=value>', "set one of the spec's params (repeatable)", addPair)
    .option('--plugin <file>', 'load a topology plugin (repeatable)', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option(...JSON_OPTION)
    .hook('preAction', tryPlugins);
}
