import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { modelInfo } from '../../bots/index.js';
import { cachedModel, Tutor } from '../../referee/index.js';
import { courseworkOfText } from '../../referee/training/train.js';

const folder = mkdtempSync(join(tmpdir(), 'rulewright-train-'));
const run = (...args) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { cwd: folder, encoding: 'utf8' });
afterAll(() => rmSync(folder, { recursive: true }));

it('trains, goes on from its model, and seats it', () => {
  const train = () =>
    JSON.parse(run('train', 'tic-tac-toe', '--seconds', '0.5', '--workers', '2', '--json').stdout);
  const [first, second] = [train(), train()];
  expect(second.curve.slice(0, first.curve.length)).toEqual(first.curve);
  expect(second.curve).toHaveLength(2 * first.curve.length);
  expect(run('play', 'tic-tac-toe', '--bots', 'tic-tac-toe.model:1,random').status).toBe(0);
  expect(run('play', 'connect-four', '--bots', 'tic-tac-toe.model').stderr).toMatch(/learnt "tic-tac-toe"/);
});

it('replaces no file that is not a model', () => {
  writeFileSync(join(folder, 'notes.model'), 'mine');
  expect(run('train', 'tic-tac-toe', '--out', 'notes.model').stderr).toMatch(/in the way/);
  expect(readFileSync(join(folder, 'notes.model'), 'utf8')).toBe('mine');
});

it('trains in the background once, and keeps the model for those rules alone', async () => {
  const cache = { folder: join(folder, 'cache'), seconds: 0.3 };
  const coursework = await courseworkOfText('extends: tic-tac-toe', {});
  const onError = vi.fn();
  const tutor = new Tutor(onError, cache);
  expect(tutor.modelOf(coursework, {})).toBeUndefined();
  const { model } = await vi.waitUntil(() => tutor.modelOf(coursework, { seats: 2 }), { timeout: 100_000 });
  await tutor.close();
  expect(onError).not.toHaveBeenCalled();
  expect(modelInfo(model).game.rules).toBe(coursework.rules);
  expect(readdirSync(cache.folder)).toHaveLength(1);
  expect(Uint8Array.from(cachedModel(coursework, cache))).toEqual(Uint8Array.from(model));
  expect(cachedModel({ ...coursework, rules: 'edited' }, cache)).toBeUndefined();
});
