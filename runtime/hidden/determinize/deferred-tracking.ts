/**
 * Following the cards costs several times as much as playing a round, and only guesses and stored states need the result.
 * So a state's `whereabouts` is a getter, which replays the event logs of the rounds since it was last worked out.
 */
import type { Tracker } from '../../api/parts.js';
import type { State } from '../../contract.js';
import { RuleError } from '../../errors.js';
import { SavedContext } from '../../position/saved-context.js';
import { damaged, listAt } from '../../state/checked.js';
import type { StateCache } from '../../state/state-cache.js';
import type { StoredWhereabouts } from '../../state/state-writer.js';
import { knownAfter, knownBefore, knownBeforeSetup, settled, type Stored } from './tracking.js';

/** A state keeps the states of the rounds that wait, so this bounds its memory. */
const MOST_WAITING_ROUNDS = 2048;

interface Round {
  /** Undefined for the setup. */
  readonly before: State | undefined;
  readonly earlier: StoredWhereabouts | undefined;
  readonly log: readonly number[];
  after?: State;
}

const replayContexts = new WeakMap<StateCache, SavedContext>();

const WORK_OUT = /* @__PURE__ */ Symbol('whereabouts');

/** One getter serves all states, so that they keep one shape. With a closure each, V8 would make each a dictionary. */
const GETTER = {
  enumerable: true,
  get(this: { readonly [WORK_OUT]?: () => Stored | undefined }): Stored | undefined {
    return this[WORK_OUT]?.();
  },
};

class Deferred implements StoredWhereabouts {
  private stored: Stored | undefined;

  constructor(
    private readonly cache: StateCache,
    /** Undefined once `stored` is known. */
    private round: Round | undefined,
    private readonly waiting: number,
  ) {}

  static after(cache: StateCache, round: Round): Deferred {
    const { earlier } = round;
    return new Deferred(cache, round, earlier instanceof Deferred && earlier.round ? earlier.waiting + 1 : 1);
  }

  addTo(state: State): void {
    if (this.round) this.round.after ??= state;
    Object.defineProperty(state, WORK_OUT, { value: () => this.value() });
    Object.defineProperty(state, 'whereabouts', GETTER);
  }

  get isOverdue(): boolean {
    return this.waiting >= MOST_WAITING_ROUNDS;
  }

  value(): Stored | undefined {
    if (!this.round) return this.stored;
    const chain: Deferred[] = [this];
    for (let link = this.round.earlier; link instanceof Deferred && link.round; link = link.round.earlier)
      chain.push(link);
    const { cache } = this;
    if (!replayContexts.has(cache)) replayContexts.set(cache, new SavedContext(cache.p));
    replayContexts.get(cache)!.run(() => chain.reverse().forEach((link) => link.replay()));
    return this.stored;
  }

  private replay(): void {
    const { cache } = this;
    const { before, earlier, log, after } = this.round!;
    try {
      let isMoved = false;
      load(cache, after!);
      const known = before
        ? knownBefore(cache, earlier?.value(), () => {
            load(cache, before);
            isMoved = true;
          })
        : knownBeforeSetup(cache);
      if (isMoved) load(cache, after!);
      this.stored = knownAfter(cache, known, log);
    } catch (error) {
      // A failing `visible` is reported by `view`. It must not stop the state from being saved.
      if (!(error instanceof RuleError)) throw error;
      this.stored = Object.freeze([]);
    }
    this.round = undefined;
  }
}

function load(cache: StateCache, state: State): void {
  const recent = cache.recent.find(state);
  if (!recent) return void cache.reader.load(state);
  recent.snapshot.restore();
  cache.p.history.load(state.history);
}

/** Call it before the rules run. */
export function trackerFor(cache: StateCache, before?: State): Tracker | undefined {
  const { cards, start } = cache.model.descriptor;
  if (!cards) return undefined;
  const earlier = cache.whereabouts;
  if (earlier instanceof Deferred && earlier.isOverdue) earlier.value();
  // A replay could not load the position before: it is no state, or one that its owner may change.
  if (before ? cache.held !== before : start.position !== undefined) {
    const known = knownBefore(cache, earlier?.value());
    return (log) => (cache.whereabouts = settled(knownAfter(cache, known, log)));
  }
  return (log) => (cache.whereabouts = Deferred.after(cache, { before, earlier, log, after: undefined }));
}

export function whereaboutsIn({ whereabouts }: State): StoredWhereabouts | undefined {
  if (whereabouts === undefined) return undefined;
  if (!listAt('whereabouts', whereabouts).every((text) => text === null || typeof text === 'string'))
    damaged('whereabouts', whereabouts, 'the list of texts that resolve stored');
  return settled(whereabouts);
}
