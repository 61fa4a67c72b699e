// node bench/learning.mjs [--only GAME,GAME] [--scale 0.1]
// Trains each game on one thread, and measures the model against an outside standard. The engines are Debian's
// stockfish, fairy-stockfish, gnugo and gnubg. --scale shortens the training and the samples alike.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const FAMILIES = [
  'connect-four',
  'nine-mens-morris',
  'hex-11',
  'english-draughts',
  'kalah',
  'breakthrough',
  'tafl-brandubh',
  'minishogi',
  'ataxx',
  'royal-game-of-ur',
];

/** The game, the seconds of training, the driver, its sample size and further arguments, and the target. */
const ROWS = [
  ['reversi', 60, 'match', 100, ['reversi'], 'at least 0.9 of the points against level 3'],
  ...FAMILIES.map((id) => [id, 60, 'match', 40, [id], 'at least 0.5 against level 3, and 0.75 over the ten']),
  ['go-9', 600, 'gnugo', 50, [], 'at least 0.6 against GNU Go at level 1'],
  ['chess', 600, 'uci', 50, ['chess', 'nodes:1000'], 'at least 0.5 against Stockfish at 1,000 nodes'],
  [
    'xiangqi',
    600,
    'uci',
    50,
    ['xiangqi', 'nodes:2000'],
    'at least 0.5 against Fairy-Stockfish at 2,000 nodes',
  ],
  ['backgammon', 600, 'gnubg', 30, [], 'an error of at most 20 for each roll'],
  ['kuhn-poker', 10, 'kuhn', 10_000, [], 'exploitable by at most 0.005'],
  ['deck-builder', 300, 'match', 100, ['deck-builder', 'money'], 'at least 0.75 against buying money'],
  ['fireworks', 300, 'match', 50, ['fireworks', 'partner'], 'a score of at least 18'],
];

const { values } = parseArgs({
  options: { only: { type: 'string' }, scale: { type: 'string', default: '1' } },
});
const scale = Number(values.scale);
const node = (script, ...args) =>
  execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args.map(String)], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();

const folder = mkdtempSync(join(tmpdir(), 'rulewright-learning-'));
try {
  console.log(`| game | training, s | sample | figure | target |\n|${' --- |'.repeat(5)}`);
  for (const [id, seconds, driver, sample, args, target] of ROWS) {
    if (values.only && !values.only.split(',').includes(id)) continue;
    const model = join(folder, `${id}.model`);
    const size = 2 * Math.ceil((scale * sample) / 2);
    console.error(
      node('../dist/cli.js', 'train', id, '--seconds', scale * seconds, '--workers', 1, '--out', model),
    );
    const lines = node(`opponents/${driver}.mjs`, model, size, ...args).split('\n');
    console.error(lines.at(-2));
    console.log(`| ${id} | ${scale * seconds} | ${size} | ${lines.at(-1)} | ${target} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
