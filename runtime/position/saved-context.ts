import type { RandomGenerator } from '../random.js';
import { History } from './history.js';
import type { MutablePosition } from './mutable-position.js';
import { Snapshot } from './snapshot.js';

/**
 * One of the positions that take turns on a game's machine. A game has a single machine because a JavaScript engine
 * then compiles its arrays and sizes into the rules as constants. Moving in costs two copies of the memory, so work
 * that stays with one position pays nothing.
 */
export class SavedContext {
  private snapshot: Snapshot | null = null;
  private readonly history = new History();
  private generator: RandomGenerator;
  /** How many of its `enter`s have not been left yet. */
  private depth = 0;
  private resume: (() => void) | null = null;

  constructor(private readonly p: MutablePosition) {
    this.generator = p.random.generator;
  }

  /** Runs `work` with this position on the machine. It may be called from another tenant's work. */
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
    previous?.moveOut();
    p.context = this;
    p.history = this.history;
    p.random.generator = this.generator;
    p.forgetTrail();
    p.abandonRun();
    this.snapshot?.restore();
    this.resume?.();
  }

  private moveOut(): void {
    const { p } = this;
    (this.snapshot ??= new Snapshot(p)).take();
    this.generator = p.random.generator;
    this.resume = this.depth > 0 ? p.suspend() : null;
  }
}
