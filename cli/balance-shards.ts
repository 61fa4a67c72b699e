/** Joins the JSON that the shards of a `balance` run printed. */
import { readFileSync } from 'node:fs';
import { quote } from '../compiler/diagnostics/wording.js';
import { decodeSpec } from '../compiler/read/file.js';
import { mergeSamples, type Sample } from '../referee/lab/record.js';
import { Failure, usageProblem } from './failure.js';
import type { Pairs } from './options.js';
import type { SpecFile } from './specs.js';

export interface Sampled {
  readonly label: string;
  readonly file: SpecFile;
  readonly set?: Pairs;
  readonly sample: Sample;
}

function refuse(message: string): never {
  const mend = 'Give --merge one file for each shard, written by `rulewright balance --shard i/n --json`.';
  throw new Failure(usageProblem(message, mend));
}

function readRuns(path: string): Sampled[] {
  let runs: Sampled[] | undefined;
  try {
    runs = (JSON.parse(decodeSpec(readFileSync(path))) as { runs?: Sampled[] } | null)?.runs;
  } catch (error) {
    refuse(`${quote(path)} cannot be read as a shard: ${(error as Error).message}`);
  }
  const isSound = Array.isArray(runs) && runs.every((run) => Array.isArray(run?.sample?.records));
  return runs && isSound ? runs : refuse(`${quote(path)} is not a shard of a balance run.`);
}

function mergeRun(parts: readonly Sampled[]): Sampled {
  const kinds = new Set(
    parts.map(({ sample: { game, settings, known } }) => JSON.stringify([game, settings, known])),
  );
  if (kinds.size > 1) refuse('The shards were played with different settings.');
  const sample = mergeSamples(parts.map((part) => part.sample));
  const twice = sample.records.find(({ index }, i) => index === sample.records[i - 1]?.index);
  if (twice) refuse(`Game ${twice.index + 1} is in two of the files.`);
  return { ...parts[0], sample };
}

/** A missing shard leaves its games unplayed, and the report says so. */
export function mergeLabShards(paths: readonly string[]): Sampled[] {
  const runs = paths.flatMap(readRuns);
  const labels = [...new Set(runs.map(({ label }) => label))];
  return labels.map((label) => mergeRun(runs.filter((run) => run.label === label)));
}
