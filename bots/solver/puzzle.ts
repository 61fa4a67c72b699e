/** The shortest way to the best ending of a game of one side. */
import type { Ply } from './contract.js';
import { findEnding } from './endings.js';
import type { Walker } from './walker.js';

export interface BestEnding {
  readonly result: number;
  readonly score: number;
  readonly line: Ply[];
}

/** With `byScore`, every ending is visited and the best score counts first. A puzzle with no ending gives undefined. */
export function solvePuzzle(walker: Walker, bytes: number, byScore: boolean): BestEnding | undefined {
  const sign = walker.evaluator.scoreSign;
  let best: BestEnding | undefined;
  let bestResult = -1;
  findEnding(walker, bytes, (line) => {
    const result = walker.result();
    const score = walker.margin();
    bestResult = Math.max(bestResult, result);
    const gain = best ? (byScore ? sign * (score - best.score) : 0) || result - best.result : 1;
    if (gain > 0) best = { result, score, line };
    return !byScore && result > 0;
  });
  return best && { ...best, result: bestResult };
}
