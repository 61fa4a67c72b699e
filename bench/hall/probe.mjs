// Loaded into a server, and tells its parent how much CPU time and memory all its threads have used.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({ seconds: (user + system) / 1e6, peakMegabytes: process.resourceUsage().maxRSS / 1024 });
  });
  process.on('disconnect', () => process.exit());
}
