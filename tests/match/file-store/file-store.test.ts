import { appendFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FileStore } from '../../../match/file-store/index.js';
import { workspace } from '../../cli/workspace.js';

test('a second writer is refused, through a link too, until the first has closed', async () => {
  const space = workspace();
  const first = await FileStore.open(space.path('game.jsonl'));
  symlinkSync(space.path('game.jsonl'), space.path('link.jsonl'));
  for (const name of ['game.jsonl', 'link.jsonl']) {
    await expect(FileStore.open(space.path(name))).rejects.toThrow(`Process ${process.pid} is writing`);
  }
  await first.close();
  await (await FileStore.open(space.path('link.jsonl'))).close();
  expect(readdirSync(space.folder).sort()).toEqual(['game.jsonl', 'link.jsonl']);
});

test('a writer on another machine is taken to be running', async () => {
  const space = workspace();
  mkdirSync(space.path('game.jsonl.lock/1@elsewhere@1'), { recursive: true });
  await expect(FileStore.open(space.path('game.jsonl'))).rejects.toMatchObject({ fault: 'busy' });
});

test('a write that went round the lock is noticed, and is not written over', async () => {
  const space = workspace({ 'game.jsonl': 'é\n' });
  const store = await FileStore.open(space.path('game.jsonl'));
  const { length } = await store.read();
  appendFileSync(store.path, 'other\n');
  await expect(store.append('mine\n', length)).rejects.toMatchObject({ fault: 'busy' });
  await store.close();
  expect(space.read('game.jsonl')).toBe('é\nother\n');
});

test('a line torn inside a character is dropped whole', async () => {
  const space = workspace({ 'game.jsonl': '"王"\n' });
  appendFileSync(space.path('game.jsonl'), Buffer.from('"将').subarray(0, 3));
  const store = await FileStore.open(space.path('game.jsonl'));
  await store.read();
  await store.truncate(4);
  await store.append('"next"\n', 4);
  await store.close();
  expect(readFileSync(store.path, 'utf8')).toBe('"王"\n"next"\n');
});
