import type { Point } from '../../runtime/index.js';

/** A step to the side counts this many times as much as one ahead. */
const ASIDE = 2.5;

/** The nearest place in a direction, so that arrow keys work on a board of any shape. */
export function nearestTowards<Place extends { readonly at: Point }>(
  places: readonly Place[],
  from: Point,
  direction: Point,
): Place | undefined {
  const costOf = ({ at }: Place): number => {
    const [x, y] = [at.x - from.x, at.y - from.y];
    const ahead = x * direction.x + y * direction.y;
    return ahead < 1 ? Infinity : ahead + ASIDE * Math.abs(x * direction.y - y * direction.x);
  };
  return places.filter((place) => costOf(place) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
}
