/** `rulewright import games.pgn` and `rulewright replay --pgn`. */
import { join, parse } from 'node:path';
import { quote } from '../../compiler/index.js';
import { GameError, InputError } from '../../runtime/index.js';
import { formatPgn, parsePgn, pgnToLedger, startOf, type PgnGame } from '../../match/index.js';
import { EXIT, Failure, problemOf } from '../failure.js';
import { readLedgerFile } from '../ledgers/files.js';
import { pgnOf } from '../ledgers/pgn.js';
import { Rulebooks, type LedgerOptions } from '../ledgers/rulebooks.js';
import { printJson, printProblem, printResult } from '../terminal.js';
import { writeNew, type ImportOptions } from './files.js';
import { rulesOf } from './variant-tag.js';
import { counted } from '../../ui/index.js';

interface Imported {
  /** The game's place in the file, from 1. */
  readonly number: number;
  readonly path?: string;
  readonly game?: string;
  readonly rounds?: number;
  readonly notes: readonly string[];
}

function gamesIn(file: string, text: string): PgnGame[] {
  try {
    return parsePgn(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Failure({
      code: 'no-games',
      message: `${file} cannot be imported. ${error.message}`,
      mend: 'Give a file with tags or moves, within the limits.',
    });
  }
}

export async function importGames(file: string, text: string, options: ImportOptions): Promise<void> {
  const games = gamesIn(file, text);
  const rulebooks = new Rulebooks(options, []);
  const results: Imported[] = [];
  for (const [index, pgn] of games.entries()) {
    const number = index + 1;
    const suffix = games.length > 1 ? `-${String(number).padStart(String(games.length).length, '0')}` : '';
    const path = join(options.out, `${parse(file).name}${suffix}.jsonl`);
    try {
      const { id, tags } = rulesOf(pgn.tags);
      const { game } = await rulebooks.of({ game: id }, file);
      const record = options.spec === undefined ? { ...pgn, tags } : pgn;
      const { ledger, state, notes } = pgnToLedger(game, record, { params: options.set });
      const problem = writeNew(path, ledger);
      results.push(
        problem
          ? { number, notes: [problem] }
          : { number, path, game: state.game, rounds: state.round, notes },
      );
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      results.push({ number, notes: [error.message] });
    }
    const { rounds, notes } = results[index];
    const head =
      rounds === undefined
        ? `FAILED  game ${number}, from line ${pgn.line}`
        : `WROTE   ${path} (${counted(rounds, 'round')})`;
    if (!options.json) printResult([head, ...notes].join('\n        '));
  }
  const ok = results.every(({ path }) => path);
  if (options.json) printJson({ ok, games: results });
  if (!ok) process.exitCode = EXIT.problems;
}

export async function printAsPgn(paths: readonly string[], options: LedgerOptions): Promise<void> {
  const rulebooks = new Rulebooks(options, paths);
  const games: { path: string; pgn: string }[] = [];
  for (const path of paths) {
    try {
      const ledger = readLedgerFile(path);
      const pgn = formatPgn(pgnOf(path, await rulebooks.of(startOf(ledger), path), ledger));
      games.push({ path, pgn });
      if (!options.json) printResult(pgn);
    } catch (error) {
      const message = `${quote(path)} gives no PGN. ${problemOf(error).message}`;
      printProblem({ code: 'no-pgn', message, mend: 'Replay it without --pgn to see the game.' });
    }
  }
  if (options.json) printJson({ ok: games.length === paths.length, games });
  if (games.length < paths.length) process.exitCode = EXIT.problems;
}
