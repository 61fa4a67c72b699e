/** What each address of the server does. */
import { extname } from 'node:path';
import { PassThrough } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../../compiler/index.js';
import type { Document } from '../../integrations/language-server/index.js';
import { isActionLike, isRecord, isWhole, own, type State } from '../../runtime/index.js';
import type { Divergence } from '../../match/index.js';
import type { Build } from '../protocol.js';
import { PAGE } from './assets.js';
import type { Compiler } from './compiler.js';
import { readSource, saveSource } from './files.js';
import { HttpError, IMAGE_POLICY, textIn, WORKER_POLICY } from './http.js';
import type { Project } from './project.js';
import type { Training } from './training.js';
import type { GameRegistry } from './game-registry.js';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };
const MOST_REFEREE_GAMES = 1000;
const EMPTY_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';

export interface Site {
  readonly assets: ReadonlyMap<string, string>;
  readonly registry: GameRegistry;
  readonly compiler: Compiler;
  readonly background: Compiler;
  readonly training: Training;
  /** Where copies of bundled games go. */
  readonly folder: string;
}

interface Call extends Site {
  readonly project: Project;
  readonly body: Record<string, unknown>;
  /** It aborts when the page no longer waits. */
  readonly signal: AbortSignal;
}

function documentOf({ project: { settings }, body }: Call): Document {
  return { text: textIn(body, 'text'), path: settings.path, plugins: settings.plugins };
}

function offsetOf({ body }: Call): number {
  if (isWhole(body.offset, 0, textIn(body, 'text').length)) return body.offset;
  throw new HttpError(400, 'The offset is not in the text.');
}

/** By the last part of `/api/games/SLUG/…`. */
const COMMANDS: Readonly<Record<string, (call: Call) => unknown>> = {
  save({ project, body }) {
    if (project.entry.family !== undefined) throw new HttpError(403, 'Copy a bundled game to edit it.');
    const saved = saveSource(project.entry.path, {
      text: textIn(body, 'text'),
      version: textIn(body, 'version'),
    });
    project.refresh();
    return saved;
  },

  source: ({ project }) => readSource(project.entry.path),

  copy: ({ registry, project, folder }) => registry.copy(project, folder),

  diagnose: (call) => call.background.run('diagnose', documentOf(call)),
  complete: (call) => call.background.run('complete', documentOf(call), offsetOf(call)),
  hover: (call) => call.background.run('hover', documentOf(call), offsetOf(call)),

  diagrams: async ({ compiler, project }) => compiler.run('diagrams', await project.lastGood()),

  async optimised({ background, project, body }) {
    const good = await project.lastGood();
    return good.key === body.key ? background.run('optimised', good) : undefined;
  },

  model({ training, project, body: { key, seats, options } }) {
    if (!isWhole(seats, 1, LIMITS.seats) || !isRecord(options))
      throw new HttpError(400, 'The request needs a seat count and options.');
    return training.modelOf(project, key, seats, options as State['options']);
  },

  async blame({ compiler, project, body: { state, seat, action } }) {
    if (!isRecord(state) || typeof seat !== 'number' || !isActionLike(action))
      throw new HttpError(400, 'The request needs a state, a seat and an action.');
    return compiler.run('blame', await project.lastGood(), state as unknown as State, seat, action);
  },

  async divergence({ compiler, project, body }) {
    const { move } = body;
    if (move !== undefined && !(isRecord(move) && typeof move.action === 'string'))
      throw new HttpError(400, "A divergence's move needs the text of an action.");
    return compiler.run('blameDivergence', await project.lastGood(), body as unknown as Divergence);
  },

  async referee({ project, body: { games }, signal }) {
    if (!isWhole(games, 1, MOST_REFEREE_GAMES))
      throw new HttpError(400, `Ask for 1 to ${MOST_REFEREE_GAMES} games.`);
    if ((await project.latest()).isBroken) throw new HttpError(409, 'The spec has errors. Mend them first.');
    const { text, settings } = await project.lastGood();
    const { simulateAsync } = await import('../../referee/index.js');
    return simulateAsync(text, { ...settings, games, workers: 1, signal });
  },
};

/** The build now and after every save, as server-sent events. */
function buildEvents(project: Project): PassThrough {
  const events = new PassThrough();
  const send = (build: Build): void => void events.write(`data: ${JSON.stringify(build)}\n\n`);
  events.write('retry: 1000\n\n');
  events.on('close', () => project.listeners.delete(send));
  project.latest().then(
    (build) => {
      if (events.destroyed) return;
      send(build);
      project.listeners.add(send);
    },
    () => events.end(),
  );
  return events;
}

interface GameRoute {
  Params: { slug: string };
}

export function addRoutes(app: FastifyInstance, site: Site): void {
  const { assets, registry } = site;
  for (const path of ['/', '/play/*'])
    app.get(path, (_, reply) => reply.type('text/html; charset=utf-8').send(PAGE));
  for (const [name, text] of assets) {
    app.get(`/app/${name}`, (_, reply) => {
      if (name === 'worker.js') reply.header('content-security-policy', WORKER_POLICY);
      return reply.type(`${own(TYPES, extname(name)) ?? 'text/plain'}; charset=utf-8`).send(text);
    });
  }
  app.get('/api/games', () => registry.listings());
  app.get<GameRoute>('/api/games/:slug/builds', ({ params }, reply) => {
    const events = buildEvents(registry.find(params.slug));
    return reply.type('text/event-stream').send(events);
  });
  for (const theme of ['light', 'dark'] as const) {
    app.get<GameRoute>(`/api/games/:slug/${theme}.svg`, async ({ params }, reply) => {
      const thumbnail = await registry.thumbnailOf(registry.find(params.slug));
      reply.type('image/svg+xml; charset=utf-8').header('content-security-policy', IMAGE_POLICY);
      return thumbnail?.[theme] ?? EMPTY_PICTURE;
    });
  }
  for (const [name, command] of Object.entries(COMMANDS)) {
    app.post<GameRoute>(`/api/games/:slug/${name}`, async ({ params, body }, reply) => {
      const project = registry.find(params.slug);
      if (!isRecord(body)) throw new HttpError(400, 'The request is not a JSON object.');
      const caller = new AbortController();
      reply.raw.on('close', () => caller.abort());
      const result = await command({ ...site, project, body, signal: caller.signal });
      return reply.type('application/json').send(JSON.stringify(result ?? null));
    });
  }
}
