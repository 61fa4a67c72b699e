import type { Position, State } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import { perft } from '../position/perft.js';
import { LONGEST_PLAYOUT, playout } from '../position/playout.js';
import { Search } from '../position/search.js';
import { checkSeed } from '../random.js';
import { isDeeplyFrozen, isWhole } from './json.js';
import type { Model } from './model.js';
import { Snapshot } from './snapshot.js';
import { StateReader } from './state-reader.js';
import type { Tables } from './table.js';

/** A search of the caller's own, at a state. */
export function searchOf(model: Model, tables: Tables, state: State): Search {
  const search = new Search(model.blueprint, model.rules);
  new StateReader(model, tables, search.p).load(state);
  return search;
}

export function positionOf(model: Model, tables: Tables, start: State): Position {
  const search = new Search(model.blueprint, model.rules);
  const { p } = search;
  const reader = new StateReader(model, tables, p);
  const snapshot = new Snapshot(p);
  let snapshotHistory = 0;
  let snapshotOf: State | null = null;
  let sound = false;

  function reset(state: State): void {
    sound = false;
    if (state === snapshotOf && state !== null) {
      snapshot.restore();
      p.history.truncate(snapshotHistory);
    } else {
      snapshotOf = null;
      reader.load(state);
      snapshot.take();
      snapshotHistory = p.history.size;
      if (isDeeplyFrozen(state)) snapshotOf = state;
    }
    sound = true;
  }

  function checkSound(): void {
    if (!sound) throw new InputError('An error left this position half changed. Reset it to a state first.');
  }

  reset(start);
  return {
    reset,
    perft(depth) {
      checkSound();
      return perft(search, depth, 'actions');
    },
    playout(seed, maxActions = LONGEST_PLAYOUT) {
      if (maxActions !== Infinity && !isWhole(maxActions, 0, Infinity)) {
        throw new InputError(`A playout's limit is a whole number, and ${quoted(maxActions)} is not.`);
      }
      checkSeed(seed);
      checkSound();
      sound = false;
      const rounds = playout(search, seed, maxActions);
      sound = true;
      return rounds;
    },
  };
}
