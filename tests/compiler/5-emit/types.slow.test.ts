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

test('a secret field is a number in a state, and may be hidden in a view', async () => {
  const { files } = await compile(SPEC, { path: 'masked.yaml' });
  const project = new Project({ tsConfigFilePath: 'tsconfig.json', skipAddingFilesFromTsConfig: true });
  for (const { path, text } of [...files, { path: 'use.ts', text: USE }])
    project.createSourceFile(join(resolve('generated/unsaved'), path.split('/').at(-1)!), text);
  const errors = project
    .getPreEmitDiagnostics()
    .map((it) => `${it.getSourceFile()?.getBaseName()}:${it.getLineNumber()}`);
  expect(errors).toEqual(['use.ts:4']);
});
