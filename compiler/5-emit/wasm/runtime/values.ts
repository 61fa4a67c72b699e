/** What an expression of the runtime comes to once a game is given. */
import {
  after,
  block,
  constant,
  convert,
  isInt32,
  isSettled,
  load,
  get,
  nearbyEntry,
  NOTHING,
  set,
  truthOf,
  wider,
} from '../low/build.js';
import type { Element, Kind, Low } from '../low/nodes.js';
import type { MemoryMap } from '../memory-map.js';
import { halfOf } from '../low/words.js';

export type Sort =
  /** It is known now, be it a number or any object of the runtime. The code only has effects. */
  | { readonly is: 'known'; readonly value: unknown }
  /** The code gives an index into these. */
  | { readonly is: 'oneOf'; readonly options: readonly unknown[] }
  /** The code gives a number, 0 or 1, the index of a text, or nothing since it throws. */
  | { readonly is: 'number' | 'boolean' | 'text' | 'never' }
  /** The code gives a word of a bitboard, of which this is 32 bits. */
  | { readonly is: 'half'; readonly isHigh: boolean }
  /** The code gives the address of an array on the heap. With a `template`, its entries are such instances. */
  | { readonly is: 'buffer'; readonly element: Element; readonly template?: object }
  /** The code gives the address of an object whose readonly fields are the template's. */
  | { readonly is: 'instance'; readonly template: object };

export interface Value {
  readonly sort: Sort;
  readonly code: Low;
}

/** A function whose calls are compiled by this, and not from the runtime's source. */
export class Builtin {
  constructor(readonly call: (...args: Value[]) => Value) {}
}

/** Some code is outside the subset. */
export class Unsupported extends Error {}

export function refuse(problem: string): never {
  throw new Unsupported(problem);
}

export const known = (value: unknown, effects: Low = NOTHING): Value => ({
  sort: { is: 'known', value },
  code: effects,
});
export const number = (code: Low): Value => ({ sort: { is: 'number' }, code });
export const boolean = (code: Low): Value => ({ sort: { is: 'boolean' }, code });
export const NEVER: Value = { sort: { is: 'never' }, code: { op: 'unreachable', kind: 'void' } };
export const done = (...effects: Low[]): Value => known(undefined, block(effects));

export const preceded = (effects: readonly Low[], { sort, code }: Value): Value => ({
  sort,
  code: after(effects, code),
});

export function mapped({ sort, code }: Value, change: (value: unknown) => unknown): Value {
  if (sort.is === 'known') return known(change(sort.value), code);
  if (sort.is !== 'oneOf') return refuse(`a ${sort.is} is not known`);
  const options = sort.options.map((option) => (option === undefined ? undefined : change(option)));
  return oneOf(options, code);
}

export function oneOf(options: readonly unknown[], index: Low): Value {
  const isAlike = options.every((option) => option === options[0]);
  return isAlike ? known(options[0], block([index])) : { sort: { is: 'oneOf', options }, code: index };
}

/** Computes a value now, and gives one that can be read many times. */
export function held(value: Value, effects: Low[]): Value {
  const { sort, code } = value;
  if (isSettled(code)) return value;
  const local = code.kind === 'void' ? undefined : { kind: code.kind };
  effects.push(local ? set(local, code) : code);
  return { sort, code: local ? get(local) : NOTHING };
}

const isPlain = (value: unknown): boolean => ['number', 'boolean', 'string'].includes(typeof value);

/** Turns what is known into what the module can hold, where that is possible. */
export class Lowering {
  constructor(private readonly memory: MemoryMap) {}

  /** A number, boolean or text that is known, or is one of several, as code. Others stay as they are. */
  computed(value: Value): Value {
    const { sort, code } = value;
    if (sort.is === 'known' && isPlain(sort.value)) {
      const plain = this.numberFor(sort.value);
      return {
        sort: sortFor(sort.value),
        code: after([code], constant(plain, isInt32(plain) ? 'i32' : 'f64')),
      };
    }
    if (sort.is === 'half') return number(halfOf(code, sort.isHigh));
    if (sort.is !== 'oneOf') return value;
    const example = sort.options.find((option) => option !== undefined);
    if (!isPlain(example) && !Array.isArray(example)) return value;
    const { element, address } = this.memory.table(sort.options.map((option) => this.numberFor(option)));
    return { sort: sortFor(example), code: load(nearbyEntry(element, address, code)) };
  }

  number(value: Value, kind?: Kind): Low {
    const { sort, code } = this.computed(value);
    if (sort.is === 'never') return after([code], { op: 'unreachable', kind: kind ?? 'i32' });
    if (sort.is === 'known' || sort.is === 'oneOf')
      return refuse('an object or undefined is used as a number');
    return kind ? convert(code, kind) : code;
  }

  /** A known boolean, or a computed one that may be any `i32`. */
  truth(value: Value): Value {
    const { sort, code } = value;
    if (sort.is === 'known') return known(Boolean(sort.value), code);
    if (sort.is === 'oneOf') {
      const tested = oneOf(sort.options.map(Boolean), code);
      return tested.sort.is === 'known' ? tested : this.computed(tested);
    }
    return boolean(truthOf(this.number(value)));
  }

  /** The sort that any of some values fits, and the code of each as that. */
  joined(values: readonly Value[]): { sort: Sort; codes: Low[] } {
    const [first = values[0]] = values.filter(({ sort }) => sort.is !== 'never');
    const isSame = ({ sort }: Value): boolean =>
      sort.is === 'never' ||
      (sort.is === 'known' && first.sort.is === 'known' && sort.value === first.sort.value);
    if (values.every(isSame)) return { sort: first.sort, codes: values.map(({ code }) => code) };
    const computed = values.map((value) => this.computed(value));
    const kind = computed.reduce<Kind>((widest, { code }) => wider(widest, code.kind), 'i32');
    return { sort: this.computed(first).sort, codes: computed.map((value) => this.number(value, kind)) };
  }

  private numberFor(value: unknown): number {
    if (Array.isArray(value)) return this.memory.buffer(value as number[]);
    return typeof value === 'string' ? this.memory.textOf(value) : Number(value ?? 0);
  }
}

function sortFor(example: unknown): Sort {
  if (Array.isArray(example)) return { is: 'buffer', element: 'i32' };
  return { is: typeof example === 'string' ? 'text' : typeof example === 'boolean' ? 'boolean' : 'number' };
}
