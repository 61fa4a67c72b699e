import { GameError, type Action, type Game, type Seat } from '../../runtime/index.js';
import { formatLines, type Line } from './lines.js';
import { awaited, begin, conclude, receive, type Setup } from './match-state.js';

export interface Play {
  /** The default is the first seat that the round waits for. */
  readonly seat?: Seat;
  readonly action: Action | string;
  readonly unclaimed?: boolean;
}

/**
 * The ledger of a game that was played without a table. If the rules fail on an input, the ledger stops with
 * that input, so that a replay meets the same fault.
 */
export function record(game: Game, setup: Setup, plays: Iterable<Play>): string {
  const opening = begin(game, setup);
  const lines: Line[] = [opening.line];
  let { matchState } = opening;
  for (const {
    seat = awaited(game, matchState).at(0) ?? matchState.state.turn,
    action,
    unclaimed,
  } of plays) {
    const text = typeof action === 'string' ? action : game.formatAction(action);
    const input: Line = { kind: 'input', round: matchState.state.round, seat, action: text, unclaimed };
    try {
      const received = receive(game, matchState, input);
      const next = conclude(game, received.matchState);
      lines.push(received.line, ...next.lines);
      matchState = next.matchState;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      lines.push(input);
      break;
    }
  }
  return formatLines(lines);
}
