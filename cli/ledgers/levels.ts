import { createInterface } from 'node:readline/promises';
import type { Game } from '../../runtime/index.js';
import { printable } from '../../ui/index.js';
import { printProgress } from '../terminal.js';
import type { PlayOptions } from './seating.js';

/** Asks a person at a terminal which level to play, unless `--option` has said. */
export async function withLevelPicked({ meta }: Game, options: PlayOptions): Promise<PlayOptions> {
  const labels = meta.options.level?.labels ?? [];
  if (labels.length < 2 || options.option?.level !== undefined || options.position !== undefined)
    return options;
  if (!process.stdin.isTTY || options.json) return options;
  for (const label of labels) printProgress(printable(label));
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  try {
    for (;;) {
      const level = Number(
        (await reader.question(`Which level, from 1 to ${labels.length}? [1] `)).trim() || 1,
      );
      if (labels[level - 1] !== undefined)
        return { ...options, option: { ...options.option, level: String(level) } };
    }
  } catch {
    // The input has ended.
    return { ...options, maxMoves: 0 };
  } finally {
    reader.close();
  }
}
