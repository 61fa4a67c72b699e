import type { Bundle } from '../../protocol.js';
import type { Service } from '../../table/service.js';

type Reply = { readonly value: unknown } | { readonly error: string };

/** A worker that runs rules. One that takes too long is ended, and the next call starts another. */
export class Remote {
  private worker: Worker | undefined;
  private loaded: Bundle | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private abandon: ((reason: string) => void) | undefined;

  constructor(
    private readonly startWorker: () => Worker,
    private readonly timeLimitMs: number,
  ) {}

  /** Calls wait for each other, so that the clock of each starts with its work. */
  call<Name extends keyof Service>(
    bundle: Bundle,
    method: Name,
    ...args: Parameters<Service[Name]>
  ): Promise<ReturnType<Service[Name]>> {
    const result = this.queue.then(async () => {
      if (this.loaded !== bundle) {
        this.loaded = undefined;
        await this.send('load', [bundle]);
        this.loaded = bundle;
      }
      return this.send(method, args);
    });
    this.queue = result.catch(() => undefined);
    return result as Promise<ReturnType<Service[Name]>>;
  }

  /** Starts the worker before it is needed. */
  warm(): Worker {
    return (this.worker ??= this.startWorker());
  }

  /** Ends the worker, and fails the call that it is on. */
  end(reason = 'It was stopped.'): void {
    this.worker?.terminate();
    this.worker = this.loaded = undefined;
    this.abandon?.(reason);
  }

  private async send(method: string, args: readonly unknown[]): Promise<unknown> {
    const worker = this.warm();
    const overrun = `The rules ran for more than ${this.timeLimitMs / 1000} s, and were stopped.`;
    const timer = setTimeout(() => this.end(overrun), this.timeLimitMs);
    const reply = await new Promise<Reply>((resolve) => {
      this.abandon = (error) => resolve({ error });
      worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.onerror = () => this.end('The worker that runs the rules failed.');
      worker.postMessage({ method, args });
    }).finally(() => clearTimeout(timer));
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }
}
