/** Saves the referee's problems as ledgers, to be replayed or played on. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ledgerOfProblem } from '../../referee/report/ledger.js';
import type { Problem } from '../../referee/report/report.js';
import { GameError } from '../../runtime/errors.js';
import { analyseFile, runnable } from '../analysis.js';
import type { SpecOptions } from '../options.js';
import type { SpecFile } from '../specs.js';
import { printProgress } from '../terminal.js';

export async function saveProblems(
  file: SpecFile,
  problems: readonly Problem[],
  folder: string,
  options: SpecOptions,
): Promise<void> {
  const { program } = await analyseFile(file, options);
  if (!program) return;
  const game = await runnable(program);
  mkdirSync(folder, { recursive: true });
  // A game that is only too long has no moves to show.
  for (const problem of problems.filter(({ example }) => example !== null)) {
    const path = join(folder, `${file.id}-${problem.kind}-${problem.seed}.jsonl`);
    try {
      writeFileSync(path, ledgerOfProblem(game, problem, options.set), { flag: 'wx' });
      printProgress(`Saved ${path}.`);
    } catch (error) {
      if (error instanceof GameError) printProgress(`${path} is not saved, since the game cannot start.`);
      else if ((error as NodeJS.ErrnoException).code === 'EEXIST') printProgress(`${path} is there already.`);
      else throw error;
    }
  }
}
