import { SPECTATOR } from '../../runtime/index.js';
import {
  ledgerToPgn,
  movesText,
  resultOfWinners,
  review,
  type Ledger,
  type PgnGame,
} from '../../match/index.js';
import { EXIT } from '../failure.js';
import { printProgress } from '../terminal.js';
import type { Rulebook } from './rulebooks.js';
import { diverged, verdictText } from './verify.js';

/** A game that the rules part from keeps its recorded result, and its later moves go in a comment. */
export function pgnOf(path: string, rulebook: Rulebook, ledger: Ledger): PgnGame {
  const { game } = rulebook;
  const found = review(game, ledger);
  const { divergence, moves, end } = found;
  if (!divergence?.state) return ledgerToPgn(game, ledger);

  const { soundLines, reason } = divergence;
  const pgn = ledgerToPgn(game, {
    ...ledger,
    entries: ledger.entries.filter(({ number }) => number <= soundLines),
  });
  const later = movesText(
    game.meta,
    { ...found, moves: moves.filter(({ line }) => line > soundLines) },
    SPECTATOR,
  );
  const rest = later.length > 0 ? ` The record goes on with ${later.join('; ')}.` : '';
  (pgn.moves.at(-1) ?? pgn).comments.push(`The rules now differ here. ${reason}${rest}`);
  verdictText(diverged(path, rulebook, found, SPECTATOR)!)
    .split('\n')
    .forEach(printProgress);
  process.exitCode = EXIT.problems;
  return { ...pgn, tags: { ...pgn.tags, Result: end ? resultOfWinners(end.winners) : '*' } };
}
