/** Breadth-first search of a game of one seat, which finds the shortest way to its best ending. */
import { LimitMet, type Ply } from './contract.js';
import type { Walker } from './walker.js';

/** Its parent and its move, and two slots of 64 bits in the table of keys. */
const BYTES_PER_POSITION = 24;

export interface BestEnding {
  readonly result: number;
  readonly score: number;
  readonly line: Ply[];
}

class KeySet {
  private readonly words: Int32Array;

  constructor(private readonly slots: number) {
    this.words = new Int32Array(2 * slots);
  }

  /** Returns whether the key is new. */
  add([low, high]: Int32Array): boolean {
    const { words, slots } = this;
    for (let at = (high >>> 0) % slots; ; at = (at + 1) % slots) {
      // The lowest bit marks a slot as taken.
      if (words[2 * at] === (low | 1) && words[2 * at + 1] === high) return false;
      if (words[2 * at] !== 0) continue;
      words[2 * at] = low | 1;
      words[2 * at + 1] = high;
      return true;
    }
  }
}

/** With `byScore`, every ending is visited and the best score counts first. A puzzle with no ending gives undefined. */
export function solvePuzzle(walker: Walker, bytes: number, byScore: boolean): BestEnding | undefined {
  const { search } = walker;
  const capacity = Math.floor(bytes / BYTES_PER_POSITION);
  const parents = new Int32Array(capacity);
  const moves = new Int32Array(capacity);
  const seen = new KeySet(2 * capacity);
  const sign = walker.standing.scoreSign;
  let size = 1;
  let best: BestEnding | undefined;
  let bestResult = -1;

  function lineTo(position: number): Ply[] {
    const line: Ply[] = [];
    for (let at = position; at !== 0; at = parents[at]) line.push([1, moves[at]]);
    return line.reverse();
  }

  function noteEnding(position: number): void {
    const result = walker.result();
    const score = walker.margin();
    bestResult = Math.max(bestResult, result);
    const gain = best ? (byScore ? sign * (score - best.score) : 0) || result - best.result : 1;
    if (gain > 0) best = { result, score, line: lineTo(position) };
  }

  function visit(position: number): void {
    // Playing the line again keeps the memory small, and gives the rules their history.
    for (const [seat, move] of lineTo(position)) search.make(seat, move);
    const offered = walker.moves();
    if (offered.length === 0) noteEnding(position);
    for (const move of offered) {
      walker.make(1, move);
      walker.updateKey();
      search.unmake();
      if (!walker.dependsOnRoute && !seen.add(walker.key)) continue;
      if (size === capacity) throw new LimitMet('memory');
      parents[size] = position;
      moves[size++] = move;
    }
  }

  for (let position = 0; position < size && (byScore || bestResult < 1); position++) {
    search.p.undoing(() => visit(position));
  }
  return best && { ...best, result: bestResult };
}
