import { ZONE_SECRET } from '../../blueprint.js';
import { SPECTATOR, type Action, type Viewer } from '../../contract.js';
import { RuleError } from '../../errors.js';
import { instancesOf } from '../cards.js';
import { brokenInvariants, outcome } from '../outcome.js';
import { entriesOf, idsOf } from '../variables.js';
import { sees, seesCell, seesEntry } from '../sight.js';
import type { Workbench } from '../workbench.js';

/** How far a guess is from what the viewer observes, and the cells on which it is wrong. */
export interface Misfit {
  readonly distance: number;
  readonly cells: readonly number[];
}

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
  private readonly tests: (() => boolean)[];
  /** Those that may be hidden. */
  private readonly cells: readonly number[];
  private readonly known: Observation;
  private readonly knownActions: ReadonlySet<string>;

  constructor(
    private readonly bench: Workbench,
    private readonly viewer: Viewer,
  ) {
    const { p, model } = bench;
    const zones = model.zones.flatMap((zone) => instancesOf(model, p, zone));
    const secrets = model.variables.filter(({ secret }) => secret !== undefined);
    this.tests = [
      ...zones.map((zone) => () => sees(bench, viewer, ZONE_SECRET, zone, 0)),
      ...secrets.flatMap((variable) =>
        entriesOf(model, p, variable).map(
          ({ keys }) =>
            () =>
              seesEntry(bench, viewer, variable, keys[0], keys[1]),
        ),
      ),
      ...model.seats(p).map((seat) => () => bench.needsInput(seat)),
    ];
    this.cells = model.blueprint.fog === undefined ? [] : idsOf(model, p, 'cell');
    this.known = this.observe();
    this.knownActions = new Set(this.known.actions);
  }

  /** Judges the guess that is on the bench. */
  misfit(): Misfit {
    const { bench, known } = this;
    bench.changed();
    bench.p.forgetTrail();
    try {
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

  private observe(): Observation {
    const { bench, viewer } = this;
    const { invariants } = bench.model.blueprint;
    const broken = brokenInvariants(bench);
    return {
      sight: this.cells.map((cell) => seesCell(bench, viewer, cell)),
      facts: [
        ...this.tests.map((test) => test()),
        ...invariants.map((invariant) => broken.includes(invariant)),
        ...(outcome(bench)?.scores ?? []),
      ],
      actions: viewer === SPECTATOR ? [] : bench.offered(viewer).map(textOf),
    };
  }
}
