import type { GameTypes } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import { SavedContext } from '../position/saved-context.js';
import { isRecord, isWhole } from '../state/json.js';
import type { Model } from './model.js';
import { choices } from './wording.js';

type Options = GameTypes['options'];

/** What the players agreed before the game. It is checked and frozen. */
export interface Table {
  readonly names: readonly string[];
  readonly options: Options;
  readonly revision: number;
}

/** Checks the settings of games, and sets the position up for them. */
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
      throw new InputError('The names must be a list of strings, one for each seat.', 'bad-setting');
    }
    if (!isWhole(revision, 1, newest)) {
      const known = newest === 1 ? 'only revision 1' : `revisions 1 to ${newest}`;
      throw new InputError(
        `${name} has no rules revision ${quoted(revision)}. This engine knows ${known}.`,
        'bad-setting',
      );
    }
    const options = optionsOf(this.model, given);
    const counts = this.seatCounts(options, revision);
    if (!counts.includes(names.length)) {
      const when = counts.length < descriptor.seatCounts.length ? ' with these options' : '';
      throw new InputError(
        `${name} seats ${choices(counts)}${when}, and the list of names has ${names.length}.`,
        'bad-setting',
      );
    }
    return (this.latest = { names: Object.freeze([...(names as string[])]), options, revision });
  }

  seatsFor(given: unknown): number[] {
    const { descriptor } = this.model;
    return this.seatCounts(optionsOf(this.model, given), descriptor.meta.revision);
  }

  /** Gives the position an empty board and the variables' initial values. Its history is left to the caller. */
  prepare(table: Table): void {
    const { p, slots, rules } = this.model;
    this.clear(table.options, table.revision);
    p.s[slots.seat_count] = table.names.length;
    p.s[slots.turn] = p.s[slots.phase] = 1;
    p.rebuild();
    rules.initialise();
    p.forgetTrail();
  }

  private seatCounts(options: Options, revision: number): number[] {
    const { probe, model } = this;
    return probe.run(() => {
      this.clear(options, revision);
      return model.descriptor.seatCounts.filter((count) => model.rules.allowsSeatCount(count));
    });
  }

  private clear(options: Options, revision: number): void {
    const { model } = this;
    const { p } = model;
    p.s.fill(0);
    p.s[model.slots.revision] = revision;
    model.descriptor.options.forEach(({ name, type }, index) => {
      p.options[index] = type === 'symbol' ? model.idOf('symbol', options[name]) : Number(options[name]);
    });
    p.abandonRun();
  }
}

const NO_OPTIONS: Options = Object.freeze({});

function optionsOf({ descriptor, parts }: Model, given: unknown = {}): Options {
  const { options, meta } = descriptor;
  if (!isRecord(given))
    throw new InputError(`The options must be an object, and ${quoted(given)} is not.`, 'bad-setting');
  const names = options.map(({ name }) => name);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const mend = names.length === 0 ? 'It takes no options.' : `Use ${choices(names)}.`;
    throw new InputError(`${meta.name} has no option ${quoted(unknown)}. ${mend}`, 'bad-setting');
  }
  return parts.options?.(descriptor, given) ?? NO_OPTIONS;
}
