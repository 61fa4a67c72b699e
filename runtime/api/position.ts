import type { Position, State } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { perft } from '../position/perft.js';
import { LONGEST_PLAYOUT, playout } from '../position/playout.js';
import { Search } from '../position/search.js';
import { Snapshot } from '../position/snapshot.js';
import { SavedContext } from '../position/saved-context.js';
import { checkSeed } from '../random.js';
import { isDeeplyFrozen, isWhole } from '../state/json.js';
import type { StateCache } from '../state/state-cache.js';

const searches = new WeakMap<StateCache, Search>();

/** It is made on demand, so that only a bundle which searches holds it. */
export function searchOf(cache: StateCache): Search {
  const { p, rules, parts } = cache.model;
  if (!searches.has(cache)) searches.set(cache, new Search(p, rules, parts));
  return searches.get(cache)!;
}

/** The quickest search that a game has, and how to put it at a state. */
interface Searcher {
  readonly search: Search;
  readonly load: (state: State) => void;
}

/** From one back end to the other. */
function copyPosition(from: MutablePosition, to: MutablePosition): void {
  to.growth?.use(from.growth!.numbering);
  to.s.set(from.s);
  to.options.set(from.options);
  to.history.restore(from.history.copy());
  to.random.generator = from.random.generator;
  to.abandonRun();
  to.rebuild();
}

function searcherOf(cache: StateCache): Searcher {
  const { reader, p } = cache;
  const search = cache.wasmSearch?.();
  if (!search) return { search: searchOf(cache), load: (state) => reader.load(state) };
  const load = (state: State): void =>
    SavedContext.once(p, () => {
      reader.load(state);
      copyPosition(p, search.p);
    });
  return { search, load };
}

/** Lends a search at a state. It is the caller's own until `work` returns, and `load` puts it at another state. */
export function withSearch<R>(
  cache: StateCache,
  state: State,
  work: (search: Search, load: (state: State) => void) => R,
): R {
  const { search, load } = searcherOf(cache);
  // The search then numbers the cells as the cache does, which will be asked to name its moves.
  if (cache.p.growth) cache.on(state, () => undefined);
  return SavedContext.once(search.p, () => {
    load(state);
    return work(search, load);
  });
}

export function mutablePositionAt(cache: StateCache, start: State): Position {
  const { search, load: read } = searcherOf(cache);
  const { p } = search;
  const context = new SavedContext(p);
  const snapshot = new Snapshot(p);
  let snapshotHistory = 0;
  let snapshotOf: State | null = null;
  let sound = false;

  function load(state: State): void {
    sound = false;
    if (state === snapshotOf && state !== null) {
      snapshot.restore();
      p.history.truncate(snapshotHistory);
    } else {
      snapshotOf = null;
      read(state);
      if (p.growth?.isCrowded) p.growth.collect();
      snapshot.take();
      snapshotHistory = p.history.size;
      if (isDeeplyFrozen(state)) snapshotOf = state;
    }
    sound = true;
  }

  function checkSound(): void {
    if (!sound) throw new InputError('An error left this position half changed. Reset it to a state first.');
  }

  function reset(state: State): void {
    const outer = context.enter();
    try {
      load(state);
    } finally {
      context.leave(outer);
    }
  }

  reset(start);
  return {
    reset,
    perft(depth) {
      checkSound();
      return context.run(() => perft(search, depth, 'actions'));
    },
    playout(seed, maxActions = LONGEST_PLAYOUT) {
      if (maxActions !== Infinity && !isWhole(maxActions, 0, Infinity)) {
        throw new InputError(`A playout's limit is a whole number, and ${quoted(maxActions)} is not.`);
      }
      checkSeed(seed);
      checkSound();
      sound = false;
      const outer = context.enter();
      try {
        const rounds = playout(search, seed, maxActions);
        sound = true;
        return rounds;
      } finally {
        context.leave(outer);
      }
    },
  };
}
