import { join, resolve } from 'node:path';
import { Project } from 'ts-morph';
import { expect, test } from 'vitest';
import { compile } from '../../../exports/index.js';

const SPEC = `seats: 2
topology: { type: grid, rows: 1, cols: 3 }
pieces: { man: { symbol: M, moves: { step: orthogonal } } }
state: { power: { per: piece, range: 0..9, visible: owner } }
setup: { board: M1m }
end: { blocked: { when: stuck, lose: me } }
`;

const USE = `import * as game from './index.js';
const state = game.create(['a', 'b'], 1);
export const stored: number | undefined = state.board.a1?.power;
export const shown: number | undefined = game.view(state, 1).board.a1?.power;
`;

async function errorsIn(spec: string, use: string): Promise<string[]> {
  const { files } = await compile(spec, { path: 'masked.yaml' });
  const project = new Project({ tsConfigFilePath: 'tsconfig.json', skipAddingFilesFromTsConfig: true });
  for (const { path, text } of [...files, { path: 'use.ts', text: use }])
    project.createSourceFile(join(resolve('generated/unsaved'), path.split('/').at(-1)!), text);
  return project
    .getPreEmitDiagnostics()
    .map((it) => `${it.getSourceFile()?.getBaseName()}:${it.getLineNumber()}`);
}

test('a secret field is a number in a state, and may be hidden in a view', async () => {
  expect(await errorsIn(SPEC, USE)).toEqual(['use.ts:4']);
});

test('a board that grows has no entry for an empty cell, and a stack lists what is under its top', async () => {
  const use = `import * as game from './index.js';
import type { Game } from '../../runtime/index.js';
const state = game.create(['a', 'b'], 1);
export const bottom: game.Kind | undefined = state.board['3,-4']?.under?.[0].kind;
export const absent: game.Piece | null = state.board['3,-4'];
export const misnamed: game.Cell = 'a1';
export const any: Game = game.default;
`;
  expect(await errorsIn('extends: swarm', use)).toEqual(['use.ts:5', 'use.ts:6']);
});

test('a tile has a facing, and a marker on one of its features', async () => {
  const use = `import * as game from './index.js';
const tile = game.create(['a', 'b'], 1).board['0,0'];
export const parts: [number?, (game.SymbolName | null)?] = [tile?.facing, tile?.marked];
export const claim: game.Action = { name: 'claim', args: { feature: 'river' } };
`;
  expect(await errorsIn('extends: roads-and-towns', use)).toEqual(['use.ts:4']);
});
