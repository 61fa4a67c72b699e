/** What every request must pass, and how every answer is sent. */
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LIMITS } from '../../compiler/index.js';
import { messageOf } from '../protocol.js';

export const LOOPBACK = '127.0.0.1';

const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
/** JSON may take several bytes for one of a spec's. */
const LARGEST_BODY = 4 * LIMITS.fileBytes;
/** A slug is a file's name, and an address may take three characters for each of its bytes. */
const LONGEST_SLUG = 1000;

const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/** Only workers run engines, and they can reach nothing. */
export const WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval'";
export const IMAGE_POLICY = "default-src 'none'; img-src data:; sandbox";

export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

/** The Host stops a name that was pointed at this machine, and the Origin stops another site's script. */
function checkCaller({ method, headers }: FastifyRequest): void {
  const { host = '', origin, 'sec-fetch-site': site, 'sec-fetch-dest': destination } = headers;
  if (!OWN_HOST.test(host)) throw new HttpError(403, 'The playground answers only as localhost.');
  const isOwn = origin === undefined ? method === 'GET' : origin === `http://${host}`;
  const isEmbedded = (site === 'cross-site' || site === 'same-site') && destination !== 'document';
  if (!isOwn || isEmbedded) throw new HttpError(403, 'The playground answers only its own pages.');
}

export function textIn(body: Record<string, unknown>, field: string): string {
  const value = body[field];
  if (typeof value !== 'string') throw new HttpError(400, `The request has no text in "${field}".`);
  if (Buffer.byteLength(value) > LIMITS.fileBytes)
    throw new HttpError(413, `A spec has at most ${LIMITS.fileBytes} bytes.`);
  return value;
}

/** A server with no routes yet. It takes every body as JSON, and answers a failure with `{ error }`. */
export async function guardedServer(): Promise<FastifyInstance> {
  const { default: Fastify } = await import('fastify');
  const app = Fastify({
    bodyLimit: LARGEST_BODY,
    forceCloseConnections: true,
    exposeHeadRoutes: false,
    routerOptions: { maxParamLength: LONGEST_SLUG },
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, app.getDefaultJsonParser('error', 'ignore'));
  app.addHook('onRequest', async (request, reply) => {
    reply.headers({
      'content-security-policy': PAGE_POLICY,
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
      'cross-origin-resource-policy': 'same-origin',
    });
    checkCaller(request);
  });
  app.setNotFoundHandler((_, reply) => reply.code(404).send({ error: 'There is nothing here.' }));
  app.setErrorHandler((error: { statusCode?: number }, _, reply) =>
    reply.code(error.statusCode ?? 500).send({ error: messageOf(error) }),
  );
  return app;
}
