// Imports a variants.ini and holds each faithful spec against Fairy-Stockfish (ffish).
// Usage: node bench/imports.mjs variants.ini [VARIANT…] [--games N]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { load } from '../dist/index.js';

/** Perft goes on to depth 3 unless depth 2 counts more than this. */
const WIDEST_PERFT = 3000;
const LONGEST_GAME = 200;
const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '5' } },
  allowPositionals: true,
});
const [ini, ...names] = positionals;

/** Its loader mistakes Node for a browser while there is a global `fetch`. */
async function loadFfish() {
  const { fetch } = globalThis;
  delete globalThis.fetch;
  const ffish = createRequire(import.meta.url)('ffish');
  await new Promise((resolve) => (ffish.onRuntimeInitialized = resolve));
  globalThis.fetch = fetch;
  ffish.loadVariantConfig(readFileSync(ini, 'utf8'));
  return ffish;
}

function imported(out) {
  const command = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
  const picks = names.flatMap((name) => ['--variant', name]);
  const { stdout } = spawnSync(process.execPath, [command, 'import', ini, '--out', out, '--json', ...picks], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(stdout).variants;
}

const movesOf = (board) => board.legalMoves().split(' ').filter(Boolean);

function theirPerft(board, depth) {
  if (depth === 1) return board.numberLegalMoves();
  let count = 0;
  for (const move of movesOf(board)) {
    board.push(move);
    count += theirPerft(board, depth - 1);
    board.pop();
  }
  return count;
}

/** An action as they write it. They mark turning a piece over with `+`, and turning it back with `-`. */
function wordOf(symbolOf, state, { name, args: { from, to, piece, promotion } }) {
  if (name === 'pass') return name;
  if (piece) return `${promotion ? '+' : ''}${symbolOf(piece)}@${to}`;
  if (!promotion) return from + to;
  if (symbolOf(promotion).startsWith('+')) return `${from}${to}+`;
  const isDemotion = symbolOf(state.board[from].kind) === `+${symbolOf(promotion)}`;
  return from + to + (isDemotion ? '-' : symbolOf(promotion).toLowerCase());
}

/** They pass by moving a piece to its own square, and may give castling by the king's goal where we give its partner. */
function actionOf(game, state, board, byWord, move) {
  if (byWord.has(move)) return byWord.get(move);
  if (/^(\w\d+)\1$/.test(move)) return byWord.get('pass');
  const san = board.sanMove(move);
  return san.startsWith('O-O') ? game.parseAction(state, state.turn, san) : undefined;
}

function resultOf(game, state) {
  const winners = game.outcome(state)?.winners;
  return !winners ? '*' : winners.length !== 1 ? '1/2-1/2' : ['1-0', '0-1'][winners[0]];
}

/** Plays one random game on both. Gives the positions compared, and throws at the first difference. */
function walk(game, board, seed) {
  const { names, notation } = game[Symbol.for('rulewright.internals')].descriptor;
  const symbolOf = (kind) => notation.symbols[names.kind.indexOf(kind)][1];
  let state = game.create(['white', 'black'], 0);
  for (let ply = 0; ply < LONGEST_GAME; ply++) {
    const differ = (what) => new Error(`${what} at ${board.fen()}`);
    const [ours, theirs] = [resultOf(game, state), board.result(true)];
    const moves = movesOf(board).sort();
    // This draw is a verdict of the ffish wrapper, and no option of a variant. It hides any other result.
    const isDead = board.isInsufficientMaterial() && theirs === '1/2-1/2';
    if (ours !== theirs && !isDead) throw differ(`result ${ours} against ${theirs}`);
    if (ours !== '*') return ply + 1;
    const offered = game.actions(state, { playerId: state.turn }).filter(({ free }) => !free);
    const byWord = new Map(offered.map((action) => [wordOf(symbolOf, state, action), action]));
    const actions = moves.map((move) => actionOf(game, state, board, byWord, move));
    if (actions.includes(undefined)) throw differ(`${moves[actions.indexOf(undefined)]} is missing`);
    const extra = offered.find((action) => !actions.includes(action));
    if (extra) throw differ(`${game.formatAction(extra)} is extra`);
    seed = (seed * 48271) % 2147483647;
    board.push(moves[seed % moves.length]);
    state = game.resolve(state, { [state.turn]: actions[seed % moves.length] });
  }
  return LONGEST_GAME;
}

async function compare(ffish, { name, path }) {
  const game = await load(readFileSync(path, 'utf8'), { path });
  const board = new ffish.Board(name);
  const start = game.positionOf(game.create(['white', 'black'], 0));
  const depth = start.perft(2) > WIDEST_PERFT ? 2 : 3;
  const [ours, theirs] = [start.perft(depth), theirPerft(board, depth)];
  let positions = 0;
  for (let seed = 1; seed <= Number(values.games); seed++) {
    positions += walk(game, board, seed * 7919);
    board.reset();
  }
  board.delete();
  if (ours !== theirs) throw new Error(`perft ${depth} is ${ours} against ${theirs}`);
  return { depth, positions };
}

const out = mkdtempSync(join(tmpdir(), 'imports-'));
const variants = imported(out);
const ffish = await loadFfish();
const tally = { agree: 0, differ: 0, partial: 0, failed: 0, atDepth3: 0, positions: 0 };
for (const variant of variants) {
  if (!variant.faithful) {
    tally[variant.path ? 'partial' : 'failed']++;
    console.log(
      `${variant.path ? 'partial' : 'failed '} ${variant.name}: ${variant.untranslated.join('; ')}`,
    );
    continue;
  }
  try {
    const { depth, positions } = await compare(ffish, variant);
    tally.positions += positions;
    if (depth === 3) tally.atDepth3++;
    tally.agree++;
    console.log(`agrees  ${variant.name}`);
  } catch (error) {
    tally.differ++;
    console.log(`DIFFERS ${variant.name}: ${error.message}`);
  }
}
rmSync(out, { recursive: true });
console.log(`${variants.length} variants:`, tally);
process.exitCode = tally.differ > 0 ? 1 : 0;
