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
  twinRounds = 0;
  /** The agreeing specs in which the evaluator and both back ends each played at least one round. */
  played = 0;

  add(verdict: Verdict): void {
    this.specs[verdict.kind]++;
    if (verdict.kind !== 'agreed') return;
    const { coverage, further } = verdict;
    if (coverage.rounds > 0 && coverage.twinRounds > 0) this.played++;
    this.rounds += coverage.rounds;
    this.playoutRounds += coverage.playoutRounds + (further?.playoutRounds ?? 0);
    this.twinRounds += coverage.twinRounds + (further?.twinRounds ?? 0);
    this.furtherRounds += further?.rounds ?? 0;
    for (const pass of verdict.changedBy) this.changes.set(pass, (this.changes.get(pass) ?? 0) + 1);
  }

  toString(): string {
    const { agreed, refused, failed } = this.specs;
    return [
      `${agreed} specs agreed, ${failed} failed, and the compiler refused ${refused}. In ${this.played}, all three played.`,
      `${this.rounds} rounds were compared with the evaluator, ${this.furtherRounds} with an unoptimised engine, and ${this.playoutRounds} rounds of playouts followed.`,
      `${this.twinRounds} rounds of playouts were compared between the back ends.`,
      `Specs changed: ${[...this.changes].map(([pass, count]) => `${pass} ${count}`).join(', ')}.`,
    ].join('\n');
  }
}
