/** The game on the page: its story, and the latest snapshot of it. */
import { batch, computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { newSeed, type Action, type Seat, type State, type Viewer } from '../../../runtime/index.js';
import type { Divergence } from '../../../match/index.js';
import { type MoveDiagram, type SceneOptions, type Sight, type Spot, playerName } from '../../../ui/index.js';
import { messageOf, type Blame, type Bundle } from '../../protocol.js';
import type { Service } from '../../table/service.js';
import type { Snapshot } from '../../table/session.js';
import {
  continued,
  newGameRecord,
  type GameRecord,
  type Opening,
  type Play,
} from '../../table/game-record.js';
import { Remote } from '../workers/remote.js';

const RULES_LIMIT_MS = 10_000;

/** What differs between the playground and an exported page. */
export interface Host {
  readonly bundle: ReadonlySignal<Bundle | undefined>;
  startWorker(): Worker;
  /** The same game with its fastest engine. */
  optimised(bundle: Bundle): Promise<Bundle>;
  /** That game with what its bots have learnt of this table so far. It never waits for them. */
  trained?(optimised: Bundle, state: State): Bundle;
  /** The move diagrams, if the bundle came without them. */
  diagrams?(): Promise<readonly MoveDiagram[]>;
  blame?(state: State, seat: Seat, action: Action): Promise<Blame | null>;
  blameDivergence?(divergence: Divergence): Promise<Blame | null>;
}

export interface Shown extends Snapshot {
  readonly bundle: Bundle;
  readonly gameRecord: GameRecord;
}

export interface Notice {
  readonly text: string;
  readonly blame?: Blame;
}

/** What a panel draws on the board in place of the player's marks. */
export interface Overlay extends Pick<SceneOptions, 'labels' | 'heat'> {
  readonly view?: Sight;
  /** It takes the taps, so no move is played. */
  readonly onTap?: (spot: Spot) => void;
}

export class GameStore {
  readonly gameRecord = signal<GameRecord>(newGameRecord({ seed: newSeed(), options: {} }));
  readonly viewAs = signal<Viewer | undefined>(undefined);
  readonly isFlipped = signal(false);
  readonly overlay = signal<Overlay>({});
  readonly shown = signal<Shown | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  /** Why the story cannot be shown. */
  readonly fault = signal<string | undefined>(undefined);
  /** The seat that has said that it holds the device. */
  readonly holder = signal<Seat | undefined>(undefined);
  private readonly table: Remote;
  private showing: Promise<void> = Promise.resolve();

  /** The snapshot, unless a newer one is on its way. */
  readonly current = computed(() => {
    const shown = this.shown.value;
    return shown?.gameRecord === this.gameRecord.value && shown.bundle === this.host.bundle.value
      ? shown
      : undefined;
  });

  /** The seat that the device must be passed to before the table is shown. */
  readonly covered = computed(() => {
    const { meta, people = [], view } = this.shown.value ?? {};
    const isShared = meta?.hasSecrets && people.length > 1 && this.viewAs.value === undefined;
    return isShared && !view?.outcome && view?.viewer !== this.holder.value
      ? (view?.viewer as Seat)
      : undefined;
  });

  constructor(readonly host: Host) {
    this.table = new Remote(host.startWorker, RULES_LIMIT_MS);
    this.table.warm();
    effect(() => {
      const [bundle, gameRecord, viewAs] = [host.bundle.value, this.gameRecord.value, this.viewAs.value];
      if (bundle) this.showing = this.showing.then(() => this.show(bundle, gameRecord, viewAs));
    });
  }

  async settled(): Promise<Shown | undefined> {
    await this.showing;
    return this.current.value;
  }

  /** Asks the engine. If it fails, the player is told why, and the answer is undefined. */
  async ask<Name extends keyof Service>(
    method: Name,
    ...args: Parameters<Service[Name]>
  ): Promise<ReturnType<Service[Name]> | undefined> {
    const bundle = this.host.bundle.peek();
    try {
      return bundle && (await this.table.call(bundle, method, ...args));
    } catch (error) {
      this.notice.value = { text: messageOf(error) };
      return undefined;
    }
  }

  tell(gameRecord: GameRecord, notice?: string): void {
    batch(() => {
      this.gameRecord.value = gameRecord;
      this.notice.value = notice === undefined ? undefined : { text: notice };
    });
  }

  /** Plays on from a snapshot, unless the game has moved on since. */
  play(from: Shown, ...plays: Play[]): void {
    if (this.current.peek()?.gameRecord === from.gameRecord)
      this.gameRecord.value = continued(from.gameRecord, from.cursor, ...plays);
  }

  seek(cursor: number): void {
    this.tell({ ...this.gameRecord.value, cursor });
  }

  /** Starts again, with the same people and bots. */
  begin(opening: Opening = { seed: newSeed(), options: {} }): void {
    this.holder.value = undefined;
    this.tell(newGameRecord(opening, this.gameRecord.value.controllers));
  }

  private async show(bundle: Bundle, gameRecord: GameRecord, viewAs: Viewer | undefined): Promise<void> {
    const isWanted = (): boolean =>
      untracked(
        () =>
          bundle === this.host.bundle.value &&
          gameRecord === this.gameRecord.value &&
          viewAs === this.viewAs.value,
      );
    if (!isWanted()) return;
    const result = await this.table.call(bundle, 'show', gameRecord, viewAs).catch(messageOf);
    if (!isWanted()) return;
    batch(() => {
      this.fault.value = typeof result === 'string' ? result : undefined;
      if (typeof result !== 'string') this.shown.value = { ...result, bundle, gameRecord };
    });
  }
}

export function seatName({ view, meta }: Snapshot, seat: Seat): string {
  const name = meta.seats.names[seat] ?? `seat_${seat}`;
  return playerName(view.names[seat] ?? name, name);
}
