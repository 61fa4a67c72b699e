/** Requests come in, and updates go out, over Socket.IO. */
import type { Server as HttpServer } from 'node:http';
import type { Logger } from 'pino';
import { Server, type Socket } from 'socket.io';
import { HallError, LONGEST, type Reply, type Update } from '../../protocol.js';
import { Connection } from '../requests/connection.js';
import type { Services } from '../requests/context.js';
import { addressOf, isAllowedOrigin, type Trust } from './callers.js';
import { OpenCounts } from './limits.js';
import type { Metrics } from './metrics.js';

const PARTING_MS = 250;
const BYTES_PER_POINT = 2000;
/** A client with this many packets unsent has stopped reading. It catches up when it reconnects. */
const MOST_UNSENT = 5000;
/** More requests than this at once on one socket are refused. */
const MOST_PENDING = 2000;

interface Settings {
  readonly services: Services;
  readonly trust: Trust;
  readonly patienceMs: number;
  readonly metrics: Metrics;
  readonly log: Logger;
}

function serve(socket: Socket, { services, trust, metrics, log }: Settings): void {
  const { limiter } = services;
  const address = addressOf(socket.request, trust);
  const engine = socket.conn as unknown as { writeBuffer: unknown[] };
  let pending = 0;
  const outbox: Update[] = [];
  const flush = (): void => {
    if (engine.writeBuffer.length > MOST_UNSENT) socket.conn.transport.close();
    else for (const update of outbox.splice(0)) socket.emit('update', update);
  };
  const connection = new Connection({ ...services, address }, (update) => {
    outbox.push(update);
    // The update that a request causes goes in one packet with its reply.
    if (pending === 0) flush();
    else if (outbox.length === 1) setImmediate(flush);
  });
  let allowance: Promise<unknown> = Promise.resolve();

  // Every packet counts, whether or not it is a request.
  socket.conn.on('data', ({ length }: { length: number }) => {
    allowance = limiter.spend('requests', address, 1 + Math.floor(length / BYTES_PER_POINT));
    allowance.catch(() => setImmediate(() => socket.conn.close()));
  });
  socket.on('disconnect', () => connection.close());
  socket.on('request', async (name: unknown, args: unknown, reply: unknown) => {
    if (typeof reply !== 'function') return;
    const started = performance.now();
    let answer: Reply;
    try {
      if (++pending > MOST_PENDING) throw new HallError('rate-limited', 'Too many requests are waiting.');
      await allowance;
      answer = { result: await connection.answer(name, args) };
    } catch (error) {
      // Only a `HallError` is known to hold no secret.
      if (!(error instanceof HallError)) log.error({ err: error, request: name }, 'A request failed.');
      const { code, message } =
        error instanceof HallError
          ? error
          : new HallError('unavailable', 'The hall could not do that. Try again.');
      answer = { error: { code, message } };
    }
    pending--;
    reply(outbox.length > 0 ? { ...answer, updates: outbox.splice(0) } : answer);
    metrics.answered(name, answer, performance.now() - started);
  });
}

export function createSockets(server: HttpServer, settings: Settings): Server {
  const { services, trust, patienceMs, log } = settings;
  const { limiter } = services;
  const open = new OpenCounts(limiter.limits.sockets);
  const io = new Server(server, {
    // With no polling, a client needs no particular process.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: LONGEST.picture + 8 * LONGEST.report + 1000,
    connectTimeout: patienceMs,
    pingInterval: patienceMs * 2,
    pingTimeout: patienceMs * 2,
    allowRequest(request, decide) {
      const address = addressOf(request, trust);
      limiter.spend('http', address).then(
        () => {
          if (!isAllowedOrigin(request, trust)) {
            log.warn(
              { origin: request.headers.origin },
              'A page was refused. If it is yours, give it as --url.',
            );
            return decide('This origin is not allowed.', false);
          }
          const hasRoom = !request.socket.destroyed && open.admit(address, request.socket);
          return decide(hasRoom ? null : 'Your address has too many connections.', hasRoom);
        },
        ({ message }: Error) => decide(message, false),
      );
    },
  });
  // A dead peer never answers the closing handshake, and would keep its place for another half minute.
  io.engine.on('connection', (client: Socket['conn']) =>
    client.once('close', () => setTimeout(() => client.request.socket.destroy(), PARTING_MS).unref()),
  );
  io.on('connection', (socket) => serve(socket, settings));
  return io;
}
