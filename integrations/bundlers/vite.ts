/** The entry point `rulewright/vite`. The types are spelt out, so that the package does not depend on Vite. */
import { resolve } from 'node:path';
import { formatDiagnostic, Watcher } from '../../compiler/index.js';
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

interface Loader {
  readonly name: string;
  readonly enforce: 'pre';
  load(this: Host, id: string): Promise<{ code: string; moduleType: 'js' } | undefined>;
}

interface DevServer {
  readonly config: { readonly server: { readonly watch?: unknown } };
  readonly watcher: { readonly closed?: boolean; emit(event: 'change', path: string): unknown };
  readonly ws: { send(payload: { type: 'full-reload' }): void };
  readonly moduleGraph: {
    getModuleById(id: string): { transformResult: unknown; ssrTransformResult: unknown } | undefined;
  };
}

export interface VitePlugin extends Loader {
  config(): { worker: { plugins(): Loader[] } };
  configResolved(config: { readonly root: string }): void;
  configureServer(server: DevServer): void;
}

/** It gives Vite's own watcher time to act first. */
const SETTLE_MS = 100;

interface Loaded {
  readonly watcher: Watcher;
  isBroken: boolean;
}

/**
 * Vite follows only the sources of a module that has loaded, and loses those whose folder goes away. This catches the
 * changes that it misses.
 */
function reload(id: string, { isBroken }: Loaded, server: DevServer): void {
  const module = server.moduleGraph.getModuleById(id);
  if (module?.transformResult || module?.ssrTransformResult) server.watcher.emit('change', id);
  if (isBroken) server.ws.send({ type: 'full-reload' });
}

/** Lets a program `import game from './my-game.yaml'`. */
export default function rulewright(options: BundlerSettings = {}): VitePlugin {
  let root = '.';
  let server: DevServer | undefined;
  const games = new Map<string, Loaded>();
  const follow = (id: string): Loaded => {
    const onChange = (): void => {
      if (server && !server.watcher.closed) return reload(id, loaded, server);
      games.delete(id);
      void loaded.watcher.close();
    };
    const loaded = { watcher: new Watcher(server && { onChange, settleMs: SETTLE_MS }), isBroken: false };
    return loaded;
  };
  const loader: Loader = {
    name: 'rulewright',
    enforce: 'pre',
    async load(id) {
      if (!YAML_FILE.test(id)) return undefined;
      const loaded = games.get(id) ?? follow(id);
      games.set(id, loaded);
      const game = await loaded.watcher.during(
        () => gameModule(id, root, options),
        (made) => [id, ...(made?.sources ?? [])],
      );
      loaded.isBroken = game !== undefined && game.code === undefined;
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
  return {
    ...loader,
    // A build bundles each worker apart, with plugins of its own.
    config: () => ({ worker: { plugins: () => [loader] } }),
    configResolved(config) {
      ({ root } = config);
    },
    configureServer(started) {
      server = started.config.server.watch === null ? undefined : started;
    },
  };
}
