import type { Program } from '../kernel/nodes.js';

export interface OptimiseOptions {
  /** The names of passes to leave out. */
  readonly without?: readonly string[];
}

const PASSES: readonly (readonly [name: string, run: (program: Program) => Program])[] = [];

export function optimise(program: Program, { without = [] }: OptimiseOptions = {}): Program {
  return PASSES.reduce((current, [name, run]) => (without.includes(name) ? current : run(current)), program);
}
