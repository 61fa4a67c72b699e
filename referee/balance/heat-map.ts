import { SPECTATOR, type Game } from '../../runtime/index.js';
import { sceneOf, toSvg, type Presentation } from '../../ui/index.js';
import { percent } from './figures.js';
import type { BalanceReport } from './findings.js';
import { sum } from './statistics.js';

const BUSIEST_NAMED = 3;

/** Says how to read the heat map. */
export function heatCaptionOf({ cells }: BalanceReport): string {
  const total = sum(Object.values(cells));
  const busiest = Object.entries(cells)
    .sort(([, a], [, b]) => b - a)
    .slice(0, BUSIEST_NAMED)
    .map(([cell, count]) => `${cell} (${percent(count / total)})`);
  return `The redder a cell, the more actions chose it, or moved a piece to it. Busiest: ${busiest.join(', ')}.`;
}

/** The starting position as SVG, shaded by how many actions ended on each cell. There is none if no action names a cell. */
export function heatMapOf(game: Game, presentation: Presentation, report: BalanceReport): string | undefined {
  if (Object.keys(report.cells).length === 0) return undefined;
  const names = report.seats.map(({ name }) => name);
  const view = game.view(game.create(names, report.settings.seed, undefined, report.options), SPECTATOR);
  return toSvg(sceneOf(presentation, view, { heat: report.cells, bare: true }), { background: true });
}
