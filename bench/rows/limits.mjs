// How costs grow, how large a game is, and how soon a command answers. Each figure has a most.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { median, race } from '../measure.mjs';
import { GAMES, loaded, pick, playouts, playThrough, startOf } from '../workloads.mjs';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const TIMING = { warming: 0.6, rounds: 5, seconds: 0.1 };
const LONGEST = 10_000;

const largerBoard = (id, small, size) => ({
  work: `cost of a playout move of ${id} at ${size} by ${size}, against ${small} by ${small}`,
  most: 2,
  async run() {
    const [usual, large] = await Promise.all(
      [small, size].map((side) => loaded(`extends: ${id}-${small}\nparams: { size: ${side} }`)),
    );
    return { figure: race(playouts(usual, LONGEST), playouts(large, LONGEST), TIMING).ratio };
  },
});

/** Plays on for a few rounds from one round of some long games, as a search would. */
function fromRound(game, records, round) {
  const rounds = 20;
  return () => playThrough(game, pick(records)[round], rounds).length - 1;
}

async function lateResolve() {
  // Nothing is ever taken, so that only the length of the history differs.
  const game = await loaded(`
    extends: chess
    actions: { move: { if: to in empty } }
    use: { quiet-moves: null, repetition: { times: 1000 } }
    setup: { board: rnbqkbnr/8/8/8/8/8/8/RNBQKBNR }`);
  let record = [];
  while (record.length <= 520) record = playThrough(game, startOf(game), 520);
  return { figure: race(fromRound(game, [record], 50), fromRound(game, [record], 500), TIMING).ratio };
}

async function bundleSize(id) {
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { create, actions, resolve, view } from './${id}.js';`,
      resolveDir: fileURLToPath(GAMES),
    },
    // The checkout's own settings would lead from dist/ back to the source.
    tsconfigRaw: {},
    logLevel: 'error',
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const heavy = Object.keys(metafile.inputs).find((path) => /node_modules\/(?!pure-rand|@noble)/.test(path));
  if (heavy) throw new Error(`The bundle of ${id} pulls in ${heavy}.`);
  return { figure: gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000 };
}

function secondsOf(...args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: 'ignore' });
  return (performance.now() - start) / 1000;
}

const startUp = (rounds, ...args) => ({
  figure: median(Array.from({ length: rounds }, () => secondsOf(CLI, ...args) / secondsOf('-e', '0'))),
});

function buildChess() {
  const out = mkdtempSync(join(tmpdir(), 'rulewright-bench-'));
  try {
    return startUp(1, 'build', 'chess', '--out', out);
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** A game under the rule of check, in which no two kinds move alike. */
function specWith(kinds) {
  const pieces = Array.from({ length: kinds }, (_, i) => {
    const leap = `[${1 + (i % 3)}, ${Math.floor(i / 3) % 5}]`;
    const slide = ['orthogonal', 'diagonal', 'forward', 'sideways'][Math.floor(i / 15)];
    return `kind_${i}: { moves: { spring: { leap: ${leap} }, glide: { slide: ${slide} } } }`;
  });
  return `
    name: Many kinds
    seats: [white, black]
    topology: { type: grid, rows: 8, cols: 8 }
    pieces: { ${pieces.join(', ')} }
    use: { check: { royal: kind_0 } }`;
}

async function compileGrowth() {
  const cpuOf = async (kinds) => {
    const start = process.cpuUsage();
    await loaded(specWith(kinds));
    const { user, system } = process.cpuUsage(start);
    return user + system;
  };
  await cpuOf(30);
  return { figure: (await cpuOf(60)) / median([await cpuOf(6), await cpuOf(6), await cpuOf(6)]) };
}

export const rows = {
  'growth-hex': largerBoard('hex', 11, 35),
  'growth-go': largerBoard('go', 9, 29),
  'growth-resolve': { work: 'cost of `resolve` at move 500, against move 50', most: 1.5, run: lateResolve },
  'growth-compile': { work: 'compile time with 60 kinds of piece, against 6', most: 10, run: compileGrowth },
  size: {
    work: 'the four functions of chess, minified and gzipped, in kB',
    most: 20,
    run: () => bundleSize('chess'),
  },
  'size-small': { work: 'the same for tic-tac-toe', most: 8, run: () => bundleSize('tic-tac-toe') },
  'start-check': {
    work: '`rulewright check chess`, against `node -e 0`',
    most: 12,
    run: () => startUp(3, 'check', 'chess'),
  },
  'start-build': { work: '`rulewright build chess`, against `node -e 0`', most: 60, run: buildChess },
};
