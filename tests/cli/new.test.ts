import { expect, test } from 'vitest';
import { workspace } from './workspace.js';

test('new specs pass check and referee, and no file is overwritten', () => {
  const project = workspace({ 'node_modules/rulewright/schemas/spec.schema.json': '{}' });
  expect(project.rulewright('new', 'my-game')).toMatchObject({ status: 0, stdout: 'my-game.yaml\n' });
  expect(project.rulewright('new', 'more/2048.yml', '--from', 'kuhn-poker').status).toBe(0);
  const written = project.read('my-game.yaml');
  expect(written).toMatch(
    /^# yaml-language-server: \$schema=\.\/node_modules\/rulewright\/schemas\/spec\.schema\.json\n/,
  );
  expect(project.read('more/2048.yml')).toMatch(
    /\$schema=\.\.\/node_modules[^]*\nextends: kuhn-poker\nname: "2048"\n/,
  );

  const checked = project.rulewright('check', '.');
  expect(checked).toMatchObject({ status: 0, stderr: '' });
  expect(checked.stdout.match(/: ok, 1 example passed\n/g)).toHaveLength(2);
  expect(project.rulewright('referee', '.', '--games', '20', '--workers', '1').status).toBe(0);

  const again = project.rulewright('new', 'my-game', '--from', 'chess');
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining('exists already') });
  expect(project.read('my-game.yaml')).toBe(written);
});
