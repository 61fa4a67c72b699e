/** The experiments' figures, as tables of measures. */
import type { Family } from './experiments/results.js';
import { botText, gamesText, percent } from './figures.js';
import type { Findings } from './findings.js';
import type { Measure } from './measures.js';

function titleOf({ name, sort, isDealt }: Family): string {
  if (sort === 'opening') return 'Openings';
  if (sort === 'action') return 'Kinds of action';
  if (isDealt) return sort === 'card' ? 'Cards that are dealt' : name.replace(/^d/, 'D');
  return `${{ card: 'Cards', kind: 'Kinds', option: 'Options' }[sort]} in "${name}"`;
}

function familyMeasures(family: Family, { isScored }: Findings): Measure[] {
  return family.members.map(({ name, worth, taken, verdict }) => ({
    group: 'Worth',
    table: titleOf(family),
    label: name,
    ...worth,
    isShare: false,
    isChange: isScored ? 'score' : 'points',
    detail:
      [verdict ?? [], taken ? `taken at ${percent(taken.mean)} of its offers` : []].flat().join(', ') ||
      undefined,
    isFlagged: verdict !== null,
  }));
}

export function experimentMeasures(report: Findings): Measure[] {
  const { seats, worth = [], openings, pieces, strategies = [] } = report.experiments;
  const isShare = !report.isScored;
  return [
    ...(seats?.strengths ?? []).flatMap(({ bots, games, seats: results }) =>
      results.map((result, seat): Measure => ({
        group: 'Trend',
        label: `${report.seats[seat].name} with ${bots[seat]}`,
        ...result,
        isShare,
        detail: gamesText(games),
      })),
    ),
    ...[...worth, ...(openings ? [openings] : [])].flatMap((family) => familyMeasures(family, report)),
    ...(pieces?.values ?? []).map(({ name, value, games }): Measure => ({
      group: 'Piece values',
      label: name,
      ...value,
      isShare: false,
      isAmount: true,
      detail: gamesText(games),
    })),
    ...strategies.flatMap(({ name, strengths }) =>
      strengths.map(({ bot, games, result }): Measure => ({
        group: 'Named strategies',
        label: `${name} against ${botText(bot)}`,
        ...result,
        isShare,
        detail: gamesText(games),
      })),
    ),
  ];
}
