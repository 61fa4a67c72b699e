/**
 * Processes that share a database tell each other, through Socket.IO's adapter, which tables have new lines and who is
 * connected. The news holds no secret, and losing some only delays an update until the next heartbeat.
 */
import { randomUUID } from 'node:crypto';
import { createAdapter } from '@socket.io/postgres-adapter';
import type { Server } from 'socket.io';
import type { PostgresStore } from './store/postgres.js';
import type { Table } from './tables/table.js';
import { localPresence, type Peers, type Tables } from './tables/tables.js';
import type { Presence } from './tables/updates.js';

const HEARTBEAT_MS = 3000;
const MISSED_HEARTBEATS = 3;
/** News is gathered for this long, and sent as one message. */
const GATHER_MS = 10;

interface Message {
  readonly from: string;
  readonly written: readonly string[];
  readonly presence: readonly (readonly [string, Presence])[];
  /** The sender is new, and wants to hear who is connected anywhere. */
  readonly isNew: boolean;
}

export class Cluster implements Peers {
  private readonly id = randomUUID();
  private readonly others = new Map<string, { heard: number; readonly presence: Map<string, Presence> }>();
  private readonly written = new Set<string>();
  private readonly visited = new Set<Table>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private gathering: NodeJS.Timeout | undefined;

  constructor(
    private readonly io: Server,
    private readonly store: PostgresStore,
    private readonly tables: Tables,
  ) {
    io.adapter(createAdapter(store.pool, { errorHandler: tables.onError }));
    io.on('news', (message: Message) => this.hear(message));
    this.gather();
  }

  wrote({ code }: Table): void {
    this.written.add(code);
    this.gather();
  }

  visitorsChanged(table: Table): void {
    this.visited.add(table);
    this.gather();
  }

  presenceAt(code: string): Presence[] {
    return [...this.others.values()].flatMap(({ presence }) => presence.get(code) ?? []);
  }

  close(): void {
    clearInterval(this.heartbeat);
    clearTimeout(this.gathering);
  }

  private gather(): void {
    this.gathering ??= setTimeout(() => {
      const presence = Array.from(this.visited, (table) => [table.code, localPresence(table)] as const);
      const message: Message = {
        from: this.id,
        written: [...this.written],
        presence,
        isNew: this.others.size === 0,
      };
      this.gathering = undefined;
      this.written.clear();
      this.visited.clear();
      this.io.serverSideEmit('news', message);
    }, GATHER_MS);
  }

  private hear({ from, written, presence, isNew }: Message): void {
    if (isNew || !this.others.has(from)) {
      for (const table of this.tables.loaded.values()) if (table.visitors.size > 0) this.visited.add(table);
      this.gather();
    }
    const other = this.others.get(from) ?? { heard: 0, presence: new Map<string, Presence>() };
    other.heard = Date.now();
    this.others.set(from, other);
    for (const [code, present] of presence) {
      if (present.players.length + present.gallery > 0) other.presence.set(code, present);
      else other.presence.delete(code);
      this.showPresence(code);
    }
    for (const code of written) this.catchUp(code);
  }

  private showPresence(code: string): void {
    const table = this.tables.loaded.get(code);
    if (table) this.tables.tellPresence(table);
  }

  private catchUp(code: string): void {
    this.tables.loaded
      .get(code)
      ?.current(() => undefined)
      .catch(this.tables.onError);
  }

  /** A process may be killed between storing a line and sending the news. */
  private beat(): void {
    this.gather();
    for (const [id, { heard, presence }] of this.others) {
      if (Date.now() - heard < HEARTBEAT_MS * MISSED_HEARTBEATS) continue;
      this.others.delete(id);
      for (const code of presence.keys()) this.showPresence(code);
    }
    const lengths = Array.from(this.tables.loaded, ([code, { state }]) => [code, state.length] as const);
    this.store
      .grown(new Map(lengths))
      .then((codes) => codes.forEach((it) => this.catchUp(it)), this.tables.onError);
  }
}
