import type { Options } from 'ajv';

/** Diagnostics need every error and its schema. The rest keeps compiling quick, and the tests check our schemas strictly. */
export const AJV_OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  strict: false,
  strictNumbers: true,
  logger: false,
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
};
