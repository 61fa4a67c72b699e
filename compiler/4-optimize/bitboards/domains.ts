import { local, memberType } from '../../ir/build.js';
import type { Expr, Program, Type } from '../../ir/nodes.js';
import { freeVariables, some } from '../../ir/traverse.js';
import { extentOf } from '../../ir/bounds.js';
import { Purity } from '../analysis/purity.js';
import { BitboardBuilder } from './build/builder.js';
import { BitboardContext } from './build/context.js';
import { fits } from './build/sets.js';

/** The bits of each sort of thing that a set may hold: cells, cards, small numbers and so on. */
export class Domains {
  readonly purity: Purity;
  readonly cells: BitboardContext;
  private readonly contexts = new Map<Type, BitboardContext>();
  private hasWideSets = false;

  constructor(private readonly program: Program) {
    this.purity = new Purity(program);
    this.cells = new BitboardContext(program, 'cell', this.purity);
    this.contexts.set('cell', this.cells);
  }

  /** Undefined if the set's members do not all have a bit. */
  of(set: Expr): BitboardContext | undefined {
    const type = memberType(set);
    if (!this.contexts.has(type))
      this.contexts.set(type, new BitboardContext(this.program, type, this.purity));
    const context = this.contexts.get(type)!;
    return fits(context, set) ? context : undefined;
  }

  builderFor(context: BitboardContext, name: string): BitboardBuilder {
    this.hasWideSets ||= context !== this.cells && context.halves > 1;
    return new BitboardBuilder(context, name);
  }

  /** Whether an expression is better left to become a table. */
  isTabular(expr: Expr): boolean {
    const { descriptor } = this.program;
    return (
      this.purity.isStatic(expr) &&
      !some(expr, ({ op }) => op === 'masked') &&
      freeVariables(expr).every((variable) => extentOf(local(variable), descriptor) < Infinity)
    );
  }

  /** Notes in a program what the conversions so far need. */
  addedTo(program: Program): Program {
    return this.cells.withSets(this.hasWideSets ? { ...program, hasWideSets: true } : program);
  }
}
