// Playouts beside Regular Boardgames. RBG_SIMULATIONS names a folder with its `simulation` test, compiled for each game.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { geometricMean, race } from '../measure.mjs';
import { simulation } from '../programs.mjs';
import { bundled, playouts, playoutTurns } from '../workloads.mjs';

const LONGEST = 2000;
const TIMING = { warming: 0.8, rounds: 5, seconds: 0.2 };
const PEER = 'Regular Boardgames';

/** The name of each game in that collection, which its program has too. */
const THEIR_NAMES = {
  chess: 'chess',
  'english-draughts': 'englishDraughts',
  'international-draughts': 'internationalDraughts',
  reversi: 'reversi',
  breakthrough: 'breakthrough',
  'connect-four': 'connect4',
  'hex-11': 'hex',
  'nine-mens-morris': 'theMillGame',
  'go-19': 'go',
};
const SEVERAL_ACTIONS_A_TURN = ['english-draughts', 'international-draughts', 'nine-mens-morris'];

async function run(id) {
  const folder = process.env.RBG_SIMULATIONS;
  if (!folder) return { skipped: `RBG_SIMULATIONS does not name a folder of programs from ${PEER}.` };
  const program = resolve(folder, THEIR_NAMES[id]);
  if (!existsSync(program)) return { skipped: `There is no ${program}.` };
  const ours = (SEVERAL_ACTIONS_A_TURN.includes(id) ? playoutTurns : playouts)(await bundled(id), LONGEST);
  return race(ours, simulation(program), TIMING);
}

export const rows = Object.fromEntries(
  Object.keys(THEIR_NAMES).map((id) => [
    `outside-${id}`,
    { work: `${id} playouts, turns`, peer: PEER, least: 2.5, run: () => run(id) },
  ]),
);

export const summarise = (results) => ({
  work: `geometric mean of these ${results.length}`,
  least: 8,
  ratio: geometricMean(results.map(({ ratio }) => ratio)),
});
