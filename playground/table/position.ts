/** Whether a game can begin from a position that was painted or typed. */
import { begin } from '../../match/index.js';
import { GameError, type Game, type State } from '../../runtime/index.js';
import { series } from '../../ui/index.js';
import type { Opening } from './game-record.js';
import { setupOf } from './session.js';

/** It has the text and the state as far as each could be made. */
export interface Verdict {
  readonly text?: string;
  readonly state?: State;
  readonly fault?: string;
}

export function judgePosition(game: Game, opening: Opening, position: State | string): Verdict {
  let text: string | undefined;
  try {
    text = typeof position === 'string' ? position : game.formatPosition(position);
    const { state } = begin(game, setupOf(game, { ...opening, position: text })).matchState;
    const broken = game.invariants(state);
    if (broken.length === 0) return { text, state };
    return {
      text,
      state,
      fault: `This position breaks ${series(broken)}.`,
    };
  } catch (error) {
    if (error instanceof GameError) return { text, fault: error.message };
    throw error;
  }
}
