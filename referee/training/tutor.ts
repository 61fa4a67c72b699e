/** Trains for a server in the background: one game at a time, on one thread that gives way to all other work. */
import { modelFor, modelName, USES_MODELS, type CacheSettings } from './cache.js';
import type { Coursework } from './coursework.js';
import { TRAINING_SECONDS } from './train.js';

const MOST_KEPT = 32;
const MOST_WAITING = 8;
/** Rules that never return would hold up the queue. */
const LIMIT_MS = 5 * TRAINING_SECONDS.usual * 1000;

type Table = Pick<CacheSettings, 'seats' | 'options'>;

export interface Taught {
  readonly name: string;
  /** In shared memory, so that threads get it without a copy. */
  readonly model: Uint8Array;
}

export class Tutor {
  /** Null where training has failed, so that it is not tried again. */
  private readonly taught = new Map<string, Taught | null>();
  private readonly waiting = new Map<string, { coursework: Coursework; table: Table }>();
  private current: { name: string; coursework: Coursework; stop: AbortController } | undefined;
  private working: Promise<void> | undefined;
  private isClosed = false;

  constructor(
    private readonly onError: (error: unknown) => void,
    private readonly settings: Pick<CacheSettings, 'folder' | 'seconds'> = {},
  ) {}

  /** The model for a table, if it is ready. If not, it will be fetched from the cache or trained. It never waits. */
  modelOf(coursework: Coursework, table: Table): Taught | undefined {
    const { taught, waiting } = this;
    const name = modelName(coursework, table);
    const isOn = !this.isClosed && (USES_MODELS || this.settings.folder !== undefined);
    if (!isOn || taught.has(name) || this.current?.name === name) return taught.get(name) ?? undefined;
    if (waiting.size >= MOST_WAITING && !waiting.has(name)) waiting.delete(waiting.keys().next().value!);
    waiting.set(name, { coursework, table });
    this.working ??= this.work().finally(() => (this.working = undefined));
    return undefined;
  }

  isComing(coursework: Coursework, table: Table): boolean {
    const name = modelName(coursework, table);
    return this.waiting.has(name) || this.current?.name === name;
  }

  /** Drops the work on other rules of this game, which an edit has replaced. */
  supersede({ id, rules }: Coursework): void {
    const isOld = (other: Coursework): boolean => other.id === id && other.rules !== rules;
    for (const [name, { coursework }] of this.waiting) if (isOld(coursework)) this.waiting.delete(name);
    if (this.current && isOld(this.current.coursework)) this.current.stop.abort();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.waiting.clear();
    this.current?.stop.abort();
    await this.working;
  }

  private async work(): Promise<void> {
    const { taught, waiting } = this;
    for (const [name, { coursework, table }] of waiting) {
      const stop = new AbortController();
      const timer = setTimeout(() => (taught.set(name, null), stop.abort()), LIMIT_MS);
      waiting.delete(name);
      this.current = { name, coursework, stop };
      try {
        const settings = { ...this.settings, ...table, workers: 1, isBackground: true, signal: stop.signal };
        const bytes = await modelFor(coursework, settings);
        const model = new Uint8Array(new SharedArrayBuffer(bytes.length));
        model.set(bytes);
        taught.set(name, { name, model });
      } catch (error) {
        if (!stop.signal.aborted) {
          taught.set(name, null);
          this.onError(error);
        }
      }
      clearTimeout(timer);
      this.current = undefined;
      if (taught.size > MOST_KEPT) taught.delete(taught.keys().next().value!);
    }
  }
}
