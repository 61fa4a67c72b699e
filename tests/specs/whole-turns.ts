import type { Action, Game, State } from '../../runtime/contract.js';

interface Turn {
  readonly steps: readonly Action[];
  readonly next: State;
}

/** How a fixture writes a whole turn that was played from `start`. */
export type TurnWriter = (turn: Turn, start: State) => string;

/** Each step's cells, or its name if it has none: `d1d7,g7` or `pass`. */
export const bySteps: TurnWriter = ({ steps }) =>
  steps.map(({ name, args }) => Object.values(args).join('') || name).join(',');

/** The two ends, and then the captured cells by file and rank: `d4-h8xe5xg7`. */
export const byEndsAndVictims: TurnWriter = ({ steps, next }, start) => {
  const victims = Object.entries(start.board)
    .filter(([cell, piece]) => piece && piece.owner !== start.turn && !next.board[cell])
    .map(([cell]) => cell)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return [`${String(steps[0].args.from)}-${String(steps[steps.length - 1].args.to)}`, ...victims].join('x');
};

function turnsFrom(game: Game, state: State, before: readonly Action[]): Turn[] {
  return game.actions(state, { playerId: state.turn }).flatMap((action) => {
    const steps = [...before, action];
    const next = game.resolve(state, { [state.turn]: action });
    return next.turn === state.turn && !game.outcome(next) ? turnsFrom(game, next, steps) : [{ steps, next }];
  });
}

/** The state after each legal turn, by its text. Turns that are written alike are one. */
export function wholeTurns(game: Game, state: State, write: TurnWriter): Map<string, State> {
  return new Map(turnsFrom(game, state, []).map((turn) => [write(turn, state), turn.next]));
}

export function playTurn(turns: ReadonlyMap<string, State>, text: string): State {
  const next = turns.get(text);
  if (!next) throw new Error(`${text} is not among ${[...turns.keys()].join(' ')}.`);
  return next;
}
