/** Lets the bots play their seats, in a worker of their own. */
import { effect, signal } from '@preact/signals';
import { derivedSeed, type Seat } from '../../../runtime/index.js';
import { messageOf } from '../../protocol.js';
import { controllerOf, PERSON, type Controller } from '../../table/game-record.js';
import { pause } from '../browser.js';
import { Remote } from '../workers/remote.js';
import { seatName, type GameStore, type Shown } from './game-store.js';

const THINKING_LIMIT_MS = 30_000;
/** A bot's move stays this long after the one before, so that both can be followed. */
const PACE_MS = 500;
const STAND_IN: Controller = 'level-1';
const ADVISER: Controller = 'level-3';

export class Bots {
  readonly isPaused = signal(false);
  /** Bots play every seat, as fast as they can. */
  readonly isFinishing = signal(false);
  private readonly remote: Remote;

  constructor(private readonly gameStore: GameStore) {
    this.remote = new Remote(gameStore.host.startWorker, THINKING_LIMIT_MS);
    effect(() => {
      const shown = gameStore.current.value;
      if (!shown || this.isPaused.value || gameStore.overlay.value.onTap) return;
      // A recorded game that had ended may now go on, and only a person may decide that it does.
      const isAtEnd = shown.cursor === shown.gameRecord.plays.length && !shown.recorded;
      if (!isAtEnd || shown.awaited.length === 0) return void (this.isFinishing.value = false);
      const isFinishing = this.isFinishing.value;
      const seat = shown.awaited.find((due) => isFinishing || !shown.people.includes(due));
      if (seat === undefined) return;
      const turn = new AbortController();
      const isUnseen = shown.isJoint && shown.awaited.length > 1;
      void this.move(shown, seat, isFinishing || isUnseen ? 0 : PACE_MS, turn.signal);
      return () => turn.abort();
    });
  }

  finish(shown: Shown): void {
    this.gameStore.play(shown);
    this.isPaused.value = false;
    this.isFinishing.value = true;
  }

  hint(shown: Shown, seat: Seat): Promise<string> {
    return this.choose(shown, seat, ADVISER);
  }

  private async move(shown: Shown, seat: Seat, pace: number, signal: AbortSignal): Promise<void> {
    const { gameStore } = this;
    const controller = controllerOf(shown.gameRecord, seat);
    const choice = this.choose(shown, seat, controller === PERSON ? STAND_IN : controller, signal).catch(
      (error) => {
        if (signal.aborted) return undefined;
        const text = `The bot failed, so ${seatName(shown, seat)} made a random move. ${messageOf(error)}`;
        gameStore.notice.value = { text };
        return gameStore.ask('choose', 'random', shown.state, seat, shown.cursor);
      },
    );
    const [action] = await Promise.all([choice, pace > 0 && pause(pace)]);
    if (action !== undefined && !signal.aborted) gameStore.play(shown, { seat, action });
  }

  private async choose(shown: Shown, seat: Seat, bot: Controller, signal?: AbortSignal): Promise<string> {
    const { gameRecord, state, cursor } = shown;
    const { host } = this.gameStore;
    const optimised = await host.optimised(shown.bundle);
    const bundle = (bot !== 'random' && host.trained?.(optimised, state)) || optimised;
    signal?.throwIfAborted();
    return this.remote.call(
      bundle,
      'choose',
      bot,
      state,
      seat,
      derivedSeed(gameRecord.opening.seed, 'play', cursor),
    );
  }
}
