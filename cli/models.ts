/** Models as files, and as players in `--bots`. */
import { readFileSync, statSync } from 'node:fs';
import { checkFit, modelInfo, type BotSettings } from '../bots/index.js';
import { InputError, type GameDescriptor } from '../runtime/index.js';
import { Failure, usageProblem } from './failure.js';
import { fromUser } from './start.js';
import { isOutsideEngine } from '../referee/index.js';

/** Every table of a model, full, takes a fifth of this. */
const MOST_BYTES = 200e6;

export function readModel(path: string): Uint8Array {
  const status = statSync(path, { throwIfNoEntry: false });
  const mend = 'Give the path of a file that `rulewright train` wrote.';
  if (!status?.isFile()) throw new Failure(usageProblem(`There is no model at ${path}.`, mend));
  try {
    const bytes = status.size > MOST_BYTES ? new Uint8Array() : readFileSync(path);
    modelInfo(bytes);
    return bytes;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Failure({ code: 'bad-model', message: `${path}: ${error.message}`, mend });
  }
}

export function modelOfGame(path: string, descriptor: GameDescriptor): Uint8Array {
  const model = readModel(path);
  fromUser(`use ${path}`, 'Give a model of this game.', () => checkFit(modelInfo(model), descriptor));
  return model;
}

/** The bot that a name such as `my.model` or `my.model:2` stands for. A name with no dot or slash must be a file's. */
export function modelBot(name: string): BotSettings | undefined {
  const [, path, level = '3'] = /^(.*?)(?::(\d(?:\.5)?))?$/s.exec(name)!;
  const isPath =
    /[./\\]/.test(path.replace(/\.5$/, '')) || statSync(path, { throwIfNoEntry: false })?.isFile();
  return isPath ? { model: readModel(path), level: Number(level) as BotSettings['level'] } : undefined;
}

/** Those of some names that are models. */
export function modelBots(names: readonly string[]): Record<string, BotSettings> {
  return Object.fromEntries(
    [...new Set(names)].flatMap((name) => {
      const settings = isOutsideEngine(name) ? undefined : modelBot(name);
      return settings ? [[name, settings]] : [];
    }),
  );
}
