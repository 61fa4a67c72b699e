import { declare, local } from '../../../ir/build.js';
import type { Expr, Statement, Variable } from '../../../ir/nodes.js';
import { keyMaker } from '../../analysis/shapes.js';
import { boundOf, knownBits, valueOf, type Mask } from './words.js';

/** A basic block under construction, with common subexpression elimination. It must not write the position. */
export class Block {
  readonly statements: Statement[] = [];
  private readonly named = new Map<string, Expr>();

  constructor(
    private readonly parent?: Block,
    private readonly keyOf: (nodes: unknown) => string = parent?.keyOf ?? keyMaker(),
  ) {}

  add(...statements: Statement[]): void {
    this.statements.push(...statements);
  }

  name(name: string, value: Expr, bound = boundOf(value)): Expr {
    if (value.op === 'const' || value.op === 'local' || valueOf(value) !== undefined) return value;
    const key = this.keyOf(value);
    const known = this.find(key);
    if (known) return known;
    const variable: Variable = { name, type: value.type };
    knownBits.set(variable, bound);
    this.add(declare(variable, value));
    this.named.set(key, local(variable));
    return local(variable);
  }

  /** Takes on what a block inside this one has worked out. */
  absorb({ statements, named }: Block): void {
    this.add(...statements);
    for (const [key, value] of named) this.named.set(key, value);
  }

  nameAll(name: string, mask: Mask): Mask {
    return mask.map((word, i) => this.name(wordName(name, mask, i), word));
  }

  /** As `nameAll`, and the names keep their values when the words' own variables are assigned. */
  copy(name: string, mask: Mask): Mask {
    return mask.map((word, i) => {
      if (valueOf(word) !== undefined) return word;
      const variable: Variable = { name: wordName(name, mask, i), type: 'bits' };
      knownBits.set(variable, boundOf(word));
      this.add(declare(variable, word));
      return local(variable);
    });
  }

  /** Declares a mutable variable for each word of a bitboard. */
  vary(name: string, mask: Mask): Variable[] {
    return mask.map((word, i) => {
      const variable: Variable = { name: wordName(name, mask, i), type: 'bits', mutable: true };
      this.add(declare(variable, word));
      return variable;
    });
  }

  private find(key: string): Expr | undefined {
    return this.named.get(key) ?? this.parent?.find(key);
  }
}

export function wordName(name: string, mask: Mask, index: number): string {
  return mask.length === 1 ? name : `${name}_${index}`;
}
