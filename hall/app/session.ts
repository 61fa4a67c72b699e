/** The page's connection, its address, and the message of whatever last went wrong. */
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { connect, type Hall, type Table } from '../client/index.js';
import { saveSeat } from './storage.js';

const RETRY_MS = 2000;

export const hall = signal<Hall | undefined>(undefined);
export const isOnline = signal(true);
export const path = signal(location.pathname);
export const problem = signal('');
/** The address to give to others, which the host's own may not be. */
export const publicUrl = signal(location.origin);

addEventListener('popstate', () => (path.value = location.pathname));

export async function start(): Promise<void> {
  try {
    const connection = await connect(location.origin, { offers: true });
    connection.subscribe(() => (isOnline.value = connection.isConnected));
    const { url } = await connection.games();
    if (url && /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname))
      publicUrl.value = new URL(url).origin;
    [hall.value, isOnline.value] = [connection, true];
  } catch {
    isOnline.value = false;
    setTimeout(() => void start(), RETRY_MS);
  }
}

export function go(to: string): void {
  history.pushState(null, '', to);
  [path.value, problem.value] = [to, ''];
  scrollTo(0, 0);
}

export function followLink(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go((event.currentTarget as HTMLAnchorElement).pathname);
}

/** Tables that have just been entered, for their page to take over. */
export const arriving = new Map<string, Table>();

export function enter(table: Table): void {
  saveSeat(table.code, { token: table.token });
  arriving.set(table.code, table);
  go(`/join/${table.code}`);
}

/** Shows why something failed, and says whether it worked. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  problem.value = '';
  return work.then(
    () => true,
    (error: Error) => !(problem.value = error.message),
  );
}

/** Runs one piece of work at a time, so that a double tap opens one table. */
export function useWork(): [isBusy: boolean, run: (work: () => Promise<unknown>) => void] {
  const [isBusy, setBusy] = useState(false);
  const run = (work: () => Promise<unknown>): void => {
    if (isBusy) return;
    setBusy(true);
    void attempt(work()).then(() => setBusy(false));
  };
  return [isBusy, run];
}

/** What a request gives, once it has. It is asked again when one of `inputs` changes. */
export function useAnswer<T>(ask: () => Promise<T> | undefined, inputs: readonly unknown[]): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let isWanted = isOnline.value;
    const asked = isWanted ? ask() : undefined;
    asked?.then(
      (value) => isWanted && setAnswer(value),
      (error: Error) => isWanted && isOnline.value && (problem.value = error.message),
    );
    return () => void (isWanted = false);
  }, [...inputs, isOnline.value]);
  return answer;
}

/** A count that goes up at an interval. */
export function useTicks(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}
