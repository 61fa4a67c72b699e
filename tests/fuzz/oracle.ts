import type { Game } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';

/** The reference makes so many moves, however long they take. */
export const LEAST_MOVES = 3;

export class OutOfTime extends Error {}

export const cpuTime = (): number => process.cpuUsage().user / 1000;

const NODES_BETWEEN_LOOKS = 5000;

/** For the evaluator: gives up after so many milliseconds of CPU, even in the middle of a rule. */
export function allowing(time: number): (nodes: number) => void {
  const deadline = cpuTime() + time;
  let left = NODES_BETWEEN_LOOKS;
  return (nodes) => {
    if ((left -= nodes) > 0) return;
    if (cpuTime() > deadline) throw new OutOfTime();
    left = NODES_BETWEEN_LOOKS;
  };
}

/** The same game, which gives up after so many milliseconds of CPU, even in the middle of a search. */
export function impatient(game: Game, patience: number): Game {
  const { rules, withRules } = internalsOf(game);
  const deadline = cpuTime() + patience;
  let moves = 0;
  const applyMove: typeof rules.applyMove = (...args) => {
    if (++moves > LEAST_MOVES && cpuTime() > deadline) throw new OutOfTime();
    return rules.applyMove(...args);
  };
  return withRules({ applyMove });
}

/** The generated engine has done what the reference does not. */
export class Disagreement extends Error {
  /** Shows the two answers around the place where they part. */
  static over(what: string, expected: unknown, actual: unknown): Disagreement {
    const texts = [expected, actual].map((value) => JSON.stringify(value));
    let at = 0;
    while (texts[0][at] === texts[1][at]) at++;
    const [plain, fast] = texts.map((text) => text.slice(Math.max(0, at - 80), at + 120));
    return new Disagreement(`They differ over ${what}.\n  reference: ${plain}\n  engine:    ${fast}`);
  }
}

/** Asks the engine something that the evaluator can answer. */
export function ask<T>(what: () => string, question: () => T): T {
  try {
    return question();
  } catch (error) {
    throw new Disagreement(`Only the engine fails over ${what()}: ${String(error)}`, { cause: error });
  }
}
