import type { Machine } from '../position/machine.js';

/** A copy of a machine's slots and options, which goes back far faster than a state can be read. */
export class Snapshot {
  private readonly slots: Int32Array;
  private readonly options: Float64Array;

  constructor(private readonly p: Machine) {
    this.slots = new Int32Array(p.s.length);
    this.options = new Float64Array(p.options.length);
  }

  take(): this {
    this.slots.set(this.p.s);
    if (this.options.length > 0) this.options.set(this.p.options);
    return this;
  }

  /** The history is left to the caller. */
  restore(): void {
    const { p } = this;
    p.s.set(this.slots);
    p.options.set(this.options);
    p.abandonRun();
    p.rebuild();
  }
}
