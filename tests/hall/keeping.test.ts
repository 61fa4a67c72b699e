/** The hall as its keeper meets it, through the command line. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../hall/index.js';
import { bundledSpecs } from '../../compiler/host/catalogue.js';
import { compile, pack } from '../../hall/server/rules/compile-worker.js';
import { CLI, ROOT, workspace } from '../cli/workspace.js';
import { DATABASE, HEAP, pair, place, refused, serve, start, visit } from './halls.js';

const PICTURE = 'data:image/png;base64,iVBORw0KGgo=';
const art = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1" fill="${colour}"/></svg>`;
const rule = (length: number) => `use: { in-a-row: { length: ${length} } }\n`;

test('a table keeps its rules and art through edits and a kill, and replays by them', async () => {
  const space = workspace({
    'games/mine.yaml': 'extends: ../base.yaml\nname: Mine\nlook: { pieces: { mark: { art: ./dot.svg } } }\n',
    'base.yaml': `extends: tic-tac-toe\n${rule(2)}`,
    'games/dot.svg': art('#123456'),
  });
  const { flags } = await place();
  const first = await serve(['games/mine.yaml', '--port', '0', ...flags], space.folder);
  const hall = await visit(first.url);
  const [ada, ben] = await pair(hall, 'mine');
  await ada.play('place a1');
  space.write({ 'base.yaml': `extends: tic-tac-toe\n${rule(3)}`, 'games/dot.svg': art('#654321') });
  const [cy, di] = await pair(hall, 'mine');
  space.write({ 'base.yaml': 'extends: [' });
  expect(JSON.stringify(await (await hall.open('mine', { name: 'Eve' })).rules())).toContain('#654321');

  await first.stop('SIGKILL');
  const waiting = ben.play('place c3');
  const second = await serve(['games/mine.yaml', '--port', first.port, ...flags], space.folder);
  await waiting;
  await ada.until(() => ada.isMyMove);
  await ada.play('place a2');
  for (const [table, cell] of [
    [cy, 'a1'],
    [di, 'c3'],
    [cy, 'a2'],
  ] as const)
    await table.play(`place ${cell}`);
  expect([ada.info.result?.winners, cy.info.status]).toEqual([[0], 'playing']);
  expect(JSON.stringify(await ada.rules())).toContain('#123456');

  expect(space.rulewright('hall', 'backup', 'copy', ...flags).stdout).toContain('Copied 3 tables');
  expect(await second.stop('SIGTERM')).toBe(0);
  expect(space.rulewright('gate', 'copy').stdout).toContain('2 same');
  space.write({ 'base.yaml': `extends: tic-tac-toe\n${rule(3)}` });
  expect(space.rulewright('gate', 'copy', '--spec', 'games/mine.yaml').stdout).toContain(
    '1 same, 1 different',
  );
  const { runs } = JSON.parse(space.rulewright('balance', '--ledgers', 'copy', '--json').stdout);
  expect(runs.map((run: { finished: number }) => run.finished).sort()).toEqual([0, 1]);
  expect(runs[0].thinking.moves).toBe(3);
});

test('reports, calls, new tokens, metrics, and a restore while the hall runs', async () => {
  const space = workspace();
  const posts: unknown[] = [];
  const webhook = createServer(async (request, response) =>
    response.end(void posts.push(await json(request))),
  );
  await once(webhook.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void webhook.close());
  const hook = `http://127.0.0.1:${(webhook.address() as AddressInfo).port}/`;
  const { flags } = await place();
  const server = await serve([HEAP.path, '--port', '0', '--metrics-port', '0', '--webhook', hook, ...flags]);
  const keeper = (...args: string[]) =>
    JSON.parse(space.rulewright('hall', ...args, '--json', ...flags).stdout);
  const hall = await visit(server.url);
  const [ada, ben] = await pair(hall, 'heap');
  await ada.play('take 2');
  const id = await ben.report({ happened: 'Two\u001b went', expected: 'One', picture: PICTURE });
  await ben.play('take 1');
  const lonely = await hall.open('heap', { name: 'Cy' });
  await lonely.callKeeper('Come and play');
  await expect.poll(() => posts.length).toBe(2);
  expect(posts).toMatchObject([
    { kind: 'report', id, round: 1, expected: 'One' },
    { kind: 'call', code: lonely.code },
  ]);
  expect(await (await fetch(server.metricsUrl)).text()).toContain('hall_move_seconds_count 2');

  expect(space.rulewright('hall', 'reports', ...flags).stdout).toContain('Two\\u001B went');
  keeper('reply', id, 'Mended.');
  expect((await hall.summary(ben.code, ben.token)).reports).toMatchObject([{ id, reply: 'Mended.' }]);
  expect(await ada.reports()).toEqual([]);
  const playground = spawn(process.execPath, [CLI, 'hall', 'open', id, '--port', '0', '--json', ...flags]);
  onTestFinished(() => void playground.kill());
  const [line] = await Promise.race([once(playground.stdout, 'data'), once(playground, 'exit')]);
  expect(JSON.parse(String(line)).url).toMatch(/play\/heap#.*by=human,human&moves=0:take\+2$/);

  expect((await hall.claim(keeper('token', lonely.code, 'Keeper').words)).info.players[1].isHeld).toBe(false);
  const { token } = keeper('token', ada.code, '0');
  await refused(hall.resume(ada.code, ada.token), 'bad-token');
  expect((await hall.resume(ada.code, token)).seat).toBe(0);
  expect(keeper('tables')).toMatchObject([
    { code: ada.code, turns: 2, players: ['Ada', 'Ben'] },
    { status: 'lobby' },
  ]);

  keeper('backup', 'copy');
  const other = await place();
  const running = await start(other.store);
  onTestFinished(() => running.close());
  expect(space.rulewright('hall', 'restore', 'copy', ...other.flags).status).toBe(0);
  const restored = await (await visit(running.url)).resume(ben.code, ben.token);
  expect([restored.view, await restored.reports()]).toEqual([ben.view, await ben.reports()]);
});

test('a stored spec is whole, however its files name each other', async () => {
  const space = workspace({ 'games/mine.yaml': 'extends: ../games/base.yaml' });
  const bundled = bundledSpecs().find(({ id }) => id === 'tic-tac-toe')!;
  space.write({ 'games/base.yaml': `extends: ${relative(space.path('games'), bundled.path)}` });
  const { spec } = await pack({ path: space.path('games/mine.yaml') });
  rmSync(space.path('games'), { recursive: true });
  expect((await compile({ spec: spec! })).meta.seats.names).toEqual(['cross', 'nought']);
});

test('idle tables leave memory, and come back', async () => {
  const server = await start((await place()).store, { idleMs: 20, metricsPort: 0 });
  onTestFinished(() => server.close());
  const loaded = async () =>
    /^hall_tables_in_memory (\d+)/m.exec(await (await fetch(server.metricsUrl!)).text())![1];
  const hall = await visit(server.url);
  const [ada, ben] = await pair(hall, 'heap');
  await ada.play('take 1');
  ada.close();
  expect(await loaded()).toBe('1');
  ben.close();
  await expect.poll(loaded, { timeout: 60_000 }).toBe('0');
  expect((await hall.resume(ben.code, ben.token)).view).toEqual(ben.view);
});

test.skipIf(DATABASE)(
  'a crash in the middle of a write loses nothing, and a folder has one server',
  async () => {
    const { store } = await place();
    const first = await start(store);
    const [ada] = await pair(await visit(first.url), 'heap');
    await ada.play('take 1');
    await expect(start(store)).rejects.toThrow('Another process');
    await first.close();
    const path = join(store, 'ledgers', `${ada.code}.jsonl`);
    appendFileSync(path, '{"kind":"input","round":1,"seat":1,"action":"take 2"}\n{"kind":"turn","rou');
    const second = await start(store);
    onTestFinished(() => second.close());
    const back = await (await visit(second.url)).resume(ada.code, ada.token);
    await back.play('take 1');
    expect(back.view?.variables.taken).toBe(4);
    expect(readFileSync(path, 'utf8').match(/"turn","round":\d/g)).toHaveLength(3);
  },
);

test('a store of format 1, as it was first written, opens whole', async () => {
  const { store, flags } = await place();
  expect(
    workspace().rulewright('hall', 'restore', join(ROOT, 'tests/released/hall-1'), ...flags).status,
  ).toBe(0);
  const server = await start(store);
  onTestFinished(() => server.close());
  const ada = await (
    await visit(server.url)
  ).resume('JYR9', 'e7af1d4524f2955f5f470e2e0fb2069ca1a91e1be202daab');
  expect(ada.talk).toEqual([{ name: 'Ben', seat: 1, round: 1, text: 'Psst', to: [0] }]);
  expect(await ada.reports()).toMatchObject([{ round: 2, happened: 'This', reply: 'Thanks.' }]);
  await ada.play('take 2');
  expect([ada.view?.variables.taken, ada.turn?.takebacks]).toEqual([5, 1]);
});

test('a store of a later format is refused', async () => {
  await expect(openStore(workspace({ 'hall.json': '{"format":2}' }).folder)).rejects.toThrow('has format 2');
});
