/** What the subset may use of JavaScript's library, and the functions for which WebAssembly has an instruction. */
import { ARRAY_HEADER } from '../../../../runtime/index.js';
import {
  after,
  arithmetic,
  block,
  BYTES,
  choose,
  constant,
  convert,
  entryAt,
  extreme,
  get,
  instruction,
  load,
  nearbyEntry,
  not,
  set,
  sharing,
  store,
  truthOf,
  unsigned,
  type Address,
} from '../low/build.js';
import type { Element, Local, Low } from '../low/nodes.js';
import { BIT_PLACES, joined, nthBit, wideOperation } from '../low/words.js';
import type { MemoryMap } from '../memory-map.js';
import type { Host } from './host.js';
import type { Objects } from './objects.js';
import type { Place, Places, Span } from './places.js';
import { boolean, Builtin, done, held, number, refuse, type Lowering, type Value } from './values.js';

export class Builtins {
  readonly globals: Readonly<Record<string, unknown>>;

  constructor(
    private readonly lowering: Lowering,
    private readonly places: Places,
    private readonly objects: Objects,
    private readonly host: Host,
    memory: MemoryMap,
  ) {
    const numeric = (compute: (...args: Low[]) => Low): Builtin =>
      new Builtin((...args) => number(compute(...args.map((arg) => lowering.number(arg)))));
    const onWord = (name: string): Builtin =>
      numeric((word) => instruction(name, 'i32', convert(word, 'i32')));
    // The runtime never takes one half of a word with the other half of another.
    const whole = (low: Value, high: Value): Low =>
      low.sort.is === 'half' && high.sort.is === 'half'
        ? low.code
        : joined(lowering.number(low, 'i32'), lowering.number(high, 'i32'));
    this.globals = {
      undefined,
      Infinity,
      Math: {
        imul: numeric((left, right) => arithmetic('*', left, right)),
        clz32: onWord('i32.clz'),
        min: numeric((left, right) => extreme('min', left, right)),
        max: numeric((left, right) => extreme('max', left, right)),
      },
      setPair: new Builtin((array, at, low, high) =>
        this.onPair(array, at, (pair) => store(pair, whole(low, high))),
      ),
      countPair: new Builtin((low, high) => number(wideOperation('bitCount', whole(low, high)))),
      pairsMeet: new Builtin((low, high, otherLow, otherHigh) =>
        boolean(truthOf(arithmetic('&', whole(low, high), whole(otherLow, otherHigh), 'i64'))),
      ),
      nthBit: new Builtin((low, high, rank) =>
        number(nthBit(whole(low, high), lowering.number(rank, 'i32'), memory.table(BIT_PLACES).address)),
      ),
      flipInPair: new Builtin((array, at, bit) =>
        this.onPair(array, at, (pair) => {
          const mask = arithmetic('<<', constant(1), unsigned(lowering.number(bit, 'i32')), 'i64');
          return store(pair, arithmetic('^', load(pair), mask, 'i64'));
        }),
      ),
      bitCount: onWord('i32.popcnt'),
      lowestBit: onWord('i32.ctz'),
      multiplyHigh: numeric((word, count) =>
        convert(
          arithmetic('>>>', arithmetic('*', unsigned(word), unsigned(count), 'i64'), constant(32), 'i64'),
          'i32',
        ),
      ),
    };
  }

  construct(name: string, args: readonly Value[]): Value {
    if (name === 'Int32Array' || name === 'Float64Array') {
      const element = name === 'Int32Array' ? 'i32' : 'f64';
      return {
        sort: { is: 'buffer', element },
        code: this.newBuffer(element, this.lowering.number(args[0], 'i32')),
      };
    }
    const template = this.objects.templateOf(name) ?? refuse(`a ${name} is made`);
    const shape = [...this.objects.shapeOf(template)];
    const code = sharing([this.host.allocate(constant(shape.length * BYTES.i32))], (address) => {
      const fields = shape.map(([field, sort], word) => {
        const first = Reflect.get(template, field) as number | ArrayLike<number>;
        const value =
          sort.is === 'buffer'
            ? this.newBuffer(sort.element, constant((first as ArrayLike<number>).length))
            : constant(Number(first));
        return store({ element: 'i32', address, offset: word * BYTES.i32 }, value);
      });
      return after(fields, address);
    });
    return { sort: { is: 'instance', template }, code };
  }

  /** `fill` with 0, `set`, and `push` onto a list of instances. */
  arrayMethod(place: Place, name: string, args: readonly Value[]): Value {
    const effects: Low[] = [];
    const array = held(place.value, effects);
    const span = this.places.spanOf(array);
    const [first, second] = args.map((arg) => held(arg, effects));
    if (name === 'set' && !second) return done(...effects, copy(this.places.spanOf(first), span));
    if (name === 'push')
      return done(
        ...effects,
        this.push(span, first, (code) => place.write({ ...array, code })),
      );
    if (name !== 'fill' || first.sort.is !== 'known' || first.sort.value !== 0)
      return refuse(`an array has no such ${name}`);
    const from = second ? this.lowering.number(second, 'i32') : constant(0);
    const bytes = bytesIn(arithmetic('-', span.length, from), span.element);
    const start = arithmetic('+', startOf(span), bytesIn(from, span.element));
    return done(...effects, instruction('memory.fill', 'void', start, constant(0), bytes));
  }

  private onPair(array: Value, at: Value, work: (pair: Address) => Low): Value {
    const effects: Low[] = [];
    const { element, offset, base } = this.places.spanOf(held(array, effects));
    const pair = nearbyEntry(element, offset, this.lowering.number(at, 'i32'), base);
    return done(
      ...effects,
      sharing([pair.address], (address) => work({ ...pair, address, element: 'i64' })),
    );
  }

  private newBuffer(element: Element, length: Low, room?: Low): Low {
    return sharing([length], (count) =>
      sharing(
        [this.host.allocate(arithmetic('+', bytesIn(room ?? count, element), constant(ARRAY_HEADER)))],
        (address) => after([store({ element: 'i32', address, offset: 0 }, count)], address),
      ),
    );
  }

  /** A list is full when its length is 0 or a power of two, and then moves. */
  private push(span: Span, item: Value, replace: (address: Low) => Low): Low {
    const list: Local = { kind: 'i32', isMutable: true };
    return sharing([span.length], (length) => {
      const isFull = not(arithmetic('&', length, arithmetic('-', length, constant(1))));
      const room = arithmetic('+', arithmetic('*', length, constant(2)), constant(1));
      const move = [
        set(list, this.newBuffer('i32', length, room)),
        copy(span, { ...span, base: get(list) }),
        replace(get(list)),
      ];
      return block([
        set(list, span.base!),
        choose(isFull, block(move)),
        store(entryAt('i32', ARRAY_HEADER, length, get(list)), item.code),
        store({ element: 'i32', address: get(list), offset: 0 }, arithmetic('+', length, constant(1))),
      ]);
    });
  }
}

const bytesIn = (count: Low, element: Element): Low => arithmetic('*', count, constant(BYTES[element]));
const startOf = ({ base, offset }: Span): Low => arithmetic('+', base ?? constant(0), constant(offset));

function copy(from: Span, to: Span): Low {
  if (from.element !== to.element) refuse('an array is set from one of another type');
  return instruction('memory.copy', 'void', startOf(to), startOf(from), bytesIn(from.length, from.element));
}
