/**
 * One thread that takes the moves of all tables, in batches, since waking a thread costs more than most moves do.
 * While a job holds it up, every job goes the slow way instead.
 */
import { Worker, type ResourceLimits } from 'node:worker_threads';
import type { Answer, Job, LaneData } from './worker.js';

/** The thread counts as held up when it has finished no job for this long. */
const STALL_MS = 100;

interface Waiting {
  readonly job: Job;
  readonly settle: (answer: Answer | Promise<Answer>) => void;
  /** Where it goes if the lane is held up. */
  readonly detour: () => Promise<Answer>;
}

export class FastLane {
  private worker!: Worker;
  /** How many jobs the thread has finished. */
  private progress!: Int32Array;
  private gathered: Waiting[] = [];
  private sent: Waiting[][] = [];
  private seen = 0;
  private stalledMs = 0;
  private readonly watchdog = setInterval(() => this.watch(), STALL_MS);

  constructor(
    private readonly filename: string,
    private readonly resourceLimits: ResourceLimits,
    /** After this long the thread is replaced. */
    private readonly limitMs: number,
  ) {
    this.start();
  }

  run(job: Job, detour: Waiting['detour']): Promise<Answer> {
    if (this.stalledMs > STALL_MS) return detour();
    return new Promise((settle) => {
      if (this.gathered.push({ job, settle, detour }) === 1) setImmediate(() => this.send());
    });
  }

  async close(): Promise<void> {
    clearInterval(this.watchdog);
    await this.worker.terminate();
  }

  private start(): void {
    const { filename, resourceLimits } = this;
    const workerData: LaneData = { progress: (this.progress = new Int32Array(new SharedArrayBuffer(4))) };
    const sent: Waiting[][] = (this.sent = []);
    this.stalledMs = 0;
    // A thread that dies makes no progress, so the watchdog replaces it.
    this.worker = new Worker(filename, { workerData, resourceLimits }).on('error', () => undefined);
    this.worker.on('message', (answers: Answer[]) => {
      this.stalledMs = 0;
      sent.shift()?.forEach(({ settle }, index) => settle(answers[index]));
    });
  }

  private send(): void {
    const batch = this.gathered;
    this.gathered = [];
    this.sent.push(batch);
    this.worker.postMessage(batch.map(({ job }) => job));
  }

  private watch(): void {
    const progress = Atomics.load(this.progress, 0);
    this.stalledMs = progress === this.seen && this.sent.length > 0 ? this.stalledMs + STALL_MS : 0;
    this.seen = progress;
    // The first tick may come just after a job was sent.
    if (this.stalledMs <= STALL_MS) return;
    for (const batch of this.sent) for (const { settle, detour } of batch.splice(0)) settle(detour());
    if (this.stalledMs <= this.limitMs) return;
    void this.worker.terminate();
    this.start();
  }
}
