/** The tables that are in memory. Any other is loaded when it is asked for, and an idle one is dropped. */
import type { Logger } from 'pino';
import type { Tutor } from '../../../referee/index.js';
import { HallError } from '../../protocol.js';
import type { Games } from '../rules/games.js';
import type { Threads } from '../rules/threads.js';
import { newCode, parseCode } from '../secrets.js';
import type { LogLine } from '../store/log.js';
import type { Store } from '../store/store.js';
import { Scheduler } from './scheduler.js';
import { Table, type News, type TableServices, type Visitor } from './table.js';
import { Results } from './tally.js';
import { infoOf, resultOf, tell, type Presence } from './updates.js';

/** The other processes that serve the same store. */
export interface Peers {
  wrote(table: Table): void;
  visitorsChanged(table: Table): void;
  presenceAt(code: string): Presence[];
}

export interface TablesSettings {
  readonly store: Store;
  readonly games: Games;
  readonly threads: Threads;
  readonly tutor: Tutor;
  readonly log: Logger;
  readonly paceMs: number;
  readonly idleMs: number;
}

export function localPresence({ visitors }: Table): Presence {
  const players = [...visitors].flatMap(({ player }) => player ?? []);
  return { players, gallery: visitors.size - players.length };
}

export class Tables implements TableServices {
  readonly store: Store;
  readonly loaded = new Map<string, Table>();
  readonly results: Results;
  peers: Peers | undefined;
  private readonly scheduler: Scheduler;
  private readonly sweeper: NodeJS.Timeout;
  private isClosed = false;

  constructor(private readonly settings: TablesSettings) {
    this.store = settings.store;
    this.results = new Results(this.store);
    const stall = (table: Table): void => {
      table.isStalled = true;
      this.tellPresence(table);
    };
    this.scheduler = new Scheduler(settings.paceMs, settings.tutor, stall, this.onError);
    this.sweeper = setInterval(() => this.sweep(), settings.idleMs / 4);
  }

  readonly onError = (error: unknown): void => {
    if (!this.isClosed) this.settings.log.error({ err: error }, 'A table could not go on.');
  };

  /** Gives the code of a new table. No table is ever deleted, so no code comes twice. */
  async create(lines: readonly LogLine[]): Promise<string> {
    for (let failures = 0; ; failures++) {
      const code = newCode(failures);
      if (await this.store.append(code, 0, lines)) return code;
    }
  }

  async find(typed: string): Promise<Table> {
    const code = parseCode(typed);
    if (!code) throw new HallError('not-found', 'No table has that code. A code has four letters or digits.');
    let table = this.loaded.get(code);
    if (!table) {
      this.loaded.set(code, (table = new Table(code, this)));
      this.scheduler.add(table);
    }
    table.lastUsed = Date.now();
    try {
      await table.current(() => undefined);
      return table;
    } catch (error) {
      if (table.state.length === 0 && !table.isBusy) this.drop(table);
      throw error;
    }
  }

  run: TableServices['run'] = async (table, task, args) => {
    table.rules ??= await this.settings.games.stored(table.state.open.spec);
    return this.settings.threads.run(table.rules, task, args, table);
  };

  changed(table: Table, news: News, isOwn: boolean): void {
    const { state, position } = table;
    const wasStalled = table.isStalled;
    if (news.frames.length > 0) table.isStalled = false;
    tell(table, table.visitors, news, () => this.presenceAt(table));
    if (wasStalled && !table.isStalled) this.tellPresence(table);
    if (isOwn) this.peers?.wrote(table);
    this.scheduler.review(table, isOwn || !this.peers);
    const result = state.isOver && resultOf(table);
    if (!result) return;
    const { game, name } = state.open;
    const entry = { game, name, seats: state.seats.length, winners: result.winners, rounds: position!.round };
    this.results.add(table.code, entry).catch(this.onError);
  }

  /** Sends a visitor the game so far, and from then on every change. */
  attach(table: Table, visitor: Visitor): Promise<void> {
    return table.current(async () => {
      const history = await table.history(visitor);
      table.visitors.add(visitor);
      tell(table, [visitor], history, () => this.presenceAt(table));
      this.tellPresence(table, visitor);
      this.peers?.visitorsChanged(table);
    });
  }

  detach(table: Table, visitor: Visitor): void {
    if (!table.visitors.delete(visitor)) return;
    table.lastUsed = Date.now();
    // The visitor may be leaving in the middle of an update to the others.
    queueMicrotask(() => this.tellPresence(table));
    this.peers?.visitorsChanged(table);
  }

  presenceAt(table: Table): Presence {
    const all = [localPresence(table), ...(this.peers?.presenceAt(table.code) ?? [])];
    return {
      players: all.flatMap((it) => it.players),
      gallery: all.reduce((sum, it) => sum + it.gallery, 0),
    };
  }

  tellPresence(table: Table, except?: Visitor): void {
    if (table.visitors.size === 0) return;
    const info = infoOf(table, this.presenceAt(table));
    for (const visitor of table.visitors) if (visitor !== except) visitor.send({ info });
  }

  /** Resolves once every write that has begun is done. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.sweeper);
    const tables = [...this.loaded.values()];
    for (const table of tables) this.drop(table);
    await Promise.allSettled(tables.filter((it) => it.isBusy).map((it) => it.current(() => undefined)));
  }

  private drop(table: Table): void {
    this.scheduler.remove(table);
    this.loaded.delete(table.code);
  }

  private sweep(): void {
    const before = Date.now() - this.settings.idleMs;
    for (const table of this.loaded.values())
      if (table.visitors.size === 0 && !table.isBusy && table.lastUsed < before) this.drop(table);
  }
}
