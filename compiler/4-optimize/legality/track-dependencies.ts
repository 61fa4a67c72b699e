/**
 * Instrumented copies of `ensure` conditions, which add each cell that they read to the dependency mask.
 *
 * If a copy holds and the analysis has not failed, its condition still holds after any move that leaves the masked
 * cells and `reads` alone, empties at most one cell, and otherwise only puts down the mover's pieces, none of a
 * `tracked` kind.
 */
import { derivedAbout } from '../../ir/about.js';
import { and, call, local } from '../../ir/build.js';
import type { AnyNode, Expr, IrFunction, Program, Store, Variable } from '../../ir/nodes.js';
import { mapChildren, substitute } from '../../ir/traverse.js';
import { attackOf } from '../analysis/attacks.js';
import { constantKinds, pieceTestOf } from '../analysis/pieces.js';
import type { Purity } from '../analysis/purity.js';
import { freshName, isEveryCell, type NodeOf } from '../analysis/shapes.js';
import { marking } from './dependency-mask.js';
import { xRay } from './x-ray.js';
import { speltOut } from '../../ir/spell-board.js';

/** What the conditions depend on, besides the cells in the mask. */
export interface Dependencies {
  /** The kinds that the conditions search for. The caller adds every such piece to the mask. */
  readonly tracked: ReadonlySet<number>;
  readonly reads: ReadonlySet<Store>;
  /** Stores of which only the entries for masked cells matter, unless they are in `reads` too. */
  readonly readsByCell: ReadonlySet<Store>;
}

export class DependencyTracker implements Dependencies {
  readonly tracked = new Set<number>();
  readonly reads = new Set<Store>();
  readonly readsByCell = new Set<Store>();
  /** The program's functions, and the clones. */
  readonly functions: Map<string, IrFunction>;
  private readonly clones = new Map<string, string>();

  constructor(
    private readonly program: Program,
    private readonly purity: Purity,
  ) {
    this.functions = new Map(program.functions);
  }

  /** A copy that adds the cells that it reads to the mask. `mover` is the seat whose moves are being generated. */
  instrument<N extends AnyNode>(node: N, mover: Expr, name: string): N {
    const visit = <M extends AnyNode>(child: M): M => this.instrument(child, mover, name);
    return (
      (this.instrumentSpecially(node, mover, name) as N | undefined) ?? this.mark(mapChildren(node, visit))
    );
  }

  private instrumentSpecially(node: AnyNode, mover: Expr, name: string): Expr | undefined {
    const visit = <N extends AnyNode>(child: N): N => this.instrument(child, mover, name);
    const loops = speltOut(node);
    if (loops) return visit(loops);
    const attack = attackOf(node);
    const seenThrough = attack && xRay(attack, mover, visit, this.program);
    if (seenThrough) return call(this.add(`${name}_pins`, seenThrough.fn), 'boolean', ...seenThrough.args);
    if (node.op === 'call') {
      const { reads, readsBoard } = this.purity.summaries.of(
        this.program.functions.get(node.name)?.body ?? [],
      );
      if (!readsBoard && reads.size === 0) return undefined;
      return { ...node, name: this.clone(node.name), args: [mover, ...node.args.map(visit)] };
    }
    if (node.op === 'filter') {
      const test = this.track(node, node.test, visit);
      return test && { ...node, test };
    }
    if (node.op !== 'fold' || (node.fold !== 'any' && node.fold !== 'count')) return undefined;
    const body = this.track(node, node.body, visit);
    return body && { ...node, body };
  }

  /** A search of the board for given kinds need not mark the cells on which it finds none. */
  private track(
    search: NodeOf<'filter' | 'fold'>,
    test: Expr,
    visit: (expr: Expr) => Expr,
  ): Expr | undefined {
    const found = isEveryCell(search.set) ? pieceTestOf(test, search.binds) : undefined;
    const kinds = found && found.piece.what !== 'empty' ? constantKinds(found.piece) : undefined;
    if (!found || !kinds) return undefined;
    for (const kind of kinds) this.tracked.add(kind);
    const { piece, rest } = found;
    return and(piece.seat ? { ...piece, seat: visit(piece.seat) } : piece, visit(rest));
  }

  private mark<N extends AnyNode>(node: N): N {
    const { descriptor } = this.program;
    if (node.op === 'is' || node.op === 'kindAt' || node.op === 'ownerAt') {
      return { ...node, cell: marking(node.cell, descriptor) };
    }
    if (node.op !== 'read') return node;
    const [first, ...others] = node.index;
    const byCell = node.store.isBoard || first?.type === 'cell';
    (byCell ? this.readsByCell : this.reads).add(node.store);
    return byCell ? { ...node, index: [marking(first, descriptor), ...others] } : node;
  }

  private clone(name: string): string {
    const known = this.clones.get(name);
    const original = this.program.functions.get(name);
    if (known || !original) return known ?? name;
    const mover: Variable = { name: 'mover', type: 'seat', present: true };
    const params = original.params.map((param) => ({ ...param }));
    const body = substitute(
      original.body,
      new Map(original.params.map((param, i) => [param, local(params[i])])),
    );
    const clone = this.add(`mask_${name}`, {
      params: [mover, ...params],
      returns: original.returns,
      body: body.map((statement) => this.instrument(statement, local(mover), name)),
      about: derivedAbout('Adds to the dependency mask the cells that decide', original),
    });
    this.clones.set(name, clone);
    return clone;
  }

  private add(wanted: string, fn: Omit<IrFunction, 'name'>): string {
    const name = freshName(wanted, this.functions);
    this.functions.set(name, { ...fn, name });
    return name;
  }
}
