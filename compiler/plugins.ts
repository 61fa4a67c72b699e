import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, quoted } from '../runtime/errors.js';

/** Runs plugin modules, which call `register` as they load. Node runs each only once. */
export async function loadPlugins(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    try {
      await import(pathToFileURL(resolve(path)).href);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      throw new InputError(`The plugin ${quoted(path)} failed to load: ${reason}`, { cause: error });
    }
  }
}
