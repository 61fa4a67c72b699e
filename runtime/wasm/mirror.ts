/**
 * Moves the runtime's objects into a module's memory. A mirror is of its original's class, but its arrays are views of
 * that memory and its numbers are accessors. So a method gives the same result whichever side runs it.
 */
import type { SharedObject } from './contract.js';
import type { ArrayType, Heap, NumberArray } from './heap.js';

export type Fields = Record<string, unknown>;

interface Mirror {
  readonly $heap: Heap;
  readonly $words: Int32Array;
  /** By word: the view of the buffer that it last pointed to, and that address. */
  readonly $views: NumberArray[];
  readonly $addresses: Int32Array;
}

type Accessor = PropertyDescriptor & ThisType<Mirror>;

const numberAt = (word: number): Accessor => ({
  get() {
    return this.$words[word];
  },
  set(value: number) {
    this.$words[word] = value;
  },
});

const booleanAt = (word: number): Accessor => ({
  ...numberAt(word),
  get() {
    return this.$words[word] !== 0;
  },
});

const bufferAt = (word: number, type: ArrayType): Accessor => ({
  get() {
    const address = this.$words[word];
    if (address !== this.$addresses[word])
      this.$views[word] = this.$heap.arrayAt(type, (this.$addresses[word] = address));
    return this.$views[word];
  },
  set(array: NumberArray) {
    this.$words[word] = this.$heap.store(array);
  },
});

/** By class and then by fields. The mirrors of all games then have one shape, which keeps their callers quick. */
const prototypes = new WeakMap<object, Map<string, object>>();

function prototypeFor(original: Fields, { numbers, booleans, buffers }: SharedObject): object {
  const parent = Object.getPrototypeOf(original) as object;
  const known = prototypes.get(parent) ?? new Map<string, object>();
  prototypes.set(parent, known);
  const names = [...numbers, ...booleans, ...buffers];
  const accessorOf = (name: string, word: number): Accessor => {
    if (buffers.includes(name))
      return bufferAt(word, (original[name] as NumberArray).constructor as ArrayType);
    return booleans.includes(name) ? booleanAt(word) : numberAt(word);
  };
  const key = names.join();
  if (!known.has(key)) {
    const accessors = names.map((name, word) => [name, accessorOf(name, word)] as const);
    known.set(key, Object.create(parent, Object.fromEntries(accessors)) as object);
  }
  return known.get(key)!;
}

export function objectAt(root: object, path: string): Fields {
  return (path ? path.split('.') : []).reduce((object, field) => object[field] as Fields, root as Fields);
}

/** Adding many fields by assignment would turn the object into a dictionary. */
export function define(object: object, name: string, value: unknown): void {
  Object.defineProperty(object, name, { value, writable: true, enumerable: true, configurable: true });
}

/** The mirror of `root`, which leads to those of the other objects. */
export function mirrorOf<T extends object>(root: T, objects: readonly SharedObject[], heap: Heap): T {
  const originals = objects.map(({ path }) => objectAt(root, path));
  const mirrors = new Map<unknown, Fields>(
    originals.map((original, i) => [original, Object.create(prototypeFor(original, objects[i])) as Fields]),
  );
  objects.forEach(({ address, numbers, booleans, buffers, arrays }, i) => {
    const mirror = mirrors.get(originals[i])!;
    const words = [...numbers, ...booleans, ...buffers];
    const own: Mirror = {
      $heap: heap,
      $words: heap.words(address, words.length),
      $views: [],
      $addresses: new Int32Array(words.length),
    };
    for (const [name, value] of [...Object.entries(own), ...Object.entries(originals[i])]) {
      if (words.includes(name)) mirror[name] = value;
      else if (Object.hasOwn(arrays, name))
        define(mirror, name, heap.place(value as NumberArray, arrays[name]));
      else define(mirror, name, mirrors.get(value) ?? value);
    }
  });
  return mirrors.get(root) as T;
}
