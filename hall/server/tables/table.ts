/** A table in memory. It knows nothing that its log does not, and tells nobody of a line before that is stored. */
import { SPECTATOR, type Viewer } from '../../../runtime/index.js';
import { HallError, type Update } from '../../protocol.js';
import type { CompiledRules } from '../rules/games.js';
import type { Audience, Position } from '../rules/position.js';
import type { Step, Tasks } from '../rules/tasks.js';
import type { TaskArgs } from '../rules/threads.js';
import { reordersLedger, textOf, toLedger, type LogLine } from '../store/log.js';
import type { Store } from '../store/store.js';
import { TableState } from './state.js';

/** A connection's place at a table. */
export interface Visitor {
  /** Null in the gallery. */
  readonly player: number | null;
  /** The hash of the token that it came with. */
  readonly hash?: string;
  readonly name: string;
  /** It draws the table, and so wants each action's gesture. */
  readonly offers?: boolean;
  send(update: Omit<Update, 'handle'>): void;
}

/** Lines to store, and where they lead if the rules have already been run on them. */
export interface Change {
  readonly lines: readonly LogLine[];
  readonly step?: Step;
}

/** What a table's visitors have not been told. With `reset` the lines are the whole log. */
export interface News {
  readonly lines: readonly LogLine[];
  readonly frames: Step['frames'];
  readonly reset?: true;
}

export interface TableServices {
  readonly store: Store;
  run<Name extends keyof Tasks>(
    table: Table,
    task: Name,
    args: TaskArgs<Name>,
  ): Promise<ReturnType<Tasks[Name]>>;
  /** `isOwn` says that this process wrote the lines. */
  changed(table: Table, news: News, isOwn: boolean): void;
}

export class Table {
  state = new TableState();
  /** Undefined until the game begins. */
  position: Position | undefined;
  rules: CompiledRules | undefined;
  readonly visitors = new Set<Visitor>();
  lastUsed = Date.now();
  slowUntil = 0;
  isStalled = false;
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;
  /** Memory may not match the log: it has not been read yet, or a write failed half way. */
  private isStale = true;

  constructor(
    readonly code: string,
    private readonly services: TableServices,
  ) {}

  get isBusy(): boolean {
    return this.jobs > 0;
  }

  /** No person is left in the game. */
  get isLeftToBots(): boolean {
    const { state, position } = this;
    return state.status === 'playing' && position!.playing.every((seat) => state.seats[seat].member.bot);
  }

  viewerOf({ player }: Visitor): Viewer {
    return this.state.member(player)?.seat ?? SPECTATOR;
  }

  /** Whom a position is to be worked out for. */
  audience(visitors: Iterable<Visitor> = this.visitors, state = this.state): Audience {
    const offers = new Map<Viewer, boolean>();
    for (const visitor of visitors) {
      const viewer = state.member(visitor.player)?.seat ?? SPECTATOR;
      offers.set(viewer, offers.get(viewer) || visitor.offers === true);
    }
    return Array.from(offers, ([viewer, wantsOffers]) => ({ viewer, wantsOffers }));
  }

  run<Name extends keyof Tasks>(task: Name, ...args: TaskArgs<Name>): Promise<ReturnType<Tasks[Name]>> {
    return this.services.run(this, task, args);
  }

  /** Runs work once all earlier work is done, on the table as every process has left it. */
  current<T>(work: () => T | Promise<T>): Promise<T> {
    return this.inOrder(async () => {
      await this.catchUp();
      return work();
    });
  }

  /** Stores what `decide` gives. If another process has written first, it is asked again on the longer log. */
  change(decide: () => Change | Promise<Change>): Promise<void> {
    return this.inOrder(async () => {
      for (;;) {
        let change: Change;
        try {
          change = await decide();
        } catch (error) {
          if (error instanceof HallError && (await this.catchUp())) continue;
          throw error;
        }
        if (change.lines.length === 0 ? !(await this.catchUp()) : await this.commit(change)) return;
      }
    });
  }

  /** The whole log, and the game so far as a visitor saw it. Call it within `current`. */
  async history(visitor: Visitor): Promise<News> {
    const lines = await this.log();
    const step = this.position && (await this.run('load', textOf(toLedger(lines)), this.audience([visitor])));
    return { lines, frames: step?.frames ?? [], reset: true };
  }

  async log(): Promise<LogLine[]> {
    return (await this.services.store.read(this.code)).slice(0, this.state.length);
  }

  private inOrder<T>(work: () => Promise<T>): Promise<T> {
    this.jobs++;
    const done = this.queue.then(async () => {
      try {
        if (this.isStale) await this.load(false);
        return await work();
      } finally {
        this.jobs--;
      }
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async commit({ lines, step }: Change): Promise<boolean> {
    this.isStale = true;
    this.lastUsed = Date.now();
    if (await this.services.store.append(this.code, this.state.length, lines)) {
      await this.apply(lines, true, step);
      return true;
    }
    const { length } = this.state;
    if (!(await this.catchUp())) await this.load(false);
    if (this.state.length === length)
      throw new Error(`The store refuses line ${length + 1} of ${this.code}.`);
    return false;
  }

  private async catchUp(): Promise<boolean> {
    const { store } = this.services;
    const lines = store.isShared ? await store.read(this.code, this.state.length) : [];
    if (lines.length > 0) await this.apply(lines, false);
    return lines.length > 0;
  }

  private async apply(lines: readonly LogLine[], isOwn: boolean, known?: Step): Promise<void> {
    this.isStale = true;
    if (reordersLedger(lines)) return this.load(isOwn);
    const inputs = known ? [] : lines.filter((line) => line.kind === 'input');
    const step =
      inputs.length > 0 ? await this.run('play', this.position!.saved, inputs, this.audience(), []) : known;
    for (const line of lines) this.state.add(line);
    this.position = step?.position ?? this.position;
    this.isStale = false;
    this.services.changed(this, { lines, frames: step?.frames ?? [] }, isOwn);
  }

  private async load(isOwn: boolean): Promise<void> {
    const { store } = this.services;
    const lines = await store.read(this.code);
    if (lines.length === 0) throw new HallError('not-found', `There is no table ${this.code}.`);
    const state = TableState.of(lines);
    // Running the rules needs to know which they are.
    this.state.open = state.open;
    const hasBegun = state.status !== 'lobby';
    const step = hasBegun
      ? await this.run('load', textOf(toLedger(lines)), this.audience(this.visitors, state))
      : undefined;
    if (step && step.lines.length > 0) {
      // A crash came between an input and the turn or the end that follows from it.
      if (!(await store.append(this.code, lines.length, step.lines))) return this.load(isOwn);
      for (const line of step.lines) state.add(line);
    }
    [this.state, this.position, this.isStale] = [state, step?.position, false];
    this.services.changed(this, { lines, frames: step?.frames ?? [], reset: true }, isOwn);
  }
}
