/** Draws the ways between two cells that a player has to choose among, each in its colour and with its number. */
import type { Point } from '../../runtime/index.js';
import { group } from '../scene/blocks.js';
import { PAPER } from '../scene/colours.js';
import { plus } from '../scene/geometry.js';
import { badge } from '../scene/pieces.js';
import type { Item, Scene } from '../scene/scene.js';
import type { PlacedSpot } from '../scene/spots.js';
import type { Route } from './input.js';

const COLOURS = ['#1560bd', '#b3261e', '#1b6e3c', '#7b2fa0', '#8a5200', '#006d77'];
/** Routes that share a stretch run side by side. */
const SPACING = 7;

export function routeColour(index: number): string {
  return COLOURS[index % COLOURS.length];
}

export function withRoutes(scene: Scene, spots: readonly PlacedSpot[], routes: readonly Route[]): Scene {
  const items = routes.map(({ path, touches }, index): Item => {
    const stroke = routeColour(index);
    const aside = (index - (routes.length - 1) / 2) * SPACING;
    const placeOf = (cell: string): Point[] =>
      spots.filter(({ id }) => id === `cell:${cell}`).map(({ at }) => plus(at, { x: aside, y: aside }));
    const points = path.flatMap(placeOf);
    const own = [...new Set([...path.slice(1, -1), ...touches])].flatMap(placeOf);
    const lines: Item[] = [
      { type: 'line', points, stroke: PAPER, width: 8 },
      { type: 'line', points, stroke, width: 5 },
    ];
    return group([...lines, ...own.map((at) => badge(String(index + 1), at, 18, stroke))], {
      data: { route: index + 1 },
    });
  });
  return items.length > 0 ? { ...scene, items: [...scene.items, ...items] } : scene;
}
