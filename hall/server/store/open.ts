import { FolderStore, type FolderSettings } from './folder.js';
import type { Store } from './store.js';

export function isDatabase(place: string): boolean {
  return /^postgres(ql)?:\/\//.test(place);
}

/** `place` is a folder or the address of a PostgreSQL database. */
export async function openStore(place: string, settings?: FolderSettings): Promise<Store> {
  if (!isDatabase(place)) return new FolderStore(place, settings);
  return (await import('./postgres.js')).PostgresStore.open(place);
}
