import { isDatabase, StoreError } from '../../hall/server/index.js';
import { Failure, usageProblem } from '../failure.js';
import type { StoreOptions } from '../options.js';

export function placeOf({ data, database }: StoreOptions): string {
  if (database === undefined) return data;
  if (isDatabase(database)) return database;
  throw new Failure(
    usageProblem('--database takes PostgreSQL only.', 'Write it as postgres://user@host/name.'),
  );
}

export function explainStore(error: unknown): never {
  throw error instanceof StoreError
    ? new Failure({ code: 'hall-store', message: error.message, mend: error.mend })
    : error;
}
