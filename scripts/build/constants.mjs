import { readFileSync, writeFileSync } from 'node:fs';

/**
 * A bundler writes a module's constants as `var`, and V8 then reads each from memory at every use, where it would
 * have compiled a `const` in. This turns back those that are named as constants.
 */
export function restoreConstants(path) {
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^var (?=[A-Z][A-Z\d_]* = )/gm, 'const '));
}
