import { ZONE_SECRET } from '../../blueprint.js';
import { SPECTATOR, type Action, type Viewer } from '../../contract.js';
import { RuleError } from '../../errors.js';
import { instancesOf } from '../cards.js';
import { outcome } from '../outcome.js';
import { idsOf } from '../variables.js';
import { sees, seesCell, seesEntry } from '../sight.js';
import type { Workbench } from '../workbench.js';
import { belief } from './beliefs.js';
import { NoGuess } from './unknown.js';
import { secretEntries } from './variables.js';

/** How far a guess is from what the viewer observes, and the cells on which it is wrong. */
export interface Misfit {
  readonly distance: number;
  readonly cells: readonly number[];
}

/** A guess that breaks an invariant is judged by that alone, which is quick, and is worse than any that keeps them. */
export const STRAINED = 2 ** 24;

interface Observation {
  /** By cell from 0, whether it is seen. */
  readonly sight: readonly boolean[];
  /** As many of these whatever the secrets are. */
  readonly facts: readonly (boolean | number)[];
  readonly actions: readonly string[];
}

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
    private readonly bench: Workbench,
    private readonly viewer: Viewer,
  ) {
    const { p, model } = bench;
    this.tests = [
      ...model.zones.flatMap((zone) =>
        instancesOf(model, p, zone).map((instance) => ({
          rule: `zones.${zone.name}.visible`,
          test: () => sees(bench, viewer, ZONE_SECRET, instance, 0),
        })),
      ),
      ...secretEntries(bench, viewer).flatMap(({ variable, entries }) =>
        entries.map(({ keys }) => ({
          rule: `state.${variable.name}.visible`,
          test: () => seesEntry(bench, viewer, variable, keys[0], keys[1]),
        })),
      ),
      ...model.seats(p).map((seat) => ({ rule: 'actions', test: () => bench.needsInput(seat) })),
    ];
    this.cells = model.blueprint.fog === undefined ? [] : idsOf(model, p, 'cell');
    this.invariants = model.blueprint.invariants.map((_, index) => this.holds(index));
    this.known = this.observe();
    this.knownActions = new Set(this.known.actions);
  }

  /** Judges the guess that is on the bench. */
  misfit(): Misfit {
    const { bench, known } = this;
    bench.changed();
    bench.p.forgetTrail();
    try {
      const strain = bench.p.undoing(() => this.strain());
      if (strain > 0) return { distance: STRAINED * strain, cells: [] };
      const { sight, facts, actions } = bench.p.undoing(() => this.observe());
      const cells = this.cells.filter((_, i) => sight[i] !== known.sight[i]);
      const shared = actions.filter((action) => this.knownActions.has(action)).length;
      const wrongFacts = facts.filter((fact, i) => fact !== known.facts[i]).length;
      return {
        distance: cells.length + wrongFacts + actions.length + known.actions.length - 2 * shared,
        cells,
      };
    } catch (error) {
      // Secrets that play could never bring about may break a rule.
      if (!(error instanceof RuleError)) throw error;
      bench.p.moveCount = 0;
      return { distance: Infinity, cells: [] };
    }
  }

  /** Names the rule by which the viewer could tell the guess on the bench from the truth. */
  complaint(): NoGuess {
    const { bench, known, viewer } = this;
    bench.changed();
    try {
      const broken = this.invariants.findIndex((held, index) => this.holds(index) !== held);
      if (broken >= 0)
        return new NoGuess(viewer, 'keeps an invariant', bench.model.blueprint.invariants[broken]);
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
      bench.p.moveCount = 0;
      return new NoGuess(viewer, 'the rules can run on', error.rule);
    }
  }

  private holds(invariant: number): boolean {
    const { p, model } = this.bench;
    p.refresh();
    return model.rules.holds(invariant);
  }

  private strain(): number {
    let total = 0;
    this.invariants.forEach((held, index) => {
      if (this.holds(index) !== held) total += Math.max(1, belief(this.bench, 0, 'strain', index, 0) ?? 1);
    });
    return total;
  }

  private observe(): Observation {
    const { bench, viewer } = this;
    return {
      sight: this.cells.map((cell) => seesCell(bench, viewer, cell)),
      facts: [...this.tests.map(({ test }) => test()), ...(outcome(bench)?.scores ?? [])],
      actions: viewer === SPECTATOR ? [] : bench.offered(viewer).map(textOf),
    };
  }
}
