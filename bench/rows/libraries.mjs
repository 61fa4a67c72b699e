// Compiled games beside the fastest npm libraries.
import { bytesPerUnit, race } from '../measure.mjs';
import * as peers from '../peers.mjs';
import {
  bundled,
  KIWIPETE,
  perft,
  playouts,
  playoutTurns,
  pureGames,
  START,
  startOf,
} from '../workloads.mjs';

/** The peers have no draws, so their games would seldom end. */
const LONGEST = 200;
const UNCUT = 2000;

function racePerft(ours, theirs) {
  const counts = [ours(), theirs()];
  if (counts[0] !== counts[1])
    throw new Error(`Perft counts ${counts[0]}, and the peer counts ${counts[1]}.`);
  return measured(ours, theirs);
}

const measured = (ours, theirs) => ({ ...race(ours, theirs), bytes: bytesPerUnit(ours) });

const chessPerft = (name, fen, depth) => ({
  work: `chess perft ${depth} from ${name}, leaves`,
  peer: 'kokopu',
  least: 18,
  async run() {
    const chess = await bundled('chess');
    return racePerft(perft(chess, chess.parsePosition(fen), depth), (await peers.kokopu()).perft(fen, depth));
  },
});

const ffishRows = (id, depth) => ({
  [`${id}-perft`]: {
    work: `${id} perft ${depth}, leaves`,
    peer: 'ffish',
    least: 5,
    async run() {
      const game = await bundled(id);
      return racePerft(perft(game, startOf(game), depth), (await peers.ffish(id)).perft(depth));
    },
  },
  [`${id}-playouts`]: {
    work: `${id} playouts, moves`,
    peer: 'ffish',
    least: 20,
    run: async () =>
      measured(playouts(await bundled(id), LONGEST), (await peers.ffish(id)).playouts(LONGEST)),
  },
});

export const rows = {
  'chess-perft': chessPerft('the start', START, 4),
  'chess-kiwipete': chessPerft('Kiwipete', KIWIPETE, 3),
  'chess-playouts': {
    work: 'chess playouts, moves',
    peer: 'kokopu',
    least: 16,
    run: async () =>
      measured(playouts(await bundled('chess'), LONGEST), (await peers.kokopu()).playouts(LONGEST)),
  },
  ...ffishRows('xiangqi', 3),
  ...ffishRows('shogi', 3),
  'draughts-playouts': {
    work: 'English draughts playouts, turns',
    peer: 'rapid-draughts',
    least: 5,
    run: async () =>
      measured(
        playoutTurns(await bundled('english-draughts'), UNCUT),
        (await peers.rapidDraughts()).playouts(),
      ),
  },
  'go-playouts': {
    work: 'Go 9 by 9 playouts, moves',
    peer: '@sabaki/go-board',
    least: 40,
    run: async () =>
      measured(playouts(await bundled('go-9'), UNCUT), (await peers.sabaki(9)).playouts(UNCUT)),
  },
  'chess-resolve': {
    work: 'chess through `actions` and `resolve`, moves',
    peer: 'chess.js',
    least: 60,
    async run() {
      const timing = { warming: 1.5, rounds: 7, seconds: 0.15 };
      return race(
        pureGames(await bundled('chess'), LONGEST),
        (await peers.chessJs()).playouts(LONGEST),
        timing,
      );
    },
  },
};
