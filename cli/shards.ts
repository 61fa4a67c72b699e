/** Joins the JSON that the shards of a `referee` run printed. */
import { readFileSync } from 'node:fs';
import { quote } from '../compiler/diagnostics/wording.js';
import { decodeSpec } from '../compiler/read/file.js';
import type { Shard } from '../referee/pool/shard.js';
import { mergeReports, type Report } from '../referee/report/report.js';
import { InputError } from '../runtime/errors.js';
import { Failure, usageProblem, type Finding } from './failure.js';
import type { SpecFile } from './specs.js';

export interface Refereed extends SpecFile {
  readonly ok: boolean;
  readonly diagnostics: readonly Finding[];
  /** Missing if an error kept the spec from being played. */
  readonly report?: Report;
}

export interface RunResult {
  readonly specs: readonly Refereed[];
  readonly diagnostics: readonly Finding[];
  readonly shard?: Shard;
}

const MEND = 'Give --merge one file for each shard, written by `rulewright referee --shard i/n --json`.';

function refuse(message: string): never {
  throw new Failure(usageProblem(message, MEND));
}

function isSpec(spec: Refereed | undefined): boolean {
  const { report } = spec ?? {};
  const lists = report ? [report.problems, report.coverage] : [];
  const parts = report ? [report.settings, report.players, report.botFailures] : [];
  return (
    typeof spec?.path === 'string' &&
    [spec.diagnostics, ...lists].every(Array.isArray) &&
    parts.every(Boolean)
  );
}

function readResult(path: string): RunResult {
  let result: RunResult | null;
  try {
    result = JSON.parse(decodeSpec(readFileSync(path))) as RunResult | null;
  } catch (error) {
    refuse(`${quote(path)} cannot be read as a report: ${(error as Error).message}`);
  }
  const isSound =
    Array.isArray(result?.specs) && Array.isArray(result.diagnostics) && result.specs.every(isSpec);
  return result && isSound ? result : refuse(`${quote(path)} is not a report of the referee.`);
}

function mergeSpec(parts: readonly Refereed[]): Refereed {
  const broken = parts.find(({ report }) => !report);
  if (broken) return broken;
  try {
    const report = mergeReports(parts.flatMap((part) => part.report ?? []));
    return { ...parts[0], ok: report.ok, report };
  } catch (error) {
    if (error instanceof InputError) refuse(error.message);
    throw error;
  }
}

/** A missing shard leaves its games unplayed, so the result is incomplete and fails. */
export function mergeShards(paths: readonly string[]): RunResult {
  const results = paths.map(readResult);
  const shards = results.map(({ shard }) => shard ?? { index: 1, count: 1 });
  shards.forEach(({ index, count }, at) => {
    if (count !== shards[0].count)
      refuse(`${quote(paths[at])} is one of ${count} shards, and ${quote(paths[0])} of ${shards[0].count}.`);
    if (shards.findIndex((shard) => shard.index === index) < at)
      refuse(`Shard ${index}/${count} is given twice.`);
  });
  const specs = results.flatMap((result) => result.specs);
  const specPaths = [...new Set(specs.map(({ path }) => path))];
  return {
    specs: specPaths.map((path) => mergeSpec(specs.filter((spec) => spec.path === path))),
    diagnostics: results.find(({ diagnostics }) => diagnostics.length > 0)?.diagnostics ?? [],
  };
}
