import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace, type Run } from './workspace.js';

const EXAMPLE = join(ROOT, 'examples/circular-chess');

test("commands load their own project's config, and not one beside a spec", () => {
  const space = workspace();
  const perft = (spec: string): Run =>
    space.rulewright('perft', spec, '1', '--position', '4k3/8/8/8/R7/8/8/4K3 w 0 1', '--json');
  expect(perft(join(EXAMPLE, 'circular-chess.yaml'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--plugin'),
  });

  cpSync(EXAMPLE, space.folder, { recursive: true });
  expect(JSON.parse(perft('circular-chess.yaml').stdout)).toMatchObject({ counts: [23] });
});

test('a plugin that throws is one error, however many specs there are', () => {
  const space = workspace({ 'faulty.ts': "throw new Error('Out of chalk.');" });
  const { status, stdout, stderr } = space.rulewright(
    'check',
    'chess',
    'kalah',
    '--plugin',
    'faulty.ts',
    '--json',
  );
  expect([status, stderr.match(/faulty\.ts:1:7: error bad-plugin: .*Out of chalk/g)?.length]).toEqual([1, 1]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, diagnostics: [{ code: 'bad-plugin' }] });
});
