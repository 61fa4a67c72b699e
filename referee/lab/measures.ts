/** A report as a flat list of figures, from which the table, the CSV and the charts are all made. */
import { asMean, decimal, percent, rangeText } from './figures.js';
import type { Findings, Usage } from './findings.js';
import type { Mean, Rate } from './statistics.js';

export const GROUPS = [
  'Results',
  'Bots',
  'Skill',
  'Play',
  'Endings',
  'Actions',
  'Pieces',
  'Scores',
  'Strategies',
] as const;

export interface Measure extends Mean {
  readonly group: (typeof GROUPS)[number];
  readonly label: string;
  /** A fraction, to be shown as a percentage. */
  readonly isShare: boolean;
}

export function valueText({ mean, isShare }: Measure): string {
  return (isShare ? percent : decimal)(mean);
}

export function intervalText({ interval, isShare }: Measure): string {
  return rangeText(interval, isShare ? percent : decimal);
}

export function measuresOf(report: Findings): Measure[] {
  const measures: Measure[] = [];
  const put = (group: Measure['group'], label: string, value: Mean | null, isShare = false): void => {
    if (value) measures.push({ group, label, mean: value.mean, interval: value.interval, isShare });
  };
  const rate = (
    group: Measure['group'],
    label: string,
    value: Pick<Rate, 'rate' | 'interval'> | null,
  ): void => put(group, label, value && asMean(value), true);
  const used = (group: Measure['group'], usages: readonly Usage[]): void =>
    usages.forEach(({ name, games }) => rate(group, `games with ${name}`, games));

  for (const seat of report.seats)
    rate('Results', `${seat.name} wins`, { rate: seat.winRate, interval: seat.winInterval });
  rate('Results', 'draws', { rate: report.drawRate, interval: report.drawInterval });
  if (report.bots.length > 1) for (const { name, wins } of report.bots) rate('Bots', `${name} wins`, wins);
  rate('Skill', `strong (${report.settings.skill[0]}) wins`, report.skill?.strong ?? null);
  rate('Skill', `weak (${report.settings.skill[1]}) wins`, report.skill?.weak ?? null);
  put('Play', 'first-player advantage', report.firstPlayerAdvantage, true);
  put('Play', 'length in moves', report.length);
  put('Play', 'branching', report.branching);
  put('Play', 'forced decisions', report.forcedShare, true);
  put('Play', 'lead changes', report.leadChanges);
  rate('Play', 'comebacks', report.comebacks);
  for (const { name, games } of report.endings) rate('Endings', `ends by ${name}`, games);
  used('Actions', report.actions);
  used('Pieces', report.pieces);
  for (const { name, score } of report.seats) put('Scores', `${name} scores`, score);
  for (const { kind, name, seat, bot, with: wins } of report.strategies) {
    const who = seat === undefined ? '' : ` by ${bot} as ${report.seats[seat].name}`;
    rate('Strategies', `wins with the ${kind} ${name}${who}`, wins);
  }
  return measures;
}

export function headlineOf({ name, games, finished, cutOff, settings }: Findings): string {
  return `${name}: ${games} games by ${settings.bots.join(', ')}, ${finished} finished and ${cutOff} cut off`;
}
