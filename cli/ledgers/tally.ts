import type { Verified } from './verify.js';
import { counted } from '../../ui/index.js';

interface Results {
  finished: number;
  draws: number;
  /** The games that everyone lost. */
  losses: number;
  /** By the spec's name for the seat. */
  readonly wins: Record<string, number>;
}

interface GameTally extends Results {
  begun: number;
  turns: number;
  /** By `name=value`. */
  readonly options: Record<string, Results>;
}

/** Names come from specs and ledgers, so `constructor` must find nothing. */
function emptyRecord<T>(): Record<string, T> {
  return Object.create(null) as Record<string, T>;
}

function noResults(): Results {
  return { finished: 0, draws: 0, losses: 0, wins: emptyRecord() };
}

function resultsText({ wins, draws, losses }: Results): string {
  const won = Object.entries(wins).map(([seat, count]) => `${seat} won ${count}`);
  return [...won, `${draws} drawn`, ...(losses > 0 ? [`${losses} lost by everyone`] : [])].join(', ');
}

/** Sums the ledgers that replay, by game. It keeps nothing of any one of them. */
export class Tally {
  readonly games = emptyRecord<GameTally>();

  add({ game, facts, seats }: Verified): void {
    if (game === undefined || !facts || !seats) return;
    const tally = (this.games[game] ??= { begun: 0, turns: 0, ...noResults(), options: emptyRecord() });
    tally.begun++;
    tally.turns += facts.length;
    const { outcome, options } = facts;
    if (!outcome) return;
    const byOption = Object.entries(options).map(
      ([name, value]) => (tally.options[`${name}=${value}`] ??= noResults()),
    );
    for (const results of [tally, ...byOption]) {
      results.finished++;
      if (outcome.everyoneLost) results.losses++;
      else if (outcome.winners.length === 0) results.draws++;
      seats.forEach(
        (name, seat) =>
          (results.wins[name] = (results.wins[name] ?? 0) + Number(outcome.winners.includes(seat))),
      );
    }
  }

  lines(): string[] {
    return Object.entries(this.games).flatMap(([id, tally]) => [
      `${id}: ${counted(tally.begun, 'game')} begun, ${tally.finished} finished, ${counted(tally.turns, 'turn')}`,
      ...(tally.finished > 0 ? [`  ${resultsText(tally)}`] : []),
      ...Object.keys(tally.options)
        .sort()
        .map((option) => `  with ${option}: ${resultsText(tally.options[option])}`),
    ]);
  }
}
