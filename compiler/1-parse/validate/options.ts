import type { Options } from 'ajv';

/** Ajv copies its list of errors at every failed `$ref`, which takes minutes for a large file that is all errors. */
export function withoutCopying(code: string): string {
  return code.replace(
    /vErrors\.concat\(([^()]+)\)/g,
    '($1.forEach((error) => vErrors.push(error)), vErrors)',
  );
}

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
  code: { optimize: false, process: withoutCopying },
};
