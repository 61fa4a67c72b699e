import { once } from 'node:events';
import { createConnection } from 'node:net';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../hall/client/index.js';
import { networkOf } from '../../hall/server/http/callers.js';
import { place, refused, sharedHall, start, visit } from './halls.js';

const limits = { sockets: 3, guesses: 4, tables: 2, talk: 2, http: 30, requests: 100 };
const shared = sharedHall(() => ({ limits, proxies: 1, url: 'https://games.example.org/' }));

let households = 0;
/** The headers with which a proxy passes on the requests of a new address. */
const household = () => ({ 'x-forwarded-for': `10.0.0.1, 192.0.2.${++households}` });
const from = (headers: Record<string, string>) => visit(shared.server.url, { headers });

test('wrong codes shut out even right ones, but not a seat or another address', async () => {
  const hall = await from(household());
  const { code, token } = await hall.open('heap', { name: 'Ada' });
  const guesses = await Promise.allSettled(
    [...'ACDEFH'].map((it) => hall.watch(it.repeat(6))).concat(hall.watch(code)),
  );
  expect(guesses.map((it) => it.status === 'rejected' && it.reason.code)).toEqual([
    ...Array(4).fill('not-found'),
    ...Array(3).fill('rate-limited'),
  ]);
  await refused(hall.claim('one two three four'), 'rate-limited');
  await refused(hall.resume('AAAAAA', token), 'bad-token');
  await refused(hall.resume(code, 'wrong'), 'bad-token');
  expect((await hall.resume(code, token)).player).toBe(0);
  expect((await (await from(household())).watch(code)).info.gallery).toBe(1);
});

test('tables, talk and requests are limited', async () => {
  const hall = await from(household());
  const [table] = [await hall.open('heap', { name: 'Ada' }), await hall.open('heap', { name: 'Ada' })];
  await refused(hall.open('heap', { name: 'Ada' }), 'rate-limited');
  await Promise.all([table.say('One'), table.say('Two')]);
  await refused(table.say('Three'), 'rate-limited');
  await refused(table.say('x'.repeat(501)), 'invalid');
  await refused(
    table.report({ happened: '', expected: '', picture: 'data:image/svg+xml;base64,AAAA' }),
    'invalid',
  );
  const flood = await Promise.allSettled(Array.from({ length: 100 }, () => hall.games()));
  expect(flood.at(-1)?.status).toBe('rejected');
});

test('sockets and pages are limited for each address', async () => {
  const headers = household();
  const [first] = [await from(headers), await from(headers), await from(headers)];
  await refused(from(headers), 'unavailable');
  first.close();
  await expect.poll(() => from(headers).then(() => true, String)).toBe(true);
  const pages = await Promise.all(Array.from({ length: 30 }, () => fetch(shared.server.url, { headers })));
  expect(new Set(pages.map(({ status }) => status))).toEqual(new Set([200, 429]));
});

test("only the hall's own pages connect", async () => {
  const { origin, port } = new URL(shared.server.url);
  await from({ ...household(), origin });
  await from({ ...household(), origin: 'https://games.example.org' });
  await refused(from({ ...household(), origin: 'https://other.example.org' }), 'unavailable');
  await refused(from({ ...household(), origin: 'null' }), 'unavailable');
  const host = `rebound.example.org:${port}`;
  await refused(from({ ...household(), host, origin: `http://${host}` }), 'unavailable');
});

test('malformed requests are refused, and an oversized one closes its socket', async () => {
  const socket = io(shared.server.url, {
    transports: ['websocket'],
    reconnection: false,
    extraHeaders: household(),
  });
  onTestFinished(() => void socket.close());
  socket.emit('request');
  for (const request of [
    ['constructor', {}],
    [null, null],
    ['join', []],
    ['play', { handle: 0 }],
    ['token', {}],
  ])
    expect(await socket.emitWithAck('request', ...request)).toMatchObject({ error: { code: 'invalid' } });
  await expect(socket.emitWithAck('request', 'games', 'x'.repeat(800_000))).rejects.toThrow('disconnected');
});

test('HTTP has the page and /healthz, and nothing of the keeper', async () => {
  const get = (path: string) => fetch(new URL(path, shared.server.url), { headers: household() });
  const paths = ['/', '/join/ACDE', '/healthz', '/metrics', '/app/..%2f..%2fpackage.json'];
  expect(await Promise.all(paths.map(async (path) => (await get(path)).status))).toEqual([
    200, 200, 200, 404, 404,
  ]);
});

test('without a proxy, forwarded addresses are ignored, and slow or dead connections are closed', async () => {
  const server = await start((await place()).store, { limits: { sockets: 1 }, patienceMs: 200 });
  onTestFinished(() => server.close());
  const hall = await connect(server.url, { headers: household() });
  await refused(visit(server.url, { headers: household() }), 'unavailable');
  hall.close();

  const closedAfter = async (text: string) => {
    const socket = createConnection(Number(new URL(server.url).port), '127.0.0.1');
    let heard = '';
    socket.on('data', (data) => (heard += data)).write(text);
    await once(socket, 'close');
    return heard;
  };
  expect(await closedAfter('GET / HTTP/1.1\r\nHost: localhost\r\n')).toContain('408');
  const handshake = [
    'GET /socket.io/?EIO=4&transport=websocket HTTP/1.1',
    'Host: localhost',
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
  ];
  expect(await closedAfter(`${handshake.join('\r\n')}\r\n\r\n`)).toContain('101');
});

test('an IPv6 household counts as one address', () => {
  expect(networkOf('2001:db8:1:2::5')).toBe(networkOf('2001:db8:1:2:ffff::6'));
  expect(networkOf('2001:db8:1:3::5')).not.toBe(networkOf('2001:db8:1:2::5'));
  expect(networkOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
});
