/** Moves and positions as the Universal Chess Interface writes them, with Fairy-Stockfish's drops and `+` for promotion. */
import { InputError, internalsOf, SPECTATOR, type Action, type Game, type State } from '../runtime/index.js';

const NULL_MOVE = '0000';

export function checkSpeaksUci(game: Game): void {
  const { meta } = game;
  const hasMoves = internalsOf(game).descriptor.actions.some(({ args }) =>
    ['from', 'to'].every((name) => args.some((arg) => arg.name === name && arg.type === 'cell')),
  );
  if (hasMoves && game.seatsFor().includes(2) && !meta.hasSecrets && !meta.hasSimultaneousPlay) return;
  throw new InputError(
    `UCI is for two seats that take turns to move pieces in the open, and ${meta.name} is no such game.`,
  );
}

/** The position string without what follows its fields, which other programs do not read. */
export const fenOf = (game: Game, state: State): string =>
  game
    .formatPosition(state)
    .split(' ')
    .filter((field) => !field.includes('='))
    .join(' ');

function letterOf(game: Game, kind: unknown): string | undefined {
  const { names, notation } = internalsOf(game).descriptor;
  return notation.symbols[names.kind.indexOf(kind as string)]?.find(Boolean);
}

/** With `ontoPartner`, castling is the move onto the other piece, as in Chess960. */
export function uciOf(game: Game, state: State, action: Action, ontoPartner = false): string {
  const { from, to, ...others } = action.args;
  const given = Object.values(others).filter((value) => value !== undefined && value !== false);
  const letter = given.map((value) => letterOf(game, value)).find(Boolean);
  if (to === undefined) return NULL_MOVE;
  if (from === undefined) return `${letter?.toUpperCase() ?? ''}@${String(to)}`;
  const suffix = given.includes(true) || letter?.startsWith('+') ? '+' : (letter?.toLowerCase() ?? '');
  return String(from) + String((ontoPartner && partnerOf(game, state, action)) || to) + suffix;
}

/** Where a second piece of the mover's stood, if the action moves one. */
function partnerOf(game: Game, state: State, action: Action): string | undefined {
  if (internalsOf(game).descriptor.notation.algebraic?.castling === undefined) return undefined;
  const { board } = game.view(game.resolve(state, { [state.turn]: action }), SPECTATOR);
  return Object.entries(state.board).find(
    ([cell, piece]) =>
      cell !== action.args.from &&
      piece?.owner === state.turn &&
      JSON.stringify(board[cell]) !== JSON.stringify(piece),
  )?.[0];
}

export const movesIn = (game: Game, state: State): Action[] =>
  game.actions(state, { playerId: state.turn }).filter(({ free }) => !free);

/** Reads castling in either form. */
export function actionOfUci(game: Game, state: State, text: string): Action | undefined {
  const moves = movesIn(game, state);
  const isSame = (written: string): boolean => written.toLowerCase() === text.toLowerCase();
  const plain = moves.filter((action) => isSame(uciOf(game, state, action)));
  if (plain.length === 1) return plain[0];
  const alike = moves.filter(({ args }) => text.startsWith(String(args.from)));
  return alike.find((action) => isSame(uciOf(game, state, action, true))) ?? plain[0];
}
