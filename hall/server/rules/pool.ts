import { EventEmitter } from 'node:events';
import { Piscina } from 'piscina';

const IDLE_MS = 30_000;

/** For each thread. */
export const HEAP = { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 1024 };

/** A pool whose jobs wait outside it, so that the time limit of each starts with its work. */
export class Pool {
  private readonly piscina: Piscina;
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private slow = 0;

  constructor(
    filename: string,
    /** How many jobs run at once, not counting those that are slow. */
    private readonly width: number,
    private readonly options: { minThreads: number; maxThreads: number; niceIncrement?: number },
    /** After this long a job keeps its thread, and the next is given another. */
    private readonly slowMs = Infinity,
  ) {
    this.piscina = new Piscina({
      ...options,
      filename,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: HEAP,
    }).on('error', () => undefined);
  }

  async run(job: unknown, limitMs: number, name?: string): Promise<unknown> {
    if (this.hasRoom()) this.running++;
    else await new Promise<void>((start) => this.waiting.push(start));
    const signal = new EventEmitter();
    let isSlow = false;
    let timer = setTimeout(
      () => {
        if (limitMs <= this.slowMs) return signal.emit('abort');
        timer = setTimeout(() => signal.emit('abort'), limitMs - this.slowMs);
        isSlow = true;
        this.slow++;
        this.startNext();
      },
      Math.min(limitMs, this.slowMs),
    );
    try {
      return await this.piscina.run(job, { name, signal });
    } catch (error) {
      throw (error as Error).name === 'AbortError' ? new Error(`It was stopped after ${limitMs} ms.`) : error;
    } finally {
      clearTimeout(timer);
      this.running--;
      if (isSlow) this.slow--;
      this.startNext();
    }
  }

  close(): Promise<void> {
    this.waiting.length = 0;
    return this.piscina.destroy();
  }

  private hasRoom(): boolean {
    return this.running - this.slow < this.width && this.running < this.options.maxThreads;
  }

  private startNext(): void {
    while (this.waiting.length > 0 && this.hasRoom()) {
      this.running++;
      this.waiting.shift()!();
    }
  }
}
