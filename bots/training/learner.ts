/** One way of learning. It writes to its model's weights, which other threads may be writing to as well. */
export interface Learner {
  /** Plays one game against itself and learns from it. A long game is cut short once `isStopped`. `rate` scales its steps. */
  playGame(isStopped: () => boolean, rate: number): void;
}
