import { PASS_NAMES } from '../../compiler/4-optimize/index.js';
import type { Verdict } from './trial.js';

/** How much a run has exercised. */
export class Tally {
  readonly specs = { agreed: 0, refused: 0, failed: 0 };
  /** By pass: how many of the agreeing specs it changed. */
  readonly changes = new Map(PASS_NAMES.map((name) => [name, 0]));
  rounds = 0;
  furtherRounds = 0;
  playoutRounds = 0;

  add(verdict: Verdict): void {
    this.specs[verdict.kind]++;
    if (verdict.kind !== 'agreed') return;
    this.rounds += verdict.coverage.rounds;
    this.playoutRounds += verdict.coverage.playoutRounds + verdict.further.playoutRounds;
    this.furtherRounds += verdict.further.rounds;
    for (const pass of verdict.changedBy) this.changes.set(pass, (this.changes.get(pass) ?? 0) + 1);
  }

  toString(): string {
    const { agreed, refused, failed } = this.specs;
    return [
      `${agreed} specs agreed, ${failed} failed, and the compiler refused ${refused}.`,
      `${this.rounds} rounds were compared with the evaluator, ${this.furtherRounds} with an unoptimised engine, and ${this.playoutRounds} rounds of playouts followed.`,
      `Specs changed: ${[...this.changes].map(([pass, count]) => `${pass} ${count}`).join(', ')}.`,
    ].join('\n');
  }
}
