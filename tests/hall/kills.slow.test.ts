import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Table } from '../../hall/client/index.js';
import { openStore } from '../../hall/index.js';
import { setup as bundleTools } from '../cli/build-package.js';
import { pair, place, serve, visit } from './halls.js';

const KILLS = Number(process.env.KILLS ?? 5);
const TABLES = 10;

test(
  `after ${KILLS} kills under load, every acknowledged move is stored once`,
  { timeout: KILLS * 60_000 },
  async () => {
    bundleTools();
    const { store, flags } = await place();
    const args = ['tests/hall/specs/relay.yaml', '--limit', 'requests=10000000', ...flags];
    let server = await serve([...args, '--port', '0']);
    const hall = await visit(server.url, { timeoutMs: 120_000 });
    const tables = await Promise.all(Array.from({ length: TABLES }, () => pair(hall, 'relay')));
    const acknowledged = tables.map((): string[] => []);
    let isOver = false;

    const playOn = async (seats: Table[], moves: string[]) => {
      while (!isOver) {
        const table = seats[moves.length % 2];
        const action = `call ${(moves.length % 9) + 1}`;
        await table.until(() => table.view?.round === moves.length);
        await table.play(action);
        moves.push(action);
      }
    };
    const playing = Promise.all(tables.map((seats, index) => playOn(seats, acknowledged[index])));
    const everyTableMoves = async () => {
      const before = acknowledged.map(({ length }) => length);
      while (acknowledged.some(({ length }, index) => length <= before[index] + 1))
        await Promise.race([setTimeout(5), playing]);
    };
    for (let kill = 0; kill < KILLS; kill++) {
      await everyTableMoves();
      await setTimeout((kill * 7) % 50);
      await server.stop('SIGKILL');
      server = await serve([...args, '--port', server.port]);
    }
    await everyTableMoves();
    isOver = true;
    await playing;

    const stored = await openStore(store);
    const logs = await Promise.all(tables.map(([{ code }]) => stored.read(code))).finally(() =>
      stored.close(),
    );
    expect(logs.map((log) => log.flatMap((line) => (line.kind === 'input' ? line.action : [])))).toEqual(
      acknowledged,
    );
  },
);
