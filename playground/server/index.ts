/** The playground's server. It listens on loopback only. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../protocol.js';
import { readAssets } from './assets.js';
import { Compiler } from './compiler.js';
import { checkCaller, HttpError, LOOPBACK, sendJson } from './http.js';
import type { SpecEntry, Workshop } from './project.js';
import { answer } from './routes.js';
import { GameRegistry } from './game-registry.js';
import { Watcher } from './watcher.js';

const DEFAULT_PORT = 4747;
/** How many ports are tried in order. A browser keeps games by port, so a restart should find the same one. */
const PORTS_TRIED = 20;
const COMPILE_LIMIT_MS = 30_000;

export interface PlaygroundSettings extends Partial<Pick<Workshop, 'settings' | 'onBuild'>> {
  readonly specs: readonly SpecEntry[];
  /** 0 is any free port. Without one, the default is taken, or the next that is free. */
  readonly port?: number;
  /** Where copies of bundled games go. */
  readonly folder?: string;
  readonly compileLimitMs?: number;
}

export interface Playground {
  /** Of the game if there is only one, and otherwise of the gallery. */
  readonly url: string;
  close(): Promise<void>;
}

async function listen(server: Server, [port, ...others]: readonly number[]): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length === 0) throw error;
    return listen(server, others);
  }
}

export async function startPlayground(given: PlaygroundSettings): Promise<Playground> {
  const { specs, port, settings = {}, onBuild, folder = '.', compileLimitMs = COMPILE_LIMIT_MS } = given;
  const assets = readAssets();
  const [compiler, background] = [new Compiler(compileLimitMs), new Compiler(compileLimitMs)];
  const watcher = new Watcher(() => registry.projects.forEach((project) => project.refresh()));
  const registry: GameRegistry = new GameRegistry({ compiler, watcher, settings, onBuild }, background);
  const slugs = specs.map((entry) => registry.add(entry));

  const server = createServer(async (request, response) => {
    try {
      checkCaller(request);
      await answer({ assets, registry, compiler, background, folder }, request, response);
    } catch (error) {
      if (response.headersSent) response.end();
      else sendJson(response, { error: messageOf(error) }, error instanceof HttpError ? error.status : 500);
    }
  });
  const usual = Array.from({ length: PORTS_TRIED }, (_, i) => DEFAULT_PORT + i);
  const taken = await listen(server, port === undefined ? [...usual, 0] : [port]);
  if (slugs.length === 1) void registry.find(slugs[0]).warmUp();

  return {
    url: `http://${LOOPBACK}:${taken}/${slugs.length === 1 ? `play/${encodeURIComponent(slugs[0])}` : ''}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await Promise.all([watcher.close(), compiler.close(), background.close()]);
    },
  };
}

export { MissingApp } from './assets.js';
export { isSound, type SoundAnalysis } from './bundle.js';
export { blameOfDivergence } from './divergence.js';
export type { SpecEntry } from './project.js';
export { exportedPage } from './export.js';
