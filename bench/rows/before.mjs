// The playouts of every bundled game, beside its engine in the built checkout that `--before` names.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { geometricMean, race } from '../measure.mjs';
import { bundled, bundledIds, playouts } from '../workloads.mjs';

const LONGEST = 2000;
const TIMING = { warming: 0.6, rounds: 5, seconds: 0.06 };

async function run(id, before) {
  if (!before) return { skipped: 'No earlier build was given with --before.' };
  const games = pathToFileURL(join(before, 'dist/games/'));
  if (!existsSync(new URL(`${id}.js`, games))) return { skipped: 'The earlier build lacks the game.' };
  return race(playouts(await bundled(id), LONGEST), playouts(await bundled(id, games), LONGEST), TIMING);
}

export const rows = Object.fromEntries(
  bundledIds().map((id) => [
    `before-${id}`,
    {
      work: `${id} playouts, moves`,
      peer: 'the earlier build',
      least: 1,
      run: ({ before }) => run(id, before),
    },
  ]),
);

export const summarise = (results) => ({
  work: `geometric mean of these ${results.length}`,
  least: 2.5,
  ratio: geometricMean(results.map(({ ratio }) => ratio)),
});
