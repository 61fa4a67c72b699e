/** What tuning found, in words. */
import type { Tuned } from './experiments/tuning.js';
import { decimal, gamesText, meanText, percent, points, signed, type Write } from './figures.js';

export interface Tuning extends Omit<Tuned, 'played' | 'best' | 'plausible' | 'seat'> {
  readonly name: string;
  readonly card?: string;
  readonly seat: string;
  readonly played: readonly (Tuned['played'][number] & { readonly value: string })[];
  readonly best: string;
  readonly plausible: readonly string[];
  readonly verdicts: readonly string[];
}

export function writerOf({ aim, isScored }: Pick<Tuning, 'aim' | 'isScored'>): Write {
  return aim === 'deal' ? (isScored ? signed : points) : isScored ? decimal : percent;
}

/** What the results are of. */
export function subjectOf({
  aim,
  seat,
  card,
  isScored,
}: Pick<Tuning, 'aim' | 'seat' | 'card' | 'isScored'>): string {
  if (aim === 'deal') return `the worth of being dealt "${card}"${isScored ? '' : ', in points,'}`;
  const who = aim === 'seats' ? seat : `a seat that is denied "${card}"`;
  return isScored ? `the score of ${who} against the table's mean` : `the share of the wins for ${who}`;
}

export function verdictsOn(tuning: Omit<Tuning, 'verdicts'>, values: readonly string[]): string[] {
  const { name, best, plausible, result, target, games } = tuning;
  const write = writerOf(tuning);
  const isEnd = values.length > 2 && [values[0], values.at(-1)].includes(best);
  const figure = `There ${subjectOf(tuning)} is ${meanText(result, write)}, where ${write(target)} is fair.`;
  if (plausible.length === 0)
    return [
      `No value of ${name} that was tried is fair, and ${best} comes nearest. ${figure}${isEnd ? ' Try a wider range.' : ''}`,
    ];
  const isRun =
    values.indexOf(plausible.at(-1)!) - values.indexOf(plausible[0]) === plausible.length - 1 &&
    plausible.length > 2;
  const doubt = `In ${gamesText(games)}, ${isRun ? `any value from ${plausible[0]} to ${plausible.at(-1)}` : `any of ${plausible.join(', ')}`} could be fair.`;
  return [`The fairest value of ${name} is ${best}. ${figure}`, ...(plausible.length > 1 ? [doubt] : [])];
}
