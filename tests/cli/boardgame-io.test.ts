import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { toBoardgame } from '../../integrations/boardgame-io/index.js';
import { loadBundled } from '../specs/table.js';
import { ROOT, workspace } from './workspace.js';

const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');

const PATIENCE = { timeout: 60_000 };
const SECRET = 'state/rulewright/boardgame-io.secret';

/** A server whose store, like any database, keeps each match as JSON. */
const SERVER = `
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { toBoardgame } from '${join(ROOT, 'dist/boardgame-io.js')}';
import { load } from '${join(ROOT, 'dist/index.js')}';

const read = (id) => (existsSync(id + '.json') ? JSON.parse(readFileSync(id + '.json', 'utf8')) : {});
function write(id, parts) {
  writeFileSync('draft', JSON.stringify({ ...read(id), ...parts }));
  renameSync('draft', id + '.json');
}
const db = {
  type: () => 0,
  connect() {},
  fetch: read,
  createMatch: (id, { initialState, metadata }) => write(id, { initialState, state: initialState, metadata, log: [] }),
  setState: (id, state, more = []) => write(id, { state, log: [...read(id).log, ...more] }),
  setMetadata: (id, metadata) => write(id, { metadata }),
};
const game = toBoardgame(await load(readFileSync('hearts.yaml', 'utf8'), { path: 'hearts.yaml' }));
const { appServer } = await Server({ games: [game], db, origins: [] }).run({ port: { port: 0, host: '127.0.0.1' } });
process.send(appServer.address().port);
`;

async function start(space) {
  const child = spawn(process.execPath, ['server.mjs'], {
    cwd: space.folder,
    env: { ...space.env, XDG_STATE_HOME: space.path('state') },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [port] = await Promise.race([
    once(child, 'message'),
    once(child, 'exit').then(() => expect.unreachable()),
  ]);
  const game = toBoardgame(await loadBundled('hearts'));
  const clients = [];
  const stop = async () => {
    clients.splice(0).forEach((client) => client.stop());
    if (child.kill()) await once(child, 'exit');
  };
  onTestFinished(stop);
  const connect = (matchID, playerID, numPlayers) => {
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}` });
    const client = Client({ game, multiplayer, matchID, playerID, numPlayers, debug: false });
    clients.push(client);
    client.start();
    return client;
  };
  return {
    stop,
    connect,
    create: (body) =>
      fetch(`http://127.0.0.1:${port}/games/hearts/create`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
    async table(matchID) {
      const table = [];
      for (const seat of '0123') {
        table.push(connect(matchID, seat, 4));
        await expect.poll(() => table.at(-1).getState(), PATIENCE).not.toBeNull();
      }
      return table;
    },
  };
}

function project() {
  const space = workspace({ 'server.mjs': SERVER, 'hearts.yaml': 'extends: hearts' });
  symlinkSync(join(ROOT, 'node_modules'), space.path('node_modules'));
  return space;
}

const shown = (table) => table.map((client) => client.getState().G);

async function playOne(table) {
  const client = table.find((each) => each.getState().G.actions.some(({ free }) => !free));
  const { G, _stateID } = client.getState();
  client.moves.play(G.actions.find(({ free }) => !free));
  await expect.poll(() => table.every((each) => each.getState()._stateID > _stateID), PATIENCE).toBe(true);
}

test('a match is the same after a restart, before its first move and after, and no client learns a secret', async () => {
  const space = project();
  let server = await start(space);
  let table = await server.table('one');
  expect(shown(await server.table('two'))).not.toEqual(shown(table));
  for (let restart = 0; restart < 2; restart++) {
    const before = shown(table);
    await server.stop();
    server = await start(space);
    table = await server.table('one');
    expect(shown(table)).toEqual(before);
    await playOne(table);
    await expect.poll(() => JSON.parse(space.read('one.json')).state._stateID, PATIENCE).toBe(restart + 1);
    const received = JSON.stringify(table.map((it) => [it.getState(), it.getInitialState(), it.log]));
    expect(received).not.toContain(space.read(SECRET));
    expect(received).not.toContain('generator');
    expect(table[0].getInitialState().G.state).toBeNull();
  }
  expect(statSync(space.path(SECRET)).mode & 0o777).toBe(0o600);
});

test('a match that the game cannot take, or a move that is nonsense, leaves the server running', async () => {
  const server = await start(project());
  const pair = server.connect('pair', '0');
  for (const body of [{}, { numPlayers: 4, setupData: { options: { absent: 1 } } }])
    expect((await server.create(body)).status).toBe(400);
  expect((await server.create({ numPlayers: 4 })).status).toBe(200);
  const table = await server.table('four');
  for (const input of [null, 7, {}, { name: 'play', args: null }, 'nonsense']) table[0].moves.play(input);
  await playOne(table);
  expect(pair.getState()).toBeNull();
});

test('a match whose secret is lost still waits for a seat that can move', async () => {
  const game = await loadBundled('backgammon');
  const [first, second] = ['first', 'second'].map((secret) => toBoardgame(game, { secret }));
  for (let match = 0; match < 20; match++) {
    const G = first.setup.call({ seed: 1 }, { ctx: { numPlayers: 2 }, random: { Number: () => match } });
    expect(second.playerView({ G, playerID: String(G.waiting[0]) }).actions).not.toEqual([]);
  }
});
