/** A number from 0 for each action, so that a network can have one output for each. */
import {
  InputError,
  type Action,
  type ArgumentInfo,
  type GameDescriptor,
  type Value,
} from '../../runtime/index.js';
import { faceOf } from './slots.js';

/** The most numbers that one name may take by its arguments. */
const MOST_BY_ARGUMENTS = 1 << 17;

interface Block {
  readonly first: number;
  readonly size: number;
  /** By argument: each value's digit. Without them, an action goes by its place among the legal ones of its name. */
  readonly digits?: ReadonlyMap<string, ReadonlyMap<Value | undefined, number>>;
}

/** Undefined if they are too many to list, or depend on the position. */
function valuesOf({ names, growth }: GameDescriptor, argument: ArgumentInfo): Value[] | undefined {
  const { type, bits, offset, subset, ranked, byPlace } = argument;
  if (subset || ranked || byPlace || (type === 'cell' && growth)) return undefined;
  if (type === 'boolean') return [false, true];
  if (type === 'seat') return [...names.seat.keys()];
  if (type !== 'number') return type === 'card' ? names.card.map(faceOf) : [...names[type]];
  return 2 ** bits > MOST_BY_ARGUMENTS
    ? undefined
    : Array.from({ length: 2 ** bits - 1 }, (_, i) => i + 1 + offset);
}

function digitsOf(descriptor: GameDescriptor, name: string): Block['digits'] {
  const rules = descriptor.actions.filter((rule) => rule.name === name && !rule.free);
  const values = new Map<string, Set<Value | undefined>>();
  for (const argument of rules.flatMap(({ args }) => args)) {
    const listed = valuesOf(descriptor, argument);
    if (!listed) return undefined;
    const mayLack =
      argument.optional || rules.some(({ args }) => args.every((it) => it.name !== argument.name));
    values.set(
      argument.name,
      new Set([...(values.get(argument.name) ?? []), ...listed, ...(mayLack ? [undefined] : [])]),
    );
  }
  return new Map(
    [...values].map(([key, set]) => [key, new Map([...set].map((value, digit) => [value, digit]))]),
  );
}

export class ActionNumbers {
  count = 0;
  private readonly blocks = new Map<string, Block>();

  /** `mostListed` is how many numbers a name gets whose actions go by their place. */
  constructor(descriptor: GameDescriptor, mostListed: number) {
    for (const name of new Set(descriptor.actions.filter(({ free }) => !free).map((rule) => rule.name))) {
      const digits = digitsOf(descriptor, name);
      const product = [...(digits?.values() ?? [])].reduce((size, values) => size * values.size, 1);
      const block = digits && product <= MOST_BY_ARGUMENTS ? { size: product, digits } : { size: mostListed };
      this.blocks.set(name, { ...block, first: this.count });
      this.count += block.size;
    }
  }

  /** For each of a seat's legal actions, in the order of `actions`. */
  of(actions: readonly Action[]): number[] {
    const listed = new Map<string, number>();
    return actions.map(({ name, args }) => {
      const { first, size, digits } = this.blocks.get(name)!;
      let number = digits ? 0 : (listed.get(name) ?? 0);
      for (const [key, values] of digits ?? [])
        number = number * values.size + values.get((args[key] as Value) ?? undefined)!;
      listed.set(name, number + 1);
      if (number < size) return first + number;
      throw new InputError(
        `There are over ${size} legal actions named ${name}. Give the encoder a larger mostListed.`,
      );
    });
  }
}
