/** Generated engines in a user's project: under the settings of `tsc --init`, and in a bundle. */
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { SPECTATOR, type Game } from '../../exports/runtime.js';
import { randomGame } from '../runtime/fixtures/base.js';
import { ROOT, workspace, type Files, type Workspace } from './workspace.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const NIGHTRIDER = 'extends: chess\npieces: { knight: { moves: { ride: [1, 2] } } }\n';
/** With cards, dice, secret variables and fog. */
const BUNDLED = ['crazy-eights', 'liars-dice', 'dark-chess'];

function project(files: Files): Workspace {
  const space = workspace({ 'package.json': '{ "type": "module" }', ...files });
  mkdirSync(space.path('node_modules'));
  symlinkSync(ROOT, space.path('node_modules/rulewright'), 'junction');
  return space;
}

const bundledGame = async (id: string): Promise<Game> =>
  (await import(pathToFileURL(join(ROOT, `dist/games/${id}.js`)).href)).default;

/** What a random game gives out, as literals of the types that it should have. */
async function playedValues(id: string): Promise<string> {
  const game = await bundledGame(id);
  const names = game.meta.seats.names.slice(0, game.seatsFor()[0]);
  const states = randomGame(game, game.create(names, 1), 1, 40).map(({ state }) => state);
  const last = states.at(-1)!;
  const values = {
    Action: states.flatMap((state) => game.actions(state, { playerId: state.turn })),
    Event: states.flatMap((state) => [0, SPECTATOR].flatMap((viewer) => game.events(state, viewer))),
    State: [last, game.determinize(last, 0, 1)],
    View: [game.view(last, 0)],
  };
  const lists = Object.entries(values).map(([type, list]) => {
    const distinct = new Set(list.map((value) => JSON.stringify(value)));
    return `export const all${type}: game.${type}[] = [${[...distinct].join(',\n')}];`;
  });
  return [`import type * as game from './generated/${id}/index.js';`, ...lists].join('\n');
}

const EXACT = `
import * as chess from './generated/nightrider/index.js';
import * as eights from './generated/crazy-eights/index.js';
import * as marks from 'rulewright/games/tic-tac-toe';

const state = chess.create(['Ada', 'Bo'], chess.newSeed());
export const move: chess.ActionName = 'move';
// @ts-expect-error Castling is played as a move.
export const castle: chess.ActionName = 'castle';
chess.resolve(state, { 0: { name: 'move', args: { from: 'a7', to: 'a8', promotion: 'queen' } } });
// @ts-expect-error No pawn becomes a king.
chess.resolve(state, { 0: { name: 'move', args: { from: 'a7', to: 'a8', promotion: 'king' } } });
export const landings: chess.Cell[] = state.events.flatMap(({ event }) => (event.type === 'move' ? [event.to] : []));

export const last: marks.Cell | null = marks.create(['Ada', 'Bo'], 1).last.to;
// @ts-expect-error No rule reads such a part.
export const from = marks.create(['Ada', 'Bo'], 1).last.from;

const dealt = eights.create(['Ada', 'Bo'], 1);
export const pile: readonly eights.Card[] = eights.view(dealt, 0).zones.discards;
// @ts-expect-error The stock is face down.
export const stock: readonly eights.Card[] = eights.view(dealt, 0).zones.stock;
export const zones: (eights.Zone | null)[] = eights.events(dealt, 0).flatMap((it) => (it.type === 'card' ? [it.to] : []));
`;

test('engines have no error under tsc --init, and their types fit what they give and nothing else', async () => {
  const played = await Promise.all(BUNDLED.map(async (id) => [`${id}.ts`, await playedValues(id)]));
  const space = project({ 'nightrider.yaml': NIGHTRIDER, 'exact.ts': EXACT, ...Object.fromEntries(played) });
  expect(space.rulewright('build', 'nightrider.yaml', ...BUNDLED).status).toBe(0);
  expect(space.run(process.execPath, TSC, '--init').status).toBe(0);
  expect(space.read('tsconfig.json')).toMatch(/^\s*"noUncheckedIndexedAccess": true/m);
  const bundler = ['--module', 'preserve', '--moduleResolution', 'bundler', '--noEmit'];
  const tidy = ['--noUnusedLocals', '--noUnusedParameters', '--erasableSyntaxOnly'];
  for (const flags of [
    ['--outDir', 'out'],
    [...bundler, ...tidy],
  ])
    expect(space.run(process.execPath, TSC, ...flags)).toMatchObject({ stdout: '', status: 0 });
});

describe('a bundle made from the built package', () => {
  async function bundleOf(contents: string): Promise<string> {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: project({}).folder },
      bundle: true,
      // The checkout's own settings would lead from dist/ back to the source.
      tsconfigRaw: {},
      logLevel: 'error',
      minify: true,
      format: 'esm',
      write: false,
    });
    return outputFiles[0].text;
  }

  const fourOf = (id: string): Promise<string> =>
    bundleOf(`export { create, actions, resolve, view } from 'rulewright/games/${id}';`);
  const imported = (text: string): Promise<Game> =>
    import(`data:text/javascript,${encodeURIComponent(text)}`);

  test.each([
    ['tic-tac-toe', 19_500],
    ['chess', 33_000],
  ])('of the four functions of %s holds no notation, search or topology', async (id, most) => {
    const text = await fourOf(id);
    expect(text).not.toMatch(/The position has|A perft depth|WebAssembly|heapStart|triangular/);
    expect(gzipSync(text, { level: 9 }).length).toBeLessThan(most);
  });

  // Each takes its entry points from other modules: `prefer`, secrets, and a start that is text.
  test.each(['chess', 'backgammon', 'hearts', 'crazyhouse'])(
    'plays %s as the whole game does',
    async (id) => {
      const [whole, few] = await Promise.all([bundledGame(id), fourOf(id).then(imported)]);
      const alone = await imported(await bundleOf(`export { actions } from 'rulewright/games/${id}';`));
      const names = whole.meta.seats.names.slice(0, whole.seatsFor()[0]);
      const steps = randomGame(whole, whole.create(names, 3), 3, 30);
      expect(randomGame(few, few.create(names, 3), 3, 30)).toEqual(steps);
      for (const { state } of steps) {
        const request = { playerId: state.turn };
        expect(alone.actions(state, request)).toEqual(whole.actions(state, request));
      }
    },
  );
});
