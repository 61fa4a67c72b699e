/** Halls for tests. They keep their tables in PostgreSQL if RULEWRIGHT_TEST_DATABASE is set, and otherwise in a folder. */
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { bundledSpecs } from '../../compiler/host/catalogue.js';
import { connect, type ConnectSettings, type Hall, type Table } from '../../hall/client/index.js';
import { openStore, startHall, type Store } from '../../hall/index.js';
import type { HallSettings, RunningHall } from '../../hall/server/start.js';
import { CLI, ROOT } from '../cli/workspace.js';

export const DATABASE = process.env.RULEWRIGHT_TEST_DATABASE;
export const HEAP = { id: 'heap', path: join(ROOT, 'tests/hall/specs/heap.yaml') };
const PHANTOM = { id: 'phantom', path: join(ROOT, 'tests/hall/specs/phantom.yaml') };

export interface Place {
  readonly store: string;
  /** For the command line. */
  readonly flags: string[];
  remove(): void;
}

export async function newPlace(database = DATABASE): Promise<Place> {
  if (!database) {
    const store = mkdtempSync(join(tmpdir(), 'rulewright-hall-'));
    return { store, flags: ['--data', store], remove: () => rmSync(store, { recursive: true, force: true }) };
  }
  const url = new URL(database);
  const name = `hall_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(database);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  url.pathname = name;
  return { store: url.href, flags: ['--database', url.href], remove: () => undefined };
}

export async function place(database = DATABASE): Promise<Place> {
  const made = await newPlace(database);
  onTestFinished(made.remove);
  return made;
}

export function start(store: string, settings: Partial<HallSettings> = {}): Promise<RunningHall> {
  const specs = [HEAP, PHANTOM, ...bundledSpecs()].map((spec) => ({ family: 'tests', ...spec }));
  return startHall({ specs, store, port: 0, paceMs: 0, log: { write: () => undefined }, ...settings });
}

export async function visit(url: string, settings?: ConnectSettings): Promise<Hall> {
  const hall = await connect(url, settings);
  onTestFinished(() => hall.close());
  return hall;
}

/** One hall for all the tests of a file. */
export function sharedHall(settings: () => Partial<HallSettings> = () => ({})) {
  const shared = { visit: () => visit(shared.server.url) } as {
    server: RunningHall;
    place: Place;
    store: Store;
    visit(): Promise<Hall>;
  };
  beforeAll(async () => {
    shared.place = await newPlace();
    shared.server = await start(shared.place.store, settings());
    shared.store = await openStore(shared.place.store);
  });
  afterAll(async () => {
    await Promise.all([shared.server.close(), shared.store.close()]);
    shared.place.remove();
  });
  return shared;
}

/** Two people at a game that has begun. Ada has seat 0. */
export async function pair(hall: Hall, game: string, settings = {}, other = hall): Promise<[Table, Table]> {
  const ada = await hall.open(game, { name: 'Ada', ...settings });
  const ben = await other.join(ada.code, { name: 'Ben' });
  await ada.begin();
  await ben.until(() => ben.view);
  return [ada, ben];
}

export async function refused(request: Promise<unknown>, code: string): Promise<void> {
  await expect(request).rejects.toMatchObject({ name: 'HallError', code });
}

/** `rulewright serve` in a process of its own. */
export async function serve(args: readonly string[], cwd = ROOT) {
  const child = spawn(process.execPath, [CLI, 'serve', '--json', ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const stop = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0] as number | null;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  const { url, metricsUrl } = JSON.parse(String(line)) as { url: string; metricsUrl: string };
  return { url, metricsUrl, port: new URL(url).port, stop };
}
