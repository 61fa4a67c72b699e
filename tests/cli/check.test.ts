import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { analyse } from '../../compiler/pipeline.js';
import { expect, test } from 'vitest';
import { BROKEN_HEAP, HEAP } from './samples.js';
import { ROOT, workspace } from './workspace.js';

const EXAMPLE = 'examples:\n  opening:\n    expect: { actions: 2 }\n';

test('a sound spec passes with its examples', () => {
  expect(workspace({ 'heap.yaml': HEAP + EXAMPLE }).rulewright('check', 'heap.yaml')).toEqual({
    status: 0,
    stdout: 'heap: ok, 1 example passed\n',
    stderr: '',
  });
});

test('a failed example is a diagnostic at its line, and --set reaches the spec', () => {
  const { status, stdout, stderr } = workspace({ 'heap.yaml': HEAP + EXAMPLE }).rulewright(
    'check',
    'heap.yaml',
    '--set',
    'size=1',
  );
  expect(stderr).toContain('heap.yaml:20:24: error example-failed');
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'heap: 1 of 1 example failed\n' });
});

test('in a folder, modules are passed over and a broken spec stops no other', () => {
  const space = workspace({
    'games/a.yaml': BROKEN_HEAP,
    'games/b.yaml': '#'.repeat(2 ** 20 + 1),
    'games/c.yaml': 'name: [',
    'games/deep/d.yml': HEAP,
    'games/module.yaml': 'about: A module.\nstate: { n: { range: 0..1 } }',
  });
  const { status, stdout, stderr } = space.rulewright('check', 'games', 'games/a.yaml', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    specs: [
      {
        id: 'a',
        ok: false,
        diagnostics: [{ line: 13, column: 9, mend: expect.stringMatching(/Did you mean .taken/) }],
      },
      { id: 'b', ok: false, diagnostics: [{ code: 'file-too-large' }] },
      { id: 'c', ok: false },
      { id: 'd', ok: true, examples: { passed: 0, failed: 0 } },
    ],
  });
  expect(stderr).toContain('a.yaml:13:9');
  expect(status).toBe(1);
});

test('the precompiled schemas explain errors as the source does', async () => {
  const text = `${HEAP.replace('win: mover', 'wins: mover')}revision: soon\nframe: mirorr\npieces: [1]\n`;
  const { diagnostics } = (await analyse(text, { path: 'heap.yaml' })).reporter;
  expect(diagnostics.length).toBeGreaterThanOrEqual(4);
  const { stdout } = workspace({ 'heap.yaml': text }).rulewright('check', 'heap.yaml', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ specs: [{ diagnostics }] });
});

test('--plugin adds a topology, and a missing one is wrong usage', () => {
  const runtime = JSON.stringify(pathToFileURL(join(ROOT, 'dist/runtime.js')).href);
  const space = workspace({
    'heap.yaml': HEAP.replace('tableau', 'nowhere'),
    'nowhere.mjs': `import { register } from ${runtime};
      const same = (value) => value;
      register('nowhere', { schema: { type: 'object' }, factory: () => ({
        cells: [], rows: [], directions: [], compass: [], groups: {}, relativeGroups: {}, regions: {}, landmarks: {},
        coordinates: {}, step: () => [], reverse: same, defaultFrame: 'rotate', frame: () => ({ cell: same, heading: same }),
        layout: { cells: [], lines: [] },
      }) });`,
  });
  expect(space.rulewright('check', 'heap.yaml').status).toBe(1);
  expect(space.rulewright('check', 'heap.yaml', '--plugin', 'nowhere.mjs')).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(space.rulewright('check', 'heap.yaml', '--plugin', 'missing.mjs').status).toBe(2);
});
