// How strong and how quick the bots are.
// Usage: node --expose-gc bench/bots.mjs [--only speed|strength|levels] [--games N] [--seconds N] [ID…]
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { createBot } from '../dist/bots.js';
import { median, rateOf } from './measure.mjs';
import { table } from './strength.mjs';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '10' },
    seconds: { type: 'string', default: 'Infinity' },
    only: { type: 'string' },
  },
});
/** A match has this many games, unless they take more CPU time than this. One that is in doubt goes on. */
const SIZE = { games: Number(flags.games), seconds: Number(flags.seconds) };
const LEVEL_GAMES = ['connect-four', 'kalah', 'english-draughts', 'reversi', 'chess', 'hex-11'];

const folder = new URL('../dist/games/', import.meta.url);
const open = (id) => import(new URL(`${id}.js`, folder));
const everyId = readdirSync(folder).flatMap((name) => (name.endsWith('.js') ? [name.slice(0, -3)] : []));

/** Connect four as a boardgame.io game, with the same rules as the bundled spec. */
function peerGame() {
  const [COLS, ROWS] = [7, 6];
  const at = (G, col, row) => G.columns[col]?.[row];
  const runs = (G, col, row, dx, dy) => {
    let length = 0;
    while (at(G, col + dx * (length + 1), row + dy * (length + 1)) === at(G, col, row)) length++;
    return length;
  };
  const DIRECTIONS = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];
  return {
    setup: () => ({ columns: Array.from({ length: COLS }, () => []), last: null }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      drop({ G, playerID }, col) {
        G.last = [col, G.columns[col].push(playerID) - 1];
      },
    },
    endIf({ G }) {
      if (!G.last) return undefined;
      const [col, row] = G.last;
      const wins = DIRECTIONS.some(
        ([dx, dy]) => runs(G, col, row, dx, dy) + runs(G, col, row, -dx, -dy) >= 3,
      );
      if (wins) return { winner: at(G, col, row) };
      return G.columns.every(({ length }) => length === ROWS) ? { draw: true } : undefined;
    },
    ai: {
      enumerate: (G) =>
        G.columns.flatMap(({ length }, col) => (length < ROWS ? [{ move: 'drop', args: [col] }] : [])),
    },
  };
}

async function speed() {
  // Outside production, boardgame.io spends much of its time checking the state.
  process.env.NODE_ENV = 'production';
  const require = createRequire(import.meta.url);
  const { MCTSBot } = require('boardgame.io/ai');
  const { InitializeGame } = require('boardgame.io/internal');
  const game = (await open('connect-four')).default;
  const start = game.create(['a', 'b'], 1);
  const heapBefore = (gc(), process.memoryUsage().rss);
  createBot(game, 'mcts:2000000').choose(start, 0, 1);
  const grown = (process.resourceUsage().maxRSS * 1024 - heapBefore) / 2 ** 20;

  const peer = peerGame();
  const theirs = new MCTSBot({
    game: peer,
    enumerate: peer.ai.enumerate,
    iterations: 500,
    playoutDepth: 50,
    seed: 1,
  });
  const ours = createBot(game, 'mcts:20000');
  const pairs = [];
  for (let round = 0; round < 6; round++) {
    const before = process.cpuUsage();
    await theirs.play(InitializeGame({ game: peer, numPlayers: 2 }), '0');
    const { user, system } = process.cpuUsage(before);
    pairs.push([rateOf(() => (ours.choose(start, 0, round), 20_000), 0.3), 500 / ((user + system) / 1e6)]);
  }
  const [, ...warm] = pairs;
  const [mine, others] = [0, 1].map((side) => Math.round(median(warm.map((pair) => pair[side]))));
  console.log(`mcts on connect four: ${mine} iterations a second, against boardgame.io's ${others}`);
  console.log(
    `ratio ${median(warm.map(([a, b]) => a / b)).toFixed(0)}; 2,000,000 iterations grew the process by ${grown.toFixed(0)} MB`,
  );
}

async function matches(names, usual) {
  const modules = await Promise.all((positionals.length > 0 ? positionals : usual).map(open));
  table(
    modules.map((module) => module.default),
    names,
    SIZE,
  );
}

const PARTS = {
  speed,
  strength: () => matches(['level-3', 'random'], everyId),
  levels: () => matches(['level-3', 'level-1'], LEVEL_GAMES),
};
for (const [name, run] of Object.entries(PARTS)) if ((flags.only ?? name) === name) await run();
