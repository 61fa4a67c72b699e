/** Plays the lab's games. It uses nothing of Node, so that the playground runs it too. */
import { Evaluator, type Bot } from '../../bots/index.js';
import {
  internalsOf,
  isOneSide,
  type Action,
  type Game,
  type Seat,
  type State,
} from '../../runtime/index.js';
import { replay, type Ledger } from '../../match/index.js';
import { actorsOf } from './actors.js';
import { Arena, Stopped } from './experiments/arena.js';
import { studyActions } from './experiments/dominance.js';
import type { Experiments } from './experiments/results.js';
import { studySeats } from './experiments/seats.js';
import { Observer } from './observer.js';
import { add, noCounts, type GameRecord, type Sample } from './record.js';
import { botOf, EXPERIMENTS, seatsAtTable, sizeOfRun, type LabSettings, type NamedBots } from './settings.js';

/** Gathers a sample one game at a time. A game depends only on the settings and its index. */
export class Sampler {
  /** The games of a whole run, then those that measure skill, and then its experiments. */
  readonly total: number;
  private readonly seats: string[];
  private readonly bots = new Map<string, Bot>();
  private readonly records: GameRecord[] = [];
  private readonly cells = noCounts();
  private experiments: Experiments = {};
  private readonly start: State;
  private readonly evaluator: Evaluator;
  private readonly isOneSide: boolean;

  constructor(
    private readonly game: Game,
    private readonly settings: LabSettings,
    private readonly named: NamedBots = {},
  ) {
    this.total = sizeOfRun(settings);
    this.seats = seatsAtTable(game, settings, named);
    this.start = game.create(this.seats, settings.seed, undefined, settings.options);
    this.evaluator = internalsOf(game).inspect(this.start, (search) => new Evaluator(search));
    this.isOneSide = internalsOf(game).inspect(this.start, ({ p }) => isOneSide(p));
  }

  /** A game or an experiment that `isStopped` interrupts leaves no record. */
  play(index: number, isStopped: () => boolean = () => false): void {
    const { game, settings } = this;
    const experiment = EXPERIMENTS[index - settings.games - settings.skillGames];
    if (experiment) return this.experiment(experiment, isStopped);
    const names = this.seating(index);
    const seed = `${settings.seed} game ${index}`;
    let state = game.create(this.seats, seed, undefined, settings.options);
    const observer = new Observer(game, state);
    while (state.ending === null && state.round < settings.maxMoves) {
      if (isStopped()) return;
      const inputs: Record<Seat, Action> = {};
      for (const seat of actorsOf(game, state, seed)) {
        const offers = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
        inputs[seat] = this.bot(names[seat]).choose(state, seat, `${seed} seat ${seat} round ${state.round}`);
        observer.decided(state, seat, offers, inputs[seat]);
      }
      state = game.resolve(state, inputs);
      observer.resolved(state, this.leaders(state));
    }
    this.records.push(observer.record(index, names, state));
    if (index >= settings.games) return;
    for (const [cell, count] of Object.entries(observer.cells)) add(this.cells, cell, count);
  }

  /** Takes the measurements of a game that has been played already. */
  observe(index: number, ledger: Ledger): void {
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
    this.records.push(observer!.record(index, controllers, end));
    for (const [cell, count] of Object.entries(observer!.cells)) add(this.cells, cell, count);
  }

  sample(): Sample {
    const { game, settings, seats, records, cells } = this;
    const { names, actions } = internalsOf(game).descriptor;
    const kinds = new Set(actions.filter(({ free }) => !free).map(({ name }) => name));
    return {
      game: this.facts(),
      settings,
      seats,
      options: this.start.options,
      known: { endings: names.ending, actions: [...kinds], pieces: names.kind },
      records,
      cells: { ...cells },
      experiments: this.experiments,
    };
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

  private experiment(name: keyof Experiments, isStopped: () => boolean): void {
    const arena = new Arena(this.game, this.settings, this.seats, this.facts(), isStopped);
    try {
      const found = name === 'seats' ? { seats: studySeats(arena) } : { actions: studyActions(arena) };
      this.experiments = { ...this.experiments, ...found };
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }

  private facts(): Sample['game'] {
    const { meta } = this.game;
    const { hasScore, playsForScore } = internalsOf(this.game).descriptor;
    return {
      id: meta.id,
      name: meta.name,
      hasChance: meta.hasChance,
      isOneSide: this.isOneSide,
      bestScore: !hasScore ? null : this.evaluator.scoreSign > 0 ? 'highest' : 'lowest',
      payoff: playsForScore ? 'score' : 'outcome',
    };
  }

  private bot(name: string): Bot {
    const bot = this.bots.get(name) ?? botOf(this.game, name, this.named);
    this.bots.set(name, bot);
    return bot;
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
