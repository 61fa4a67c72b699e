import { bitboardLayoutOf } from '../../../runtime/index.js';
import { and, binary, cast, constant, local, or, TRUE } from '../../ir/build.js';
import type { AnyNode, Expr, Program, Variable } from '../../ir/nodes.js';
import { mapChildren, rewrite, sizeOf, substitute } from '../../ir/traverse.js';
import { isNeverNone } from '../../ir/bounds.js';
import { constantKinds, parametersOf, pieceTestOf } from '../analysis/pieces.js';
import { Purity } from '../analysis/purity.js';
import { isEveryCell, mapFunctions, replacing, type NodeOf } from '../analysis/shapes.js';

/** The largest fold, in nodes, that is duplicated to iterate over one bitboard for each piece code. */
const LARGEST_SPLIT = 64;

/** Iterates over the bitboards of pieces and of empty cells, where the rules would scan the whole board. */
export function indexPieces(program: Program): Program {
  const indexer = new Indexer(program);
  return mapFunctions(program, (fn) => ({ ...fn, body: fn.body.map((node) => indexer.visit(node)) }));
}

class Indexer {
  private readonly purity: Purity;

  constructor(private readonly program: Program) {
    this.purity = new Purity(program);
  }

  visit<N extends AnyNode>(node: N): N {
    const changed =
      node.op === 'fold' ? this.splitFold(node) : node.op === 'filter' ? this.narrow(node) : undefined;
    return mapChildren((changed ?? node) as N, (child) => this.visit(child));
  }

  /** Replaces the board with one bitboard that contains every member, which keeps their order. */
  private narrow(filter: NodeOf<'filter'>): Expr | undefined {
    const found = isEveryCell(filter.set) ? this.pieceTest(filter.test, filter.binds) : undefined;
    if (!found) return undefined;
    const { piece, rest } = found;
    const rows = this.exactBitboards(piece);
    if (rows?.length === 1) return filtered(filter.binds, rows[0], rest);
    if (piece.what !== 'owned' || !piece.seat) return undefined;
    return filtered(filter.binds, this.occupancyOf(piece.seat), and(piece, rest));
  }

  /** `any`, `count` and `sum` ignore order, so they can iterate over several bitboards in turn. */
  private splitFold(fold: NodeOf<'fold'>): Expr | undefined {
    const { binds, set } = fold;
    const tests = fold.fold === 'any' || fold.fold === 'count';
    if ((!tests && fold.fold !== 'sum') || !isEveryCell(set.op === 'filter' ? set.set : set))
      return undefined;
    if (fold.type === 'decimal' || !this.purity.isReadOnly(fold)) return undefined;
    const filter = set.op === 'filter' ? rewrite(set.test, replacing(set.binds, local(binds))) : TRUE;
    const found = this.pieceTest(tests ? and(filter, fold.body) : filter, binds);
    const rows = found && this.exactBitboards(found.piece);
    if (!found || !rows?.length) return undefined;
    const body = tests ? found.rest : fold.body;
    if ((rows.length - 1) * sizeOf([found.rest, body]) > LARGEST_SPLIT) return undefined;
    const parts = rows.map((row): Expr => {
      const member = { ...binds };
      const members = filtered(
        member,
        row,
        tests ? TRUE : rewrite(found.rest, replacing(binds, local(member))),
      );
      return substitute([{ ...fold, set: members, body }], new Map())[0];
    });
    return fold.fold === 'any' ? or(...parts) : parts.reduce((left, right) => binary('+', left, right));
  }

  private pieceTest(test: Expr, member: Variable): ReturnType<typeof pieceTestOf> {
    const found = pieceTestOf(test, member);
    const movable =
      found && this.purity.isHarmless(parametersOf(found.piece)) && this.purity.isReadOnly(test);
    return movable ? found : undefined;
  }

  /** Disjoint bitboards whose union is exactly the cells that pass. */
  private exactBitboards(piece: NodeOf<'is'>): Expr[] | undefined {
    const { descriptor } = this.program;
    const { what, seat, kinds } = piece;
    if (what === 'empty') return [constant(0)];
    if (what === 'hostile') return undefined;
    if (!kinds)
      return seat && what === 'owned' && isNeverNone(seat, descriptor) ? [this.occupancyOf(seat)] : undefined;
    const wanted = kinds.length === 1 ? kinds : constantKinds(piece)?.map((kind) => constant(kind, 'kind'));
    if (!wanted?.every((kind) => isNeverNone(kind, descriptor))) return undefined;
    const everyOwner = Array.from({ length: descriptor.names.seat.length + 1 }, (_, owner) =>
      constant(owner),
    );
    const owners = what === 'owned' && seat ? [cast(seat, 'number')] : everyOwner;
    return wanted.flatMap((kind) => {
      const code = binary('<<', cast(kind, 'number'), constant(descriptor.ownerBits));
      return owners.map((owner) => binary('|', code, owner));
    });
  }

  private occupancyOf(seat: Expr): Expr {
    return binary('+', constant(bitboardLayoutOf(this.program.descriptor).owners), cast(seat, 'number'));
  }
}

function filtered(binds: Variable, row: Expr, test: Expr): Expr {
  const set: Expr = { op: 'indexed', type: { of: 'cell' }, row };
  return test === TRUE ? set : { op: 'filter', type: set.type, binds, set, test };
}
