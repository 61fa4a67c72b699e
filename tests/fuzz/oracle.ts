import { plainRules } from '../../compiler/kernel/evaluate.js';
import type { Program } from '../../compiler/kernel/nodes.js';
import type { Game } from '../../runtime/contract.js';
import { defineGame } from '../../runtime/index.js';

export class OutOfTime extends Error {}

/** The game on the plain evaluator, which gives up when time runs out, even in the middle of a search. */
export function impatientGame(program: Program, hasTime: () => boolean): Game {
  const rules = plainRules(program);
  const attempt: typeof rules.attempt = (...args) => {
    if (!hasTime()) throw new OutOfTime();
    return rules.attempt(...args);
  };
  return defineGame(program.blueprint, { ...rules, attempt });
}

/** The generated engine has done what the plain evaluator does not. */
export class Disagreement extends Error {
  /** Shows the two answers around the place where they part. */
  static over(what: string, expected: unknown, actual: unknown): Disagreement {
    const texts = [expected, actual].map((value) => JSON.stringify(value));
    let at = 0;
    while (texts[0][at] === texts[1][at]) at++;
    const [plain, fast] = texts.map((text) => text.slice(Math.max(0, at - 80), at + 120));
    return new Disagreement(`They differ over ${what}.\n  evaluator: ${plain}\n  engine:    ${fast}`);
  }
}

/** Asks the engine something that the evaluator can answer. */
export function ask<T>(what: string, question: () => T): T {
  try {
    return question();
  } catch (error) {
    throw new Disagreement(`Only the engine fails over ${what}: ${String(error)}`, { cause: error });
  }
}
