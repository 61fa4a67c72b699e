import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { ENGINE_WORKER, OUTPUT } from './bundle.mjs';

/** Each worker warms up a compiler of its own, so more than a few gain nothing. */
const MOST_WORKERS = 4;

/** Compiles every bundled spec with the compiler just built. One that fails does not stop the others. */
export async function compileCatalogue() {
  const filename = pathToFileURL(`dist/${ENGINE_WORKER}.js`).href;
  const { bundledSpecs } = await import(filename);
  const threads = Math.min(availableParallelism(), MOST_WORKERS);
  const pool = new Piscina({ filename, minThreads: threads, maxThreads: threads });
  const results = await Promise.all(
    bundledSpecs().map(({ id, path }) =>
      pool.run({ id, path, output: OUTPUT }).catch((error) => ({ id, problems: `${id}: ${error.stack}` })),
    ),
  );
  await pool.destroy();
  for (const { problems } of results) if (problems) console.error(problems);
  const games = results.filter(({ declarations }) => declarations);
  return { games, isComplete: games.length === results.length };
}
