import type { Tally } from '../../protocol.js';
import type { Records, Store } from '../store/store.js';

/** Other processes' results, and restored ones, are looked for this often. */
const REFRESH_MS = 60_000;

/** The results of all finished tables, by game. Each is read from the store once. */
export class Results {
  private readonly counted = new Set<string>();
  private readonly tallies = new Map<string, Tally>();
  private refreshed = -Infinity;
  private refreshing: Promise<void> = Promise.resolve();

  constructor(private readonly store: Store) {}

  async add(code: string, result: Records['results']): Promise<void> {
    if (this.counted.has(code)) return;
    this.count(code, result);
    if (!(await this.store.get('results', code))) await this.store.put('results', code, result);
  }

  async tally(): Promise<Tally[]> {
    if (Date.now() - this.refreshed > REFRESH_MS)
      [this.refreshed, this.refreshing] = [Date.now(), this.refresh()];
    await this.refreshing;
    return [...this.tallies.values()].sort((a, b) => b.finished - a.finished);
  }

  private async refresh(): Promise<void> {
    for (const code of await this.store.keys('results')) {
      const result = this.counted.has(code) ? undefined : await this.store.get('results', code);
      if (result && !this.counted.has(code)) this.count(code, result);
    }
  }

  private count(code: string, { game, name, seats, winners, rounds }: Records['results']): void {
    this.counted.add(code);
    const { finished = 0, wins = [], draws = 0, meanRounds = 0 } = this.tallies.get(game) ?? {};
    const length = Math.max(seats, wins.length);
    this.tallies.set(game, {
      game,
      name,
      finished: finished + 1,
      wins: Array.from({ length }, (_, seat) => (wins[seat] ?? 0) + Number(winners.includes(seat))),
      draws: draws + Number(winners.length === 0),
      meanRounds: (meanRounds * finished + rounds) / (finished + 1),
    });
  }
}
