// Shows that replay takes time in step with a game's length, and that memory stays flat over many ledgers.
// Run it with node --expose-gc after a build.
import { cpus } from 'node:os';
import { record, replay } from '../dist/ledger.js';
import { race } from './measure.mjs';

const TIMING = { rounds: 5, seconds: 0.3 };
/** Each game with the rounds that it usually lasts, and the options that let it last ten times that. */
const GAMES = [
  ['chess', 80, {}],
  ['pig', 60, { target: 1000 }],
];
const LEDGERS = 10_000;
const MOST_SLOWDOWN = 1.5;
const MOST_GROWTH_BYTES = 2 ** 20;
const SEATS = ['Ada', 'Ben'];

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function complain(problem) {
  console.error(problem);
  process.exitCode = 1;
}

/** Arbitrary moves that put off captures and the end for as long as they can, up to `rounds`. */
function playsOf(game, { seed, options }, rounds) {
  const plays = [];
  let state = game.create(SEATS, seed, undefined, options);
  let draw = seed + 1;
  while (plays.length < rounds && !game.outcome(state)) {
    const seat = state.turn;
    const actions = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
    draw = (draw * 48271) % 2147483647;
    const turned = actions.map((_, index) => actions[(draw + index) % actions.length]);
    const after = (action) => game.resolve(state, { [seat]: action });
    const goesOn = (action) => !game.outcome(after(action));
    const isQuiet = (action) => game.events(after(action), seat).every(({ type }) => type !== 'capture');
    const action = turned.find((it) => goesOn(it) && isQuiet(it)) ?? turned.find(goesOn) ?? turned[0];
    plays.push({ seat, action });
    state = after(action);
  }
  return plays;
}

function longGame(game, options, rounds) {
  for (let seed = 1; seed <= 30; seed++) {
    const setup = { seats: SEATS, seed, options };
    const plays = playsOf(game, setup, rounds);
    if (plays.length === rounds) return { setup, plays };
  }
  throw new Error(`No game of ${game.meta.id} lasted ${rounds} rounds.`);
}

async function timeLengths() {
  printRow('game', 'rounds', 'µs a round', 'ten times as long', 'µs a round', 'ratio');
  printRow(...Array(6).fill('---'));
  for (const [id, usual, options] of GAMES) {
    const { default: game } = await import(`../dist/games/${id}.js`);
    const { setup, plays } = longGame(game, options, 10 * usual);
    const [short, long] = [plays.slice(0, usual), plays].map((part) => {
      const text = record(game, setup, part);
      return () => replay(game, text).state.round;
    });
    const { ours, theirs, ratio } = race(short, long, TIMING);
    printRow(id, usual, (1e6 / ours).toFixed(0), 10 * usual, (1e6 / theirs).toFixed(0), ratio.toFixed(2));
    if (ratio > MOST_SLOWDOWN)
      complain(`${id}: a round of the long game costs over ${MOST_SLOWDOWN} times as much.`);
  }
}

async function weighMany() {
  const { default: game } = await import('../dist/games/tic-tac-toe.js');
  const heaps = [];
  for (let count = 1; count <= LEDGERS; count++) {
    const setup = { seats: [`Ada ${count}`, `Ben ${count}`], seed: count };
    replay(game, record(game, setup, playsOf(game, setup, 9)));
    if (count % (LEDGERS / 5) !== 0) continue;
    globalThis.gc();
    heaps.push([count, process.memoryUsage().heapUsed]);
  }
  console.log();
  printRow('ledgers replayed', ...heaps.map(([count]) => count));
  printRow(...Array(heaps.length + 1).fill('---'));
  printRow('live heap, MB', ...heaps.map(([, bytes]) => (bytes / 2 ** 20).toFixed(2)));
  if (heaps.at(-1)[1] - heaps[0][1] > MOST_GROWTH_BYTES)
    complain('The heap grows with the number of ledgers.');
}

if (!globalThis.gc) complain('Run this with node --expose-gc.');
else {
  console.log(`${cpus()[0].model}, Node ${process.versions.node}\n`);
  await timeLengths();
  await weighMany();
}
