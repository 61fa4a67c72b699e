/** The twelve points of boards of hexagons and triangles. Vectors are axial `[q, r]`, with r growing downwards. */
import {
  bearingsOf,
  Compass,
  facingNorth,
  repeated,
  type Bearings,
  type Transform,
  type Vector,
} from './compass.js';

export type Orientation = 'pointy' | 'flat';

/** A sixth of a turn clockwise. */
export const sixthTurn: Transform = ([q, r]) => [-r, q + r];

/** Clockwise from `[0, -1]`, with the orthogonal points at the even places. */
const NAMES = {
  pointy: [
    ['north_west', 'north'],
    ['north_east', 'east_north_east'],
    ['east', 'east_south_east'],
    ['south_east', 'south'],
    ['south_west', 'west_south_west'],
    ['west', 'west_north_west'],
  ],
  flat: [
    ['north', 'north_north_east'],
    ['north_east', 'east'],
    ['south_east', 'south_south_east'],
    ['south', 'south_south_west'],
    ['south_west', 'west'],
    ['north_west', 'north_north_west'],
  ],
};

export function hexCompass(orientation: Orientation): Compass {
  return new Compass(
    NAMES[orientation].flatMap(([orthogonal, diagonal], turns): [string, Vector][] => [
      [orthogonal, repeated(sixthTurn, turns)([0, -1])],
      [diagonal, repeated(sixthTurn, turns)([1, -2])],
    ]),
  );
}

export function hexBearings(orientation: Orientation): Bearings {
  const differences =
    orientation === 'flat'
      ? {
          forward_diagonal: ['north_north_west', 'north_north_east'],
          backward_diagonal: ['south_south_west', 'south_south_east'],
        }
      : {
          forward: ['north_west', 'north_east'],
          backward: ['south_west', 'south_east'],
          forward_diagonal: ['west_north_west', 'north', 'east_north_east'],
          backward_diagonal: ['west_south_west', 'south', 'east_south_east'],
        };
  return bearingsOf(NAMES[orientation].flat(), Object.assign(facingNorth(), differences));
}

/** Exchanges the top and the bottom. */
export function hexFlip(orientation: Orientation): Transform {
  return orientation === 'flat' ? ([q, r]) => [q, -q - r] : ([q, r]) => [q + r, -r];
}

/** How many sixths of a turn clockwise from seat 0 a seat sits. Four seats make two facing pairs. */
export function sixthsOf(seat: number, seatCount: number): number {
  if (seatCount === 5) return seat;
  return seatCount > 6 ? seat % 6 : Math.floor((seat * 6) / seatCount);
}
