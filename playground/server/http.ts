/** What every request must pass, and how every answer is sent. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { LIMITS } from '../../compiler/index.js';
import { isRecord } from '../../runtime/index.js';

export const LOOPBACK = '127.0.0.1';

const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
/** JSON may take several bytes for one of a spec's. */
const LARGEST_BODY = 4 * LIMITS.fileBytes;

const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/** Only workers run engines, and they can reach nothing. */
export const WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval'";
export const IMAGE_POLICY = "default-src 'none'; img-src data:; sandbox";

export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The Host stops a name that was pointed at this machine, and the Origin stops another site's script. */
export function checkCaller({ method, headers }: IncomingMessage): void {
  const { host = '', origin, 'sec-fetch-site': site, 'sec-fetch-dest': destination } = headers;
  if (!OWN_HOST.test(host)) throw new HttpError(403, 'The playground answers only as localhost.');
  const isOwn = origin === undefined ? method === 'GET' : origin === `http://${host}`;
  const isEmbedded = (site === 'cross-site' || site === 'same-site') && destination !== 'document';
  if (!isOwn || isEmbedded) throw new HttpError(403, 'The playground answers only its own pages.');
}

export async function bodyOf(request: IncomingMessage): Promise<Record<string, unknown>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= LARGEST_BODY) chunks.push(chunk);
  }
  if (size > LARGEST_BODY) throw new HttpError(413, 'The request is too large.');
  try {
    const body: unknown = JSON.parse(Buffer.concat(chunks).toString());
    if (isRecord(body)) return body;
  } catch {
    // It is refused below.
  }
  throw new HttpError(400, 'The request is not a JSON object.');
}

export function textIn(body: Record<string, unknown>, field: string): string {
  const value = body[field];
  if (typeof value !== 'string') throw new HttpError(400, `The request has no text in "${field}".`);
  if (Buffer.byteLength(value) > LIMITS.fileBytes)
    throw new HttpError(413, `A spec has at most ${LIMITS.fileBytes} bytes.`);
  return value;
}

export function begin(
  response: ServerResponse,
  type: string,
  status = 200,
  policy = PAGE_POLICY,
): ServerResponse {
  return response.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'content-security-policy': policy,
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'same-origin',
  });
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  begin(response, 'application/json', status).end(JSON.stringify(value ?? null));
}
