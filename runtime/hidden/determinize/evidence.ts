import { ZONE_SECRET } from '../../rules.js';
import { SPECTATOR, type Action, type Viewer } from '../../contract.js';
import { RuleError } from '../../errors.js';
import { instancesOf } from '../../api/cards.js';
import { outcomeOf } from '../../api/outcome.js';
import { idsOf } from '../../state/variables.js';
import { sees, seesCell, seesEntry } from '../sight.js';
import type { StateCache } from '../../state/state-cache.js';
import { belief } from './beliefs.js';
import { NoGuess } from './unknown.js';
import { secretEntries } from './variables.js';

/** How far a guess is from what the viewer observes, and the cells on which it is wrong. */
export interface Misfit {
  readonly distance: number;
  readonly cells: readonly number[];
}

/** The weight of the violation distance. A guess that breaks an invariant is worse than any other, so nothing else is measured. */
export const BROKEN_INVARIANT = 2 ** 24;

const WIDEST_GAP = 2 ** 18;

interface Observation {
  /** By cell from 0, whether it is seen. */
  readonly sight: readonly boolean[];
  /** The list has the same length whatever the secrets are. */
  readonly facts: readonly (boolean | number)[];
  readonly actions: readonly string[];
}

/** A score that is nearer counts as less wrong, so that a climb can find it. */
const gap = (a: boolean | number, b: boolean | number): number =>
  a === b ? 0 : Math.min(WIDEST_GAP, Math.ceil(Math.abs(Number(a) - Number(b)))) || 1;

const texts = new WeakMap<Action, string>();

function textOf(action: Action): string {
  let text = texts.get(action);
  if (text === undefined) texts.set(action, (text = JSON.stringify(action)));
  return text;
}

/** All that a viewer observes and that rules work out from the secrets. What it sees directly is never redrawn. */
export class Evidence {
  private readonly tests: { readonly rule: string; readonly test: () => boolean }[];
  /** Those that may be hidden. */
  private readonly cells: readonly number[];
  private readonly invariants: readonly boolean[];
  private readonly known: Observation;
  private readonly knownActions: ReadonlySet<string>;

  constructor(
    private readonly cache: StateCache,
    private readonly viewer: Viewer,
  ) {
    const { p, model } = cache;
    this.tests = [
      ...model.zones.flatMap((zone) =>
        instancesOf(model, p, zone).map((instance) => ({
          rule: `zones.${zone.name}.visible`,
          test: () => sees(cache, viewer, ZONE_SECRET, instance, 0),
        })),
      ),
      ...secretEntries(cache, viewer).flatMap(({ variable, entries }) =>
        entries.map(({ keys }) => ({
          rule: `state.${variable.name}.visible`,
          test: () => seesEntry(cache, viewer, variable, keys[0], keys[1]),
        })),
      ),
      ...model.seats(p).map((seat) => ({ rule: 'actions', test: () => cache.legal.needsInput(seat) })),
    ];
    this.cells = model.descriptor.fog === undefined ? [] : idsOf(model, p, 'cell');
    this.invariants = model.descriptor.invariants.map((_, index) => this.holds(index));
    this.known = this.observe();
    this.knownActions = new Set(this.known.actions);
  }

  /** Measures the guess that is in the state cache. */
  misfit(): Misfit {
    const { cache, known } = this;
    cache.changed();
    cache.p.forgetTrail();
    try {
      const violationDistance = cache.p.undoing(() => this.violationDistance());
      if (violationDistance > 0) return { distance: BROKEN_INVARIANT * violationDistance, cells: [] };
      const { sight, facts, actions } = cache.p.undoing(() => this.observe());
      const cells = this.cells.filter((_, i) => sight[i] !== known.sight[i]);
      const shared = actions.filter((action) => this.knownActions.has(action)).length;
      const wrongFacts = facts.reduce<number>((sum, fact, i) => sum + gap(fact, known.facts[i]), 0);
      return {
        distance: cells.length + wrongFacts + actions.length + known.actions.length - 2 * shared,
        cells,
      };
    } catch (error) {
      // Secrets that play could never bring about may break a rule.
      if (!(error instanceof RuleError)) throw error;
      cache.p.moves.size = 0;
      return { distance: Infinity, cells: [] };
    }
  }

  /** Names the rule by which the viewer could tell the guess in the state cache from the truth. */
  complaint(): NoGuess {
    const { cache, known, viewer } = this;
    cache.changed();
    try {
      const broken = this.invariants.findIndex((held, index) => this.holds(index) !== held);
      if (broken >= 0)
        return new NoGuess(viewer, 'keeps an invariant', cache.model.descriptor.invariants[broken]);
      const { sight, facts, actions } = this.observe();
      if (sight.some((isSeen, i) => isSeen !== known.sight[i]))
        return new NoGuess(viewer, 'leaves the same cells in sight', 'cells.visible');
      const odd = [...actions, ...known.actions].find(
        (text) => actions.includes(text) !== this.knownActions.has(text),
      );
      if (odd)
        return new NoGuess(
          viewer,
          'gives it the same actions',
          `actions.${(JSON.parse(odd) as Action).name}`,
        );
      const fact = facts.findIndex((each, i) => each !== known.facts[i]);
      return new NoGuess(viewer, 'looks the same to it', this.tests[fact]?.rule ?? 'score');
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      cache.p.moves.size = 0;
      return new NoGuess(viewer, 'the rules can run on', error.rule);
    }
  }

  private holds(invariant: number): boolean {
    const { p, model } = this.cache;
    p.refresh();
    return model.rules.holds(invariant);
  }

  private violationDistance(): number {
    let total = 0;
    this.invariants.forEach((held, index) => {
      if (this.holds(index) !== held)
        total += Math.max(1, belief(this.cache, 0, 'violationDistance', index, 0) ?? 1);
    });
    return total;
  }

  private observe(): Observation {
    const { cache, viewer } = this;
    return {
      sight: this.cells.map((cell) => seesCell(cache, viewer, cell)),
      facts: [...this.tests.map(({ test }) => test()), ...(outcomeOf(cache)?.scores ?? [])],
      actions: viewer === SPECTATOR ? [] : cache.legal.offered(viewer).map(textOf),
    };
  }
}
