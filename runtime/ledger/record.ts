import type { Action, Game, Seat } from '../contract.js';
import { GameError } from '../errors.js';
import { formatLines, type Line } from './lines.js';
import { awaited, begin, conclude, receive, type Setup } from './standing.js';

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
  let { standing } = opening;
  for (const { seat = awaited(game, standing).at(0) ?? standing.state.turn, action, unclaimed } of plays) {
    const text = typeof action === 'string' ? action : game.formatAction(action);
    const input: Line = { kind: 'input', round: standing.state.round, seat, action: text, unclaimed };
    try {
      const received = receive(game, standing, input);
      const next = conclude(game, received.standing);
      lines.push(received.line, ...next.lines);
      standing = next.standing;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      lines.push(input);
      break;
    }
  }
  return formatLines(lines);
}
