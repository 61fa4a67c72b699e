import type { Seat, State } from '../../runtime/index.js';
import type { Engine } from '../play/engine.js';
import type { Play } from '../play/match.js';
import { Fault } from './fault.js';

export const isResignation = ({ action }: Play): boolean => action.free === true && action.name === 'resign';

/** Follows who has resigned along every line of play, so that none of them wins. */
export class Resignations {
  private readonly byState = new WeakMap<State, readonly Play[]>();

  constructor(private readonly engine: Engine) {}

  check(before: State, play: Play, after: State): void {
    const { game } = this.engine;
    // A seat that still has actions has given up less than the game, such as one deal.
    const isOut = (seat: Seat): boolean =>
      Boolean(game.outcome(after)) || game.actions(after, { playerId: seat }).length === 0;
    const earlier = this.byState.get(before);
    const resigned = isResignation(play) && isOut(play.seat) ? [...(earlier ?? []), play] : earlier;
    if (!resigned) return;
    this.byState.set(after, resigned);
    const outcome = game.outcome(after);
    const winner = resigned.find(({ seat }) => outcome?.winners.includes(seat));
    if (!winner) return;
    const mend = this.engine.isCompiled ? ' Resign with "forfeit", as the "resign" module does.' : '';
    const message = `Seat ${winner.seat} resigned, and is among the winners.${mend}`;
    throw new Fault('resigned-seat-wins', message, { call: 'outcome', ...winner });
  }
}
