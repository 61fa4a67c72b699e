import type { Game } from '../../runtime/index.js';
import { formatLines, record, type Play, type Setup } from '../../match/index.js';
import type { Problem } from './report.js';

/** The shortest game that shows a problem, with the referee's finding as its last line of talk. */
export function ledgerOfProblem(game: Game, problem: Problem, params?: Setup['params']): string {
  const { players, seed, options, moves, kind, message } = problem;
  const seats = game.meta.seats.names.slice(0, players);
  const plays = moves.map((move): Play => {
    const seat = seats.findIndex((name) => move.startsWith(`${name}: `));
    return seat < 0 ? { action: move } : { seat, action: move.slice(seats[seat].length + 2) };
  });
  const finding = formatLines([
    { kind: 'talk', seat: null, text: `The referee found a problem (${kind}). ${message}` },
  ]);
  return record(game, { seats, seed, options, params }, plays) + finding;
}
