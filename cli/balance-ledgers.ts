/** The work of `balance --ledgers`. */
import { heatMapOf, recordedReport, type Illustrated, type Labelled } from '../referee/index.js';
import { LedgerError, replay, startOf, type Ledger } from '../match/index.js';
import { EXIT, Failure, usageProblem } from './failure.js';
import { findLedgers, readLedgerFile } from './ledgers/files.js';
import { Rulebooks, type Rulebook } from './ledgers/rulebooks.js';
import type { SpecOptions } from './options.js';
import { printProgress } from './terminal.js';

interface Group {
  readonly rulebook: Rulebook;
  readonly ledgers: Ledger[];
}

/** Games are comparable only under the same rules, options and number of seats. */
async function groupsIn(
  folder: string,
  options: SpecOptions & { spec?: string },
): Promise<Map<string, Group>> {
  const paths = findLedgers([folder]);
  const rulebooks = new Rulebooks(options, paths);
  const versions = new Map<string, Rulebook[]>();
  const groups = new Map<string, Group>();
  for (const path of paths) {
    try {
      const ledger = readLedgerFile(path);
      const start = startOf(ledger);
      const rulebook = await rulebooks.of(start, path);
      replay(rulebook.game, ledger);
      const known = versions.get(start.game) ?? [];
      if (!known.includes(rulebook)) versions.set(start.game, [...known, rulebook]);
      const version = versions.get(start.game)!.indexOf(rulebook) + 1;
      const { meta } = rulebook.game;
      const label = [
        start.game,
        ...(version > 1 ? [`other rules ${version}`] : []),
        ...(meta.seats.min < meta.seats.max ? [`seats=${start.seats.length}`] : []),
        ...Object.entries(start.options).flatMap(([name, value]) =>
          value === meta.options[name]?.default ? [] : `${name}=${value}`,
        ),
      ].join(' ');
      if (!groups.has(label)) groups.set(label, { rulebook, ledgers: [] });
      groups.get(label)!.ledgers.push(ledger);
    } catch (error) {
      if (!(error instanceof LedgerError)) throw error;
      printProgress(`${path} is left out. ${error.message}`);
      process.exitCode = EXIT.problems;
    }
  }
  return groups;
}

export async function recordedRuns(
  folder: string,
  [spec, ...others]: readonly string[],
  options: SpecOptions & { readonly html?: string },
): Promise<(Labelled & Illustrated)[]> {
  if (others.length > 0)
    throw new Failure(usageProblem('--ledgers takes one spec at most.', 'Give a folder of specs, or none.'));
  return Array.from(await groupsIn(folder, { ...options, spec }), ([label, { rulebook, ledgers }]) => {
    const { game, analysis } = rulebook;
    const report = recordedReport(game, ledgers);
    return { label, report, ...(options.html && { heatMap: heatMapOf(game, analysis.present!(), report) }) };
  });
}
