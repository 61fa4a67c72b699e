import type { AnyNode, Expr, Variable } from '../../../ir/nodes.js';
import type { Block } from './block.js';
import type { Statics } from './statics.js';
import type { Terrain } from './terrain.js';
import type { Mask } from './words.js';

export type Cells = readonly number[];

/** What a search needs of `BitboardBuilder`, which hands it the tests that look at several cells. */
export interface Asker {
  readonly terrain: Terrain;
  readonly statics: Statics;
  readonly block: Block;
  readonly name: string;
  readonly lane: Expr;
  varies(nodes: AnyNode | readonly AnyNode[]): boolean;
  nested<T>(work: () => T): [Block, T];
  binding<N extends AnyNode>(binds: Variable, value: Expr, scope: readonly N[]): N[];
  offsetBy(offset: number, cells: Cells, type: Expr['type']): Expr;
  passing(binds: Variable, test: Expr): Mask;
  where(test: Expr, cells: Cells): Mask;
  at(at: Expr, source: Mask, atNone: boolean, cells: Cells): Mask;
}
