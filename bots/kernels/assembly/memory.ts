/** Raw memory. Nothing is ever freed, since all that is allocated lives as long as its model. */
import { allocate } from './host';

/** An array with no length and no bounds checks. */
@unmanaged
export class Pointer<T> {
  [key: number]: T;

  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(this.address(index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(this.address(index), value);
  }

  @inline
  address(index: i32): usize {
    return changetype<usize>(this) + ((<usize>index) << alignof<T>());
  }

  /** The entries from an index on. */
  @inline
  from(index: i32): Pointer<T> {
    return changetype<Pointer<T>>(this.address(index));
  }

  @inline
  clear(count: i32): void {
    memory.fill(changetype<usize>(this), 0, (<usize>count) << alignof<T>());
  }
}

export type Ints = Pointer<i32>;
export type Floats = Pointer<f32>;

/** Its fields start as 0. None is declared with `!`, which would add a test for null to every read. */
export function newObject<T>(): T {
  return changetype<T>(allocate(offsetof<T>()));
}

export function newArray<T>(count: i32): Pointer<T> {
  return changetype<Pointer<T>>(allocate((<usize>count) << alignof<T>()));
}
