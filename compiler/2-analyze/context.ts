import type { DieInfo } from '../../runtime/index.js';
import type { Spec } from '../1-parse/compose/spec.js';
import { overLimit, unknownName } from '../diagnostics/catalogue/check.js';
import { didYouMean } from '../diagnostics/suggest.js';
import { lineOf } from '../diagnostics/lines.js';
import type { Problem } from '../diagnostics/diagnostic.js';
import type { Reporter } from '../diagnostics/reporter.js';
import { LIMITS } from '../limits.js';
import type { Statics } from '../ir/evaluate.js';
import type { Expr, IrFunction, Statement, Type, Variable } from '../ir/nodes.js';
import type { Span } from '../1-parse/read/tree.js';
import type { Board } from './board.js';
import type { Cards } from './cards.js';
import {
  HELPERS,
  type Attribute,
  type CheckedRules,
  type GameEvent,
  type Kind,
  type NamedSet,
  type Option,
  type Ray,
} from './model.js';
import { Symbols } from './symbols.js';
import { UNKNOWN } from './types.js';
import type { Stacks } from './declare/stacks.js';
import type { Tiles } from './tiles/declare.js';
import type { Masks } from './masks.js';

/** The entry points of the runtime's `Rules`, and the functions that the optimiser looks up. */
const RESERVED =
  `allowsSeatCount initialise setUp begin listPseudoLegal filterLegal applyMove advance checkEndings
  checkFinalEndings preference score heuristic holds sees belief hasLetter setLetter castlesLong needs_legality_test build_dependency_mask`.split(
    /\s+/,
  );

const LISTED_NAMES = 12;

/** Thrown to give up on a spec whose error has been reported. */
export class Abandoned extends Error {}

/** All that is known about one spec. It grows as declarations and then rules are checked. */
export class Context extends Symbols {
  board!: Board;
  cards!: Cards;
  masks?: Masks;
  stacks: Stacks | undefined;
  tiles: Tiles | undefined;
  readonly options: Option[] = [];
  readonly params = new Map<string, string | number | boolean>();
  readonly namedSets = new Map<string, NamedSet>();
  readonly kinds: Kind[] = [];
  readonly kindAttributes = new Map<string, Attribute>();
  readonly dice: DieInfo[] = [];
  readonly rays: Ray[] = [];
  /** Set once all the rules have been checked. */
  checked?: Pick<CheckedRules, 'actions' | 'phases' | 'endings'>;
  readonly events = new Map<string, GameEvent>();
  readonly functions = new Map<string, IrFunction>();
  /** The type of each argument name that `last` may be asked for. */
  readonly argumentTypes = new Map<string, Type>();
  /** The type of an argument that `last` is asked for before its own choice has been checked. */
  foresee: (argument: string) => Type | undefined = () => undefined;
  /** Where each `site` is, so that a fault while setting up can be shown in the file. */
  readonly sites = new Map<string, Span>();
  /** What is known of the numbers that variables hold. */
  readonly bounds = new WeakMap<Variable, readonly [number, number]>();
  /** Variables whose values may come from a secret. */
  readonly tainted = new WeakSet<Variable>();
  /** For a variable whose value is a secret by itself, the seats that know it. */
  readonly knownTo = new WeakMap<Variable, Expr>();
  /** Variables that hold a place in the event queue. */
  readonly queueMarks = new WeakSet<Variable>();
  /** The calls through which the definition being checked was reached. */
  readonly callers: Span[] = [];
  /** The effects that are tried out in advance, and so may not draw chance. */
  readonly lookAheads: { what: string; effects: readonly Statement[]; span: Span }[] = [];
  hasSecrets = false;

  private readonly claimed = new Set<string>([...RESERVED, ...Object.values(HELPERS)]);
  private steps = 0;

  constructor(
    readonly spec: Spec,
    readonly reporter: Reporter,
  ) {
    super();
  }

  get ownerBits(): number {
    return 32 - Math.clz32(this.names.seat.length);
  }

  /** What is known of a table of this size before any game starts. */
  statics(count: number): Statics {
    const stores = new Map([[this.registers.seat_count, count]]);
    return { functions: this.functions, geometry: this.board.geometry, stores };
  }

  fail(problem: Problem, span: Span): Expr {
    const also = this.callers.slice(-3).map((caller) => ({ span: caller, note: 'Reached from here.' }));
    this.reporter.report(problem, span, also.reverse());
    return UNKNOWN;
  }

  failUnknown(what: string, name: string, span: Span, candidates: readonly string[]): Expr {
    if (this.spec.isIncomplete) return UNKNOWN;
    const known = candidates.length <= LISTED_NAMES ? candidates.join(', ') : undefined;
    return this.fail(unknownName(what, name, didYouMean(name, candidates), known), span);
  }

  abandon(problem: Problem, span: Span): never {
    this.fail(problem, span);
    throw new Abandoned();
  }

  /** Bounds the checker's work, since definitions and parameters can multiply each other. */
  spend(span: Span, steps = 1): void {
    if ((this.steps += steps) <= LIMITS.ruleSteps) return;
    this.abandon(
      overLimit(
        'The size of the rules, written out in full,',
        LIMITS.ruleSteps,
        'Nest definitions less deeply.',
      ),
      span,
    );
  }

  /** Names a rule for errors at run time and for comments in generated code. */
  site(rule: string, span: Span): string {
    const site = `${rule} (${span.file.label}:${lineOf(span)})`;
    if (!this.sites.has(site)) this.sites.set(site, span);
    return site;
  }

  claimName(wanted: string): string {
    const base = wanted.replaceAll('.', '_');
    let name = base;
    for (let n = 2; this.claimed.has(name); n++) name = `${base}_${n}`;
    this.claimed.add(name);
    return name;
  }

  /** Adds a function under a name that is reserved or already claimed. */
  define(
    name: string,
    about: string,
    params: readonly Variable[],
    returns: Type,
    body: readonly Statement[],
  ): string {
    this.functions.set(name, { name, about, params, returns, body });
    return name;
  }
}
