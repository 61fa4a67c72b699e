/** A report as a flat list of figures, from which the table, the CSV and the charts are all made. */
import { experimentMeasures } from './experiment-measures.js';
import { asMean, decimal, gamesText, percent, points, rangeText, signed, type Write } from './figures.js';
import type { Findings, Usage } from './findings.js';
import { grouped } from './grouped.js';
import type { Mean, Rate } from './statistics.js';

export const GROUPS = [
  'Trend',
  'Worth',
  'Piece values',
  'Named strategies',
  'Results',
  'Scores',
  'Bots',
  'Skill',
  'Play',
  'Endings',
  'Actions',
  'Pieces',
  'Strategies',
] as const;

const THINKING = 'seconds a move';
export const LENGTH = 'length in moves';

/** What a reader needs to know about a group of figures. */
export const NOTES: { readonly [group in Measure['group']]?: string } = {
  Results: "Shares of the run's own finished games.",
  Scores: 'The mean final score.',
  Trend:
    'The seats have bots of one strength. Draws are shared out, and a score is given less the mean of the table.',
  Worth:
    "What one of each adds to a seat's share of the wins, in points, or to its score, over an average one. It comes from games in which chance made the choice.",
  'Piece values': 'From games in which the two sides gave up different pieces.',
  'Named strategies': 'Each plays from every seat in turn.',
  Bots: 'How often a seat wins when this bot plays it.',
  Skill:
    'From further games, with one strong bot among weak ones. Where the seats are one side, each bot plays apart.',
  Play: 'Branching is the number of actions on offer. A comeback is a win over whoever led half way.',
  Strategies: 'How often a seat won with each, and without it. Being ahead may be the cause of a gap.',
};

export interface Measure extends Mean {
  readonly group: (typeof GROUPS)[number];
  /** Its table, in a group that has several. */
  readonly table?: string;
  readonly label: string;
  /** A fraction, to be shown as a percentage. */
  readonly isShare: boolean;
  /** A share that may be below 0. */
  readonly isSigned?: boolean;
  /** A gain or a loss, in a share of the wins or in a score. */
  readonly isChange?: 'points' | 'score';
  /** An amount, to be compared with the others of its table. */
  readonly isAmount?: boolean;
  /** A verdict is about it. */
  readonly isFlagged?: boolean;
  /** More about it, where there is room. */
  readonly detail?: string;
}

const writerOf = ({ isShare, isChange }: Measure): Write =>
  isChange ? (isChange === 'points' ? points : signed) : isShare ? percent : decimal;

export function valueText(measure: Measure): string {
  return writerOf(measure)(measure.mean);
}

export function intervalText(measure: Measure): string {
  return rangeText(measure.interval, writerOf(measure));
}

export interface MeasureTable {
  readonly group: Measure['group'];
  readonly title: string;
  /** Only the first table of a group has one. */
  readonly note?: string;
  readonly measures: readonly Measure[];
}

/** In the order of `GROUPS`. */
export function tablesOf(report: Findings): MeasureTable[] {
  const all = measuresOf(report);
  return GROUPS.flatMap((group) =>
    grouped(
      all.filter((it) => it.group === group),
      ({ table }) => table ?? '',
    ).map((measures, i) => ({
      group,
      title: measures[0].table ?? (group === 'Trend' ? 'As the bots get stronger' : group),
      note: i === 0 ? NOTES[group] : undefined,
      measures,
    })),
  );
}

export function measuresOf(report: Findings): Measure[] {
  const measures = experimentMeasures(report);
  const put = (group: Measure['group'], label: string, value: Mean | null, more?: Partial<Measure>): void => {
    if (value)
      measures.push({ group, label, mean: value.mean, interval: value.interval, isShare: false, ...more });
  };
  const rate = (
    group: Measure['group'],
    label: string,
    value: Pick<Rate, 'rate' | 'interval'> | null,
    detail?: string,
  ): void => put(group, label, value && asMean(value), { isShare: true, detail });
  const used = (group: Measure['group'], usages: readonly Usage[]): void =>
    usages.forEach(({ name, games, uses }) =>
      rate(
        group,
        `games with ${name}`,
        games,
        uses > 0 ? `${decimal(uses / games.of)} a game` : 'never used',
      ),
    );

  const isTeam = report.isOneSide && report.seats.length > 1;
  for (const seat of isTeam ? [{ ...report.seats[0], name: 'everyone' }] : report.seats)
    rate('Results', `${seat.name} wins`, { rate: seat.winRate, interval: seat.winInterval });
  if (report.isOneSide || report.everyoneLost.count > 0)
    rate(
      'Results',
      `${report.seats.length > 1 ? 'everyone' : report.seats[0].name} loses`,
      report.everyoneLost,
    );
  rate('Results', report.seats.length > 1 ? 'draws' : 'neither won nor lost', {
    rate: report.drawRate,
    interval: report.drawInterval,
  });
  for (const { name, score } of report.seats) put('Scores', `${name} scores`, score);
  for (const [seat, seconds] of report.thinking?.seats.entries() ?? [])
    put('Play', `${THINKING} for ${report.seats[seat].name}`, seconds);
  if (report.bots.length > 1) for (const { name, wins } of report.bots) rate('Bots', `${name} wins`, wins);
  rate('Skill', `strong (${report.settings.skill[0]}) wins`, report.skill?.strong ?? null);
  rate('Skill', `weak (${report.settings.skill[1]}) wins`, report.skill?.weak ?? null);
  put('Play', 'first-player advantage', report.firstPlayerAdvantage, { isShare: true, isSigned: true });
  const { least, median, most } = report.length;
  put('Play', LENGTH, report.length, { detail: `from ${least} to ${most}, median ${median}` });
  put('Play', 'branching', report.branching);
  put('Play', 'forced decisions', report.forcedShare, { isShare: true });
  put('Play', 'lead changes', report.leadChanges);
  rate('Play', 'comebacks', report.comebacks);
  for (const { name, games } of report.endings) rate('Endings', `ends by ${name}`, games);
  used('Actions', report.actions);
  used('Pieces', report.pieces);
  for (const { kind, name, seat, bot, with: wins, without } of report.strategies) {
    if (wins.of === 0) continue;
    const by = report.bots.length > 1 ? ` (${bot})` : '';
    const label =
      kind === 'action' ? `a seat favours ${name}` : `${report.seats[seat ?? 0].name}${by} opens ${name}`;
    const others = without.of > 0 ? `${percent(without.rate)} without it` : 'no other was tried';
    rate('Strategies', label, wins, `${gamesText(wins.of)}, ${others}`);
  }
  if (report.games === 0) return experimentMeasures(report);
  // With no finished game, a rate of 0 would pass for a finding.
  if (report.finished === 0)
    return measures.filter(
      (it) =>
        !['Results', 'Scores', 'Bots', 'Play', 'Endings', 'Strategies'].includes(it.group) ||
        it.label === 'branching' ||
        it.label.startsWith(THINKING),
    );
  return measures;
}

export function headlineOf({ name, games, finished, cutOff, settings, training }: Findings): string {
  const taught = training ? `, after training on ${gamesText(training.games)}` : '';
  return `${name}: ${gamesText(games)} by ${settings.bots.join(', ')}, ${finished} finished and ${cutOff} cut off${taught}`;
}
