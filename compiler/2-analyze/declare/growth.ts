/** Refuses what would need an entry for every cell of a board that has no last one. */
import { get, entriesOf, textOf } from '../../1-parse/read/nodes.js';
import { needsSize } from '../../diagnostics/catalogue/boards.js';
import type { Context } from '../context.js';
import { hasFog } from '../secrecy.js';
import { indexedDimensions } from '../variables.js';
import { isSecret } from './state.js';

/** The board itself is in doubt after these, so they come before it is built on. */
export function checkGrowingKeys(ctx: Context): void {
  const { root } = ctx.spec;
  const keys = [
    [get(root, 'cell_names'), '"cell_names"', 'Remove them. Its cells are named x,y.'],
    [
      get(get(root, 'notation'), 'rows'),
      'rows of its own',
      'Remove them. A position names the start of each row.',
    ],
    [get(get(root, 'look'), 'layout'), 'a "layout"', 'Remove it. The picture follows the pieces.'],
    [
      hasFog(ctx) ? get(root, 'cells') : undefined,
      'hidden cells',
      'Give the board a size, or hide a field of the pieces.',
    ],
    ...entriesOf(get(root, 'zones')).map(({ value }) => {
      const per = get(value, 'per');
      return [
        textOf(per) === 'cell' ? per : undefined,
        'a zone on each cell',
        'Put pieces on the cells, with "stacks" if they pile up.',
      ] as const;
    }),
  ] as const;
  for (const [node, what, mend] of keys) if (node) ctx.abandon(needsSize(what, mend), node.span);
}

export function checkGrowingVariables(ctx: Context): void {
  for (const variable of ctx.variables) {
    const { role, store, declaration, dimensions } = variable;
    if (role !== 'variable' || !declaration || !dimensions.some(({ axis }) => axis === 'cell')) continue;
    const [visible, initial] = [
      get(declaration, 'visible'),
      get(declaration, 'initial') ?? get(declaration, 'dealt'),
    ];
    if (visible && isSecret(visible))
      ctx.fail(
        needsSize('a secret on its cells', 'Keep it "per: piece", or give the board a size.'),
        visible.span,
      );
    const [lowest, highest] = store.range ?? [0, 0];
    const startsSet =
      (initial && !/^(0|false|none)$/.test(textOf(initial) ?? '')) || lowest > 0 || highest < 0;
    if (startsSet && indexedDimensions(variable).some(({ axis }) => axis === 'cell'))
      ctx.fail(
        needsSize(
          'a value that every cell starts with',
          'Let it start at 0, false or none, and set it as pieces arrive.',
        ),
        (initial ?? declaration).span,
      );
  }
}
