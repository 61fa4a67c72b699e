/** The plain evaluator. It folds constants, and it is the oracle that generated engines are tested against. */
import { natives, type MutablePosition, type Rules, type Shortcuts } from '../../runtime/index.js';
import { Evaluation, type Value, type Environment } from './evaluate-tree.js';
import { callNative, type Native } from './natives.js';
import type { Expr, IrFunction, Program, Store, Variable } from './nodes.js';

const MOST_CONSTANT_STEPS = 200_000;

/** Each entry point, and whether it gives a boolean. */
const GIVES_BOOLEAN: Readonly<
  Record<
    Exclude<keyof Rules, keyof Shortcuts | 'warning' | 'preferred' | 'traceRoute' | 'spellMove' | 'shown'>,
    boolean
  >
> = {
  allowsSeatCount: true,
  initialise: false,
  setUp: false,
  begin: false,
  listPseudoLegal: false,
  filterLegal: false,
  applyMove: false,
  advance: false,
  checkEndings: false,
  checkFinalEndings: false,
  preference: false,
  score: false,
  heuristic: false,
  holds: true,
  sees: true,
  belief: false,
  hasLetter: true,
  setLetter: false,
  castlesLong: true,
};

export const ENTRY_POINTS = Object.keys(GIVES_BOOLEAN) as readonly (keyof Rules)[];

/** The function of each shortcut. A spec's own names have no spaces. */
export const SHORTCUTS: Readonly<Record<keyof Shortcuts, string>> = {
  gather: 'gather moves',
  survey: 'survey moves',
  admits: 'admits move',
  sample: 'sample move',
  mayEnd: 'may end',
  draw: 'draw move',
  applyLegalMove: 'apply legal move',
};

/** The functions of `Rules.warning` and `Rules.preferred`, among `Program.asides`. */
export const WARNING_ENTRY = 'warning of move';
export const PREFERRED_ENTRY = 'preferred by strategy';

/** The function `(me, move)` that gives a ranked argument of an action. */
export const decoderName = (action: string, argument: string): string => `${argument} of ${action} move`;

/** The function of `Rules.traceRoute`. */
export const ROUTE_ENTRY = 'trace route';

/** The function of `Rules.spellMove`. */
export const SPELL_ENTRY = 'spell move';

/** The function of `Rules.shown`. */
export const SHOWN_ENTRY = 'shown value';

/** A program with its asides among its functions, to be run or printed. */
export function withAsides(program: Program): Program {
  const { functions, asides } = program;
  return asides ? { ...program, functions: new Map([...functions, ...asides]) } : program;
}

/** The entry points that not every game has. */
export const OPTIONAL_ENTRIES = {
  ...SHORTCUTS,
  warning: WARNING_ENTRY,
  preferred: PREFERRED_ENTRY,
  traceRoute: ROUTE_ENTRY,
  spellMove: SPELL_ENTRY,
  shown: SHOWN_ENTRY,
} as const;

/** The functions that the runtime calls. */
export function rootsOf({ functions }: Pick<Program, 'functions'>): string[] {
  return [...ENTRY_POINTS, ...Object.values(OPTIONAL_ENTRIES).filter((name) => functions.has(name))];
}

/** Rules that walk the program's tree at every call. `charge` hears of the work done, and may throw to stop it. */
export function plainRules(program: Program, p: MutablePosition, charge?: Environment['charge']): Rules {
  const entries = Object.entries(GIVES_BOOLEAN).map(([name, givesBoolean]) => [
    name,
    (...args: (number | boolean)[]): Value | boolean => {
      const result = evaluateCall(program, p, name, args.map(Number), charge);
      return givesBoolean ? result !== 0 : result;
    },
  ]);
  const whole = withAsides(program);
  const traceRoute = (...args: number[]): Value => evaluateCall(program, p, ROUTE_ENTRY, args);
  return {
    ...Object.fromEntries(entries),
    warning: (...args: number[]): Value => evaluateCall(whole, p, WARNING_ENTRY, args),
    preferred: (...args: number[]): Value => evaluateCall(whole, p, PREFERRED_ENTRY, args),
    traceRoute,
    spellMove: (...args: number[]): Value => evaluateCall(program, p, SPELL_ENTRY, args),
    shown: (...args: number[]): Value => evaluateCall(program, p, SHOWN_ENTRY, args),
  } as unknown as Rules;
}

/** Runs any function of a program on a position. */
export function evaluateCall(
  program: Program,
  p: MutablePosition,
  name: string,
  args: readonly Value[],
  charge: Environment['charge'] = () => undefined,
): Value {
  let recurring: string | undefined;
  const env: Environment = {
    functions: program.functions,
    position: () => p,
    grows: p.growth !== null,
    geometry: () => program,
    native(method, values) {
      if (method === 'descend') recurring = String(values[0]);
      return callNative(p, method, values);
    },
    charge,
  };
  try {
    return Evaluation.call(env, name, args);
  } catch (error) {
    // Each level of a rule takes many frames here, so the stack may run out before the limit on depth does.
    if (error instanceof RangeError && recurring !== undefined)
      natives.fail('A rule ran away: it nested too deep.', recurring, 'runaway');
    throw error;
  }
}

/** The value of an expression, or undefined if it needs state, faults or takes too long. */
export function evaluateConstant(
  expr: Expr,
  functions: ReadonlyMap<string, IrFunction> = new Map(),
  option?: (index: number) => number,
): number | number[] | undefined {
  return evaluateStatic(expr, { functions, option });
}

/** What is known before any game starts. */
export interface Statics {
  readonly functions: ReadonlyMap<string, IrFunction>;
  readonly option?: (index: number) => number;
  readonly geometry?: Pick<Program, 'topology' | 'frames'>;
  readonly values?: ReadonlyMap<Variable, number>;
  readonly stores?: ReadonlyMap<Store, number>;
  readonly mostSteps?: number;
}

/** As `evaluateConstant`, and it may also walk a board and read given variables. */
export function evaluateStatic(expr: Expr, statics: Statics): number | number[] | undefined {
  let steps = 0;
  const env: Environment = {
    functions: statics.functions,
    position: giveUp,
    known: (store) => statics.stores?.get(store),
    geometry: () => statics.geometry ?? giveUp(),
    native: (name, args) => staticNative(name, args as readonly number[], statics),
    charge: (more) => (steps += more) > (statics.mostSteps ?? MOST_CONSTANT_STEPS) && giveUp(),
  };
  try {
    const value = new Evaluation(env, new Map(statics.values)).value(expr);
    if (typeof value === 'object') return [...value];
    return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function giveUp(): never {
  throw new Error('The value is no constant.');
}

function staticNative(name: Native, [value, second, third]: readonly number[], { option }: Statics): number {
  switch (name) {
    case 'within':
      return value >= second && value <= third ? value : giveUp();
    case 'present':
    case 'divisor':
      return value !== 0 ? value : giveUp();
    case 'modulo':
      return ((value % second) + second) % second;
    case 'option':
      return option ? option(value) : giveUp();
    case 'spend':
    case 'descend':
    case 'ascend':
      return 0;
    default:
      return giveUp();
  }
}
