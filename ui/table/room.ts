/** Foresees how tall a game's picture will grow, so that the table can keep one scale from the start. */
import type { Data } from '../../runtime/index.js';
import { sceneOf } from '../scene/compose.js';
import { isList } from '../scene/data.js';
import type { Presentation, ZonePlan } from '../scene/presentation.js';
import type { SceneOptions } from '../scene/scene.js';
import type { Sight } from '../scene/stage.js';

/** How many cards a column is expected to gain. */
const COLUMN_GROWTH = 9;

/** The height with a card in each empty zone, and with longer columns. */
export function roomFor(presentation: Presentation, view: Sight, options: SceneOptions): number {
  const card = presentation.cards.at(0)?.name ?? null;
  const grown = ({ style, isMarket }: ZonePlan, data: Data): Data => {
    if (!isList(data) || isMarket) return data;
    if (style === 'column') return [...data, ...Array<Data>(COLUMN_GROWTH).fill(card)];
    return data.length > 0 ? data : [card];
  };
  const zones = presentation.zones.map((plan): [string, Data] => {
    const data = view.zones[plan.name];
    if (isList(data))
      return [plan.name, plan.perSeat ? data.map((each) => grown(plan, each)) : grown(plan, data)];
    const piles = Object.entries(data ?? {}).map(([key, each]) => [key, grown(plan, each as Data)]);
    return [plan.name, Object.fromEntries(piles) as Data];
  });
  return sceneOf(presentation, { ...view, zones: Object.fromEntries(zones) }, options).height;
}
