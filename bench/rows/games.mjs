// The playout rate of every bundled game.
import { existsSync, readdirSync } from 'node:fs';
import { bytesPerUnit, warmRate } from '../measure.mjs';
import { bundled, GAMES, playouts } from '../workloads.mjs';

const LONGEST = 2000;
const SECONDS = 0.4;

async function run(id) {
  const work = playouts(await bundled(id), LONGEST);
  return { ours: warmRate(work, SECONDS), bytes: bytesPerUnit(work) };
}

const files = existsSync(GAMES) ? readdirSync(GAMES).filter((file) => file.endsWith('.js')) : [];

export const rows = Object.fromEntries(
  files
    .map((file) => file.slice(0, -'.js'.length))
    .map((id) => [`game-${id}`, { work: id, run: () => run(id) }]),
);
