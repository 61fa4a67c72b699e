/** Sets the reports of several option values or specs side by side. */
import { decimal, percent } from './figures.js';
import type { BalanceReport } from './findings.js';
import { measuresOf, type Measure } from './measures.js';
import { difference } from './statistics.js';

export interface Labelled {
  readonly label: string;
  readonly report: BalanceReport;
}

const COMPARED: readonly Measure['group'][] = ['Results', 'Scores', 'Play'];

/** The gap between the best and the worst seat, in what they play for. */
function spreadOf({ seats, payoff }: BalanceReport): number {
  const gains = seats.map(({ winRate, score }) => (payoff === 'score' && score ? score.mean : winRate));
  return Math.max(...gains) - Math.min(...gains);
}

function isUneven({ fairness, seats, payoff }: BalanceReport): boolean {
  const ranges = seats.map(({ winInterval, score }) => (payoff === 'score' ? score?.interval : winInterval));
  return fairness?.verdict === 'unfair' || ranges.some((a) => ranges.some((b) => a && b && a[0] > b[1]));
}

function surelyDiffers(a: Measure, b: Measure): boolean {
  if (!a.interval || !b.interval) return false;
  const [low, high] = difference(
    { rate: a.mean, interval: a.interval },
    { rate: b.mean, interval: b.interval },
  );
  // Many figures are compared at once, so a gap must pass its 95% interval by half as much again.
  return Math.abs(low + high) / 2 > 0.75 * (high - low);
}

/** What differs from the first report beyond doubt, and which came out most even. */
export function comparisonOf(runs: readonly Labelled[]): string[] {
  const [first, ...others] = runs;
  if (others.length === 0) return [];
  const base = measuresOf(first.report).filter(({ group }) => COMPARED.includes(group));
  const changes = others.map(({ label, report }) => {
    const measures = measuresOf(report);
    const found = base.flatMap((before) => {
      const after = measures.find((it) => it.group === before.group && it.label === before.label);
      const write = before.isShare ? percent : decimal;
      return after && surelyDiffers(after, before)
        ? [`${before.label} ${write(before.mean)} to ${write(after.mean)}`]
        : [];
    });
    return `From ${first.label} to ${label}: ${found.join(', ') || 'no difference that these games can show'}.`;
  });
  const played = runs.filter(({ report }) => report.finished > 0 && !report.isOneSide);
  const [evenest] = played.toSorted((a, b) => spreadOf(a.report) - spreadOf(b.report));
  if (!evenest || !played.some(({ report }) => isUneven(report))) return changes;
  const doubt = evenest.report.fairness?.verdict === 'unfair' ? ', though it is unfair too' : '';
  return [...changes, `The most even in these games was ${evenest.label}${doubt}.`];
}
