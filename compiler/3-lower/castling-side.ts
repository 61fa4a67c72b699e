/** The entry point that tells `O-O-O` from `O-O`. */
import { binary, cast, FALSE, returns } from '../ir/build.js';
import type { Expr } from '../ir/nodes.js';
import { defineFunction, type Lowering } from './lowering.js';

export function defineCastlingSide({ ctx, game, encoding }: Lowering): void {
  const action = game.actions.find(({ id }) => id - 1 === game.notation.info.algebraic?.castling);
  const files = ctx.board.topology.coordinates.file as readonly number[] | undefined;
  defineFunction(
    ctx,
    'castlesLong',
    "Whether a castling move is on the mover's left.",
    { me: 'seat', move: 'number' },
    'boolean',
    (me, move) => {
      // The second cell is the partner's, which players may not see, or else the king's goal.
      const cells = action ? encoding.decode(action, me, move).filter(({ type }) => type === 'cell') : [];
      if (cells.length < 2) return [returns(FALSE)];
      const fileOf = (cell: Expr): Expr =>
        files ? ctx.board.byOwnCell('coordinate own_file', 'number', files, cell, me) : cast(cell, 'number');
      return [returns(binary('<', fileOf(cells[1]), fileOf(cells[0])))];
    },
  );
}
