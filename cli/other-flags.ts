/** Offers a command's own flag for another word that may well be written for it. */
import type { Command } from 'commander';

const OURS: ReadonlyMap<string, string> = new Map([
  ['--bots', '--bot-mode'],
  ['--bot-mode', '--bots'],
  ['--players', '--seats'],
  ['--seconds', '--time-limit'],
  ['--timeout', '--time-limit'],
  ['--rounds', '--max-moves'],
  ['--fen', '--position'],
  ['--output', '--out'],
]);

/** Commander's error, with our flag in place of its guess. */
export function withOurFlag(command: Command, error: string): string {
  const ours = OURS.get(/^error: unknown option '([^'=]+)/.exec(error)?.[1] ?? '');
  const hasIt = ours !== undefined && command.options.some(({ long }) => long === ours);
  return hasIt ? `${error.split('\n')[0]}\n(Did you mean ${ours}?)\n` : error;
}
