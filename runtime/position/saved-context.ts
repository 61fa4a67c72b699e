import type { RandomGenerator } from '../random.js';
import { NO_ENTRIES } from './history.js';
import type { MutablePosition } from './mutable-position.js';
import { Snapshot } from './snapshot.js';

/**
 * A game's positions share one `MutablePosition`, so that V8 can compile its arrays into the rules as constants.
 * Switching saves the current one and restores the other, so work that stays with one position pays nothing.
 */
export class SavedContext {
  private snapshot: Snapshot | null = null;
  private history: Int32Array = NO_ENTRIES;
  private generator: RandomGenerator;
  /** How many of its `enter`s have not been left yet. */
  private depth = 0;
  private isSpent = false;
  private resume: (() => void) | null = null;

  constructor(private readonly p: MutablePosition) {
    this.generator = p.random.generator;
  }

  /** Runs `work` on a position that is needed no longer than that, and so is not saved afterwards. */
  static once<T>(p: MutablePosition, work: () => T): T {
    const context = new SavedContext(p);
    const outer = context.enter();
    try {
      return work();
    } finally {
      context.isSpent = true;
      context.leave(outer);
    }
  }

  /** Runs `work` on this position. It may be called from within another context's work. */
  run<T>(work: () => T): T {
    const outer = this.enter();
    try {
      return work();
    } finally {
      this.leave(outer);
    }
  }

  /** As `run`, in two halves that need no closure. Pass the result to `leave`. */
  enter(): SavedContext | null {
    const outer = this.p.context as SavedContext | null;
    if (outer !== this) this.switchTo(outer);
    this.depth++;
    return outer;
  }

  leave(outer: SavedContext | null): void {
    this.depth--;
    if (outer !== this && outer !== null && outer.depth > 0) outer.switchTo(this);
  }

  private switchTo(previous: SavedContext | null): void {
    const { p } = this;
    if (previous?.isSpent === false) previous.save();
    p.context = this;
    p.history.restore(this.history);
    p.random.generator = this.generator;
    p.forgetTrail();
    p.abandonRun();
    this.snapshot?.restore();
    this.resume?.();
  }

  private save(): void {
    const { p } = this;
    (this.snapshot ??= new Snapshot(p)).take();
    this.history = p.history.copy();
    this.generator = p.random.generator;
    this.resume = this.depth > 0 ? suspend(p) : null;
  }
}

/** Copies the run in progress: its undo log, event queue and move list. The result puts them back. */
function suspend(p: MutablePosition): () => void {
  const { trailTop, frameTop, queueTop, hashing, log, chance, moves } = p;
  const trail = p.trail.slice(0, trailTop);
  const frames = p.frames.slice(0, frameTop);
  const queue = p.queue.slice(0, queueTop);
  const items = moves.items.slice(0, moves.size);
  p.hashing = Number(p.descriptor.remembersPositions);
  return () => {
    p.trail.set(trail);
    p.frames.set(frames);
    p.queue.set(queue);
    moves.items.set(items);
    moves.size = items.length;
    Object.assign(p, { trailTop, frameTop, queueTop, hashing, log, chance });
  };
}
