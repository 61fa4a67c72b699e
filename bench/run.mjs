// Times the built games, and chess beside kokopu. Arguments are the ids of the games to time; the default is all.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { bytesPerUnit, race } from './measure.mjs';
import { peerPerft, peerPlayouts, perft, playouts } from './workloads.mjs';

const GAMES = new URL('../dist/games/', import.meta.url);
const TIMING = { rounds: 7, seconds: 0.5 };
const LEAST_RATIO = 2;
const LONGEST_CHESS_GAME = 200;
const PERFTS = [
  ['start', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 5],
  ['Kiwipete', 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 4],
];

const millions = (rate) => `${(rate / 1e6).toFixed(2)} M`;
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const moduleOf = (id) => new URL(`${id}.js`, GAMES).href;

function printHead(...titles) {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

function complain(problem, code = 1) {
  console.error(problem);
  process.exitCode = code;
}

function compare(title, ours, theirs) {
  const { ratio, least, most, ...rates } = race(ours, theirs, TIMING);
  const spread = `${least.toFixed(1)} to ${most.toFixed(1)}`;
  printRow(
    title,
    millions(rates.ours),
    millions(rates.theirs),
    ratio.toFixed(1),
    spread,
    bytesPerUnit(ours).toFixed(3),
  );
  if (ratio < LEAST_RATIO)
    complain(`${title}: the ratio is below ${LEAST_RATIO}. Profile it with node --cpu-prof.`);
}

async function raceChess() {
  const chess = await import(moduleOf('chess'));
  printHead('chess, each second', 'Rulewright', 'kokopu', 'ratio', 'spread', 'bytes for each');
  for (const [name, fen, depth] of PERFTS) {
    const [ours, theirs] = [perft(chess, chess.parsePosition(fen), depth), peerPerft(fen, depth)];
    const counts = [ours(), theirs()];
    if (counts[0] === counts[1]) compare(`perft ${depth} leaves, ${name}`, ours, theirs);
    else complain(`Perft ${depth} of ${name} counts ${counts[0]}, and kokopu counts ${counts[1]}.`);
  }
  compare('playout moves', playouts(chess, LONGEST_CHESS_GAME), peerPlayouts(LONGEST_CHESS_GAME));
}

function timeGames(ids) {
  const script = fileURLToPath(new URL('game.mjs', import.meta.url));
  printHead('game', 'playout moves each second', 'bytes for each');
  for (const id of ids) {
    const { rate, bytes } = JSON.parse(
      execFileSync(process.execPath, [script, moduleOf(id)], { encoding: 'utf8' }),
    );
    printRow(id, millions(rate), bytes.toFixed(1));
  }
}

const files = existsSync(GAMES) ? readdirSync(GAMES) : [];
const built = files.filter((file) => file.endsWith('.js')).map((file) => file.slice(0, -'.js'.length));
const ids = process.argv.length > 2 ? process.argv.slice(2) : built;
const unknown = ids.find((id) => !built.includes(id));
if (built.length === 0) complain('No games are built. Run npm run build.', 2);
else if (unknown) complain(`There is no game ${unknown}. The games are ${built.join(', ')}.`, 2);
else {
  console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
  if (ids.includes('chess')) await raceChess();
  timeGames(ids);
}
