/**
 * A move is one integer: its action in the low bits, then its arguments from the last to the first. Those
 * that do not fit are ranked, and their ranks lie above the rest.
 */
import type { ArgumentInfo, ValueType } from '../../runtime/index.js';
import type { Context } from '../2-analyze/context.js';
import type { Action, Argument } from '../2-analyze/model.js';
import { overLimit } from '../diagnostics/catalogue/check.js';
import {
  binary,
  call,
  cast,
  cond,
  constant,
  hasNone,
  isPresent,
  labelled,
  lookup,
  native,
  text,
} from '../ir/build.js';
import type { Expr, Table } from '../ir/nodes.js';
import {
  bitsFor,
  FEWEST_BITS_FOR_A_NUMBER,
  MOST_BITS_FOR_A_NUMBER,
  MOVE_BITS,
  widthOf,
} from '../2-analyze/rules/widths.js';
import { decoderName } from '../ir/evaluate.js';

const FEWEST_BITS_FOR_A_ROUTE = 2;
const MOST_BITS_FOR_A_ROUTE = 12;

export interface Field extends ArgumentInfo {
  readonly argument: Argument;
  /** Its bounds could not be worked out, so each value is tested. */
  readonly isGuessed: boolean;
  /** It takes no bits, and is looked up by the argument after it. */
  readonly table?: Table;
}

/** By ray, its kind, if the action's last arguments are those two and no two kinds share a ray. */
function kindsOfRays(ctx: Context, { name, args, rays, piece, ray }: Action): Table | undefined {
  if (args.at(-2)?.variable !== piece || args.at(-1)?.variable !== ray) return undefined;
  const values = new Array<number>(ctx.names.ray.length + 1).fill(0);
  for (const { id, kind } of rays) values[id] = kind;
  const isSound = rays.every(({ id, kind }) => values[id] === kind);
  return isSound ? { name: `${name}_kind_of_ray`, extents: [values.length], values } : undefined;
}

/** An action's low bits in a move. */
export const actionCode = ({ name, id }: Action): Expr => labelled(`${name} code`, id - 1);

const shiftOf = (action: Action, { name, shift }: Field): Expr =>
  labelled(`${action.name} ${name} shift`, shift);

export class Encoding {
  readonly actionBits: number;
  private readonly fields = new Map<number, Field[]>();

  constructor(ctx: Context, actions: readonly Action[]) {
    this.actionBits = bitsFor(actions.length - 1);
    for (const action of actions) this.fields.set(action.id, this.pack(ctx, action));
  }

  fieldsOf(action: Action): readonly Field[] {
    return this.fields.get(action.id) ?? [];
  }

  isRanked(action: Action): boolean {
    return this.fieldsOf(action).some(({ ranked }) => ranked);
  }

  largestRank(action: Action): number {
    return 2 ** (MOVE_BITS - this.rankShift(action)) - 1;
  }

  ranksIn(action: Action, move: Expr): Expr {
    return binary('>>', move, constant(this.rankShift(action)));
  }

  private rankShift(action: Action): number {
    return this.fieldsOf(action).reduce((sum, { bits }) => sum + bits, this.actionBits);
  }

  /** The action's index, from 0. */
  actionOf(move: Expr): Expr {
    return binary('&', move, labelled('action mask', 2 ** this.actionBits - 1));
  }

  /** The move without the hidden arguments of its ray. */
  withoutRoute(action: Action, move: Expr): Expr {
    const ofRoute = this.fieldsOf(action).filter(({ argument }) =>
      [action.route, action.ray].includes(argument.variable),
    );
    return binary(
      '&',
      move,
      constant(ofRoute.reduce((mask, { shift, bits }) => mask & ~((2 ** bits - 1) << shift), -1)),
    );
  }

  /** `values` has a value for each argument, or undefined where it is absent. */
  encode(action: Action, values: readonly (Expr | undefined)[], ranks: Expr): Expr {
    const base = this.isRanked(action)
      ? binary('|', actionCode(action), binary('<<', ranks, constant(this.rankShift(action))))
      : actionCode(action);
    return this.fieldsOf(action).reduce((move, field, i) => {
      const value = values[i];
      if (!value || field.table || field.ranked) return move;
      const { name, offset, bits, isGuessed } = field;
      const checked = isGuessed
        ? native(
            'within',
            'number',
            value,
            constant(offset + 1),
            constant(offset + 2 ** bits - 1),
            text(name),
            text(action.about),
          )
        : cast(value, 'number');
      return binary(
        '|',
        move,
        binary(
          '<<',
          offset === 0 ? checked : binary('+', checked, constant(-offset)),
          shiftOf(action, field),
        ),
      );
    }, base);
  }

