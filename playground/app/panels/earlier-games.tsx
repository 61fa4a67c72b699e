/** The games that another has replaced on the board, so that there is a way back to each. */
import { effect, untracked, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { formatAddress, parseAddress } from '../../table/address.js';
import type { GameRecord } from '../../table/game-record.js';
import { storage, stored } from '../browser.js';
import type { GameStore } from '../play/game-store.js';

const MOST_KEPT = 20;

interface EarlierGame {
  readonly gameRecord: GameRecord;
  /** When it was left, in milliseconds since 1970. */
  readonly time: number;
}

const lists = new WeakMap<GameStore, Signal<readonly EarlierGame[] | undefined>>();

/** Whether all of one game is in another, which may have gone further. */
function isPartOf(part: GameRecord, whole: GameRecord): boolean {
  const upToPart = ({ opening, plays }: GameRecord): string =>
    formatAddress({ opening, plays: plays.slice(0, part.plays.length), cursor: Infinity, controllers: [] });
  return upToPart(part) === upToPart(whole);
}

function storedGame(key: string): GameRecord | undefined {
  try {
    return parseAddress(storage.read(key) ?? '');
  } catch {
    return undefined;
  }
}

/** Call it before the first game is shown, since a link that is opened replaces the game stored under `key`. */
export function keepEarlierGames(gameStore: GameStore, key: string): void {
  const list = stored<readonly EarlierGame[]>(`${key} earlier`);
  lists.set(gameStore, list);
  let before = storedGame(key);
  effect(() => {
    const [left, now] = [before, gameStore.gameRecord.value];
    before = now;
    // Moves, undo and changes of seats all keep the opening.
    if (!left || left.opening === now.opening) return;
    const holdsWork = left.plays.length > 0 || left.opening.position !== undefined;
    untracked(() => {
      const games = [...(holdsWork ? [{ gameRecord: left, time: Date.now() }] : []), ...(list.value ?? [])];
      list.value = games.filter(({ gameRecord }) => !isPartOf(gameRecord, now)).slice(0, MOST_KEPT);
    });
  });
}

/** For the page's header. */
export function EarlierGames({ gameStore }: { gameStore: GameStore }): VNode | null {
  const games = lists.get(gameStore)?.value ?? [];
  const goBack = ({ currentTarget }: Event, gameRecord: GameRecord): void => {
    (currentTarget as Element).closest('details')?.removeAttribute('open');
    gameStore.holder.value = undefined;
    gameStore.tell(gameRecord);
  };
  if (games.length === 0) return null;
  return (
    <details class="menu" name="header">
      <summary>Earlier games</summary>
      <div>
        {games.map(({ gameRecord, time }) => (
          <button onClick={(event) => goBack(event, gameRecord)}>
            Go back to the game of {gameRecord.plays.length}{' '}
            {gameRecord.plays.length === 1 ? 'move' : 'moves'}
            <small>{new Date(time).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })}</small>
          </button>
        ))}
      </div>
    </details>
  );
}
