/** What each address of the server does. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import type { Document } from '../../integrations/language-server/index.js';
import { isActionLike, isRecord, isWhole, own, type State } from '../../runtime/index.js';
import type { Divergence } from '../../match/index.js';
import type { Build } from '../protocol.js';
import { PAGE } from './assets.js';
import type { Compiler } from './compiler.js';
import { saveSource } from './files.js';
import { begin, bodyOf, HttpError, IMAGE_POLICY, sendJson, textIn, WORKER_POLICY } from './http.js';
import type { Project } from './project.js';
import type { GameRegistry } from './game-registry.js';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };
const MOST_REFEREE_GAMES = 1000;
const EMPTY_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';

export interface Site {
  readonly assets: ReadonlyMap<string, string>;
  readonly registry: GameRegistry;
  readonly compiler: Compiler;
  readonly background: Compiler;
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

  copy: ({ registry, project, folder }) => registry.copy(project, folder),

  diagnose: (call) => call.background.run('diagnose', documentOf(call)),
  complete: (call) => call.background.run('complete', documentOf(call), offsetOf(call)),
  hover: (call) => call.background.run('hover', documentOf(call), offsetOf(call)),

  diagrams: async ({ compiler, project }) => compiler.run('diagrams', await project.lastGood()),

  async optimised({ background, project, body }) {
    const good = await project.lastGood();
    return good.key === body.key ? background.run('optimised', good) : undefined;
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
    const { text, settings } = await project.lastGood();
    const { simulateAsync } = await import('../../referee/index.js');
    return simulateAsync(text, { ...settings, games, workers: 1, signal });
  },
};

/** Sends the build now and after every save, as server-sent events. */
async function streamBuilds(project: Project, response: ServerResponse): Promise<void> {
  const send = (build: Build): void => void response.write(`data: ${JSON.stringify(build)}\n\n`);
  begin(response, 'text/event-stream').write('retry: 1000\n\n');
  send(await project.latest());
  if (response.destroyed) return;
  project.listeners.add(send);
  response.on('close', () => project.listeners.delete(send));
}

async function answerGet(
  { registry }: Site,
  project: Project,
  verb: string,
  response: ServerResponse,
): Promise<void> {
  if (verb === 'builds') return streamBuilds(project, response);
  if (verb !== 'light.svg' && verb !== 'dark.svg') throw new HttpError(404, 'There is nothing here.');
  const picture = (await registry.thumbnailOf(project))?.[verb === 'dark.svg' ? 'dark' : 'light'];
  begin(response, 'image/svg+xml', 200, IMAGE_POLICY).end(picture ?? EMPTY_PICTURE);
}

function partsOf(url = '/'): string[] {
  try {
    return url.split('?')[0].split('/').slice(1).map(decodeURIComponent);
  } catch {
    throw new HttpError(400, 'The address is malformed.');
  }
}

export async function answer(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [area, name, slug, verb = ''] = partsOf(request.url);
  const isGet = request.method === 'GET';
  if (isGet && (area === '' || area === 'play')) return void begin(response, 'text/html').end(PAGE);
  if (isGet && area === 'app' && site.assets.has(name)) {
    const policy = name === 'worker.js' ? WORKER_POLICY : undefined;
    return void begin(response, own(TYPES, extname(name)) ?? 'text/plain', 200, policy).end(
      site.assets.get(name),
    );
  }
  if (area !== 'api' || name !== 'games') throw new HttpError(404, 'There is nothing here.');
  if (slug === undefined) return sendJson(response, site.registry.listings());
  const project = site.registry.find(slug);
  if (isGet) return answerGet(site, project, verb, response);
  const command = request.method === 'POST' && own(COMMANDS, verb);
  if (!command) throw new HttpError(404, 'There is nothing here.');
  const caller = new AbortController();
  response.on('close', () => caller.abort());
  sendJson(response, await command({ ...site, project, body: await bodyOf(request), signal: caller.signal }));
}
