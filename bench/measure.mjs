// Rates in CPU time and allocation in bytes. A workload is a function that returns how many units it did.
import { GCProfiler, getHeapStatistics } from 'node:v8';

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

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

/** Times two workloads in turn, so that a busy machine slows both alike. The first round only warms up. */
export function race(ours, theirs, { rounds, seconds }) {
  const pairs = Array.from({ length: rounds + 1 }, () => [
    rateOf(ours, seconds),
    rateOf(theirs, seconds),
  ]).slice(1);
  const ratios = pairs.map(([a, b]) => a / b);
  return {
    ours: median(pairs.map(([rate]) => rate)),
    theirs: median(pairs.map(([, rate]) => rate)),
    ratio: median(ratios),
    least: Math.min(...ratios),
    most: Math.max(...ratios),
  };
}

/** Heap bytes allocated for each unit of a warm workload: the heap's growth plus what collections freed. */
export function bytesPerUnit(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  const units = work();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return freed.reduce((total, bytes) => total + bytes, grown) / units;
}
