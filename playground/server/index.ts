/** The playground's server. It listens on loopback only. */
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { readAssets } from './assets.js';
import { Compiler } from './compiler.js';
import { guardedServer, LOOPBACK } from './http.js';
import type { SpecEntry, Workshop } from './project.js';
import { addRoutes } from './routes.js';
import { Training } from './training.js';
import { GameRegistry } from './game-registry.js';

const DEFAULT_PORT = 4747;
/** How many ports are tried in order. A browser keeps games by port, so a restart should find the same one. */
const PORTS_TRIED = 20;
const COMPILE_LIMIT_MS = 30_000;

export interface PlaygroundSettings extends Partial<Pick<Workshop, 'settings' | 'onBuild' | 'configFolder'>> {
  readonly specs: readonly SpecEntry[];
  /** Gives further specs. It is asked again whenever the gallery opens or a game is not known. */
  readonly discover?: () => readonly SpecEntry[];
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

async function listen(app: FastifyInstance, [port, ...others]: readonly number[]): Promise<number> {
  try {
    await app.listen({ port, host: LOOPBACK });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length === 0) throw error;
    return listen(app, others);
  }
}

export async function startPlayground(given: PlaygroundSettings): Promise<Playground> {
  const { specs, port, settings = {}, folder = '.', compileLimitMs = COMPILE_LIMIT_MS } = given;
  const { onBuild, configFolder, discover = () => [] } = given;
  const assets = readAssets();
  const threads = Array.from({ length: 3 }, () => new Compiler(compileLimitMs));
  const [compiler, background, examiner] = threads;
  const workshop = { compiler, examiner, settings, onBuild, configFolder };
  const registry = new GameRegistry(workshop, background, discover);
  const slugs = specs.map((entry) => registry.add(entry));

  const training = new Training(examiner);
  const app = await guardedServer();
  addRoutes(app, { assets, registry, compiler, background, training, folder });
  const usual = Array.from({ length: PORTS_TRIED }, (_, i) => DEFAULT_PORT + i);
  const taken = await listen(app, port === undefined ? [...usual, 0] : [port]);
  if (slugs.length === 1) void registry.find(slugs[0]).warmUp();

  return {
    url: `http://${LOOPBACK}:${taken}/${slugs.length === 1 ? `play/${encodeURIComponent(slugs[0])}` : ''}`,
    async close() {
      await Promise.all(
        [app, training, ...registry.projects.values(), ...threads].map((part) => part.close()),
      );
    },
  };
}

export { MissingApp } from './assets.js';
export { isSound, type SoundAnalysis } from './bundle.js';
export { blameOfDivergence } from './divergence.js';
export type { SpecEntry } from './project.js';
export { exportedPage } from './export.js';
