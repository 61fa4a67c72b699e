/** The n-tuples of counters on a numbered track. Each count is two bits: for one or more, and for more than one. */
import { keyOf, type Input } from './slots.js';
import type { Tuple } from './tuples.js';

const FEWEST_PLACES = 8;
const MOST_PAIRS = 1500;
const RUNS = [3, 6];

/**
 * Pairs of places, with the seat's counters on one and a rival's on the other. Their weights go by the sum and by the
 * difference of the two numbers, which is how far apart they are if the seats run in opposite directions or in the same one.
 */
function encounters(name: string, own: readonly Input[], theirs: readonly Input[]): Tuple[] {
  return own.flatMap((first, i) =>
    theirs.map((second, j) => ({
      keys: [keyOf(`${name} sum ${i + j}`), keyOf(`${name} gap ${i - j}`)],
      slots: [first.slot, second.slot],
      factors: [0b1, 0b100],
      needs: 0b101,
    })),
  );
}

/** Places in a row, on which one seat's counters may wall others in. */
function runs(name: string, places: readonly Input[]): Tuple[] {
  return RUNS.flatMap((length) =>
    places.slice(length - 1).map((_, start) => ({
      keys: [keyOf(`${name} run ${length} from ${start}`), keyOf(`${name} run ${length}`)],
      slots: places.slice(start, start + length).map(({ slot }) => slot),
      factors: Array.from({ length }, (_, i) => 4 ** i),
      needs: 0,
    })),
  );
}

export function trackTuples(inputs: readonly Input[], seats: number): Tuple[] {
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
    return Array.from({ length: seats }, (_, offset) => {
      const name = `${variable.name} +${offset}`;
      const places = entries.slice(offset * track.length, (offset + 1) * track.length);
      const pairs = offset > 0 ? encounters(name, entries.slice(0, track.length), places) : [];
      return [...pairs, ...runs(name, places)];
    }).flat();
  });
}
