/** The entry point `rulewright/ledger/file`. */
export { FileStore } from '../match/file-store/index.js';