  decode(action: Action, me: Expr, move: Expr): Expr[] {
    const fields = this.fieldsOf(action);
    const decoded = (field: Field): Expr => {
      const { name, type, offset, bits, optional, argument } = field;
      if (field.ranked)
        return call(decoderName(action.name, argument.variable.name), argument.variable.type, me, move);
      const stored = binary(
        '&',
        binary('>>', move, shiftOf(action, field)),
        labelled(`${hasNone(type) ? type : name} mask`, 2 ** bits - 1),
        hasNone(type) ? type : 'number',
      );
      if (hasNone(type)) return stored;
      const value = binary('+', stored, constant(offset));
      // An absent number reads as 0, and an absent boolean as false.
      return cast(optional ? cond(isPresent(stored), value, constant(0)) : value, type);
    };
    return fields.map((field, i) =>
      field.table ? lookup(field.table, field.type, decoded(fields[i + 1])) : decoded(field),
    );
  }

  private pack(ctx: Context, action: Action): Field[] {
    return this.packed(ctx, action, false) ?? this.packed(ctx, action, true) ?? this.refuse(ctx, action);
  }

  private refuse(ctx: Context, action: Action): never {
    const what = `The number of bits that a move of "${action.name}" needs for its cells and its ray`;
    return ctx.abandon(
      overLimit(what, MOVE_BITS, 'Use a smaller board, or fewer rays and actions.'),
      action.span,
    );
  }

  private packed(ctx: Context, action: Action, ranks: boolean): Field[] | undefined {
    const isRanked = ({ set }: Argument): boolean => ranks && set !== undefined;
    const sizes = action.args.map((argument) => {
      if (isRanked(argument)) return { bits: 0, offset: 0 };
      return argument.variable === action.route
        ? { bits: FEWEST_BITS_FOR_A_ROUTE, offset: -1 }
        : widthOf(ctx, argument);
    });
    const bitsUsed = (): number => sizes.reduce((sum, size) => sum + (size?.bits ?? 0), this.actionBits);
    // A lookup costs more than a shift, so the kind is left to its ray only where room is short.
    const table =
      ranks || bitsUsed() > MOVE_BITS || action.forking.length > 0 ? kindsOfRays(ctx, action) : undefined;
    if (table) sizes[sizes.length - 2] = { bits: 0, offset: 0 };
    const guessed = sizes.filter((size) => !size).length;
    const route = action.args.findIndex(({ variable }) => variable === action.route);
    const spare = Math.max(0, Math.floor((MOVE_BITS - bitsUsed()) / (ranks ? 3 : guessed + 1)));
    if (route >= 0)
      sizes[route] = { bits: Math.min(MOST_BITS_FOR_A_ROUTE, FEWEST_BITS_FOR_A_ROUTE + spare), offset: -1 };
    const used = bitsUsed();
    const share = Math.min(MOST_BITS_FOR_A_NUMBER, Math.floor((MOVE_BITS - used) / Math.max(1, guessed)));
    if (used > MOVE_BITS || (guessed > 0 && share < FEWEST_BITS_FOR_A_NUMBER)) return undefined;
    let shift = used + guessed * share;
    return action.args.map((argument, i) => {
      const { bits, offset } = sizes[i] ?? { bits: share, offset: -(2 ** (share - 1)) };
      const { name, type } = argument.variable;
      const optional = argument.when !== undefined || argument.optional === true;
      return {
        name,
        type: (argument.subset?.ranking ? argument.subset.type : type) as ValueType,
        shift: (shift -= bits),
        bits,
        offset,
        ...(optional && { optional }),
        ...(isRanked(argument) && { ranked: true as const }),
        argument,
        isGuessed: !sizes[i] || i === route,
        ...(table && argument.variable === action.piece && { table }),
      };
    });
  }
}
