/** Symbolic execution: restates values in a move's effects in terms of its arguments and the position before it. */
import { local, read } from '../../ir/build.js';
import { NATIVES } from '../../ir/natives.js';
import type { AnyNode, Expr, Program, Variable } from '../../ir/nodes.js';
import { freeVariables, mentions, rewrite, substitute } from '../../ir/traverse.js';
import type { Purity } from '../analysis/purity.js';
import { implied, isVariable } from '../analysis/shapes.js';
import { givenSameCell, type AbstractState } from './abstract-state.js';

/** The symbolic value of each variable in scope. */
export type Scope = ReadonlyMap<Variable, Expr>;

export interface MoveVariables {
  readonly me: Variable;
  readonly args: readonly Variable[];
  readonly friend?: number;
}

const UNFORESEEN: Variable = { name: 'unforeseen', type: 'unknown' };

export const isForeseen = (expr: Expr): boolean => !mentions(expr, UNFORESEEN);

export function uncast(expr: Expr): Expr {
  return expr.op === 'cast' && expr.type !== 'boolean' ? uncast(expr.value) : expr;
}

export class Foresight {
  constructor(
    private readonly program: Program,
    private readonly purity: Purity,
    private readonly move: MoveVariables,
  ) {}

  /** The index of the argument that a restated cell is, or -1. */
  argumentAt(cell: Expr | undefined): number {
    return this.move.args.findIndex((arg) => arg.type === 'cell' && cell && isVariable(uncast(cell), arg));
  }

  /** Subexpressions that cannot be restated are left as holes, which `isForeseen` detects. */
  restate(expr: Expr, scope: Scope, abstractState: AbstractState): Expr {
    const values = new Map(freeVariables(expr).map((free) => [free, scope.get(free) ?? local(UNFORESEEN)]));
    // The values in scope are symbolic already, so they are substituted last.
    const early = rewrite(expr, (node) => this.restateNode(node, values, abstractState));
    return substitute([early], values)[0];
  }

  /** Refines an abstract state with the outcome of a test. */
  assuming(test: Expr, outcome: boolean, scope: Scope, abstractState: AbstractState): AbstractState {
    let refined = abstractState;
    for (const part of implied(test, outcome)) {
      const fact = this.restate(part, scope, abstractState);
      if (!isForeseen(fact) || !this.purity.isHarmless(fact)) continue;
      refined = { ...refined, conditions: [...refined.conditions, fact] };
      const comparison = fact.op === 'not' ? fact.value : fact;
      if (comparison.op !== 'binary' || comparison.operator !== (fact.op === 'not' ? '!=' : '==')) continue;
      const [a, b] = [this.argumentAt(comparison.left), this.argumentAt(comparison.right)];
      if (a >= 0 && b >= 0) refined = givenSameCell(refined, a, b);
    }
    return refined;
  }

  private restateNode(node: AnyNode, values: Scope, abstractState: AbstractState): Expr | undefined {
    const { board } = this.program;
    const { me, args, friend } = this.move;
    const contentOf = (cell: Expr): string | undefined =>
      abstractState.contents[this.argumentAt(substitute([cell], values)[0])];
    switch (node.op) {
      case 'native':
        if (node.name === 'present') return node.args[0];
        return NATIVES[node.name] === 'computes' || node.name === 'option' ? undefined : local(UNFORESEEN);
      case 'ownerAt':
        if (['moved', 'own'].includes(contentOf(node.cell) ?? '')) return local(me);
        break;
      case 'kindAt':
        if (friend !== undefined && contentOf(node.cell) === 'moved')
          return { ...node, cell: local(args[friend]) };
        break;
      case 'read':
        if (!node.store.isBoard) {
          return abstractState.blurred || abstractState.written.has(node.store)
            ? local(UNFORESEEN)
            : undefined;
        }
        if (friend !== undefined && contentOf(node.index[0]) === 'moved')
          return read(board, local(args[friend]));
        break;
      case 'call':
        return this.isUnchanged(node.name, abstractState) ? undefined : local(UNFORESEEN);
      case 'suppose':
        return local(UNFORESEEN);
      case 'is':
      case 'line':
      case 'group':
      case 'indexed':
        break;
      default:
        return undefined;
    }
    return abstractState.written.has(board) ? local(UNFORESEEN) : undefined;
  }

  private isUnchanged(name: string, { written, blurred }: AbstractState): boolean {
    const body = this.program.functions.get(name)?.body ?? [];
    const { reads, readsBoard, natives } = this.purity.summaries.of(body);
    if (
      !this.purity.isHarmless(body) ||
      [...natives].some((it) => NATIVES[it] === 'reads' && it !== 'option')
    ) {
      return false;
    }
    if (readsBoard && written.has(this.program.board)) return false;
    return [...reads].every((store) => !blurred && !written.has(store));
  }
}
