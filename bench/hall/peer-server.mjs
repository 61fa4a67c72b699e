// boardgame.io's server with its FlatFile store. It runs the same engine as the hall through the adapter, or else
// Connect Four as its users would write it, which sends no legal moves and no events.
import fs from 'node:fs';
import core from 'boardgame.io/dist/cjs/core.js';
import server from 'boardgame.io/dist/cjs/server.js';
import { toBoardgame } from '../../dist/boardgame-io.js';

const [COLUMNS, ROWS] = [7, 6];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function hasLine(columns, x, y) {
  const run = (dx, dy, n = 1) =>
    columns[x + dx * n]?.[y + dy * n] === columns[x][y] ? run(dx, dy, n + 1) : n - 1;
  return DIRECTIONS.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3);
}

const native = {
  setup: () => ({ columns: Array.from({ length: COLUMNS }, () => []), winner: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, x) {
      if (!(G.columns[x]?.length < ROWS)) return core.INVALID_MOVE;
      if (hasLine(G.columns, x, G.columns[x].push(playerID) - 1)) G.winner = playerID;
    },
  },
  endIf: ({ G }) => (G.winner ? { winner: G.winner } : G.columns.every(({ length }) => length === ROWS)),
};

// FlatFile does not sync by itself, and a store that is to be durable must.
const { writeFile } = fs;
fs.writeFile = (path, data, encoding, done) => writeFile(path, data, { encoding, flush: true }, done);

const kind = process.argv[3];
const rules = kind === 'native' ? native : toBoardgame((await import(`../../dist/games/${kind}.js`)).default);
const game = { ...rules, name: 'game' };
const db = new server.FlatFile({ dir: process.argv[2] });
const { appServer } = await server.Server({ games: [game], db, origins: [] }).run(0);
console.error(JSON.stringify({ url: `http://127.0.0.1:${appServer.address().port}/` }));
