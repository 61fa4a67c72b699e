// What is timed, for a compiled game and for kokopu. Both count the last ply of perft without making it.
import kokopu from 'kokopu';

const GAMES_PER_BATCH = 50;

export function startOf(game) {
  const names = Array.from({ length: game.seatsFor()[0] }, (_, seat) => `seat ${seat}`);
  return game.create(names, 1);
}

export function perft(game, state, depth) {
  const position = game.positionOf(state);
  return () => position.perft(depth);
}

/** Each batch plays new seeds, so that the processor cannot learn the games. */
export function playouts(game, longest) {
  const state = startOf(game);
  const position = game.positionOf(state);
  let seed = 0;
  return () => {
    let moves = 0;
    for (let i = 0; i < GAMES_PER_BATCH; i++) {
      position.reset(state);
      moves += position.playout(seed++, longest);
    }
    return moves;
  };
}

export function peerPerft(fen, depth) {
  const count = (position, plies) => {
    const moves = position.moves();
    if (plies === 1) return moves.length;
    let total = 0;
    for (const move of moves) {
      const next = new kokopu.Position(position);
      next.play(move);
      total += count(next, plies - 1);
    }
    return total;
  };
  return () => count(new kokopu.Position(fen), depth);
}

/** kokopu is spared the draws by repetition, quiet moves and dead material, which the compiled game tests. */
export function peerPlayouts(longest) {
  return () => {
    let total = 0;
    for (let i = 0; i < GAMES_PER_BATCH; i++) {
      const position = new kokopu.Position();
      for (let ply = 0; ply < longest; ply++, total++) {
        const moves = position.moves();
        if (moves.length === 0) break;
        position.play(moves[Math.floor(Math.random() * moves.length)]);
      }
    }
    return total;
  };
}
