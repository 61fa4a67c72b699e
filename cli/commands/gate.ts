import type { Command } from 'commander';
import { EXIT } from '../failure.js';
import type { LedgerOptions } from '../ledgers/rulebooks.js';
import type { Verified } from '../ledgers/verify.js';
import { withSpecOptions } from '../options.js';
import { printJson, printProgress, printResult } from '../terminal.js';
import { counted } from '../../ui/index.js';

export function addGate(program: Command): void {
  const command = program
    .command('gate')
    .description('replay recorded games under the rules about to ship, and fail unless all come out the same')
    .argument('<dir...>', 'folders of ledgers, or ledgers')
    .option('--spec <spec>', "the rules, or a folder of specs (default: found by each ledger's game id)");
  withSpecOptions(command).action(gate);
}

async function gate(args: string[], options: LedgerOptions): Promise<void> {
  const { findLedgers } = await import('../ledgers/files.js');
  const { Rulebooks } = await import('../ledgers/rulebooks.js');
  const { verdictText, verify } = await import('../ledgers/verify.js');
  const paths = findLedgers(args);
  const rulebooks = new Rulebooks(options, paths);
  const counts = { SAME: 0, DIFFERS: 0, REFUSED: 0 };
  const ledgers: Verified[] = [];
  for (const path of paths) {
    const verified = await verify(path, rulebooks);
    counts[verified.verdict]++;
    if (options.json) ledgers.push({ ...verified, facts: undefined, seats: undefined });
    else printResult(verdictText(verified));
  }
  const ok = counts.SAME === paths.length;
  const summary = `${counts.SAME} same, ${counts.DIFFERS} different, ${counts.REFUSED} refused`;
  if (options.json) printJson({ ok, ledgers });
  else printResult(`\n${counted(paths.length, 'ledger')}: ${summary}.`);
  if (counts.DIFFERS > 0 && !options.json) {
    printProgress(
      'To change a rule for new games only, raise `revision` and keep the old rule under `rules < N`.',
    );
  }
  if (!ok) process.exitCode = EXIT.problems;
}
