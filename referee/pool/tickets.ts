/** Hands out the numbers of a job's items, each once and in rising order, to however many threads work on it. */
export interface Tickets {
  /** The next number from 0, or undefined once all are taken or the job is stopped. */
  take(): number | undefined;
  /** Counts one item as done. */
  finish(): void;
  /** Cheap enough to ask on every move. */
  isStopped(): boolean;
}

/** For one thread. `deadline` is on the clock of `performance.now`. */
export function ticketsUntil(total: number, deadline: number): Tickets {
  let next = 0;
  const isStopped = (): boolean => performance.now() >= deadline;
  return {
    take: () => (next < total && !isStopped() ? next++ : undefined),
    finish: () => undefined,
    isStopped,
  };
}

const [TAKEN, FINISHED, STOPPED, SLOTS] = [0, 1, 2, 3];

/** Its counters lie in shared memory, so a busy worker is followed and stopped without any message. */
export class SharedTickets implements Tickets {
  constructor(
    readonly total: number,
    readonly counters: Int32Array = new Int32Array(
      new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT),
    ),
  ) {}

  get untaken(): number {
    return Math.max(0, this.total - Atomics.load(this.counters, TAKEN));
  }

  get finished(): number {
    return Atomics.load(this.counters, FINISHED);
  }

  take(): number | undefined {
    if (this.isStopped()) return undefined;
    const ticket = Atomics.add(this.counters, TAKEN, 1);
    return ticket < this.total ? ticket : undefined;
  }

  finish(): void {
    Atomics.add(this.counters, FINISHED, 1);
  }

  stop(): void {
    Atomics.store(this.counters, STOPPED, 1);
  }

  isStopped(): boolean {
    return Atomics.load(this.counters, STOPPED) === 1;
  }
}
