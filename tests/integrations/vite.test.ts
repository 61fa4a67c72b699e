import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import vitePlugin from '../../integrations/bundlers/vite.js';
import { STALL } from '../cli/samples.js';
import { workspace } from '../cli/workspace.js';

const PATIENCE = { timeout: 60_000 };
const parent = (name) => `extends: tic-tac-toe\nname: ${name}\n`;
const BROKEN = 'extends: tic-tac-toe\nscore: cuont(friend)\n';

const configFor = (space) => ({
  root: space.path('app'),
  configFile: false,
  logLevel: 'silent',
  resolve: { alias: { 'rulewright/internal': resolve('runtime/internal.ts') } },
  plugins: [vitePlugin({ types: false })],
});

async function serve(files) {
  const space = workspace({ 'app/main.js': "import './game.yaml';", ...files });
  const server = await createServer({
    ...configFor(space),
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, preTransformRequests: false },
  });
  onTestFinished(() => server.close());
  const sent = [vi.spyOn(server.ws, 'send'), vi.spyOn(server.environments.client.hot, 'send')];
  await server.transformRequest('/main.js');
  return {
    space,
    load: async () => (await server.transformRequest('/game.yaml')).code,
    async reloadsAfter(change) {
      sent.forEach((spy) => spy.mockClear());
      change();
      const types = () => sent.flatMap((spy) => spy.mock.calls.map(([{ type }]) => type));
      await expect.poll(types, PATIENCE).toContain('full-reload');
    },
  };
}

test.each([
  ['broken', 'app/base/parent.yaml', './base/parent.yaml', true],
  ['broken, outside the root', 'base/parent.yaml', '../base/parent.yaml', true],
  ['missing, outside the root', 'base/parent.yaml', '../base/parent.yaml', false],
])('the page reloads when a parent is mended that at first was %s', async (_, file, reference, exists) => {
  const { space, load, reloadsAfter } = await serve({
    'app/game.yaml': `extends: ${reference}\nseats: 2\n`,
    ...(exists && { [file]: BROKEN }),
  });
  await expect(load()).rejects.toThrow();
  await reloadsAfter(() => space.write({ [file]: parent('Mended') }));
  expect(await load()).toContain('Mended');
});

test('a parent is still followed after its folder has gone and come back', async () => {
  const { space, load, reloadsAfter } = await serve({
    'app/game.yaml': 'extends: ../base/parent.yaml\n',
    'base/parent.yaml': parent('First'),
  });
  expect(await load()).toContain('First');
  await reloadsAfter(() => rmSync(space.path('base'), { recursive: true }));
  await expect(load()).rejects.toThrow();
  for (const name of ['Second', 'Third']) {
    await reloadsAfter(() => space.write({ 'base/parent.yaml': parent(name) }));
    await expect.poll(load, PATIENCE).toContain(name);
  }
});

test('a game that a worker imports is built', async () => {
  const space = workspace({
    'app/index.html': '<script type="module" src="./main.js"></script>',
    'app/main.js': "new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });",
    'app/worker.js': "import game from './game.yaml'; postMessage(game.meta.name);",
    'app/game.yaml': parent('Threaded'),
  });
  await build(configFor(space));
  const worker = readdirSync(space.path('app/dist/assets')).find((name) => name.startsWith('worker'));
  const posted = vi.fn();
  new Function('postMessage', space.read(`app/dist/assets/${worker}`))(posted);
  expect(posted).toHaveBeenCalledWith('Threaded');
});

test('the page reloads when a sheet is mended or changed', async () => {
  const sheet = (name, effect) => ({ 'app/cards.csv': `Name,Cost,Effect\n${name},1,${effect}\n` });
  const { space, load, reloadsAfter } = await serve({ 'app/game.yaml': STALL, ...sheet('Owl', 'agian') });
  await expect(load()).rejects.toMatchObject({ loc: { file: space.path('app/cards.csv'), line: 2 } });
  for (const name of ['Heron', 'Crane']) {
    await reloadsAfter(() => space.write(sheet(name, 'again')));
    await expect.poll(load, PATIENCE).toContain(name.toLowerCase());
  }
});
