/** Puts the hall's server together. */
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { pino, type DestinationStream } from 'pino';
import type { CompileSettings } from '../../compiler/index.js';
import { Tutor } from '../../referee/index.js';
import { Limiter } from './http/limits.js';
import { Metrics } from './http/metrics.js';
import { createApp } from './http/pages.js';
import { createSockets } from './http/sockets.js';
import { DEFAULT_LIMITS, type Limits } from './limits.js';
import type { Services } from './requests/context.js';
import { Games, type SpecFile } from './rules/games.js';
import { Threads } from './rules/threads.js';
import { openStore } from './store/open.js';
import type { PostgresStore } from './store/postgres.js';
import { Tables } from './tables/tables.js';
import { notifier } from './webhook.js';

const LOOPBACK = '127.0.0.1';

export interface HallSettings extends Omit<CompileSettings, 'path'> {
  readonly specs: readonly SpecFile[];
  /** A folder, or the address of a PostgreSQL database. */
  readonly store: string;
  readonly host?: string;
  /** 0 is any that is free. */
  readonly port: number;
  readonly metricsPort?: number;
  /** The address that players use, if a proxy or a tunnel stands between. */
  readonly url?: string;
  readonly origins?: readonly string[];
  readonly proxies?: number;
  readonly webhook?: string;
  readonly limits?: Partial<Limits>;
  /** The least time that a bot's move takes. */
  readonly paceMs?: number;
  /** How long a table that nobody visits stays in memory. */
  readonly idleMs?: number;
  /** How long a request may take to arrive. A socket that is silent for four times as long is closed. */
  readonly patienceMs?: number;
  /** How long the rules may take over one move. */
  readonly ruleLimitMs?: number;
  /** Where the log goes, by default to stderr. */
  readonly log?: DestinationStream;
}

export interface RunningHall {
  /** Its address on this machine. */
  readonly url: string;
  /** Its addresses for others. There are none while it listens on loopback. */
  readonly publicUrls: readonly string[];
  readonly metricsUrl?: string;
  /** Stops taking requests, and waits for the writes that have begun. */
  close(): Promise<void>;
}

function urlsOf(app: FastifyInstance): { local: string; others: string[] } {
  const { address, port } = app.server.address() as AddressInfo;
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::')
    return { local: urlOf(address), others: /^(127\.|::1$)/.test(address) ? [] : [urlOf(address)] };
  const interfaces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  const outer = interfaces.filter(({ internal, family }) => !internal && family === 'IPv4');
  return { local: urlOf(LOOPBACK), others: outer.map((it) => urlOf(it.address)) };
}

export async function startHall(settings: HallSettings): Promise<RunningHall> {
  const { specs, set, plugins, host = LOOPBACK, port, metricsPort, url, proxies = 0 } = settings;
  const { paceMs = 700, idleMs = 300_000, patienceMs = 10_000, ruleLimitMs = 10_000 } = settings;
  const log = pino(
    { base: undefined, timestamp: pino.stdTimeFunctions.isoTime },
    settings.log ?? pino.destination(2),
  );
  const store = await openStore(settings.store, { create: true, lock: true });
  const threads = new Threads(log, ruleLimitMs);
  const games = new Games(specs, { set, plugins }, store, threads, log);
  const tutor = new Tutor((err) =>
    log.warn({ err }, 'Training failed, so the bots of one game play untrained.'),
  );
  const tables = new Tables({ store, games, threads, tutor, log, paceMs, idleMs });
  const limiter = new Limiter({ ...DEFAULT_LIMITS, ...settings.limits });
  const notify = notifier(settings.webhook, log);
  let publicUrls: readonly string[] = [];
  const services: Services = {
    store,
    games,
    threads,
    tables,
    limiter,
    notify,
    url: () => publicUrls[0] ?? null,
  };

  const origins = [...(settings.origins ?? []), ...(url ? [url] : [])].map((it) => new URL(it).origin);
  const trust = { proxies, origins };
  const metrics = new Metrics();
  const app = createApp(services, trust, patienceMs);
  const io = createSockets(app.server, { services, trust, patienceMs, metrics, log });
  const cluster = store.isShared
    ? new (await import('./cluster.js')).Cluster(io, store as PostgresStore, tables)
    : undefined;
  tables.peers = cluster;
  metrics.gauge('hall_tables_in_memory', 'Tables that this process has loaded.', () => tables.loaded.size);
  metrics.gauge('hall_sockets', 'Open sockets.', () => io.engine.clientsCount);
  const metricsApp = metricsPort === undefined ? undefined : metrics.createApp();

  let closing: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    // Closing the transports, unlike disconnecting, leaves clients trying to reconnect.
    io.engine.close();
    await Promise.all([app.close(), metricsApp?.close()]);
    await tables.close();
    cluster?.close();
    await io.sockets.adapter.close();
    await Promise.all([threads.close(), tutor.close(), store.close()]);
  };
  try {
    await app.listen({ host, port });
    await metricsApp?.listen({ host: LOOPBACK, port: metricsPort });
  } catch (error) {
    await stop();
    throw error;
  }
  // The designer's own games are wanted at once, and their names are known only when they have compiled.
  const own = specs.filter(({ family }) => !family || specs.length === 1);
  await Promise.allSettled(own.map(({ id }) => games.current(id)));
  const { local, others } = urlsOf(app);
  publicUrls = url ? [url] : others;
  const metricsUrl = metricsApp && `${urlsOf(metricsApp).local}metrics`;
  return { url: local, publicUrls, metricsUrl, close: () => (closing ??= stop()) };
}
