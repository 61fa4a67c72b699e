/** Requests and updates over a socket that reconnects by itself. */
import { io, type Socket } from 'socket.io-client';
import { HallError, type Reply, type Update } from '../protocol.js';

export interface ConnectSettings {
  /** How long a request waits for an answer, and a move for a lost connection to come back. */
  readonly timeoutMs?: number;
  /** Has the hall work out each table's `offers`. */
  readonly offers?: boolean;
  /** Sent with the handshake. Browsers allow none. */
  readonly headers?: Readonly<Record<string, string>>;
}

export class Channel {
  readonly socket: Socket;
  readonly timeoutMs: number;
  readonly offers: boolean | undefined;
  /** By handle. */
  readonly tables = new Map<number, { receive(update: Update): void; attach(): Promise<void> }>();
  isClosed = false;
  private handles = 0;

  constructor(url: string, { timeoutMs = 60_000, offers, headers }: ConnectSettings) {
    this.timeoutMs = timeoutMs;
    this.offers = offers;
    this.socket = io(new URL(url).origin, {
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 250,
      reconnectionDelayMax: 3000,
      extraHeaders: headers,
    });
    this.socket.on('update', (update: Update) => this.deliver(update));
    this.socket.on('connect', () =>
      this.tables.forEach((table) => void table.attach().catch(() => undefined)),
    );
  }

  newHandle(): number {
    return this.handles++;
  }

  request(name: string, args: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new HallError('unavailable', 'The connection has been closed.');
      // A promise would let a later update overtake those in the reply.
      this.socket.timeout(this.timeoutMs).emit('request', name, args, (silence: unknown, reply: Reply) => {
        if (silence) return reject(new HallError('unavailable', 'The hall did not answer.'));
        if (reply.error) reject(new HallError(reply.error.code, reply.error.message));
        else resolve(reply.result);
        for (const update of reply.updates ?? []) this.deliver(update);
      });
    });
  }

  close(): void {
    this.isClosed = true;
    this.tables.clear();
    this.socket.close();
  }

  private deliver(update: Update): void {
    this.tables.get(update.handle)?.receive(update);
  }
}
