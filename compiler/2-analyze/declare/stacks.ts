/** The arrays that hold the pieces under the one on each cell. */
import { get, textOf } from '../../1-parse/read/nodes.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import type { Store } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import type { Dimension, StateVariable } from '../model.js';
import { hasFog } from '../secrecy.js';
import { isSecret } from './state.js';

/** How high a stack may be if the spec does not say. Every cell has room for that many. */
const USUAL_HEIGHT = { small: 64, large: 16 };
const MOST_CELLS_OF_SMALL_BOARD = 128;

export interface Stacks {
  readonly most: number;
  /** By cell, how many pieces lie under the top one. */
  readonly counts: Store;
  /** Where the top piece has its code and each of its fields, and where the others have theirs by cell and level. */
  readonly arrays: readonly { readonly top: Store; readonly below: Store }[];
}

export function declareStacks(ctx: Context): Stacks | undefined {
  const node = get(ctx.spec.root, 'stacks');
  const written = textOf(node) ?? 'false';
  if (!node || written === 'false') return undefined;
  const cells = ctx.sizeOf('cell');
  const most = Number(written) || USUAL_HEIGHT[cells > MOST_CELLS_OF_SMALL_BOARD ? 'large' : 'small'];
  const fields = ctx.variables.filter(({ role }) => role === 'field');
  if (hasFog(ctx) || fields.some(({ declaration }) => isSecret(get(declaration, 'visible'))))
    ctx.fail(
      badValue(
        'Stacks are open to every seat, so neither cells nor the fields of pieces can be hidden.',
        'Keep hidden things in a zone with "per: cell".',
      ),
      node.span,
    );
  const clash = fields.find(({ store }) => store.name === 'under')?.declaration;
  if (clash)
    ctx.fail(
      badValue('A state lists the rest of a stack as "under".', 'Give this field another name.'),
      clash.span,
    );
  const levels: Dimension = { axis: Array.from({ length: most }, (_, i) => String(i + 1)), lowest: 1 };
  const declare = (
    wanted: string,
    dimensions: Dimension[],
    like: Partial<StateVariable> & Pick<Store, 'type' | 'range'>,
  ): Store => {
    let name = wanted;
    while (ctx.variables.some(({ store }) => store.name === name)) name += '_';
    const { type, values, range, compared = true } = like;
    const store: Store = {
      name,
      type,
      slot: 0,
      extents: [cells + 1, most + 1].slice(0, dimensions.length),
      ...(range && { range }),
    };
    ctx.variables.push({ store, role: 'buried', dimensions, compared, values });
    return store;
  };
  return {
    most,
    counts: declare('buried_count', [{ axis: 'cell' }], { type: 'number', range: [0, most - 1] }),
    arrays: [{ store: ctx.board.store, compared: true, values: undefined }, ...fields].map(
      ({ store, compared, values }) => ({
        top: store,
        below: declare(`buried_${store.isBoard ? 'piece' : store.name}`, [{ axis: 'cell' }, levels], {
          type: store.type,
          compared,
          values,
        }),
      }),
    ),
  };
}
