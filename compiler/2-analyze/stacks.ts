/** Stacks as IR. An effect opens a stack, which puts its top piece among the others, edits the arrays, and closes it. */
import {
  and,
  binary,
  call,
  cond,
  constant,
  declare,
  equal,
  forEach,
  holds,
  local,
  native,
  range,
  read,
  returns,
  run,
  sharing,
  text,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Store, Type, Variable } from '../ir/nodes.js';
import { pieceCode } from './assignment.js';
import type { Context } from './context.js';
import type { Stacks } from './declare/stacks.js';
import { builtinEvent, raise } from './events.js';
import { HELPERS } from './model.js';

const [ZERO, ONE] = [constant(0), constant(1)];
const plus = (a: Expr, b: Expr): Expr => binary('+', a, b);
const minus = (a: Expr, b: Expr): Expr => binary('-', a, b);
const nothing = ({ type }: Store): Expr => constant(0, type);
const upTo = (count: Expr, body: (level: Expr) => Statement[]): Statement =>
  forEach(range('number', ONE, count), body, 'level');

function naming(name: string, value: Expr, body: (value: Expr) => Statement[]): Statement[] {
  const variable: Variable = { name, type: value.type };
  return [declare(variable, value), ...body(local(variable))];
}

/** Calls a function, which is defined when it is first needed. Its cells, kinds and `me` are never `none`. */
export function helper(
  ctx: Context,
  name: string,
  about: string,
  args: Readonly<Record<string, Expr>>,
  gives: Type,
  body: (...params: Expr[]) => readonly Statement[],
): Expr {
  const defined = ctx.memo(`helper ${name}`, () => {
    const params = Object.entries(args).map(([key, { type }]): Variable => ({
      name: key,
      type,
      present: key === 'me',
    }));
    return ctx.define(ctx.claimName(name), about, params, gives, body(...params.map(local)));
  });
  return call(defined, gives, ...Object.values(args));
}

export class StackCode {
  constructor(
    private readonly ctx: Context,
    private readonly stacks: Stacks,
  ) {}

  static of(ctx: Context): StackCode | undefined {
    return ctx.stacks && new StackCode(ctx, ctx.stacks);
  }

  height(cell: Expr): Expr {
    return sharing(cell, 'cell', (at) =>
      cond(holds(at, 'empty'), ZERO, plus(read(this.stacks.counts, at), ONE)),
    );
  }

  /** What the piece at a level has in the store that the top one uses, or 0 if there is none. */
  at(store: Store, cell: Expr, level: Expr): Expr {
    const { below } = this.stacks.arrays.find(({ top }) => top === store)!;
    return sharing(cell, 'cell', (at) =>
      sharing(level, 'level', (place) => {
        const count = read(this.stacks.counts, at);
        const isBuried = and(binary('>', place, ZERO), binary('<=', place, count));
        return cond(
          isBuried,
          read(below, at, place),
          cond(equal(place, plus(count, ONE)), read(store, at), nothing(store)),
        );
      }),
    );
  }

  /** Takes away what lies under the top piece. `each` is given the stores of each piece in turn, from the top. */
  clear(cell: Expr, each: (valueOf: (store: Store) => Expr) => Statement[] = () => []): Statement[] {
    const { counts, arrays } = this.stacks;
    return naming('buried', read(counts, cell), (count) => [
      upTo(count, (depth) =>
        naming('level', minus(plus(count, ONE), depth), (level) => [
          ...each((store) => read(arrays.find(({ top }) => top === store)!.below, cell, level)),
          ...arrays.map(({ below }) => write(below, [cell, level], nothing(below))),
        ]),
      ),
      write(counts, [cell], ZERO),
    ]);
  }

  /** Exchanges what lies under the top pieces of two cells. */
  exchange(a: Expr, b: Expr): Statement[] {
    const { counts, arrays } = this.stacks;
    const swapped = (store: Store, ...level: Expr[]): Statement[] =>
      naming('held', read(store, a, ...level), (held) => [
        write(store, [a, ...level], read(store, b, ...level)),
        write(store, [b, ...level], held),
      ]);
    return [
      upTo(binary('max', read(counts, a), read(counts, b)), (level) =>
        arrays.flatMap(({ below }) => swapped(below, level)),
      ),
      ...swapped(counts),
    ];
  }

