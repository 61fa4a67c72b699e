import type { MutablePosition } from './mutable-position.js';
import type { Numbering } from './cell-numbers.js';

/** A copy of a position's memory and options. Restoring it is far faster than reading a state. */
export class Snapshot {
  private readonly image: Int32Array;
  private readonly options: Float64Array;
  private numbering: Numbering | undefined;

  constructor(private readonly p: MutablePosition) {
    this.image = new Int32Array(p.image.length);
    this.options = new Float64Array(p.options.length);
  }

  take(): this {
    this.image.set(this.p.image);
    this.numbering = this.p.growth?.numbering;
    if (this.options.length > 0) this.options.set(this.p.options);
    return this;
  }

  /** The history is left to the caller. */
  restore(): void {
    const { p } = this;
    if (this.numbering) p.growth!.use(this.numbering);
    p.loadImage(this.image);
    for (let i = 0; i < this.options.length; i++) p.options[i] = this.options[i];
    p.abandonRun();
  }
}
