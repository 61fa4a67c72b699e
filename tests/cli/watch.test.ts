import { spawn } from 'node:child_process';
import { readdirSync, renameSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { BROKEN_HEAP, HEAP } from './samples.js';
import { CLI, workspace } from './workspace.js';

const PATIENCE = { timeout: 60_000 };

test('--watch follows a parent through saves by rename, errors and the loss of its folder, and sees a new spec', async () => {
  const space = workspace({ 'base/heap.yaml': HEAP, 'games/child.yaml': 'extends: ../base/heap.yaml' });
  const child = spawn(process.execPath, [CLI, 'build', 'games', '--watch'], {
    cwd: space.folder,
    env: space.env,
  });
  onTestFinished(() => void child.kill());
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += String(chunk)));

  async function see(text: string): Promise<void> {
    await expect.poll(() => log, PATIENCE).toContain(text);
    log = '';
  }
  function save(path: string, text: string): void {
    space.write({ [`${path}.swap`]: text });
    renameSync(space.path(`${path}.swap`), space.path(path));
  }
  const engine = (): string =>
    readdirSync(space.path('generated/child'))
      .map((name) => space.read(`generated/child/${name}`))
      .join('');

  await see('Watching');
  save('base/heap.yaml', HEAP.replace('Heap', 'Second'));
  await see('child: wrote');
  save('base/heap.yaml', BROKEN_HEAP);
  await see('child: 1 error');
  expect(engine()).toContain('Second');
  save('base/heap.yaml', HEAP.replace('Heap', 'Third'));
  await see('child: wrote');
  expect(engine()).toContain('Third');
  rmSync(space.path('base'), { recursive: true });
  await see('child: 1 error');
  save('base/heap.yaml', HEAP.replace('Heap', 'Fourth'));
  await see('child: wrote');
  expect(engine()).toContain('Fourth');
  space.write({ 'other/heap.yaml': HEAP.replace('Heap', 'Fifth') });
  renameSync(space.path('base'), space.path('away'));
  renameSync(space.path('other'), space.path('base'));
  await see('child: wrote');
  expect(engine()).toContain('Fifth');
  renameSync(space.path('games'), space.path('gone'));
  await see('no file, folder or bundled game');
  space.write({ 'games/child.yaml': 'extends: ../away/heap.yaml' });
  await see('child: wrote');
  expect(engine()).toContain('Fourth');
  save('games/new.yaml', HEAP);
  await see('new: wrote');
});
