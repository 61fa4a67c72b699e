import { expect, onTestFinished, test } from 'vitest';
import { FastLane } from '../../hall/server/rules/fast-lane.js';
import type { Job } from '../../hall/server/rules/worker.js';
import { workspace } from '../cli/workspace.js';

const WORKER = `
  import { parentPort, workerData } from 'node:worker_threads';
  parentPort.on('message', (jobs) => {
    for (const { key } of jobs) {
      if (key === 'endless') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      Atomics.add(workerData.progress, 0, 1);
    }
    parentPort.postMessage(jobs.map(() => ({ result: 'lane' })));
  });`;

test('a job that never ends holds up no other, and its thread is replaced', async () => {
  const lane = new FastLane(workspace({ 'worker.mjs': WORKER }).path('worker.mjs'), {}, 1000);
  onTestFinished(() => lane.close());
  const way = async (key: string) =>
    (await lane.run({ key } as Job, async () => ({ result: 'detour' }))).result;
  const laneWorks = () => expect.poll(() => way('quick'), { timeout: 60_000 }).toBe('lane');
  await laneWorks();
  expect(await Promise.all([way('endless'), way('quick')])).toEqual(['detour', 'detour']);
  await laneWorks();
});
