import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT, workspace, type Files, type Run } from '../cli/workspace.js';

const SOUND: Files = {
  'runtime/index.ts': 'export const half = (n: number): number => Math.floor(n / 2);',
  'runtime/internal.ts': "export { half } from './index.js';",
  'compiler/index.ts': "export { half } from '../runtime/index.js';",
  'generated/duel/index.ts': "export { half } from 'rulewright/internal';",
  'specs/war/dragon-duel.yaml': 'name: Wyrmfight\npieces: { wyvern: {}, king: {}, mark: {} }',
  'package-lock.json': '{ "packages": {} }',
};

function guard(files: Files, ...names: string[]): Run {
  return workspace(files).run(process.execPath, join(ROOT, 'scripts/guard.mjs'), ...names);
}

function expectFinding(name: string, files: Files, finding: string): void {
  const { status, stderr } = guard({ ...SOUND, ...files }, name);
  expect(stderr).toContain(finding);
  expect(stderr).toContain('mend: ');
  expect(status).toBe(1);
}

test('a sound project passes', () => {
  expect(guard(SOUND)).toMatchObject({ status: 0, stderr: '' });
});

test('every guard fails when it scans nothing', () => {
  const { status, stdout } = guard({});
  expect(stdout.trim().split('\n')).toEqual(
    ['imports', 'game-blind', 'portable', 'lockfile'].map((name) => `${name}: failed, 0 scanned`),
  );
  expect(status).toBe(1);
});

describe('imports', () => {
  test.each<[string, Files]>([
    ['runtime-layer', { 'runtime/up.ts': "import type { half } from '../compiler/index.js';" }],
    ['generated-layer', { 'generated/duel/up.ts': "import '../../compiler/index.js';" }],
    ['shipped-packages', { 'runtime/yaml.ts': "import 'yaml';", 'node_modules/yaml/index.js': '' }],
    ['no-cycles', { 'cli/a.ts': "import './b.js';", 'cli/b.ts': "import './a.js';" }],
    ['through-index', { 'cli/a.ts': "import '../compiler/deep.js';", 'compiler/deep.ts': '' }],
    ['resolvable', { 'cli/a.ts': "import './missing.js';" }],
  ])('finds a breach of %s', (rule, files) => expectFinding('imports', files, `(${rule})`));
});

describe('game-blind', () => {
  test.each([
    ['const isKingSafe = true;', 'king'],
    ['const WYVERNS = 2;', 'wyvern'],
    ["if (id === 'dragon-duel') run();", 'dragon duel'],
    ['const title = `${n} Wyrmfight`;', 'wyrmfight'],
  ])('finds %s', (code, phrase) => {
    expectFinding('game-blind', { 'referee/a.ts': `\n${code}` }, `referee/a.ts:2 names "${phrase}"`);
  });

  test('lets comments, everyday words and parts of words pass', () => {
    const code = '/** As a king does. */\nconst mark = ranking + duel;';
    expect(guard({ ...SOUND, 'compiler/a.ts': code }, 'game-blind').status).toBe(0);
  });
});

describe('portable', () => {
  test.each([
    ['runtime/a.ts', 'Date.now();'],
    ['runtime/a.ts', 'const { random } = Math;'],
    ['runtime/a.ts', "import 'node:fs';"],
    ['runtime/a.ts', 'process.exit();'],
    ['generated/duel/a.ts', 'document.title;'],
    ['generated/duel/a.ts', 'Math.random();'],
  ])('finds in %s: %s', (path, code) =>
    expectFinding('portable', { [path]: code }, `${path}:1 is not portable`),
  );
});

test('lockfile finds a registry host', () => {
  const lockfile = '{ "resolved": "https://registry.example/a.tgz" }';
  expectFinding('lockfile', { 'package-lock.json': lockfile }, 'names a registry host');
});
