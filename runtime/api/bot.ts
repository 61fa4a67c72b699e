import type { Action, Seat, State } from '../contract.js';
import { IllegalActionError, InputError } from '../errors.js';
import { hasEveryoneLost } from '../position/sides.js';
import { storedGenerator } from '../state/generator.js';
import { searchOf } from './position.js';
import { reasonAgainst } from './refusals.js';
import type { StateCache } from '../state/state-cache.js';

/** The offered actions that look best one action ahead. Free actions are never among them. */
export function bestActions(
  cache: StateCache,
  state: State,
  seat: Seat,
  offered: readonly Action[],
): Action[] {
  if (!Array.isArray(offered)) throw new InputError('The bot needs a list of actions to choose from.');
  let best: Action[] = [];
  let bestValue = -Infinity;
  for (const action of offered as readonly Action[]) {
    const move = cache.legal.moveOf(seat, action);
    if (move === undefined) throw new IllegalActionError(reasonAgainst(cache, seat, action), seat);
    if (cache.actions.infoOf(move).free) continue;
    cache.p.random.generator = storedGenerator(cache.p, state.generator);
    const value = valueOf(cache, seat, move);
    if (value < bestValue) continue;
    if (value > bestValue) best = [];
    bestValue = value;
    best.push(action);
  }
  if (best.length === 0)
    throw new InputError('The bot has no action to choose. Ask it when needsInput is true.');
  return best;
}

function valueOf(cache: StateCache, seat: Seat, move: number): number {
  const { p, model } = cache;
  const search = searchOf(cache);
  // A round that still waits for other seats cannot be played out, so only this seat's part is.
  const joint =
    search.whoActs() === 'all' && model.seats(p).some((s) => s !== seat && cache.legal.needsInput(s));
  return p.undoing(() => {
    p.refresh();
    model.rules.applyMove(seat + 1, move);
    if (!joint) {
      model.rules.advance(seat + 1);
      search.checkFinalEndings(search.isStuck(), true);
    }
    const winners = search.isOver() ? model.winners(p) : [];
    const isDecided = winners.length > 0 || hasEveryoneLost(p);
    if (isDecided && !model.descriptor.playsForScore) return winners.includes(seat) ? Infinity : -Infinity;
    p.refresh();
    return model.rules.heuristic(seat + 1);
  });
}

export function pickAtRandom(actions: readonly Action[], random: () => number): Action {
  const draw = typeof random === 'function' ? random() : NaN;
  if (draw >= 0 && draw < 1) return actions[Math.floor(draw * actions.length)];
  throw new InputError("The bot's random must be a function that gives a number from 0 up to, but below, 1.");
}
