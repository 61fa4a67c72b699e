// Playouts beside a peer that is not on npm. Its command is given a game's id, and prints its turns a second.
import { execSync } from 'node:child_process';
import { race } from '../measure.mjs';
import { kokopu } from '../peers.mjs';
import { bundled, playouts, playoutTurns } from '../workloads.mjs';

const LONGEST = 2000;
const TIMING = { warming: 1.2, rounds: 3, seconds: 0.2 };
const KOKOPU_GAME = 200;

/** Turns a second of Regular Boardgames on a machine where kokopu played this many moves a second. */
const KOKOPU_THEN = 294e3;
const RECORDED = {
  chess: 303e3,
  'english-draughts': 3.75e6,
  'international-draughts': 383e3,
  reversi: 1.03e6,
  breakthrough: 2.94e6,
  'connect-four': 21.5e6,
  'hex-11': 5.14e6,
  'nine-mens-morris': 2.02e6,
  surakarta: 1e6,
  'go-19': 145e3,
};
const SEVERAL_ACTIONS_A_TURN = ['english-draughts', 'international-draughts', 'nine-mens-morris'];

/** NaN if the peer lacks the game, which it says by printing nothing. */
const ask = (command, id) => parseFloat(execSync(`${command} ${id}`, { encoding: 'utf8' }));

async function run(id, command) {
  const ours = (SEVERAL_ACTIONS_A_TURN.includes(id) ? playoutTurns : playouts)(await bundled(id), LONGEST);
  if (command && !Number.isNaN(ask(command, id))) return race(ours, { rate: () => ask(command, id) }, TIMING);
  const yardstick = (await kokopu()).playouts(KOKOPU_GAME);
  const scaled = () => (yardstick() * RECORDED[id]) / KOKOPU_THEN;
  return { ...race(ours, scaled, TIMING), peer: 'Regular Boardgames, scaled' };
}

export const rows = Object.fromEntries(
  Object.keys(RECORDED).map((id) => [
    `outside-${id}`,
    { work: `${id} playouts, turns`, peer: 'the outside peer', least: 0.8, run: ({ peer }) => run(id, peer) },
  ]),
);

export const summary = { work: 'geometric mean of these', least: 2 };
