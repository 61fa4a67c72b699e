import type { State } from '../../runtime/index.js';
import type { Round } from '../play/match.js';

/** Notes the rules that fire in real play, by their names in the spec, such as `actions.move` or `end.mate`. */
export class Recorder {
  readonly fired = new Set<string>();
  isListening = false;

  /** With `namesActions`, no instrumented engine reports, so an action is known only by the name that players see. */
  constructor(private readonly namesActions: boolean) {}

  during(round: Round, play: () => State): State {
    this.isListening = true;
    try {
      const state = play();
      if (this.namesActions) for (const { action } of round) this.fired.add(`actions.${action.name}`);
      if (state?.phase) this.fired.add(`phases.${state.phase}`);
      if (state?.ending) this.fired.add(`end.${state.ending.name}`);
      return state;
    } finally {
      this.isListening = false;
    }
  }
}
