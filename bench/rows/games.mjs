// The playouts of every bundled game, beside those of chess.
import { race } from '../measure.mjs';
import { bundled, bundledIds, playouts } from '../workloads.mjs';

const LONGEST = 2000;
const TIMING = { warming: 0.25, rounds: 5, seconds: 0.06 };

const run = async (id) =>
  race(playouts(await bundled(id), LONGEST), playouts(await bundled('chess'), LONGEST), TIMING);

export const rows = Object.fromEntries(
  bundledIds().map((id) => [
    `game-${id}`,
    { id, work: `${id} playouts, moves`, peer: 'chess', least: 0.1, run: () => run(id) },
  ]),
);

export function summarise(results) {
  const slowest = results.reduce((a, b) => (b.ratio < a.ratio ? b : a));
  return { ...slowest, work: `the slowest of these ${results.length}, ${slowest.id}` };
}
