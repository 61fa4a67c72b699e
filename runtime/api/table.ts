import type { GameDescriptor } from '../descriptor.js';
import type { GameTypes, OptionMeta } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { SavedContext } from '../position/saved-context.js';
import { frozenRecord, isRecord, isWhole, own } from '../state/json.js';
import type { Model } from './model.js';
import { choices } from './wording.js';

type Options = GameTypes['options'];

/** What the players agreed before the game. It is checked and frozen. */
export interface Table {
  readonly names: readonly string[];
  readonly options: Options;
  readonly revision: number;
}

/** Checks the settings of games, and sets machines up for them. */
export class Tables {
  private readonly probe: SavedContext;
  private latest: Table | undefined;

  constructor(private readonly model: Model) {
    this.probe = new SavedContext(model.p);
  }

  open(names: unknown, revision: unknown, given: unknown): Table {
    const { latest } = this;
    if (latest && latest.names === names && latest.options === given && latest.revision === revision) {
      return latest;
    }
    const { descriptor } = this.model;
    const { name, revision: newest } = descriptor.meta;
    if (!Array.isArray(names) || names.findIndex((entry) => typeof entry !== 'string') >= 0) {
      throw new InputError('The names must be a list of strings, one for each seat.');
    }
    if (!isWhole(revision, 1, newest)) {
      const known = newest === 1 ? 'only revision 1' : `revisions 1 to ${newest}`;
      throw new InputError(`${name} has no rules revision ${quoted(revision)}. This engine knows ${known}.`);
    }
    const options = checkOptions(descriptor, given);
    const counts = this.seatCounts(options, revision);
    if (!counts.includes(names.length)) {
      const when = counts.length < descriptor.seatCounts.length ? ' with these options' : '';
      throw new InputError(
        `${name} seats ${choices(counts)}${when}, and the list of names has ${names.length}.`,
      );
    }
    return (this.latest = { names: Object.freeze([...(names as string[])]), options, revision });
  }

  seatsFor(given: unknown): number[] {
    const { descriptor } = this.model;
    return this.seatCounts(checkOptions(descriptor, given), descriptor.meta.revision);
  }

  /** Gives a machine an empty board and the variables' initial values. Its history is left to the caller. */
  prepare(p: MutablePosition, table: Table): void {
    const { slots, rules } = this.model;
    this.clear(p, table.options, table.revision);
    p.s[slots.seat_count] = table.names.length;
    p.s[slots.turn] = p.s[slots.phase] = 1;
    p.rebuild();
    rules.initialise();
    p.forgetTrail();
  }

  private seatCounts(options: Options, revision: number): number[] {
    const { probe, model } = this;
    return probe.run(() => {
      this.clear(model.p, options, revision);
      return model.descriptor.seatCounts.filter((count) => model.rules.allowsSeatCount(count));
    });
  }

  private clear(p: MutablePosition, options: Options, revision: number): void {
    const { model } = this;
    p.s.fill(0);
    p.s[model.slots.revision] = revision;
    model.descriptor.options.forEach(({ name, type }, index) => {
      p.options[index] = type === 'symbol' ? model.idOf('symbol', options[name]) : Number(options[name]);
    });
    p.abandonRun();
  }
}

function checkOptions({ options, meta }: GameDescriptor, given: unknown = {}): Options {
  if (!isRecord(given)) throw new InputError(`The options must be an object, and ${quoted(given)} is not.`);
  const names = options.map(({ name }) => name);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const mend = names.length === 0 ? 'It takes no options.' : `Use ${choices(names)}.`;
    throw new InputError(`${meta.name} has no option ${quoted(unknown)}. ${mend}`);
  }
  return frozenRecord(names, (index) => {
    const option = options[index];
    const value = own(given, option.name);
    if (value === undefined) return option.default;
    // JSON has no negative zero.
    if (allows(option, value)) return value === 0 ? 0 : value;
    throw new InputError(`The option ${option.name} cannot be ${quoted(value)}. Use ${allowed(option)}.`);
  });
}

function allows(option: OptionMeta, value: unknown): value is Options[string] {
  const { type, values, min = -Infinity, max = Infinity } = option;
  if (values) return values.some((candidate) => candidate === value);
  if (type === 'boolean') return typeof value === 'boolean';
  if (type === 'symbol') return value === option.default;
  if (typeof value !== 'number' || !Number.isFinite(value) || value < min || value > max) return false;
  return type === 'decimal' || (value | 0) === value;
}

function allowed({ type, values, min, max, default: usual }: OptionMeta): string {
  if (values || type === 'symbol') return choices(values ?? [usual]);
  if (type === 'boolean') return 'true or false';
  const bounds = (min === undefined ? '' : ` from ${min}`) + (max === undefined ? '' : ` up to ${max}`);
  return `a ${type === 'number' ? 'whole ' : ''}number${bounds}`;
}
