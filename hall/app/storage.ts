/** What this browser remembers: its seats and its preferences. Nothing of it goes to the hall unasked. */
import { signal, type Signal } from '@preact/signals';

const SEAT = 'rulewright.hall.seat.';
const PREFERENCES = 'rulewright.hall.preferences';
/** One refusal may come from a hall that was started on the wrong store. */
const REFUSALS_TO_FORGET = 2;

export interface SavedSeat {
  readonly token: string;
  /** When it was last opened. */
  readonly at: number;
  /** How many lines of talk have been read. */
  readonly read: number;
  readonly refusals: number;
}

export interface Preferences {
  readonly name: string;
  readonly motion: boolean;
  readonly confirms: boolean;
}

/** A browser that refuses storage still keeps its seats until the page is closed. */
const unsaved = new Map<string, unknown>();

function read<T>(key: string): T | undefined {
  try {
    return (unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined) as
      T | undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  unsaved.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    if (value !== undefined) unsaved.set(key, value);
  }
}

export function savedSeat(code: string): SavedSeat | undefined {
  return read(SEAT + code);
}

/** The latest first. Each seat has a key of its own, so that two tabs never overwrite each other's. */
export function savedCodes(): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Only the unsaved ones are left.
  }
  const codes = [...keys].filter((key) => key.startsWith(SEAT)).map((key) => key.slice(SEAT.length));
  return codes.filter(savedSeat).sort((a, b) => savedSeat(b)!.at - savedSeat(a)!.at);
}

export function saveSeat(code: string, change: Partial<SavedSeat>): void {
  const seat = { at: Date.now(), read: 0, ...savedSeat(code), refusals: 0, ...change };
  if (seat.token) write(SEAT + code, seat);
}

export function forgetSeat(code: string): void {
  write(SEAT + code, undefined);
}

/** Counts a refusal of a token, unless another tab has saved a newer one meanwhile. */
export function noteRefusal(code: string, token: string): void {
  const seat = savedSeat(code);
  if (seat?.token !== token) return;
  if (seat.refusals + 1 >= REFUSALS_TO_FORGET) forgetSeat(code);
  else saveSeat(code, { refusals: seat.refusals + 1 });
}

export const preferences: Signal<Preferences> = signal({
  name: '',
  motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  confirms: false,
  ...read<Partial<Preferences>>(PREFERENCES),
});

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  write(PREFERENCES, { ...read<Partial<Preferences>>(PREFERENCES), ...change });
}
