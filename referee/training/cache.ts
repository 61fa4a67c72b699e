/** Keeps trained models on disk by the content of their rules, so that nothing is learnt twice. */
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { modelInfo } from '../../bots/index.js';
import { replaceFile } from '../../compiler/index.js';
import type { Coursework } from './coursework.js';
import { trainOn, TRAINING_SECONDS, type Background, type TrainSettings } from './train.js';

/** Past this, the oldest models are dropped. */
const MOST_BYTES = 200e6;
const EXTENSION = '.model';
/** A run spends part of its time on trials, so a model with this share of the learning that was asked for will do. */
const ENOUGH = 0.5;

export interface CacheSettings extends Omit<TrainSettings, 'from'>, Background {
  /** By default `RULEWRIGHT_MODELS`, or else `rulewright/models` in the user's cache. */
  readonly folder?: string;
}

/** With `RULEWRIGHT_MODELS=off`, no server trains by itself, and nothing is cached. */
export const USES_MODELS = process.env.RULEWRIGHT_MODELS !== 'off';

function usualFolder(): string {
  const { RULEWRIGHT_MODELS, XDG_CACHE_HOME } = process.env;
  return RULEWRIGHT_MODELS || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'rulewright', 'models');
}

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

/** The names of one game's models start alike. */
export function modelName(
  { id, rules, defaults }: Coursework,
  { seats = defaults.seats, options = {} }: CacheSettings,
): string {
  const chosen = Object.entries({ ...defaults.options, ...options }).sort(([a], [b]) => (a < b ? -1 : 1));
  return `${digest(id)}-${digest([rules, seats, chosen])}${EXTENSION}`;
}

/** A cache may be missing, damaged or read-only, and none of that is worth stopping for. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function read(path: string): Uint8Array | undefined {
  return quietly(() => {
    const bytes = readFileSync(path);
    modelInfo(bytes);
    return bytes;
  });
}

function newestFirst(folder: string): { name: string; size: number }[] {
  const names = quietly(() => readdirSync(folder))?.filter((name) =>
    /^[0-9a-f]{12}-[0-9a-f]{12}\.model$/.test(name),
  );
  return (names ?? [])
    .flatMap((name) => quietly(() => ({ name, status: statSync(join(folder, name)) })) ?? [])
    .sort((a, b) => b.status.mtimeMs - a.status.mtimeMs)
    .map(({ name, status }) => ({ name, size: status.size }));
}

function store(folder: string, name: string, model: Uint8Array): void {
  mkdirSync(folder, { recursive: true });
  replaceFile(join(folder, name), model);
  let total = 0;
  for (const file of newestFirst(folder))
    if ((total += file.size) > MOST_BYTES) rmSync(join(folder, file.name), { force: true });
}

/** The model of just these rules at this table, if there is one. */
export function cachedModel(coursework: Coursework, settings: CacheSettings = {}): Uint8Array | undefined {
  if (!USES_MODELS && settings.folder === undefined) return undefined;
  return read(join(settings.folder ?? usualFolder(), modelName(coursework, settings)));
}

/** A model with about `seconds` of one thread's training or more. What is lacking is learnt now, from the game's last model. */
export async function modelFor(coursework: Coursework, settings: CacheSettings = {}): Promise<Uint8Array> {
  if (!USES_MODELS && settings.folder === undefined) return trainOn(coursework, settings);
  const { folder = usualFolder(), seconds = TRAINING_SECONDS.usual } = settings;
  const name = modelName(coursework, settings);
  const cached = cachedModel(coursework, settings);
  if (cached && modelInfo(cached).seconds >= ENOUGH * seconds) return cached;
  const relative = newestFirst(folder).find((file) => file.name.startsWith(name.split('-')[0]));
  const from = cached ?? (relative && read(join(folder, relative.name)));
  const model = await trainOn(coursework, { ...settings, from });
  quietly(() => store(folder, name, model));
  return model;
}
