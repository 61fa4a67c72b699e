/** The runtime's source. The package's build replaces this file with its result. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as TS from 'typescript';
import { packageRoot } from '../../../host/catalogue.js';
import { readSources } from './read-sources.js';
import type { Sources } from './syntax.js';

let sources: Sources | undefined;

export function runtimeSources(): Sources {
  return (sources ??= readSources(
    createRequire(import.meta.url)('typescript') as typeof TS,
    join(packageRoot(), 'runtime'),
  ));
}
