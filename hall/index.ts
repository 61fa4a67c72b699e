/** The hall, for the command line. The server's libraries load only when one is started. */
import type { HallSettings, RunningHall } from './server/start.js';

export { findReport, grantToken, listReports, listTables, replyTo, sceneOfReport } from './server/keeper.js';
export { DEFAULT_LIMITS, type Limits } from './server/limits.js';
export { unpackSpec } from './server/rules/stored-spec.js';
export { copyStore } from './server/store/copy.js';
export { isDatabase, openStore } from './server/store/open.js';
export { StoreError, type Store, type StoredSpec } from './server/store/store.js';

export async function startHall(settings: HallSettings): Promise<RunningHall> {
  return (await import('./server/start.js')).startHall(settings);
}
