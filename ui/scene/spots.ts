import type { Point } from '../../runtime/index.js';
import { ORIGIN, plus, times } from './geometry.js';
import type { Item, Scene, Spot } from './scene.js';

export type PlacedSpot = Spot & { readonly at: Point; readonly label: string };

/** Everything that can be pointed at, with its place in the scene, as for moving the focus by arrow keys. */
export function spotsOf(scene: Scene): PlacedSpot[] {
  const within = (items: readonly Item[], origin: Point, scale: number): PlacedSpot[] =>
    items.flatMap((item) => {
      if (item.type !== 'group') return [];
      const at = plus(origin, times(item.at ?? ORIGIN, scale));
      return item.spot
        ? [{ ...item.spot, at, label: item.label ?? '' }]
        : within(item.items, at, scale * (item.scale ?? 1));
    });
  return within(scene.items, ORIGIN, 1);
}
