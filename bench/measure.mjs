// Rates in CPU time and allocation in bytes. A workload is a function that returns how many units it did.
import { GCProfiler, getHeapStatistics } from 'node:v8';

let pace = 1;

/** Makes every later measurement shorter, and so less sure. */
export function hurry() {
  pace = 1 / 3;
}

export const paced = (amount) => amount * pace;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Units a second, over at least `seconds`. */
export function rateOf(work, seconds) {
  const start = cpuSeconds();
  let units = 0;
  do units += work();
  while (cpuSeconds() - start < seconds);
  return units / (cpuSeconds() - start);
}

const RACE = { warming: 0.8, rounds: 7, seconds: 0.1 };

/**
 * Times two workloads in turn, so that a busy machine slows both alike. A peer that times itself is given as
 * `{ rate }`, a function that runs it once.
 */
export function race(ours, theirs, { rounds, seconds, warming = seconds } = RACE) {
  const theirRate = (time) => (theirs.rate ? theirs.rate() : rateOf(theirs, time));
  rateOf(ours, paced(warming));
  if (!theirs.rate) theirRate(paced(warming));
  const length = Math.max(3, Math.round(paced(rounds)));
  const pairs = Array.from({ length }, () => [rateOf(ours, paced(seconds)), theirRate(paced(seconds))]);
  const ratios = pairs.map(([a, b]) => a / b);
  return {
    ours: median(pairs.map(([rate]) => rate)),
    theirs: median(pairs.map(([, rate]) => rate)),
    ratio: median(ratios),
    spread: [Math.min(...ratios), Math.max(...ratios)],
  };
}

/** The heap's growth plus what collections freed. */
function bytesOf(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return freed.reduce((total, bytes) => total + bytes, grown);
}

/** Heap bytes allocated for each unit of a warm workload. The least of some rounds leaves out the JIT's own. */
export function bytesPerUnit(work) {
  const rounds = Array.from({ length: 3 }, () => {
    let units = 0;
    const counting = () => {
      const done = work();
      units += done;
      return done;
    };
    return bytesOf(() => rateOf(counting, 0.04)) / units;
  });
  // A collection that frees older objects can make a round look negative.
  return Math.max(0, Math.min(...rounds));
}
