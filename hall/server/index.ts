/** What other rooms may use of hall/server/. */
export { findReport, grantToken, listReports, listTables, replyTo, sceneOfReport } from './keeper.js';
export { DEFAULT_LIMITS, type Limits } from './limits.js';
export { unpackSpec } from './rules/stored-spec.js';
export { copyStore } from './store/copy.js';
export { isDatabase, openStore } from './store/open.js';
export { StoreError, type Store, type StoredSpec } from './store/store.js';
