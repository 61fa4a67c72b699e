// The same work for each npm library, by its fastest route. Perft counts the last ply without making it.
import { pick } from './workloads.mjs';

/** Plays games of at most `longest` moves. `step` makes one move, or gives false at the end. */
function games(longest, start, step, end = () => undefined) {
  return () => {
    const game = start();
    let moves = 0;
    while (moves < longest && step(game)) moves++;
    end(game);
    return moves;
  };
}

export async function kokopu() {
  const { Position } = (await import('kokopu')).default;
  const count = (position, plies) => {
    const moves = position.moves();
    if (plies === 1) return moves.length;
    let total = 0;
    for (const move of moves) {
      const next = new Position(position);
      next.play(move);
      total += count(next, plies - 1);
    }
    return total;
  };
  const step = (position) => {
    const moves = position.moves();
    return moves.length > 0 && position.play(pick(moves));
  };
  return {
    perft: (fen, depth) => () => count(fen ? new Position(fen) : new Position(), depth),
    playouts: (longest) => games(longest, () => new Position(), step),
  };
}

export async function chessJs() {
  const { Chess } = await import('chess.js');
  const step = (game) => !game.isGameOver() && game.move(pick(game.moves()));
  return { playouts: (longest) => games(longest, () => new Chess(), step) };
}

export async function ffish(variant) {
  // With a global fetch, it tries to download its WebAssembly file by its path.
  delete globalThis.fetch;
  const module = (await import('ffish')).default;
  if (!module.Board) await new Promise((resolve) => (module.onRuntimeInitialized = resolve));
  const movesOf = (board) => board.legalMoves().split(' ').filter(Boolean);
  const count = (board, plies) => {
    if (plies === 1) return board.numberLegalMoves();
    let total = 0;
    for (const move of movesOf(board)) {
      board.push(move);
      total += count(board, plies - 1);
      board.pop();
    }
    return total;
  };
  const step = (board) => {
    const moves = movesOf(board);
    return moves.length > 0 && board.push(pick(moves));
  };
  const board = new module.Board(variant);
  return {
    perft: (depth) => () => count(board, depth),
    playouts: (longest) =>
      games(
        longest,
        () => new module.Board(variant),
        step,
        (used) => used.delete(),
      ),
  };
}

export async function rapidDraughts() {
  const { EnglishDraughtsEngineFactory: factory } = await import('rapid-draughts/english');
  const step = (engine) => {
    if (engine.status !== 'playing') return false;
    engine.move(pick(engine.moves));
    return true;
  };
  const game = games(Infinity, () => factory.setup(), step);
  return { playouts: () => () => Array.from({ length: 20 }, game).reduce((a, b) => a + b) };
}

/** It samples without replacement and tests only the sample, as a compiled game does. */
export async function sabaki(size) {
  const Board = (await import('@sabaki/go-board')).default;
  const points = Array.from({ length: size * size }, (_, i) => [i % size, Math.floor(i / size)]);
  const step = (game) => {
    if (game.passes === 2) return false;
    const choices = [null, ...points.filter((point) => game.board.get(point) === 0)];
    for (;;) {
      const [point] = choices.splice(Math.floor(Math.random() * choices.length), 1);
      const { suicide, ko } = point ? game.board.analyzeMove(game.sign, point) : {};
      if (suicide || ko) continue;
      if (point) game.board = game.board.makeMove(game.sign, point);
      game.passes = point ? 0 : game.passes + 1;
      game.sign = -game.sign;
      return true;
    }
  };
  return {
    playouts: (longest) =>
      games(longest, () => ({ board: Board.fromDimensions(size), sign: 1, passes: 0 }), step),
  };
}
