import { synonymsOf } from './synonyms.js';
import { quote, quoteAll } from './wording.js';

/** Comparing costs the product of two lengths, and nobody mistypes a name this long. */
const LONGEST_NAME = 64;

function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll('-', '_');
}

/** Insertions, deletions, substitutions and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (isSwap) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length];
}

/** The candidate nearest to a name, if any is near. One that differs only in case comes first, and then a synonym. */
export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const wanted = folded(name);
  let nearest: string | undefined;
  let bound = wanted.length < 2 ? 0 : Math.max(1, Math.min(3, Math.floor(wanted.length / 3)));
  const known = [...candidates];
  for (const candidate of known) {
    if (candidate === name || Math.abs(candidate.length - wanted.length) > bound + 1) continue;
    const distance = editDistance(wanted, folded(candidate));
    if (distance > bound) continue;
    nearest = candidate;
    bound = distance - 1;
  }
  if (nearest !== undefined && folded(nearest) === wanted) return nearest;
  return synonymsOf(wanted).find((word) => known.includes(word)) ?? nearest;
}

/** The mend for a name that is not among the candidates. */
export function suggestion(name: string, candidates: readonly string[], ifNone = 'Remove it.'): string {
  const nearest = didYouMean(name, candidates);
  if (nearest !== undefined) return `Did you mean ${quote(nearest)}?`;
  return candidates.length > 0 ? `Write ${quoteAll(candidates, 'or')}.` : ifNone;
}
