/** A game as the referee calls it: whatever its functions throw is a `Fault`, and so is changing an argument. */
import {
  InputError,
  INTERNALS,
  quoted,
  type Action,
  type Game,
  type Internals,
  type Meta,
} from '../../runtime/index.js';
import { difference, jsonOf } from '../checks/difference.js';
import { Fault, faultOfError } from '../checks/fault.js';

const REQUIRED = ['create', 'actions', 'resolve', 'view', 'outcome'] as const;
const OPTIONAL = [
  'needsInput',
  'validate',
  'warning',
  'events',
  'invariants',
  'formatAction',
  'parseAction',
  'formatPosition',
  'parsePosition',
  'determinize',
  'facts',
  'seatsFor',
  'positionOf',
] as const;

/** A compiled game, or a module written by hand. A check that needs a missing function is left out. */
export type GameModule = Pick<Game, (typeof REQUIRED)[number]> &
  Partial<Pick<Game, (typeof OPTIONAL)[number] | 'bot'>> & { readonly meta?: Partial<Meta> };

type Call = (...args: unknown[]) => unknown;

export class Engine {
  readonly module: GameModule;
  /** The module's functions, guarded. */
  readonly game: GameModule;
  readonly meta: Partial<Meta>;
  readonly internals: Internals | undefined;
  /** The compiler made it and nobody has wrapped it, so its states are frozen. */
  readonly isCompiled: boolean;
  private readonly texts = new WeakMap<Action, string>();

  constructor(source: GameModule) {
    const module = (this.module = moduleOf(source));
    this.meta = module.meta ?? {};
    this.internals = (module as { [INTERNALS]?: Internals })[INTERNALS];
    this.isCompiled = this.internals !== undefined && Object.isFrozen(module);
    const present = [...REQUIRED, ...OPTIONAL].filter((name) => typeof module[name] === 'function');
    const entries = present.map((name) => {
      const call = guarded(name, (module[name] as Call).bind(module));
      return [name, this.isCompiled ? call : watched(name, call)];
    });
    this.game = Object.fromEntries(entries) as GameModule;
  }

  textOf(action: Action): string {
    let text = this.texts.get(action);
    if (text === undefined) {
      text = this.game.formatAction?.(action) ?? plainText(action);
      if (Object.isFrozen(action)) this.texts.set(action, text);
    }
    return text;
  }
}

/** An action's text as the contract defines it: its name, and then its arguments. */
export function plainText({ name, args }: Action): string {
  const values = Object.values(args ?? {}).filter((value) => value !== undefined && value !== null);
  const isNames = (value: unknown): boolean =>
    Array.isArray(value) && value.length > 0 && value.every((member) => typeof member === 'string');
  return [
    name,
    ...values.map((value) => (typeof value === 'object' && !isNames(value) ? jsonOf(value) : value)),
  ].join(' ');
}

function moduleOf(source: unknown): GameModule {
  if (typeof source !== 'object' || source === null) {
    throw new InputError(`The referee takes the text of a spec or a game, and ${quoted(source)} is neither.`);
  }
  // `import * as game` gives the same functions as its default export, which has the internals too.
  const parts = source as Record<string, unknown> & { default?: Record<string, unknown> };
  const isNamespace =
    parts.default &&
    [...REQUIRED, ...OPTIONAL, 'bot'].every((name) => !parts[name] || parts[name] === parts.default?.[name]);
  const module = isNamespace && parts.default ? parts.default : parts;
  const missing = REQUIRED.filter((name) => typeof module[name] !== 'function');
  if (missing.length > 0) {
    const mend = 'then' in module ? 'Await it first.' : `A game needs ${REQUIRED.join(', ')}.`;
    throw new InputError(`This game lacks ${missing.join(', ')}. ${mend}`);
  }
  return module as unknown as GameModule;
}

export function guarded<Args extends unknown[], Result>(
  name: string,
  call: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    try {
      return call(...args);
    } catch (error) {
      throw error instanceof Fault ? error : faultOfError(error, name);
    }
  };
}

function watched(name: string, call: Call): Call {
  const checkUnchanged = (args: unknown[], before: string | undefined): void => {
    const after = jsonOf(args);
    if (before === undefined || after === before) return;
    const changed = (JSON.parse(before) as unknown[]).map((arg, index) =>
      difference(index === 0 && name !== 'create' ? 'state' : `argument ${index + 1}`, arg, args[index]),
    );
    const detail = changed.find((text) => text !== undefined) ?? 'its keys are in another order';
    throw new Fault('mutation', `${name} mutated its input: ${detail}.`, { call: name });
  };
  return (...args) => {
    const before = jsonOf(args);
    try {
      return call(...args);
    } finally {
      checkUnchanged(args, before);
    }
  };
}
