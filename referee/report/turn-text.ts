/** Reads a turn of several actions from the cells that game records write for it. */
import { internalsOf, type Action, type Game, type State } from '../../runtime/index.js';

const SEPARATORS = '-x,: ';
const LONGEST_TURN = 64;
const MOST_ACTIONS_TRIED = 10_000;

interface Turn {
  readonly actions: readonly Action[];
  readonly next: State;
}

/**
 * The actions of the one turn that the text names, either by its cells in order (`c3-e5-g7`, `d2xa7`, `d1d7,d7g7`) or by
 * its two ends and then its victims (`d4-h8xe5xg7`). Routes to the same position count as one turn.
 */
export function turnWritten(game: Game, state: State, text: string): readonly Action[] | undefined {
  const { descriptor } = internalsOf(game);
  if (descriptor.drawsInPlay || game.meta.hasSimultaneousPlay) return undefined;
  const written = cellsWritten(descriptor.names.cell, text);
  if (written.length < 2) return undefined;

  const isCell = new Set<unknown>(descriptor.names.cell);
  const routeOf = (actions: readonly Action[]): string[] =>
    withoutStutter(
      actions.flatMap(({ args }) =>
        Object.values(args)
          .filter((value) => isCell.has(value))
          .map(String),
      ),
    );
  const turns = turnsOf(game, state, (first) => routeOf([first]).at(0) === written[0]);
  const readings: ((turn: Turn) => boolean)[] = [
    ({ actions }) => routeOf(actions).join(' ') === withoutStutter(written).join(' '),
    ({ actions, next }) =>
      routeOf(actions).at(-1) === written[1] &&
      victimsOf(state, next).sort().join(' ') === written.slice(2).sort().join(' '),
  ];
  const matches = readings.map((reading) => turns.filter(reading)).find((found) => found.length > 0) ?? [];
  const positions = new Set(matches.map(({ next }) => game.formatPosition(next)));
  return positions.size === 1 ? matches[0].actions : undefined;
}

/** The cells in a text, or none if it holds anything else. */
function cellsWritten(names: readonly string[], text: string): string[] {
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const lower = text.toLowerCase();
  const cells: string[] = [];
  for (let at = 0; at < lower.length;) {
    const cell = longestFirst.find((name) => lower.startsWith(name.toLowerCase(), at));
    if (cell === undefined && !SEPARATORS.includes(lower[at])) return [];
    if (cell !== undefined && cells.push(cell) > 2 * LONGEST_TURN) return [];
    at += cell?.length ?? 1;
  }
  return cells;
}

/** One action often starts on the cell where the last one ended. */
function withoutStutter(cells: readonly string[]): string[] {
  return cells.filter((cell, i) => cell !== cells[i - 1]);
}

function victimsOf(before: State, after: State): string[] {
  const isEnemy = ({ board }: State, cell: string): boolean =>
    (board[cell]?.owner ?? before.turn) !== before.turn;
  return Object.keys(before.board).filter((cell) => isEnemy(before, cell) && !isEnemy(after, cell));
}

/** The turns whose first action passes the test, or none if they are too many to try. */
function turnsOf(game: Game, start: State, opens: (action: Action) => boolean): Turn[] {
  const seat = start.turn;
  const turns: Turn[] = [];
  const open: Turn[] = [{ actions: [], next: start }];
  for (const { actions, next: state } of open) {
    if (open.length + turns.length > MOST_ACTIONS_TRIED) return [];
    for (const action of game.actions(state, { playerId: seat })) {
      if (action.free || (actions.length === 0 && !opens(action))) continue;
      const turn = { actions: [...actions, action], next: game.resolve(state, { [seat]: action }) };
      if (!game.needsInput(turn.next, seat)) turns.push(turn);
      else if (turn.actions.length < LONGEST_TURN) open.push(turn);
    }
  }
  return turns;
}
