// What the drivers share. Each plays a bot against an outside standard, and prints its figure last.
import { existsSync, readFileSync } from 'node:fs';
import { createBot } from '../../dist/bots.js';
import { load } from '../../dist/index.js';

export const gameOf = (id) => load(`extends: ${id}`);

/** A bot by its name, such as `level-3`, or by the path of a model, with `:2` after it for another level than 3. */
export function botFor(game, name) {
  const [, path, level = 3] = /^(.*?)(?::(\d))?$/.exec(name);
  return createBot(game, existsSync(path) ? { model: readFileSync(path), level: Number(level) } : name);
}

/** The milliseconds of CPU time so far. */
export function cpu() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
