/** Writes an action in algebraic notation. `parseAction` reads it back. */
import type { Action, Game, GameTypes, Seat, State } from '../contract.js';
import { castlingText, coordinatesOf, partsOf, type AlgebraicParts } from '../engine/algebraic.js';
import { internalsOf } from '../engine/internals.js';
import { InputError } from '../errors.js';

export function requireAlgebraic(game: Game): void {
  if (internalsOf(game).blueprint.notation.algebraic) return;
  throw new InputError(
    `${game.meta.name} has no algebraic notation. Add "algebraic" to the spec's "notation".`,
  );
}

/** As much of the origin as tells a move from its rivals: the file, or else the rank, or else both. */
function originOf(
  { letter, from = '', to }: AlgebraicParts,
  rivals: readonly string[],
  captures: boolean,
): string {
  const [file, rank] = coordinatesOf(from);
  const others = rivals.map(coordinatesOf);
  const needsFile = letter === '' && (captures || file !== coordinatesOf(to)[0]);
  if (others.length === 0 && !needsFile) return '';
  if (others.every(([other]) => other !== file)) return file;
  return letter !== '' && others.every(([, other]) => other !== rank) ? rank : from;
}

function markOf(game: Game, after: State): string {
  const { blueprint, rules, inspect } = internalsOf(game);
  const { check, mate } = blueprint.notation.algebraic!;
  if (mate !== undefined && after.ending?.name === mate) return '#';
  return check !== undefined && inspect(after, () => rules.hasLetter(after.turn + 1, check)) ? '+' : '';
}

/** A legal action as in `Nbd7`, `exd8=Q+`, `N@f3` or `O-O`. Any other shape is its own text, joined by commas. */
export function formatSan<T extends GameTypes>(
  typed: Game<T>,
  from: State<T>,
  seat: Seat,
  action: T['action'],
): string {
  const [game, state] = [typed as unknown as Game, from as State];
  requireAlgebraic(game);
  const after = game.resolve(state, { [seat]: action });
  const captures = after.events.some(({ event }) => event.type === 'capture');
  const text = internalsOf(game).onBench(state, (bench) => {
    const offered = bench.offered(seat);
    const own: Action = bench.actionOf(seat, bench.moveOf(seat, action)!);
    const parts = partsOf(bench, own);
    if (!parts) return game.formatAction(own).replaceAll(' ', ',');
    const { letter, to, tail } = parts;
    if (!parts.from) return `${letter}@${to}${tail}`;
    const rivals = offered
      .filter((other) => other.args.to === to && other.args.from !== parts.from)
      .flatMap((other) => partsOf(bench, other) ?? [])
      .flatMap((other) => (other.letter === letter && other.tail === tail ? (other.from ?? []) : []));
    return (
      castlingText(bench, seat, own) ??
      letter + originOf(parts, rivals, captures) + (captures ? 'x' : '') + to + tail
    );
  });
  return text + (action.free ? '' : markOf(game, after));
}
