/** Small services of the browser. */
import { effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Theme } from '../../ui/index.js';

const PREFIX = 'rulewright ';

/** Storage may be full or forbidden, and the page plays on without it. */
export const storage = {
  read(key: string): string | undefined {
    try {
      return localStorage.getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  /** Gives whether it was stored. */
  write(key: string, value: string): boolean {
    try {
      localStorage.setItem(PREFIX + key, value);
      return true;
    } catch {
      return false;
    }
  },
};

/** A value that outlives the page, as JSON. */
export function stored<T>(key: string): Signal<T | undefined> {
  const value = signal((JSON.parse(storage.read(key) ?? 'null') as T | null) ?? undefined);
  // Only a change is written, so that opening a second tab does not touch what the first has stored.
  let isFirst = true;
  value.subscribe((next) => {
    if (!isFirst) storage.write(key, JSON.stringify(next ?? null));
    isFirst = false;
  });
  return value;
}

/** A switch that is kept between visits. */
export function preference(name: string): Signal<boolean> {
  const isOn = signal(storage.read(name) === 'true');
  effect(() => void storage.write(name, String(isOn.value)));
  return isOn;
}

function matching<T>(query: string, ifSo: T, otherwise: T): ReadonlySignal<T> {
  const media = matchMedia(query);
  const value = signal(media.matches ? ifSo : otherwise);
  media.addEventListener('change', () => (value.value = media.matches ? ifSo : otherwise));
  return value;
}

export const theme = matching<Theme>('(prefers-color-scheme: dark)', 'dark', 'light');
export const allowsMotion = matching('(prefers-reduced-motion: reduce)', false, true);

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
