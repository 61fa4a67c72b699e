import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { createServer } from 'vite';
import { afterAll, describe, expect, it } from 'vitest';
import { toBoardgame } from '../../integrations/boardgame-io/index.js';
import esbuildPlugin from '../../integrations/bundlers/esbuild.js';
import vitePlugin from '../../integrations/bundlers/vite.js';
import { loadBundled } from '../specs/table.js';

const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { Local } = require('boardgame.io/multiplayer');
const { MCTSBot, RandomBot, Step } = require('boardgame.io/ai');

describe('bundlers', () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'bundlers-')));
  const at = (name) => join(root, name);
  const alias = { 'rulewright/internal': resolve('runtime/internal.ts') };
  const parent = (rows) => `extends: tic-tac-toe\nname: Wide\ntopology: { rows: ${rows}, cols: 4 }\n`;
  writeFileSync(at('parent.yaml'), parent(3));
  writeFileSync(at('game.yaml'), 'extends: ./parent.yaml\n');
  writeFileSync(at('broken.yaml'), 'extends: tic-tac-toe\nscore: cuont(friend)\n');
  writeFileSync(at('other.yaml'), 'extends: base\nrules: { semi: off }\n');
  afterAll(() => rmSync(root, { recursive: true }));

  const openings = (game) => game.actions(game.create(['a', 'b'], 0), { playerId: 0 }).length;
  const bundle = (contents, settings = {}) =>
    build({
      stdin: { contents, resolveDir: root },
      bundle: true,
      write: false,
      format: 'esm',
      logLevel: 'silent',
      loader: { '.yaml': 'text' },
      alias,
      plugins: [esbuildPlugin(settings)],
    });

  it('esbuild compiles a game with types, and leaves other YAML alone', async () => {
    const { outputFiles } = await bundle(
      "export { default as game } from './game.yaml'; export { default as other } from './other.yaml';",
    );
    const { game, other } = await import(
      `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
    );
    expect(openings(game)).toBe(12);
    expect(other).toContain('semi: off');
    expect(readFileSync(at('game.yaml.d.ts'), 'utf8')).toMatch(/'d3'[^]*export declare const resolve/);
    expect(existsSync(at('other.yaml.d.ts'))).toBe(false);
  });

  it('a game brings its presentation and voice if asked, and only those that are imported', async () => {
    const text = async (names) =>
      (await bundle(`export { ${names} } from './game.yaml';`, { table: true })).outputFiles[0].text;
    const { presentation, voice } = await import(
      `data:text/javascript;base64,${Buffer.from(await text('presentation, voice')).toString('base64')}`
    );
    expect([presentation.name, presentation.cells.length]).toEqual(['Wide', 12]);
    expect(voice.lines.length).toBeGreaterThan(0);
    expect(readFileSync(at('game.yaml.d.ts'), 'utf8')).toContain('const presentation');
    expect(await text('default')).not.toContain('palette');
  });

  it('esbuild reports an error at its place', async () => {
    await expect(bundle("import './broken.yaml';")).rejects.toMatchObject({
      errors: [{ location: { line: 2, column: 7, length: 5, lineText: 'score: cuont(friend)' } }],
    });
  });

  it('Vite compiles a game again when its parent changes, and places errors', async () => {
    const server = await createServer({
      root,
      configFile: false,
      logLevel: 'silent',
      resolve: { alias },
      server: { middlewareMode: true, ws: false },
      plugins: [vitePlugin({ types: false })],
    });
    try {
      expect(openings(await server.ssrLoadModule('/game.yaml'))).toBe(12);
      writeFileSync(at('parent.yaml'), parent(4));
      await expect
        .poll(async () => openings(await server.ssrLoadModule('/game.yaml')), {
          timeout: 40_000,
          interval: 300,
        })
        .toBe(16);
      await expect(server.ssrLoadModule('/broken.yaml')).rejects.toMatchObject({
        loc: { file: at('broken.yaml'), line: 2 },
      });
    } finally {
      await server.close();
    }
  });
});

describe('boardgame.io', () => {
  function table(game, playerIDs) {
    const multiplayer = Local();
    const clients = playerIDs.map((playerID) =>
      Client({ game, multiplayer, playerID, numPlayers: 2, debug: false }),
    );
    for (const client of clients) client.start();
    return clients;
  }

  it('takes turns, refuses an illegal move and ends the game', async () => {
    const masked = await loadBundled('masked-army');
    expect(() => toBoardgame(masked)).toThrow(/unseen actions/);
    const clients = table(toBoardgame(await loadBundled('tic-tac-toe')), ['0', '1']);
    clients[0].moves.play('a1');
    clients[1].moves.play('a1');
    expect(clients[0].getState().ctx.currentPlayer).toBe('1');
    ['b1', 'a2', 'b2', 'a3'].forEach((cell, ply) => clients[(ply + 1) % 2].moves.play(cell));
    expect(clients[1].getState().ctx.gameover.winner).toBe('0');
  });

  it('keeps a sealed input and the deal from other clients', async () => {
    const [first, second, watcher] = table(toBoardgame(await loadBundled('goofspiel')), [
      '0',
      '1',
      undefined,
    ]);
    const [bid] = first.getState().G.actions;
    first.moves.play(bid);
    expect(first.getState().G).toMatchObject({ submitted: bid, actions: [], view: { round: 0 } });
    expect(Object.keys(second.getState().ctx.activePlayers)).toEqual(['1']);
    for (const client of [second, watcher]) {
      expect(client.getState().G.submitted).toBeNull();
      expect(client.log.find(({ action }) => action.type === 'MAKE_MOVE').action.payload.args).toBeNull();
      expect(JSON.stringify([client.getState(), client.getInitialState()])).not.toContain('generator');
    }
    second.moves.play(second.getState().G.actions[1]);
    expect(watcher.getState().G.view.round).toBe(1);
  });

  it.each([
    ['tic-tac-toe', MCTSBot],
    ['goofspiel', RandomBot],
  ])('lets its bots finish %s', async (id, Bot) => {
    const game = toBoardgame(await loadBundled(id), { secret: 'fixed' });
    const client = Client({ game: { ...game, seed: 1 }, numPlayers: 2, debug: false });
    const bot = new Bot({ game, enumerate: game.ai.enumerate, seed: 1, iterations: 5 });
    for (let step = 0; step < 40 && !client.getState().ctx.gameover; step++) await Step(client, bot);
    expect(client.getState().ctx.gameover.outcome.scores).toHaveLength(2);
  });
});
