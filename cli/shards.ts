/** Joins the JSON that the shards of a `referee` run printed. */
import { mergeReports, type Report, type Shard } from '../referee/index.js';
import { InputError } from '../runtime/index.js';
import type { Finding } from './failure.js';
import { readShards, refuseMerge } from './shard-files.js';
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

function isResult({ specs, diagnostics }: RunResult): boolean {
  return Array.isArray(specs) && Array.isArray(diagnostics) && specs.every(isSpec);
}

function mergeSpec(parts: readonly Refereed[]): Refereed {
  const broken = parts.find(({ report }) => !report);
  if (broken) return broken;
  try {
    const report = mergeReports(parts.flatMap((part) => part.report ?? []));
    return { ...parts[0], ok: report.ok, report };
  } catch (error) {
    if (error instanceof InputError) refuseMerge('referee', error.message);
    throw error;
  }
}

/** A missing shard leaves its games unplayed, so the result is incomplete and fails. */
export function mergeShards(paths: readonly string[]): RunResult {
  const results = readShards('referee', paths, isResult);
  const specs = results.flatMap((result) => result.specs);
  const specPaths = [...new Set(specs.map(({ path }) => path))];
  return {
    specs: specPaths.map((path) => mergeSpec(specs.filter((spec) => spec.path === path))),
    diagnostics: results.find(({ diagnostics }) => diagnostics.length > 0)?.diagnostics ?? [],
  };
}
