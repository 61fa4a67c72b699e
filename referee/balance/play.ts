/** Plays and measures the run's own games. */
import { Evaluator } from '../../bots/index.js';
import { replay, type Ledger } from '../../match/index.js';
import {
  internalsOf,
  isOneSide,
  type Action,
  type Game,
  type Seat,
  type State,
} from '../../runtime/index.js';
import { actorsOf } from './actors.js';
import { startOf } from './facts.js';
import { Observer } from './observer.js';
import type { Players } from './players.js';
import type { Counts, GameRecord } from './record.js';
import type { LabSettings } from './settings.js';

export interface Played {
  readonly record: GameRecord;
  /** How many actions ended on each cell. */
  readonly cells: Counts;
}

/** A game depends only on the settings, the model and its index. */
export class Sampler {
  private readonly seats: readonly string[];
  private readonly evaluator: Evaluator;
  private readonly isOneSide: boolean;

  constructor(
    private readonly game: Game,
    private readonly settings: LabSettings,
    private readonly players: Players,
  ) {
    const start = startOf(game, settings);
    this.seats = start.names;
    this.evaluator = internalsOf(game).inspect(start, (search) => new Evaluator(search));
    this.isOneSide = internalsOf(game).inspect(start, ({ p }) => isOneSide(p));
  }

  /** The run's games come first, and then those that measure skill. */
  play(index: number, checkStop: () => void): Played {
    const { game, settings } = this;
    const names = this.seating(index);
    const seed = `${settings.seed} game ${index}`;
    let state = startOf(game, settings, seed);
    const observer = new Observer(game, state);
    while (state.ending === null && state.round < settings.maxMoves) {
      checkStop();
      const inputs: Record<Seat, Action> = {};
      for (const seat of actorsOf(game, state, seed)) {
        const offers = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
        inputs[seat] = this.players
          .of(names[seat])
          .choose(state, seat, `${seed} seat ${seat} round ${state.round}`);
        observer.decided(state, seat, offers, inputs[seat]);
      }
      state = game.resolve(state, inputs);
      observer.resolved(state, this.leaders(state));
    }
    return {
      record: observer.record(index, names, state),
      cells: index < settings.games ? observer.cells : {},
    };
  }

  /** Takes the measurements of a game that has been played already. */
  observe(index: number, ledger: Ledger): Played {
    const { game } = this;
    const inputs = new Map<Seat, string>();
    let before: State;
    let observer: Observer | undefined;
    const { start, state: end } = replay(game, ledger, (line, state) => {
      observer ??= new Observer(game, (before = state));
      if (line.kind === 'input' && !game.parseAction(before, line.seat, line.action).free)
        inputs.set(line.seat, line.action);
      if (line.kind !== 'turn') return;
      if (state.round > before.round) {
        for (const seat of line.seats) {
          const offers = game.actions(before, { playerId: seat }).filter(({ free }) => !free);
          observer.decided(before, seat, offers, game.parseAction(before, seat, inputs.get(seat)!));
        }
        observer.resolved(state, this.leaders(state));
      }
      before = state;
    });
    const controllers = start.seats.map(({ controller }) => controller ?? 'human');
    return { record: observer!.record(index, controllers, end), cells: observer!.cells };
  }

  /**
   * Each line-up of bots goes round the whole table, so that no seat is the one whose bot has no twin.
   * For skill, the strong bot sits among weak ones. One side shares its result, so there the bots take the whole table in turn.
   */
  private seating(index: number): string[] {
    const { bots, games, skill } = this.settings;
    if (this.isOneSide)
      return this.seats.map(() => (index < games ? bots[index % bots.length] : skill[(index - games) % 2]));
    const { length } = this.seats;
    const lineUp = Math.floor(index / length);
    if (index < games)
      return this.seats.map((_, seat) => bots[(lineUp + ((seat + index) % length)) % bots.length]);
    const strongSeat = (index - games) % length;
    return this.seats.map((_, seat) => skill[seat === strongSeat ? 0 : 1]);
  }

  /** The seats that are ahead, or none if all are level. */
  private leaders(state: State): Seat[] {
    const { evaluator, seats } = this;
    if (!evaluator.isInformed || this.isOneSide) return [];
    const worths = internalsOf(this.game).inspect(state, () =>
      seats.map((_, seat) => evaluator.score(seat + 1)),
    );
    const best = Math.max(...worths);
    const ahead = [...seats.keys()].filter((seat) => worths[seat] === best);
    return ahead.length < seats.length ? ahead : [];
  }
}
