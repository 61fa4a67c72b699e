import type { GameTypes, OptionMeta } from '../contract.js';
import type { GameDescriptor } from '../descriptor/index.js';
import { InputError, quoted } from '../errors.js';
import { frozenRecord, own, type Json } from '../state/json.js';
import { choices } from './wording.js';

type Options = GameTypes['options'];

/** Every option's value, given or by default. */
export function checkOptions({ options }: GameDescriptor, given: Json): Options {
  return frozenRecord(
    options.map(({ name }) => name),
    (index) => {
      const option = options[index];
      const value = own(given, option.name);
      if (value === undefined) return option.default;
      // JSON has no negative zero.
      if (allows(option, value)) return value === 0 ? 0 : value;
      throw new InputError(
        `The option ${option.name} cannot be ${quoted(value)}. Use ${allowed(option)}.`,
        'bad-setting',
      );
    },
  );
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
