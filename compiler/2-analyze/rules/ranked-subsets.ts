/** A subset that a move holds as its rank among those on offer, so that the size of the deck does not matter. */
import type { ValueType } from '../../../runtime/index.js';
import {
  binary,
  call,
  cast,
  cond,
  constant,
  declare,
  forEach,
  gather,
  items,
  local,
  native,
  range,
  returns,
  run,
  runNative,
} from '../../ir/build.js';
import type { Statement, Variable } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import type { Ranking } from '../model.js';
import { apartnessIn, placeCode } from './places.js';

/** Which cards are one choice: those of one face, those that are also alike in their state, or none. */
export type Naming = 'face' | 'copy' | 'place';

export function rankingOf(ctx: Context, type: ValueType, naming: Naming): Ranking {
  return ctx.memo(`ranking ${type} ${naming}`, (): Ranking => {
    const define = (
      name: string,
      about: string,
      more: Variable[],
      result: Variable['type'],
      rest: Statement[],
    ): string => {
      const offered: Variable = { name: 'offered', type: { of: type } };
      const sizes: Variable = { name: 'sizes', type: { of: 'number' } };
      return ctx.define(ctx.claimName(name), about, [offered, sizes, ...more], result, [
        runNative('openSubsets'),
        forEach(local(offered), (member) => {
          const face = cast(type === 'card' ? ctx.cards.faceOf(member) : member, 'number');
          const isApart = naming === 'copy' ? apartnessIn(ctx, local(offered), true)?.(member) : undefined;
          const group =
            naming === 'place'
              ? placeCode(ctx, member)
              : isApart
                ? cond(isApart, placeCode(ctx, member), face)
                : face;
          return [runNative('addMember', cast(member, 'number'), group)];
        }),
        forEach(local(sizes), (size) => [runNative('allowSize', size)], 'size'),
        ...rest,
      ]);
    };
    const total = native('countSubsets', 'number');
    const [rank, size]: Variable[] = ['rank', 'size'].map((name) => ({ name, type: 'number' }));
    const places = range('number', constant(0), binary('-', local(size), constant(1)));
    const picked: Variable = { name: 'picked', type: { of: type } };
    const counter = define(
      `count_${type}_subsets`,
      'How many subsets have one of these sizes.',
      [],
      'number',
      [returns(total)],
    );
    const picker = define(`pick_${type}_subset`, 'The subset of this rank.', [rank], picked.type, [
      run(total),
      declare(size, native('pickSubset', 'number', local(rank))),
      declare(
        picked,
        gather(places, (place) => items(type, cast(native('pickedMember', 'number', place), type)), 'place'),
      ),
      returns(local(picked)),
    ]);
    return {
      count: (offered, sizes) => call(counter, 'number', offered, sizes),
      pick: (offered, sizes, index) => call(picker, { of: type }, offered, sizes, index),
    };
  });
}
