/** Reads and writes the fields of objects and the entries of arrays. */
import { ARRAY_HEADER } from '../../../../runtime/index.js';
import { block, BYTES, constant, nearbyEntry, fixedAt, load, store, type Address } from '../low/build.js';
import type { Element, Low } from '../low/nodes.js';
import { isNumberArray } from '../memory-map.js';
import { classNameOf, type Objects } from './objects.js';
import {
  held,
  known,
  mapped,
  NEVER,
  number,
  oneOf,
  preceded,
  refuse,
  type Lowering,
  type Sort,
  type Value,
} from './values.js';

export interface Place {
  readonly value: Value;
  write(value: Value): Low;
}

/** Where an array's entries lie: `offset` bytes past `base`, or past 0. */
export interface Span {
  readonly element: Element;
  readonly base?: Low;
  readonly offset: number;
  readonly length: Low;
}

const readOnly = (value: Value): Place => ({ value, write: () => refuse('a constant is assigned to') });

export class Places {
  constructor(
    private readonly objects: Objects,
    private readonly lowering: Lowering,
  ) {}

  field(owner: Value, name: string): Place {
    const { sort, code } = owner;
    if (sort.is === 'never') return readOnly(owner);
    if (sort.is === 'oneOf')
      return readOnly(mapped(owner, (option) => Reflect.get(Object(option) as object, name)));
    if (sort.is === 'buffer' && name === 'length') return readOnly(number(this.spanOf(owner).length));
    if (sort.is !== 'known' && sort.is !== 'instance') return refuse(`a ${sort.is} has no field ${name}`);
    const object = (sort.is === 'known' ? sort.value : sort.template) as object;
    if (object === undefined || object === null) return refuse(`${name} is read from ${String(object)}`);
    const place = classNameOf(object)
      ? this.declaredField(object, name, sort.is === 'instance' ? code : undefined)
      : readOnly(known(Reflect.get(Object(object) as object, name)));
    return sort.is === 'known' ? this.later(code, place) : place;
  }

  /** With `effects`, the address is computed there. */
  entry(array: Value, index: Value, effects?: Low[]): Place {
    const { sort, code } = array;
    if (sort.is === 'known' && Array.isArray(sort.value)) {
      const options = sort.value as readonly unknown[];
      if (options.length === 0) return readOnly(NEVER);
      const chosen =
        index.sort.is === 'known'
          ? mapped(index, (at) => options[at as number])
          : oneOf([...options], this.lowering.number(index, 'i32'));
      // A number is read once, and not again wherever it is used.
      const isNumber = chosen.sort.is === 'oneOf' && options.every((option) => typeof option === 'number');
      return readOnly(preceded([code], isNumber ? this.lowering.computed(chosen) : chosen));
    }
    const { element, base, offset } = this.spanOf(array);
    const at = nearbyEntry(element, offset, this.lowering.number(index, 'i32'), base);
    const template = sort.is === 'buffer' && sort.template;
    const address = effects ? held(number(at.address), effects).code : at.address;
    const place = this.at({ ...at, address }, template ? { is: 'instance', template } : { is: 'number' });
    return sort.is === 'known' ? this.later(code, place) : place;
  }

  /** Each part has the array's code, so one that is used whole must be `held`. */
  spanOf(array: Value): Span {
    const { sort, code } = this.lowering.computed(array);
    if (sort.is === 'buffer') {
      const length = load({ element: 'i32', address: code, offset: 0 });
      return { element: sort.element, base: code, offset: ARRAY_HEADER, length };
    }
    if (sort.is !== 'known' || !isNumberArray(sort.value))
      return refuse('something other than an array is indexed');
    const { element, address } = this.objects.placeOf(sort.value);
    return { element, offset: address, length: constant(sort.value.length) };
  }

  private declaredField(object: object, name: string, instance?: Low): Place {
    const { objects } = this;
    const value: unknown = Reflect.get(object, name);
    if (objects.isFixed(object, name)) return { value: known(value), write: ({ code }) => block([code]) };
    const field = objects.fieldOf(object, name) ?? refuse(`a ${classNameOf(object)} has no field ${name}`);
    const template = field.type?.endsWith('[]') && objects.templateOf(field.type.slice(0, -2));
    if (template)
      return this.at(fixedAt(objects.wordOfList(value as object)), {
        is: 'buffer',
        element: 'i32',
        template,
      });
    if (field.isReadonly) return readOnly(known(value));
    const shape = objects.shapeOf(object);
    const sort = shape.get(name) ?? refuse(`the field ${name} holds an object, and is not readonly`);
    const offset = [...shape.keys()].indexOf(name) * BYTES.i32;
    return this.at(
      instance
        ? { element: 'i32', address: instance, offset }
        : fixedAt(objects.homeOf(object).address + offset),
      sort,
    );
  }

  private at(address: Address, sort: Sort): Place {
    return {
      value: { sort, code: load(address) },
      write: (value) => store(address, this.lowering.number(value)),
    };
  }

  private later(effects: Low, place: Place): Place {
    return {
      value: preceded([effects], place.value),
      write: (value) => block([effects, place.write(value)]),
    };
  }
}
