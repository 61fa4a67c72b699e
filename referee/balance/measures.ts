/** A report as a flat list of figures, from which the table, the CSV and the charts are all made. */
import { asMean, decimal, gamesText, percent, rangeText } from './figures.js';
import type { Findings, Usage } from './findings.js';
import type { Mean, Rate } from './statistics.js';

export const GROUPS = [
  'Results',
  'Scores',
  'Experiments',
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
  Results: 'Shares of the finished games.',
  Scores: 'The mean final score.',
  Experiments:
    'From further games, on which the verdicts rest. Draws are shared out, and a score is given less the mean of the table.',
  Bots: 'How often a seat wins when this bot plays it.',
  Skill:
    'From further games, with one strong bot among weak ones. Where the seats are one side, each bot plays apart.',
  Play: 'Branching is the number of actions on offer. A comeback is a win over whoever led half way.',
  Strategies: 'How often a seat won with each, and without it. Being ahead may be the cause of a gap.',
};

export interface Measure extends Mean {
  readonly group: (typeof GROUPS)[number];
  readonly label: string;
  /** A fraction, to be shown as a percentage. */
  readonly isShare: boolean;
  /** A share that may be below 0. */
  readonly isSigned?: boolean;
  /** More about it, where there is room. */
  readonly detail?: string;
}

export function valueText({ mean, isShare }: Measure): string {
  return (isShare ? percent : decimal)(mean);
}

export function intervalText({ interval, isShare }: Measure): string {
  return rangeText(interval, isShare ? percent : decimal);
}

export function measuresOf(report: Findings): Measure[] {
  const measures: Measure[] = [];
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
  for (const { bots, games, seats } of report.experiments.seats?.strengths ?? []) {
    for (const [seat, result] of seats.entries()) {
      const label = `${report.seats[seat].name} with ${bots[seat]}${new Set(bots).size > 1 ? ' in a handicap' : ''}`;
      put('Experiments', label, result, { isShare: report.payoff === 'outcome', detail: gamesText(games) });
    }
  }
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
  if (report.games === 0) return [];
  // With no finished game, a rate of 0 would pass for a finding.
  if (report.finished === 0)
    return measures.filter(
      (it) =>
        ['Skill', 'Actions', 'Pieces'].includes(it.group) ||
        it.label === 'branching' ||
        it.label.startsWith(THINKING),
    );
  return measures;
}

export function headlineOf({ name, games, finished, cutOff, settings }: Findings): string {
  return `${name}: ${gamesText(games)} by ${settings.bots.join(', ')}, ${finished} finished and ${cutOff} cut off`;
}
