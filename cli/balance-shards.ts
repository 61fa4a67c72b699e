/** Joins the JSON that the shards of a `balance` run printed. */
import { mergeSamples, type Sample, type Shard } from '../referee/index.js';
import type { Pairs } from './options.js';
import { readShards, refuseMerge } from './shard-files.js';
import type { SpecFile } from './specs.js';

export interface Sampled {
  readonly label: string;
  readonly file: SpecFile;
  readonly set?: Pairs;
  readonly sample: Sample;
}

interface LabShard {
  readonly shard: Shard;
  readonly runs: readonly Sampled[];
}

function isLabShard({ runs }: LabShard): boolean {
  return (
    Array.isArray(runs) &&
    runs.every((run?: Sampled) => Array.isArray(run?.sample?.records) && 'experiments' in run.sample)
  );
}

function mergeRun(parts: readonly Sampled[]): Sampled {
  const kinds = new Set(
    parts.map(({ sample: { game, settings, known } }) => JSON.stringify([game, settings, known])),
  );
  if (kinds.size > 1) refuseMerge('balance', 'The shards were played with different settings.');
  return { ...parts[0], sample: mergeSamples(parts.map(({ sample }) => sample)) };
}

/** A missing shard leaves its games unplayed, and the report says so. */
export function mergeLabShards(paths: readonly string[]): Sampled[] {
  const runs = readShards('balance', paths, isLabShard).flatMap((file) => file.runs);
  const labels = [...new Set(runs.map(({ label }) => label))];
  return labels.map((label) => mergeRun(runs.filter((run) => run.label === label)));
}