  /** Moves the top pieces of one stack onto another, or under it. */
  carry(me: Expr, from: Expr, to: Expr, count: Expr, isUnder: boolean, site: Expr): Statement {
    const { ctx } = this;
    const { arrays } = this.stacks;
    const name = isUnder ? 'stack_under' : 'stack_onto';
    const about = `Moves the top pieces of one cell ${isUnder ? 'under' : 'onto'} those of another.`;
    return run(
      helper(ctx, name, about, { me, from, to, count, site }, 'void', (seat, a, b, n, rule) => [
        run(native('within', 'number', n, ZERO, this.height(a), text('The number of pieces to move'), rule)),
        when(binary('or', equal(n, ZERO), equal(a, b)), [returns()]),
        raise(ctx, builtinEvent(ctx, 'move'), seat, [{ op: 'kindAt', type: 'kind', cell: a }, a, b, n]),
        when(and(holds(b, 'empty'), equal(read(this.stacks.counts, a), ZERO)), [
          ...arrays.flatMap(({ top }) => [write(top, [b], read(top, a)), write(top, [a], nothing(top))]),
          returns(),
        ]),
        ...naming('left', minus(this.open(a), n), (left) => [
          ...this.insert(b, n, isUnder, rule, (level, i) =>
            arrays.flatMap(({ below }) => [
              write(below, [b, level], read(below, a, plus(left, i))),
              write(below, [a, plus(left, i)], nothing(below)),
            ]),
          ),
          this.close(a, left),
        ]),
      ]),
    );
  }

  /** Adds a new piece on top of a stack, or under it. */
  add(me: Expr, kind: Expr, cell: Expr, owner: Expr, isUnder: boolean, site: Expr): Statement {
    const { ctx } = this;
    const about = `Puts a new piece ${isUnder ? 'under' : 'onto'} those on a cell.`;
    return run(
      helper(
        ctx,
        isUnder ? 'put_under' : 'put_onto',
        about,
        { me, kind, cell, owner, site },
        'void',
        (seat, sort, at, whose, rule) => [
          ...this.insert(at, ONE, isUnder, rule, (level) =>
            this.stacks.arrays.map(({ top, below }) =>
              write(below, [at, level], top.isBoard ? pieceCode(ctx.ownerBits, sort, whose) : nothing(below)),
            ),
          ),
          raise(ctx, builtinEvent(ctx, 'put'), seat, [sort, whose, at]),
        ],
      ),
    );
  }

  /** Takes one piece out of a stack. It stands alone on the cell for a moment, so that it goes as any other piece does. */
  takeOut(me: Expr, cell: Expr, level: Expr, how: 'capture' | 'remove'): Statement {
    const { counts, arrays } = this.stacks;
    return run(
      helper(
        this.ctx,
        `${how}_level`,
        'Takes one piece out of a stack.',
        { me, cell, level },
        'void',
        (seat, at, place) => [
          when(binary('or', binary('<', place, ONE), binary('>', place, this.height(at))), [returns()]),
          ...naming('height', this.open(at), (height) => [
            ...arrays.map(({ top, below }) => write(top, [at], read(below, at, place))),
            write(counts, [at], ZERO),
            run(call(HELPERS[how], 'void', seat, at)),
            forEach(
              range('number', place, minus(height, ONE)),
              (i) => arrays.map(({ below }) => write(below, [at, i], read(below, at, plus(i, ONE)))),
              'level',
            ),
            ...arrays.map(({ below }) => write(below, [at, height], nothing(below))),
            this.close(at, minus(height, ONE)),
          ]),
        ],
      ),
    );
  }

  /** Makes room for so many pieces, and has `fill` write the one of each number at its level. */
  private insert(
    cell: Expr,
    count: Expr,
    isUnder: boolean,
    site: Expr,
    fill: (level: Expr, number: Expr) => Statement[],
  ): Statement[] {
    const { most, arrays } = this.stacks;
    return naming('height', this.open(cell), (height) => [
      run(
        native(
          'within',
          'number',
          plus(height, count),
          ZERO,
          constant(most),
          text('The height of a stack, which "stacks" limits,'),
          site,
        ),
      ),
      ...(isUnder
        ? [
            upTo(height, (depth) =>
              naming('level', minus(plus(height, ONE), depth), (level) =>
                arrays.map(({ below }) => write(below, [cell, plus(level, count)], read(below, cell, level))),
              ),
            ),
          ]
        : []),
      upTo(count, (number) => fill(isUnder ? number : plus(height, number), number)),
      this.close(cell, plus(height, count)),
    ]);
  }

  private open(cell: Expr): Expr {
    return helper(
      this.ctx,
      'open_stack',
      'Copies the top piece to its level. Gives the height.',
      { cell },
      'number',
      (at) =>
        naming('height', this.height(at), (height) => [
          when(
            binary('>', height, ZERO),
            this.stacks.arrays.map(({ top, below }) => write(below, [at, height], read(top, at))),
          ),
          returns(height),
        ]),
    );
  }

  /** Level 0 is never written, so a height of 0 leaves the cell empty. */
  private close(cell: Expr, height: Expr): Statement {
    const { counts, arrays } = this.stacks;
    return run(
      helper(
        this.ctx,
        'close_stack',
        'Makes the piece at this height the top one.',
        { cell, height },
        'void',
        (at, level) => [
          ...arrays.flatMap(({ top, below }) => [
            write(top, [at], read(below, at, level)),
            write(below, [at, level], nothing(below)),
          ]),
          write(counts, [at], binary('max', ZERO, minus(level, ONE))),
        ],
      ),
    );
  }
}
