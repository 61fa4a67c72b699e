/** Reads the JSON that the shards of a run printed. */
import { readFileSync } from 'node:fs';
import { decodeText, quote } from '../compiler/index.js';
import type { Shard } from '../referee/index.js';
import { Failure, usageProblem } from './failure.js';

type Command = 'referee' | 'balance';

interface ShardFile {
  readonly shard?: Shard;
}

export function refuseMerge(command: Command, message: string): never {
  const mend = `Give --merge one file for each shard, written by \`rulewright ${command} --shard i/n --json\`.`;
  throw new Failure(usageProblem(message, mend));
}

function readShard<T>(command: Command, path: string, isSound: (file: T) => boolean): T {
  let file: T | null;
  try {
    file = JSON.parse(decodeText(readFileSync(path))) as T | null;
  } catch (error) {
    refuseMerge(command, `${quote(path)} cannot be read as a report: ${(error as Error).message}`);
  }
  if (file && isSound(file)) return file;
  refuseMerge(command, `${quote(path)} is not a shard of a ${command} run.`);
}

/** Refuses files that are not different shards of one split. */
export function readShards<T extends ShardFile>(
  command: Command,
  paths: readonly string[],
  isSound: (file: T) => boolean,
): T[] {
  const files = paths.map((path) => readShard(command, path, isSound));
  const shards = files.map(({ shard }) => shard ?? { index: 1, count: 1 });
  shards.forEach(({ index, count }, at) => {
    if (count !== shards[0].count) {
      const message = `${quote(paths[at])} is one of ${count} shards, and ${quote(paths[0])} of ${shards[0].count}.`;
      refuseMerge(command, message);
    }
    if (shards.findIndex((shard) => shard.index === index) < at)
      refuseMerge(command, `Shard ${index}/${count} is given twice.`);
  });
  return files;
}
