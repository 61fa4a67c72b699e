/** What other rooms may use of integrations/language-server/. */
export { serve } from './server.js';
export { complete } from './service/complete.js';
export { diagnose } from './service/diagnose.js';
export { hover } from './service/hover.js';
export type { Document } from './service/index.js';
export { editorSchema } from './service/schema/editor.js';
export type { Completions, Diagnosis, Finding, Hover } from './service/types.js';
