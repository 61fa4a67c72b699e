import type { Command } from 'commander';
import { EXIT } from '../failure.js';
import type { LedgerOptions } from '../ledgers/rulebooks.js';
import type { Verified } from '../ledgers/verify.js';
import { withSpecOptions } from '../options.js';
import { viewerNamed } from '../start.js';
import { printJson, printResult } from '../terminal.js';

interface ReplayOptions extends LedgerOptions {
  readonly as?: string;
  readonly pgn?: boolean;
  readonly quiet?: boolean;
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('verify recorded games, and print their chronicles and facts')
    .argument('<ledger...>', 'ledgers, or folders of them')
    .option('--spec <spec>', "the rules, or a folder of specs (default: found by each ledger's game id)")
    .option('--as <seat>', 'read as a player, by name or by seat from 0 (default: the spectator)')
    .option('--pgn', 'print the games as PGN, if their notation is algebraic')
    .option('--quiet', 'print only the ledgers that fail, and the tally');
  withSpecOptions(command).action(replay);
}

async function replay(args: string[], options: ReplayOptions): Promise<void> {
  const { findLedgers, isFolder } = await import('../ledgers/files.js');
  const { Rulebooks } = await import('../ledgers/rulebooks.js');
  const { Tally } = await import('../ledgers/tally.js');
  const { verdictText, verify } = await import('../ledgers/verify.js');
  const { json, quiet } = options;
  const paths = findLedgers(args);
  if (options.pgn) return (await import('../imports/pgn.js')).printAsPgn(paths, options);
  const rulebooks = new Rulebooks(options, paths);
  const tally = new Tally();
  const ledgers: Verified[] = [];
  let ok = true;
  for (const path of paths) {
    const verified = await verify(
      path,
      rulebooks,
      quiet ? undefined : (names) => viewerNamed(options.as, names),
    );
    const { verdict, chronicle = [], facts } = verified;
    tally.add(verified);
    ok &&= verdict === 'SAME';
    if (quiet && verdict === 'SAME') continue;
    if (json) ledgers.push(verified);
    else
      printResult(
        [...chronicle, verdictText(verified), facts ? `facts: ${JSON.stringify(facts)}\n` : ''].join('\n'),
      );
  }
  if (json) printJson({ ok, ledgers, tally: tally.games });
  else if (quiet || paths.length > 1 || args.some(isFolder)) tally.lines().forEach(printResult);
  if (!ok) process.exitCode = EXIT.problems;
}
