/** Two games that differ only in a rival's secrets must send a seat, and the gallery, the same bytes. */
import { readFileSync } from 'node:fs';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { bundledSpecs } from '../../compiler/host/catalogue.js';
import { load } from '../../exports/index.js';
import type { Table } from '../../hall/client/index.js';
import { sha256 } from '../../hall/server/secrets.js';
import type { State } from '../../runtime/contract.js';
import { record } from '../../exports/ledger.js';
import { pair, sharedHall } from './halls.js';

const shared = sharedHall();

/** A socket that keeps all that it is sent. */
async function tap(code: string, token?: string) {
  const socket = io(shared.server.url, { transports: ['websocket'], forceNew: true });
  onTestFinished(() => void socket.close());
  await new Promise<void>((done) => socket.on('connect', done));
  const packets: string[] = [];
  socket.io.engine.on('data', (data) => packets.push(String(data).replaceAll(code, 'CODE')));
  const ask = (name: string, args = {}) => socket.emitWithAck('request', name, { handle: 0, ...args });
  await ask('attach', { code, token, offers: true });
  return { packets, ask, summary: () => socket.emitWithAck('request', 'summary', { code, token }) };
}

/** Two tables with the same people and tokens, dealt from seeds that `fit`. */
async function twins(id: string, codes: string[], fit: (a: State, b: State) => boolean) {
  const { path } = bundledSpecs().find((spec) => spec.id === id)!;
  const game = await load(readFileSync(path, 'utf8'), { path });
  const [ada, ben] = await pair(await shared.visit(), id);
  const log = await shared.store.read(ada.code);
  const seats = ['Ada', 'Ben'];
  const dealt = (seed: string) => game.create(seats, seed);
  const candidates = Array.from({ length: 200 }, (_, n) => `secret-seed-${n}`);
  const seeds = [candidates[0], candidates.slice(1).find((it) => fit(dealt(candidates[0]), dealt(it)))!];
  for (const [index, seed] of seeds.entries()) {
    const start = JSON.parse(record(game, { seats, seed }, []));
    const lines = log.map((line) => (line.kind === 'start' ? { ...line, ...start } : line));
    expect(await shared.store.append(codes[index], 0, lines)).toBe(true);
  }
  return [ada.token, ben.token];
}

type Script = (seat: Awaited<ReturnType<typeof tap>>, rival: Table, twin: number) => Promise<void>;

async function compare(codes: string[], [token, rivalToken]: string[], script: Script) {
  const heard = [];
  for (const [twin, code] of codes.entries()) {
    const rival = await (await shared.visit()).resume(code, rivalToken);
    const [seat, gallery] = [await tap(code, token), await tap(code)];
    await script(seat, rival, twin);
    await seat.summary();
    for (const { ask } of [seat, gallery]) for (const name of ['rules', 'reports']) await ask(name);
    await seat.ask('review', { from: 0 });
    const returning = await tap(code, token);
    for (const { ask } of [seat, gallery]) await ask('reports');
    heard.push([seat, gallery, returning].map(({ packets }) => packets.join('\n')));
  }
  expect(heard[0]).toEqual(heard[1]);
  expect(heard[0][0]).toContain('view');
  for (const secret of ['secret-seed', 'generator', 'fingerprint', token, sha256(token), sha256(rivalToken)])
    expect(heard.join()).not.toContain(secret);
}

test("a rival's card", async () => {
  const codes = ['AAAAA', 'AAAAC'];
  const hand = (state: State, seat: number) => String((state.zones.hand as string[][])[seat]);
  const tokens = await twins(
    'kuhn-poker',
    codes,
    (a, b) => hand(a, 0) === hand(b, 0) && hand(a, 1) !== hand(b, 1),
  );
  await compare(codes, tokens, async ({ ask }, rival) => {
    const moment = { round: 0, played: 0, takebacks: 0 };
    await ask('play', { ...moment, id: 'a', action: 'call' });
    expect(await ask('play', { ...moment, id: 'b', action: 'check' })).not.toHaveProperty('error');
    await rival.until(() => rival.isMyMove);
    await rival.play('bet');
    await ask('warning', { action: 'call' });
    await ask('offerTakeback');
  });
});

test("a rival's drafts, sealed bid, private notes and reports, and the order of the deck", async () => {
  const codes = ['CCCCA', 'CCCCC'];
  const tokens = await twins('goofspiel', codes, (a, b) => String(a.zones.prize) === String(b.zones.prize));
  await compare(codes, tokens, async (_, rival, twin) => {
    for (const action of rival.actions.slice(0, 3 * twin)) await rival.play(action, { draft: true });
    if (twin === 1) await rival.say('A note to myself', { to: [1] });
    if (twin === 1) await rival.report({ happened: 'This', expected: 'That' });
    await rival.play(rival.actions[twin]);
  });
});

test("a rival's unseen actions", async () => {
  const codes = ['DDDDA', 'DDDDC'];
  const [ada, ben] = await pair(await shared.visit(), 'phantom');
  for (const code of codes) await shared.store.append(code, 0, await shared.store.read(ada.code));
  await compare(codes, [ada.token, ben.token], async ({ ask }, rival, twin) => {
    const play = (round: number, action: string) =>
      ask('play', { round, played: round / 2, takebacks: 0, id: action, action });
    await play(0, 'try b2');
    await rival.until(() => rival.isMyMove);
    for (let tries = 0; tries < 2 * twin; tries++) await rival.play('try b2');
    await rival.play('try a1');
    await rival.say('Your move');
    expect(await play(2, 'try c3')).not.toHaveProperty('error');
  });
});

test('the store holds a token only as its SHA-256, and four words not at all', async () => {
  const [ada] = await pair(await shared.visit(), 'heap');
  const words = await ada.transfer();
  const keys = await shared.store.keys('transfers');
  const transfers = await Promise.all(keys.map((key) => shared.store.get('transfers', key)));
  const stored = JSON.stringify([await shared.store.read(ada.code), keys, transfers]);
  expect(stored).toContain(sha256(ada.token));
  for (const secret of [ada.token, words]) expect(stored).not.toContain(secret);
});
