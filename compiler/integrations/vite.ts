/** The entry point `rulewright/vite`. The types are spelt out, so that the package does not depend on Vite. */
import { resolve } from 'node:path';
import { formatDiagnostic } from '../diagnostics/index.js';
import { gameModule, YAML_FILE, type BundlerSettings } from './game-module.js';

export type { BundlerSettings };

interface Host {
  addWatchFile(path: string): void;
  warn(message: string): void;
  error(error: {
    message: string;
    id: string;
    frame: string;
    loc: { file: string; line: number; column: number };
  }): never;
}

export interface VitePlugin {
  readonly name: string;
  readonly enforce: 'pre';
  configResolved(config: { readonly root: string }): void;
  load(this: Host, id: string): Promise<{ code: string; moduleType: 'js' } | undefined>;
}

/** Lets a program `import game from './my-game.yaml'`. */
export default function rulewright(options: BundlerSettings = {}): VitePlugin {
  let root = '.';
  return {
    name: 'rulewright',
    enforce: 'pre',
    configResolved(config) {
      ({ root } = config);
    },
    async load(id) {
      const game = YAML_FILE.test(id) ? await gameModule(id, root, options) : undefined;
      if (!game) return undefined;
      for (const source of game.sources) this.addWatchFile(resolve(source));
      const [first, ...others] = game.diagnostics;
      if (game.code === undefined) {
        const { code, message, mend, file, line, column, frame } = first;
        // The error may lie in a parent or a module, and Vite names the file by `id`.
        const place = resolve(file);
        const text = [`${code}: ${message} ${mend}`, ...others.map((other) => formatDiagnostic(other))].join(
          '\n\n',
        );
        return this.error({
          message: text,
          id: place,
          frame,
          loc: { file: place, line, column: column - 1 },
        });
      }
      for (const warning of game.diagnostics) this.warn(formatDiagnostic(warning));
      return { code: game.code, moduleType: 'js' };
    },
  };
}
