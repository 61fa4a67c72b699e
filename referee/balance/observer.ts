import { hashText, type Action, type Game, type Seat, type State } from '../../runtime/index.js';
import { add, noCounts, type Counts, type GameRecord } from './record.js';
import { sum } from './statistics.js';

/** Takes the measurements of one game as it is played. */
export class Observer {
  readonly cells = noCounts();
  private readonly actions = noCounts();
  private readonly pieces = noCounts();
  private readonly chances = new Map<string, { offered: number[]; taken: number[]; byChance: number }>();
  private readonly openings: { seat: Seat; action: string }[] = [];
  private readonly leaders: (readonly Seat[])[] = [];
  private openingRound: number | undefined;
  private starter: Seat | null = null;
  private decisions = 0;
  private forced = 0;
  private offered = 0;
  private fingerprint: string;

  constructor(
    private readonly game: Game,
    start: State,
  ) {
    this.fingerprint = game.formatPosition(start);
  }

  decided(state: State, seat: Seat, offers: readonly Action[], action: Action): void {
    const text = this.game.formatAction(action);
    if (state.round === 0) this.starter = this.decisions === 0 ? seat : null;
    this.decisions++;
    this.offered += offers.length;
    if (offers.length === 1) this.forced++;
    else if ((this.openingRound ??= state.round) === state.round) this.openings.push({ seat, action: text });
    add(this.actions, action.name);
    const cell = Object.values(action.args).findLast(
      (it) => typeof it === 'string' && Object.hasOwn(state.board, it),
    );
    if (cell !== undefined) add(this.cells, String(cell));
    this.notePreference(state, seat, offers, action.name);
    this.fingerprint += text;
  }

  resolved({ events }: State, leaders: readonly Seat[]): void {
    for (const { event } of events) {
      if ((event.type === 'move' || event.type === 'put') && typeof event.piece === 'string')
        add(this.pieces, event.piece);
    }
    this.leaders.push(leaders);
    this.fingerprint = hashText(this.fingerprint + JSON.stringify(events)).join();
  }

  record(index: number, bots: readonly string[], end: State): GameRecord {
    const { decisions, forced, offered, starter, openings } = this;
    const outcome = this.game.outcome(end);
    const leads = this.leaders.filter((seats) => seats.length > 0).map(String);
    const shares = [...this.chances].map(([name, chance]) => [
      name,
      chance.offered.map((count, seat) => (count === 0 ? null : chance.taken[seat] / count)),
    ]);
    const habits = [...this.chances].map(([name, { offered, taken, byChance }]) => [
      name,
      [sum(taken) / sum(offered), byChance / sum(offered)],
    ]);
    const plain = (counts: Counts): Counts => ({ ...counts });
    return {
      index,
      bots,
      outcome: outcome && {
        winners: outcome.winners,
        everyoneLost: outcome.everyoneLost === true,
        scores: outcome.scores,
        ending: outcome.ending,
      },
      rounds: end.round,
      decisions,
      forced,
      offered,
      leadChanges: leads.filter((lead, i) => i > 0 && lead !== leads[i - 1]).length,
      midwayLeaders: this.leaders[(this.leaders.length >> 1) - 1] ?? [],
      starter,
      openings,
      actions: plain(this.actions),
      pieces: plain(this.pieces),
      preferences: Object.fromEntries(shares) as GameRecord['preferences'],
      habits: Object.fromEntries(habits) as GameRecord['habits'],
      fingerprint: hashText(this.fingerprint + this.game.formatPosition(end))
        .slice(0, 2)
        .join(),
    };
  }

  private notePreference({ names }: State, seat: Seat, offers: readonly Action[], chosen: string): void {
    const kinds = new Set(offers.map(({ name }) => name));
    if (kinds.size < 2) return;
    for (const kind of kinds) {
      const chance = this.chances.get(kind) ?? {
        offered: names.map(() => 0),
        taken: names.map(() => 0),
        byChance: 0,
      };
      chance.byChance += offers.filter(({ name }) => name === kind).length / offers.length;
      chance.offered[seat]++;
      if (kind === chosen) chance.taken[seat]++;
      this.chances.set(kind, chance);
    }
  }
}
