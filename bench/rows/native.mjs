// Perft beside native engines that were written for these games.
import { race } from '../measure.mjs';
import { findProgram, uciPerft } from '../programs.mjs';
import { bundled, KIWIPETE, perft, START, startOf } from '../workloads.mjs';

const TIMING = { warming: 0.6, rounds: 5, seconds: 0.3 };

async function run(engine, setup, id, fen, depth) {
  const program = findProgram(engine);
  if (!program) return { skipped: `${engine} is not installed.` };
  const game = await bundled(id);
  const ours = perft(game, fen ? game.parsePosition(fen) : startOf(game), depth);
  const [leaves, theirs] = [ours(), uciPerft(program, setup, depth)];
  if (leaves !== theirs.leaves)
    throw new Error(`Perft counts ${leaves}, and the peer counts ${theirs.leaves}.`);
  return race(ours, theirs, TIMING);
}

const chess = (name, fen, depth) => ({
  work: `chess perft ${depth} from ${name}, leaves`,
  peer: 'Stockfish',
  least: 0.5,
  run: () => run('stockfish', [`position fen ${fen}`], 'chess', fen, depth),
});

const variant = (id, depth) => ({
  work: `${id} perft ${depth}, leaves`,
  peer: 'Fairy-Stockfish',
  least: 3,
  run: () =>
    run(
      'fairy-stockfish',
      [`setoption name UCI_Variant value ${id}`, 'position startpos'],
      id,
      undefined,
      depth,
    ),
});

export const rows = {
  'native-chess': chess('the start', START, 5),
  'native-kiwipete': chess('Kiwipete', KIWIPETE, 4),
  'native-xiangqi': variant('xiangqi', 4),
  'native-shogi': variant('shogi', 4),
};
