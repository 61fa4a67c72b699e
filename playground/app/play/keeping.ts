/**
 * Keeps the story in the tab's history entry and in the browser's storage. The entry wins. It shows the story in its
 * address, unless that would give something away, and then holds it as its state, which no one sees.
 */
import { effect } from '@preact/signals';
import { messageOf } from '../../protocol.js';
import { formatAddress, isPrivate, parseAddress } from '../../table/address.js';
import { storage } from '../browser.js';
import type { GameStore } from './game-store.js';

/** Browsers limit how often the address may change. */
const LEAST_GAP_MS = 400;

function inHistory(): string {
  return location.hash.slice(1) || (typeof history.state === 'string' ? history.state : '');
}

export function keepGameRecord(gameStore: GameStore, key: string): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let before = inHistory();
  const restore = (text: string | undefined): void => {
    try {
      if (text) gameStore.tell(parseAddress(text));
    } catch (error) {
      gameStore.notice.value = { text: messageOf(error) };
    }
  };
  const write = (): void => {
    timer = undefined;
    const address = formatAddress(gameStore.gameRecord.peek());
    const meta = gameStore.shown.peek()?.meta;
    // Until the rules have come, nothing can be played, and any game may have secrets.
    if (!meta) return;
    const hash = isPrivate(meta) ? '' : `#${address}`;
    if (address === history.state && hash === location.hash) return;
    storage.write(key, address);
    before = inHistory();
    history.replaceState(address, '', location.pathname + location.search + hash);
    timer = setTimeout(write, LEAST_GAP_MS);
  };

  // A reload may have cut in before the entry had caught up, but never before the storage had. The entry may also
  // catch up once a reload has begun, which then opens the one before.
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const unsent = entry?.type === 'reload' && storage.read(`${key} left`)?.split('\n').includes(before);
  restore((!unsent && before) || storage.read(key));
  addEventListener('hashchange', ({ newURL }) => restore(new URL(newURL).hash.slice(1)));
  addEventListener('popstate', () => location.hash === '' && restore(inHistory()));
  addEventListener('pagehide', () => {
    storage.write(key, formatAddress(gameStore.gameRecord.peek()));
    storage.write(`${key} left`, `${before}\n${inHistory()}`);
  });
  effect(() => {
    void [gameStore.gameRecord.value, gameStore.shown.value];
    if (timer === undefined) write();
  });
}
