/** The page and `/healthz`. Nothing that HTTP serves depends on a table, so it tells a stranger nothing. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Fastify, { type FastifyInstance } from 'fastify';
import { packageRoot } from '../../../compiler/index.js';
import type { Services } from '../requests/context.js';
import { addressOf, networkOf, type Trust } from './callers.js';
import { OpenCounts } from './limits.js';

/** A browser opens a few connections for files beside its socket. */
const CONNECTIONS_PER_SOCKET = 4;

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css', '.txt': 'text/plain' };

const HEADERS = {
  'content-security-policy':
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-cache',
};

const PAGE = `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Cpath fill='%231560bd' d='M0 0h1v2h1V1H0z'/%3E%3C/svg%3E">
<title>The hall</title>
<link rel="stylesheet" href="/app/style.css">
<script type="module" src="/app/hall.js"></script>
</head><body><div id="app"></div><noscript>Turn on JavaScript to play.</noscript></body></html>
`;

function serveFiles(app: FastifyInstance): void {
  const folder = join(packageRoot(), 'dist', 'hall');
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const content = readFileSync(join(folder, name));
    const etag = `W/"${createHash('sha256').update(content).digest('base64url')}"`;
    let zipped: Buffer | undefined;
    app.get(`/app/${name}`, ({ headers }, reply) => {
      reply.headers({ etag, vary: 'accept-encoding' }).type(`${TYPES[extname(name)]}; charset=utf-8`);
      if (headers['if-none-match'] === etag) return reply.code(304).send();
      if (!headers['accept-encoding']?.includes('gzip')) return reply.send(content);
      return reply.header('content-encoding', 'gzip').send((zipped ??= gzipSync(content)));
    });
  }
}

export function createApp({ store, limiter }: Services, trust: Trust, patienceMs: number): FastifyInstance {
  const app = Fastify({
    bodyLimit: 1024,
    requestTimeout: patienceMs,
    connectionTimeout: patienceMs * 6,
    keepAliveTimeout: patienceMs,
    forceCloseConnections: true,
    http: {
      headersTimeout: patienceMs,
      requestTimeout: patienceMs,
      connectionsCheckingInterval: patienceMs / 4,
    },
  });
  // Behind a proxy every connection is the proxy's, which limits its own.
  if (trust.proxies === 0) {
    const open = new OpenCounts(limiter.limits.sockets * CONNECTIONS_PER_SOCKET);
    app.server.on(
      'connection',
      (socket) => open.admit(networkOf(socket.remoteAddress), socket) || socket.destroy(),
    );
  }
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(HEADERS);
    await limiter
      .spend('http', addressOf(request.raw, trust))
      .catch(({ message }: Error) => reply.code(429).send(message));
  });
  for (const path of ['/', '/join/:code'])
    app.get(path, (_, reply) => reply.type('text/html; charset=utf-8').send(PAGE));
  app.get('/healthz', (_, reply) =>
    store.check().then(
      () => 'ok\n',
      () => reply.code(503).send('The store is out of reach.\n'),
    ),
  );
  app.setNotFoundHandler((_, reply) => reply.code(404).send('There is no such page.\n'));
  serveFiles(app);
  return app;
}
