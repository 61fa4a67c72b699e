/**
 * Pairs of places on a numbered track, with the seat's counters on one and a rival's on the other. Their weights go by
 * the sum and by the difference of the two numbers, which is how far apart they are if the seats run in opposite
 * directions or in the same one.
 */
import { keyOf, type Input } from './slots.js';

const FEWEST_PLACES = 8;
const MOST_PAIRS = 1500;

export interface Encounter {
  readonly keys: readonly [number, number];
  readonly slots: readonly [number, number];
}

export function encountersOf(inputs: readonly Input[], seats: number): Encounter[] {
  const variables = new Set(
    inputs.flatMap(({ variable, category }) => (variable && !category ? [variable] : [])),
  );
  return [...variables].flatMap((variable) => {
    const [owner, track, ...others] = variable.axes;
    const isTrack =
      Array.isArray(track) && track.length >= FEWEST_PLACES && track.every((place) => /^\d+$/.test(place));
    if (owner !== 'seat' || !isTrack || others.length > 0 || (seats - 1) * track.length ** 2 > MOST_PAIRS)
      return [];
    const entries = inputs.filter((input) => input.variable === variable);
    return entries.slice(0, track.length).flatMap((own, i) =>
      entries.slice(track.length).map((theirs, at): Encounter => {
        const [name, j] = [`${variable.name} +${1 + Math.floor(at / track.length)}`, at % track.length];
        return {
          keys: [keyOf(`${name} sum ${i + j}`), keyOf(`${name} gap ${i - j}`)],
          slots: [own.slot, theirs.slot],
        };
      }),
    );
  });
}
