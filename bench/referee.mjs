// How the referee scales: two workers against one, and its memory at 1,000 and at 10,000 games.
// Usage: npm run build && node bench/referee.mjs. It needs two idle cores.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { simulateAsync } from '../dist/referee.js';

const SPEC = fileURLToPath(new URL('../specs/territory/reversi.yaml', import.meta.url));
const [FEW, MANY] = [1000, 10_000];
/** Each worker compiles and warms up on its own, which takes seconds, so the timed run is longer. */
const TIMED = 30_000;
const TARGETS = { speedUp: 1.7, growth: 1.2 };

/** Each run has a process to itself, so that its peak memory is its own. The time includes compiling. */
function measure(games, workers) {
  const args = [fileURLToPath(import.meta.url), String(games), String(workers)];
  const run = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1 << 26 }));
  console.log(
    `${games} games, ${workers} worker(s): ${run.seconds.toFixed(1)} s, ${run.megabytes.toFixed(0)} MB`,
  );
  return run;
}

if (process.argv.length > 2) {
  const [games, workers] = process.argv.slice(2).map(Number);
  const start = performance.now();
  const report = await simulateAsync(readFileSync(SPEC, 'utf8'), {
    path: SPEC,
    games,
    workers,
    timeLimitMs: Infinity,
  });
  if (!report.ok) throw new Error(report.summary);
  const seconds = (performance.now() - start) / 1000;
  console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1024, report }));
} else {
  console.log(
    `Reversi on ${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`,
  );
  const [few, many, one, two] = [measure(FEW, 1), measure(MANY, 1), measure(TIMED, 1), measure(TIMED, 2)];
  if (JSON.stringify(one.report) !== JSON.stringify(two.report)) throw new Error('The two reports differ.');
  const speedUp = one.seconds / two.seconds;
  const growth = many.megabytes / few.megabytes;
  console.log(
    `Two workers are ${speedUp.toFixed(2)} times as fast as one (target: ${TARGETS.speedUp} or more).`,
  );
  console.log(
    `Ten times the games take ${growth.toFixed(2)} times the memory (target: ${TARGETS.growth} or less).`,
  );
  if (speedUp < TARGETS.speedUp || growth > TARGETS.growth) process.exitCode = 1;
}
