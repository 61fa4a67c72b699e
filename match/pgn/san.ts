/** Writes an action in algebraic notation. `parseAction` reads it back. */
import {
  castlingText,
  coordinatesOf,
  InputError,
  internalsOf,
  partsOf,
  type Action,
  type AlgebraicParts,
  type Game,
  type GameTypes,
  type Seat,
  type State,
} from '../../runtime/index.js';

export function requireAlgebraic(game: Game): void {
  if (internalsOf(game).descriptor.notation.algebraic) return;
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
  const { descriptor, rules, inspect } = internalsOf(game);
  const { check, mate } = descriptor.notation.algebraic!;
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
  const text = internalsOf(game).withCache(state, (cache) => {
    const offered = cache.legal.offered(seat);
    const own: Action = cache.legal.actionOf(seat, cache.legal.moveOf(seat, action)!);
    const parts = partsOf(cache, own);
    if (!parts) return game.formatAction(own).replaceAll(' ', ',');
    const { letter, to, tail } = parts;
    if (!parts.from) return `${letter}@${to}${tail}`;
    const rivals = offered
      .filter((other) => other.args.to === to && other.args.from !== parts.from)
      .flatMap((other) => partsOf(cache, other) ?? [])
      .flatMap((other) => (other.letter === letter && other.tail === tail ? (other.from ?? []) : []));
    return (
      castlingText(cache, seat, own) ??
      letter + originOf(parts, rivals, captures) + (captures ? 'x' : '') + to + tail
    );
  });
  return text + (action.free ? '' : markOf(game, after));
}
