import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import type { Build } from '../../playground/protocol.js';
import { saveSource, sourceFrom } from '../../playground/server/files.js';
import { startPlayground, type Playground, type PlaygroundSettings } from '../../playground/server/index.js';
import { site } from './page.js';

const folder = mkdtempSync(join(tmpdir(), 'rulewright-server-'));
afterAll(() => rmSync(folder, { recursive: true }));

function statusOf(
  path: string,
  headers: Record<string, string> = {},
  body?: string,
  url = site.url,
): Promise<number> {
  const { hostname, port } = new URL(url);
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    request({ hostname, port, path, method, headers }, (response) => resolve(response.resume().statusCode!))
      .on('error', reject)
      .end(body);
  });
}

async function started(settings: PlaygroundSettings): Promise<Playground> {
  const playground = await startPlayground(settings);
  onTestFinished(() => playground.close());
  return playground;
}

const own = { origin: new URL(site.url).origin };
const save = JSON.stringify({ text: '', version: '' });

test.each<[string, number, ...Parameters<typeof statusOf>]>([
  ['its own page', 200, '/api/games', own],
  ['another host', 403, '/api/games', { host: 'example.test' }],
  ['a host that only begins like its own', 403, '/', { host: 'localhost.example.test' }],
  ['another origin', 403, '/api/games/base/save', { origin: 'http://example.test' }, save],
  ['a write with no origin', 403, '/api/games/base/save', {}, save],
  ["another site's image", 403, '/api/games/base/light.svg', { 'sec-fetch-site': 'cross-site' }],
  ['a path out of the app', 404, '/app/..%2Fcli.js'],
  ['a file that it was not given', 404, '/api/games/..%2Fring.ts/builds'],
  ['a write to a bundled game', 403, '/api/games/chess/save', own, save],
  ['a write from an old version', 409, '/api/games/base/save', own, save],
  ['a body that is no JSON', 400, '/api/games/base/save', own, '{'],
  ['a command of every object', 404, '/api/games/base/constructor', own, '{}'],
  ['a malformed address', 400, '/%'],
])('%s gets %d', async (_, status, ...call) => {
  expect(await statusOf(...call)).toBe(status);
});

test('it takes another port when the default is taken, but not when one was asked for', async () => {
  const [first, second] = [await started({ specs: [] }), await started({ specs: [] })];
  expect(second.url).not.toBe(first.url);
  await expect(started({ specs: [], port: Number(new URL(first.url).port) })).rejects.toThrow('EADDRINUSE');
});

test("a save keeps the file's link, mode and line ends", () => {
  const [target, link] = [join(folder, 'target.yaml'), join(folder, 'link.yaml')];
  writeFileSync(target, 'a: 1\r\n');
  chmodSync(target, 0o600);
  symlinkSync(target, link);
  saveSource(link, { text: 'a: 2\n', version: sourceFrom('a: 1\r\n').version });
  expect(readFileSync(target, 'utf8')).toBe('a: 2\r\n');
  expect([lstatSync(link).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o600]);
});

test('a plugin that never ends is stopped, the server answers meanwhile, and the mended plugin is loaded', async () => {
  const plugin = join(folder, 'plugin.js');
  writeFileSync(plugin, 'for (;;);');
  const builds: Build[] = [];
  const { url } = await started({
    specs: [{ id: 'base', path: join(site.folder, 'base.yaml') }],
    port: 0,
    settings: { plugins: [plugin] },
    compileLimitMs: 8000,
    onBuild: (build) => builds.push(build),
  });
  const patience = { timeout: 60_000 };
  expect([await statusOf('/api/games', {}, undefined, url), builds.length]).toEqual([200, 0]);
  await expect.poll(() => builds.at(0)?.findings[0].code, patience).toBe('too-slow');
  writeFileSync(plugin, 'export {};');
  await expect.poll(() => builds.at(-1)?.bundle?.meta.name, patience).toBe('Dash');
});
