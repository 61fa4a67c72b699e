// The servers under load, each in a process of its own, and tables on them that take scripted moves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { connect } from '../../dist/client.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function launch(argsFor, stream) {
  const folder = mkdtempSync(join(tmpdir(), 'rulewright-bench-'));
  const stdio = ['ignore', 'ignore', 'ignore', 'ipc'].with(stream, 'pipe');
  const args = ['--import', new URL('probe.mjs', import.meta.url).href, ...argsFor(folder)];
  const child = spawn(process.execPath, args, { stdio, env: { ...process.env, NODE_ENV: 'production' } });
  process.on('exit', () => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const [line] = await Promise.race([once(child.stdio[stream], 'data'), once(child, 'exit')]);
  const usage = async () => child.send('usage') && (await once(child, 'message'))[0];
  return { url: JSON.parse(line).url, usage };
}

let addresses = 0;

/** Each client has an address of its own, so that the hall keeps its default limits. */
function visit(url) {
  const n = addresses++;
  return connect(url, { headers: { 'x-forwarded-for': `10.${n >> 16}.${(n >> 8) & 255}.${n & 255}` } });
}

export function startHall(game, database) {
  const serve = [pathOf('../../dist/cli.js'), 'serve', game, '--port', '0', '--trust-proxy', '--json'];
  return launch((folder) => [...serve, ...(database ? ['--database', database] : ['--data', folder])], 1);
}

/** Gives the function that plays the next move, and resolves when the mover has been answered. */
export async function hallTable(game, urls, watchers = 0) {
  const host = await (await visit(urls[0])).open(game, { name: 'Host' });
  const guest = await (await visit(urls.at(-1))).join(host.code, { name: 'Guest' });
  await host.begin();
  for (let n = 0; n < watchers; n++) await (await visit(urls[0])).watch(host.code);
  let [round, mover] = [0, host];
  return async (action) => {
    const table = mover.view.turn === 0 ? host : guest;
    await table.until(() => table.view?.round === round);
    mover = table;
    await table.play(action);
    round++;
  };
}

/** `kind` is the id of a bundled game, or `native`. */
export function startPeer(kind) {
  return launch((folder) => [pathOf('peer-server.mjs'), folder, kind], 2);
}

export async function peerTable(url, kind, id) {
  const sockets = [];
  for (const player of ['0', '1']) {
    const socket = io(`${url}game`, { transports: ['websocket'], forceNew: true });
    await once(socket.emit('sync', id, player, undefined, 2), 'sync');
    sockets.push(socket);
  }
  let round = 0;
  return async (action) => {
    const playerID = String(round % 2);
    const column = action.charCodeAt('place '.length) - 'a'.charCodeAt(0);
    const updates = Promise.all(sockets.map((socket) => once(socket, 'update')));
    const [type, args] = kind === 'native' ? ['drop', [column]] : ['play', [action]];
    const move = { type: 'MAKE_MOVE', payload: { type, args, playerID } };
    sockets[round % 2].emit('update', move, round++, id, playerID);
    await updates;
  };
}
