/** The stack of frames that paused effects leave, and the layout of each frame for the runtime. */
import type { FrameInfo, ValueType } from '../../../runtime/index.js';
import type { Context } from '../../2-analyze/context.js';
import { onStack, pauseStores, plus, readRow } from '../../2-analyze/pause-stores.js';
import { innerType, typeKey } from '../../2-analyze/types.js';
import {
  binary,
  cast,
  constant,
  fold,
  forEach,
  hasNone,
  isSet,
  labelled,
  native,
  range,
  read,
  text,
  TRUE,
  write,
} from '../../ir/build.js';
import type { Expr, Statement, Store, Variable } from '../../ir/nodes.js';
import { LIMITS } from '../../limits.js';
import { defineFunction, letting, perform } from '../lowering.js';

const sizeOf = (set: Expr): Expr => fold('count', set, () => TRUE);

/** How many words some values take. */
export const lengthOf = (values: readonly Expr[]): Expr =>
  values.reduce(
    (sum, value) => (isSet(value.type) ? plus(sum, sizeOf(value)) : sum),
    constant(values.length),
  );

/** Writes what `readRow` reads. */
export function writeRow(
  put: (offset: Expr, word: Expr) => Statement,
  first: number,
  values: readonly Expr[],
): Statement[] {
  let end = constant(first);
  return values.flatMap((value) => {
    const at = end;
    end = plus(at, lengthOf([value]));
    if (!isSet(value.type)) return put(at, cast(value, 'number'));
    const member = (place: Expr): Statement[] => {
      const index = binary('-', place, constant(1));
      return [
        put(plus(at, place), cast({ op: 'nth', type: innerType(value.type), set: value, index }, 'number')),
      ];
    };
    return [put(at, sizeOf(value)), forEach(range('number', constant(1), sizeOf(value)), member, 'place')];
  });
}

export function withinLimit(words: Expr, limit: number, what: string, site: string): Expr {
  return native('within', 'number', words, constant(0), constant(limit), text(what), text(site));
}

export class Stack {
  /** A frame's first word is its index here, plus 1. */
  readonly frames: FrameInfo[] = [];
  private readonly top: Store;
  private readonly words: Store;

  constructor(private readonly ctx: Context) {
    ({ top: this.top, stack: this.words } = pauseStores(ctx));
  }

  /** Adds a sort of frame, and gives its number. `masks` gives the variable that holds who knows another. */
  add(
    name: string,
    variables: readonly Variable[],
    masks: ReadonlyMap<Variable, Variable | 'nobody'>,
    more: Partial<FrameInfo> = {},
  ): Expr {
    const names = new Set<string>();
    const values = variables.map((variable) => {
      let { name: own } = variable;
      for (let n = 2; names.has(own); n++) own = `${variable.name}_${n}`;
      names.add(own);
      const member = innerType(variable.type);
      const type = (
        member === 'boolean' || Object.hasOwn(this.ctx.names, typeKey(member)) ? member : 'number'
      ) as ValueType;
      const [mask, bounds] = [masks.get(variable), this.ctx.bounds.get(variable)];
      return {
        name: own,
        type,
        ...(isSet(variable.type) && { isSet: true as const }),
        ...(variable.present && hasNone(type) && { isNeverNone: true as const }),
        ...(mask && { seenBy: mask === 'nobody' ? mask : variables.indexOf(mask) }),
        ...(mask && bounds?.every(Number.isFinite) && { range: bounds }),
      };
    });
    return labelled(`frame ${name}`, this.frames.push({ name, values, ...more }));
  }

  /** The number of the frame on top, or 0 if there is none. */
  peek(): Expr {
    return onStack(this.ctx)(constant(0));
  }

  /** Makes room for some words, and hands `fill` the way to write them from the top down. */
  grow(
    words: Expr,
    site: string,
    fill: (put: (offset: Expr, word: Expr) => Statement) => Statement[],
  ): Statement[] {
    const what = 'The number of values that paused effects keep';
    return letting(
      'top',
      withinLimit(plus(read(this.top), words), LIMITS.pausedValues, what, site),
      (top) => [
        write(this.top, [], top),
        ...fill((offset, word) => write(this.words, [binary('-', top, offset)], word)),
      ],
    );
  }

  push(frame: Expr, values: readonly Expr[], site: string): Statement[] {
    const row = [frame, ...values];
    return this.grow(lengthOf(row), site, (put) => writeRow(put, 0, row));
  }

  /** Takes the top frame off, after `use` has read its values. */
  pop(variables: readonly Variable[], use: (values: Expr[]) => Statement[]): Statement[] {
    const { values, end } = readRow(
      onStack(this.ctx),
      1,
      variables.map(({ type }) => type),
    );
    return [...use(values), ...this.drop(end)];
  }

  drop(words: Expr): Statement[] {
    const { ctx, top } = this;
    const about = 'Takes words off the stack, and zeroes them so that equal positions hash alike.';
    const name = ctx.memo('drop words', () =>
      defineFunction(ctx, ctx.claimName('drop_words'), about, { count: 'number' }, 'void', (count) =>
        letting('kept', binary('-', read(top), count), (kept) => [
          forEach(
            range('number', plus(kept, 1), read(top)),
            (at) => [write(this.words, [at], constant(0))],
            'at',
          ),
          write(top, [], kept),
        ]),
      ),
    );
    return perform(name, words);
  }
}
