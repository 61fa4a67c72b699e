/** Lays the runtime's objects out in memory. A readonly field is a constant of the game, and any other gets a word. */
import { COMPILED_CLASSES, type SharedObject } from '../../../../runtime/index.js';
import { BYTES } from '../low/build.js';
import { elementOf, isNumberArray, type MemoryMap, type NumberArray, type Placed } from '../memory-map.js';
import type { ClassSource, Routine, Sources } from './syntax.js';
import { refuse, type Sort } from './values.js';

type Fields = Readonly<Record<string, unknown>>;

/** The fields that lie in memory, a word apiece and in this order. */
export type Shape = ReadonlyMap<string, Sort>;

const CLASS_NAMES = new Map<unknown, string>(
  Object.entries(COMPILED_CLASSES).map(([name, type]) => [type, name]),
);

export const classNameOf = (value: unknown): string | undefined =>
  typeof value === 'object' && value !== null ? CLASS_NAMES.get(value.constructor) : undefined;

export interface Layout {
  readonly root: object;
  /** An object of each class that compiled code makes more of. */
  readonly templates: readonly object[];
  /** Fields that compiled code takes as they are now, and skips its writes to. */
  readonly fixed: ReadonlyMap<object, readonly string[]>;
}

export class Objects {
  readonly shared: SharedObject[] = [];
  private readonly homes = new Map<object, SharedObject>();
  private readonly buffers = new Map<ArrayBufferLike, number>();
  private readonly shapes = new Map<object, Shape>();
  private readonly lists = new Map<object, number>();

  constructor(
    private readonly sources: Sources,
    private readonly memory: MemoryMap,
    private readonly layout: Layout,
  ) {
    this.share(layout.root, '');
  }

  isFixed(object: object, name: string): boolean {
    return this.layout.fixed.get(object)?.includes(name) ?? false;
  }

  homeOf(object: object): SharedObject {
    return this.homes.get(object) ?? refuse('an object is not part of the search');
  }

  /** Undefined if the game has no such part. */
  objectAt(path: string): object | undefined {
    return [...this.homes].find(([, home]) => home.path === path)?.[0];
  }

  templateOf(className: string): object | undefined {
    return this.layout.templates.find((template) => classNameOf(template) === className);
  }

  fieldOf(object: object, name: string): ClassSource['fields'][string] | undefined {
    return this.find(object, ({ fields }) => fields, name);
  }

  routineOf(object: object, which: 'methods' | 'getters', name: string): Routine | undefined {
    return this.find(object, (source) => source[which], name);
  }

  shapeOf(object: object): Shape {
    if (!this.shapes.has(object)) {
      const varying = Object.entries(object).filter(
        ([name, value]) =>
          !this.fieldOf(object, name)!.isReadonly && !(isNumberArray(value) && this.isFixed(object, name)),
      );
      const ofType = (is: 'number' | 'boolean'): [string, Sort][] =>
        varying.filter(([, value]) => typeof value === is).map(([name]) => [name, { is }]);
      const buffers = varying.flatMap(([name, value]): [string, Sort][] =>
        isNumberArray(value) ? [[name, { is: 'buffer', element: elementOf(value) }]] : [],
      );
      this.shapes.set(object, new Map([...ofType('number'), ...ofType('boolean'), ...buffers]));
    }
    return this.shapes.get(object)!;
  }

  /** The address of the word that points to a list of instances. Only the module has such a list. */
  wordOfList(list: object): number {
    if (!this.lists.has(list))
      this.lists.set(list, this.memory.copyOf(Int32Array.of(this.memory.buffer([]))).address);
    return this.lists.get(list)!;
  }

  /** Where an array lies. One that is no part of the search gets a copy. */
  placeOf(array: NumberArray): Placed {
    if (!this.buffers.has(array.buffer))
      this.buffers.set(array.buffer, this.memory.copyOf(new Uint8Array(array.buffer)).address);
    return { element: elementOf(array), address: this.buffers.get(array.buffer)! + array.byteOffset };
  }

  private find<T>(
    object: object,
    part: (source: ClassSource) => Readonly<Record<string, T>>,
    name: string,
  ): T | undefined {
    for (let type = classNameOf(object); type !== undefined; type = this.sources.classes[type].base) {
      const members = part(this.sources.classes[type]);
      if (Object.hasOwn(members, name)) return members[name];
    }
    return undefined;
  }

  private share(object: object, path: string): void {
    const shape = this.shapeOf(object);
    const named = (is: Sort['is']): string[] =>
      [...shape].filter(([, sort]) => sort.is === is).map(([name]) => name);
    const arrays: Record<string, number> = {};
    const address = this.memory.reserve(shape.size * BYTES.i32);
    const home = {
      path,
      address,
      numbers: named('number'),
      booleans: named('boolean'),
      buffers: named('buffer'),
      arrays,
    };
    this.homes.set(object, home);
    this.shared.push(home);
    for (const [name, value] of Object.entries(object as Fields)) {
      if (isNumberArray(value) && !shape.has(name)) {
        // The runtime fills it, so it takes no room in the binary.
        if (!this.buffers.has(value.buffer))
          this.buffers.set(value.buffer, this.memory.reserve(value.buffer.byteLength));
        arrays[name] = this.placeOf(value).address;
      } else if (classNameOf(value) && !this.homes.has(value as object))
        this.share(value as object, path ? `${path}.${name}` : name);
    }
  }
}
