/** The lab's report on games that were played elsewhere, from their ledgers. */
import type { Game, Seat } from '../../runtime/index.js';
import { startOf, type Ledger } from '../../match/index.js';
import type { BalanceReport, Thinking } from './findings.js';
import { emptySample } from './facts.js';
import { Sampler } from './play.js';
import { Players } from './players.js';
import { withGames } from './record.js';
import { balanceReport } from './report.js';
import { labSettings } from './settings.js';
import { Estimator, sum } from './statistics.js';
import { withVerdicts } from './verdicts.js';

interface TimedMove {
  readonly seat: Seat;
  readonly seconds: number;
}

/** A hall notes on each input how many milliseconds it took, and whether it was free or a bot's. */
function timedMoves({ entries }: Ledger): TimedMove[] {
  return entries.flatMap(({ line }) => {
    if (line.kind !== 'input' || line.draft || 'bot' in line || 'free' in line) return [];
    return 'ms' in line && typeof line.ms === 'number' ? { seat: line.seat, seconds: line.ms / 1000 } : [];
  });
}

function thinkingOf(ledgers: readonly Ledger[], seats: number): Thinking {
  const games = ledgers.map(timedMoves);
  const seconds = games.flatMap((moves) => moves.map((move) => move.seconds)).sort((a, b) => a - b);
  // The moves of one game are alike, so each game counts once.
  const meanOf = (seat: Seat): Thinking['seats'][number] => {
    const own = games.map((moves) => moves.filter((move) => move.seat === seat).map((move) => move.seconds));
    const means = own.filter(({ length }) => length > 0).map((times) => sum(times) / times.length);
    return means.length > 0 ? new Estimator(1).mean(means) : null;
  };
  return {
    moves: seconds.length,
    median: seconds[seconds.length >> 1] ?? null,
    seats: Array.from({ length: seats }, (_, seat) => meanOf(seat)),
  };
}

/** The ledgers must replay, and have the same options and number of seats. */
export function recordedReport(game: Game, ledgers: readonly Ledger[]): BalanceReport {
  const { options, seats } = startOf(ledgers[0]);
  const given = { options, players: seats.length, games: ledgers.length, skillGames: 0, experiments: false };
  const settings = labSettings({ ...given, bots: ['random'] });
  const sampler = new Sampler(game, settings, new Players(game, {}));
  const sample = withGames(
    emptySample(game, settings),
    ledgers.map((ledger, index) => sampler.observe(index, ledger)),
  );
  const bots = [...new Set(sample.records.flatMap((record) => record.bots))];
  const findings = {
    ...balanceReport({ ...sample, settings: { ...sample.settings, bots } }),
    thinking: thinkingOf(ledgers, seats.length),
  };
  return withVerdicts(findings);
}
