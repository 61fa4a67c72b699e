/** Sorts the things that a seat chooses among into families, within which their worth is compared. */
import { internalsOf, type Action, type Game, type State } from '../../../runtime/index.js';
import type { Candidate } from '../experiments/results.js';
import { pilesOf } from './piles.js';

/** The families that no argument names. A spec's own names have no spaces. */
export const KINDS_OF_ACTION = 'kind of action';
export const OPENINGS = 'first choice';
export const DEALT = 'dealt cards';
export const dealtValues = (variable: string): string => `dealt as ${variable}`;

export type Sort = 'card' | 'kind' | 'symbol' | 'cell';

/** On a board no larger, an action that only names a cell is a choice of options, as in worker placement. */
const MOST_SPACES = 24;

/** By the name of an action: its first argument that names a card, a kind or an option. */
export function namingArguments(game: Game): Map<string, { name: string; sort: Sort }> {
  const found = new Map<string, { name: string; sort: Sort }>();
  const { actions, names, growth } = internalsOf(game).descriptor;
  for (const { name: action, args, free } of actions) {
    const isSpace = args.length === 1 && names.cell.length <= MOST_SPACES && !growth;
    const sorts = ['card', 'kind', 'symbol', ...(isSpace ? ['cell'] : [])];
    const argument = args.find(
      ({ type, subset, byPlace, isPlacement, tellsApart }) =>
        sorts.includes(type) && !subset && byPlace !== 'always' && !isPlacement && !tellsApart,
    );
    if (argument && !free && !found.has(action))
      found.set(action, { name: argument.name, sort: argument.type as Sort });
  }
  return found;
}

export class Families {
  readonly arguments: ReturnType<typeof namingArguments>;

  constructor(private readonly game: Game) {
    this.arguments = namingArguments(game);
  }

  /** What an action stands for in a family, if it belongs to it. An action's own family has its name. */
  memberOf(family: string, state: State, action: Action): string | undefined {
    if (family === KINDS_OF_ACTION) return action.name;
    if (family === OPENINGS) return this.game.formatAction(action);
    const argument = family === action.name ? this.arguments.get(family) : undefined;
    const value = argument && action.args[argument.name];
    if (typeof value !== 'string') return undefined;
    // A copy with a state of its own goes by its place.
    const [, zone, place] = (argument!.sort === 'card' && /^(.+):(\d+)$/.exec(value)) || [];
    return (
      (zone && pilesOf(this.game, state).find(({ name }) => name === zone)?.faces[Number(place) - 1]) || value
    );
  }

  fits({ kind, name, family }: Candidate, state: State, action: Action): boolean {
    const within = kind === 'action' ? KINDS_OF_ACTION : kind === 'opening' ? OPENINGS : family!;
    return this.memberOf(within, state, action) === name;
  }
}
