import { setFlagsFromString } from 'node:v8';

/**
 * For commands that run much code once. Node 20 starts to optimise a function so early that they spend a third of
 * their CPU on code that never runs again. Later versions do not have this flag.
 */
export function optimiseLate(): void {
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=1500000');
}
