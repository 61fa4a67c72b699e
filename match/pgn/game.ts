/** A game as PGN holds it. */

export interface PgnMove {
  readonly text: string;
  /** The comments that follow it. */
  readonly comments: string[];
  /** Numeric annotation glyphs, such as 1 for `$1`. */
  readonly nags: number[];
  /** The alternatives to it, each as movetext without its outer parentheses. */
  variations?: string[];
  readonly line?: number;
}

export interface PgnGame {
  /** `Result` is taken from the end of the moves where the tag is missing. */
  readonly tags: Record<string, string>;
  /** The comments before the first move. */
  readonly comments: string[];
  /** The main line. */
  readonly moves: PgnMove[];
  readonly line?: number;
  /** What is wrong with its text. The games round it are read all the same. */
  fault?: string;
}

export const NULL_MOVE = '--';
