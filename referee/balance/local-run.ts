/** Does a run's work on the thread that it is called on, a little at a time. */
import type { Game } from '../../runtime/index.js';
import type { Shard } from '../pool/shard.js';
import { Arena } from './arena/arena.js';
import type { Batch, Result, Study } from './arena/tasks.js';
import type { Cast } from './players.js';
import { Programme, timeFor } from './programme.js';
import { checkSettings, type LabSettings } from './settings.js';

export class LocalRun {
  readonly programme: Programme;
  private readonly arena: Arena;
  private readonly study: Study<void>;
  private batch: Batch | undefined;
  private results: (Result | undefined)[] = [];

  constructor(
    game: Game,
    settings: LabSettings,
    {
      cast = {},
      params,
      shard,
    }: { cast?: Cast; params?: Readonly<Record<string, string>>; shard?: Shard } = {},
  ) {
    checkSettings(game, settings, cast);
    const programme = new Programme(
      game,
      settings,
      timeFor(settings, () => performance.now()),
      shard,
    );
    this.programme = programme;
    this.arena = new Arena(game, settings, cast, params);
    this.study = (function* () {
      yield* programme.prove();
      yield* programme.investigate(cast.model);
    })();
    this.advance();
  }

  get isDone(): boolean {
    return this.batch === undefined;
  }

  /** Works until the time has passed and the task in hand is done. */
  work(milliseconds: number): void {
    const end = performance.now() + milliseconds;
    while (this.batch && performance.now() < end) {
      const { tasks, until } = this.batch;
      const isLate = (): boolean => performance.now() >= until;
      if (this.results.length === tasks.length || isLate()) this.advance();
      else this.results.push(this.arena.perform(tasks[this.results.length], isLate));
    }
  }

  /** Ends the run, and keeps what the batch in hand has given. */
  stop(): void {
    if (this.batch) this.advance();
    this.batch = undefined;
  }

  private advance(): void {
    const next = this.study.next(this.results);
    [this.batch, this.results] = [next.done ? undefined : next.value, []];
  }
}
