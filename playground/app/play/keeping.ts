/** Keeps the story in the address and in the browser's storage. The address wins. */
import { effect } from '@preact/signals';
import { messageOf } from '../../protocol.js';
import { formatAddress, parseAddress } from '../../table/address.js';
import { storage } from '../browser.js';
import type { Sitting } from './sitting.js';

/** Browsers limit how often the address may change. */
const LEAST_GAP_MS = 400;

export function keepStory(sitting: Sitting, key: string): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let written = '';
  let hashBefore = location.hash;
  const restore = (text: string | undefined): void => {
    try {
      if (text) sitting.tell(parseAddress(text));
    } catch (error) {
      sitting.notice.value = { text: messageOf(error) };
    }
  };
  const write = (): void => {
    timer = undefined;
    const address = formatAddress(sitting.story.peek());
    if (address === written) return;
    written = address;
    storage.write(key, address);
    hashBefore = location.hash;
    history.replaceState(null, '', `#${address}`);
    timer = setTimeout(write, LEAST_GAP_MS);
  };

  // A reload may have cut in before the address had caught up, but never before the storage had. The address may also
  // catch up once a reload has begun, which then opens the one before.
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const unsent = entry?.type === 'reload' && storage.read(`${key} left`)?.split('\n').includes(location.hash);
  restore((!unsent && location.hash.slice(1)) || storage.read(key));
  addEventListener('hashchange', ({ newURL }) => restore(new URL(newURL).hash.slice(1)));
  addEventListener('pagehide', () => {
    storage.write(key, formatAddress(sitting.story.peek()));
    storage.write(`${key} left`, `${hashBefore}\n${location.hash}`);
  });
  effect(() => {
    if (sitting.story.value && timer === undefined) write();
  });
}
