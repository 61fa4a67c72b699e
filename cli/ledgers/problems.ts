/** Saves the referee's problems as ledgers, to be replayed or played on. */
import { join } from 'node:path';
import { createFile } from '../../compiler/index.js';
import { ledgerOfProblem, type Problem } from '../../referee/index.js';
import { GameError } from '../../runtime/index.js';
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
  // A game that is only too long has no moves to show.
  for (const problem of problems.filter(({ example }) => example !== null)) {
    const path = join(folder, `${file.id}-${problem.kind}-${problem.seed}.jsonl`);
    try {
      const isNew = createFile(path, ledgerOfProblem(game, problem, options.set));
      printProgress(isNew ? `Saved ${path}.` : `${path} is there already.`);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      printProgress(`${path} is not saved, since the game cannot start.`);
    }
  }
}
