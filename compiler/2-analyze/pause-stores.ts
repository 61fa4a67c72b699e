/** Where a paused effect lies in memory, and how a row of typed values is read from there. */
import { binary, cast, constant, gather, isSet, items, range, read } from '../ir/build.js';
import type { Expr, Store, Type } from '../ir/nodes.js';
import { LIMITS } from '../limits.js';
import type { Context } from './context.js';

export interface PauseStores {
  /** These are a part of the state, in the order of `PAUSE_SLOTS`. The action that is asked for, or `none`. */
  readonly question: Store;
  /** The seat whose turn it is while another one answers. */
  readonly turn: Store;
  /** What follows once every paused effect has finished: this seat's turn passes, or one of `AFTER_SETUP`. */
  readonly then: Store;
  readonly top: Store;
  /** From 1 to `top`. Each frame is read downwards. */
  readonly stack: Store;
  /** The others last for one round. This is set from an `ask` until the rules that led to it have saved their frames. */
  readonly unwinding: Store;
  /** The question's own frame, which waits here to go on top. */
  readonly held: Store;
  /** By seat: how many words it has answered, or 0, and then those words. */
  readonly answers: Store;
}

export function pauseStores(ctx: Context): PauseStores {
  return ctx.memo('pause stores', (): PauseStores => {
    const store = (name: string, type: Store['type'], ...extents: number[]): Store => ({
      name,
      type,
      slot: 0,
      extents,
    });
    return {
      question: store('question', 'action'),
      turn: store('paused_turn', 'seat'),
      then: store('after_pause', 'number'),
      top: store('stack_top', 'number'),
      stack: store('stack', 'number', LIMITS.pausedValues + 1),
      unwinding: store('unwinding', 'boolean'),
      held: store('held', 'number', LIMITS.pausedValues + 1),
      answers: store('answers', 'number', ctx.names.seat.length + 1, LIMITS.answerValues + 1),
    };
  });
}

export const pauseStoresIfUsed = (ctx: Context): PauseStores | undefined => ctx.recall('pause stores');

export const plus = (left: Expr, right: Expr | number): Expr => {
  const added = typeof right === 'number' ? constant(right) : right;
  return left.op === 'const' && added.op === 'const'
    ? constant(left.value + added.value)
    : binary('+', left, added);
};

/** Plain values come before sets, so that their offsets are constants. */
export const inRowOrder = <T extends { readonly type: Type }>(values: readonly T[]): T[] => [
  ...values.filter(({ type }) => !isSet(type)),
  ...values.filter(({ type }) => isSet(type)),
];

/** Reads values from an offset on. A set is its size and then its members. `end` is the offset after the last. */
export function readRow(
  wordAt: (offset: Expr) => Expr,
  first: number,
  types: readonly Type[],
): { values: Expr[]; end: Expr } {
  let end = constant(first);
  const values = types.map((type) => {
    const [at, word] = [end, wordAt(end)];
    end = plus(at, 1);
    if (!isSet(type)) return cast(word, type);
    end = plus(end, word);
    const member = (place: Expr): Expr => items(type.of, cast(wordAt(plus(at, place)), type.of));
    return gather(range('number', constant(1), word), member, 'place');
  });
  return { values, end };
}

/** The word at an offset from 0 below the top of the stack. */
export function onStack(ctx: Context): (offset: Expr) => Expr {
  const { stack, top } = pauseStores(ctx);
  return (offset) => read(stack, binary('-', read(top), offset));
}
