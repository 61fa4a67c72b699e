/** The way into the compiler. Commands import it late, so that `--help` starts quickly. */
import { analyse } from '../compiler/index.js';
import type { SpecOptions } from './options.js';
import { readSpec, type SpecFile } from './specs.js';

export { levelsOf, runnable } from '../compiler/index.js';
export { findOneSpec } from './specs.js';

export function analyseFile(
  file: SpecFile,
  { set, plugin: plugins }: SpecOptions,
): ReturnType<typeof analyse> {
  return analyse(readSpec(file), { path: file.path, set, plugins });
}
