import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, workspace, type Run, type Workspace } from '../cli/workspace.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const STRICT = ['--strict', '--module', 'nodenext', '--target', 'es2022'];

const PROJECT = {
  'package.json': '{ "type": "module", "private": true }',
  'my-game.yaml': `extends: chess
name: Chess with kings that leap
pieces:
  king:
    moves: { leap: [1, 2] }
`,
  'main.ts': `import { load } from 'rulewright';
import * as chess from 'rulewright/games/chess';
import { IllegalActionError } from 'rulewright/runtime';
import * as mine from './generated/my-game/index.js';

const names = ['Ada', 'Bo'];
const start = mine.create(names, 1);
const next = mine.resolve(start, { 0: { name: 'move', args: { from: 'e1', to: 'f3' } } });
const loaded = await load('extends: tic-tac-toe');

function throwsOurError(attempt: () => unknown): boolean {
  try {
    attempt();
  } catch (error) {
    return error instanceof IllegalActionError;
  }
  return false;
}

console.log(JSON.stringify({
  opening: mine.actions(start, { playerId: 0 }).length,
  leapt: next.board.f3?.kind,
  bundled: chess.positionOf(chess.create(names, 1)).perft(3),
  oneRuntime: [
    throwsOurError(() => mine.resolve(start, {})),
    throwsOurError(() => chess.resolve(chess.create(names, 1), {})),
    throwsOurError(() => loaded.resolve(loaded.create(names, 1), {})),
  ],
}));
`,
  'misspelt.ts': `import * as chess from 'rulewright/games/chess';
import * as mine from './generated/my-game/index.js';

mine.resolve(mine.create(['Ada', 'Bo'], 1), { 0: { name: 'move', args: { from: 'e2', to: 'e9' } } });
chess.resolve(chess.create(['Ada', 'Bo'], 1), { 0: { name: 'move', args: { from: 'e2', to: 'i4' } } });
`,
};

function succeed({ status, stdout, stderr }: Run): string {
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function tarball(): string {
  const space = workspace();
  const name = succeed(space.run('npm', 'pack', '--silent', ROOT));
  return space.path(name.trim());
}

/** A repository of the working tree, so that uncommitted changes are tested too. It holds no dist/. */
function gitUrl(): string {
  const space = workspace();
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const file of files.split('\0').filter((path) => path !== '' && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, file), space.path(file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Snapshot']])
    succeed(space.run('git', ...args));
  return `git+${pathToFileURL(space.folder).href}`;
}

const CIRCULAR_CHESS = `import { checkTopology } from 'rulewright';
import * as game from './generated/circular-chess/index.js';
import './ring.js';

const state = game.parsePosition('4k3/8/8/8/R7/8/8/4K3 w 0 1');
console.log(JSON.stringify([checkTopology('ring', { rings: 4, ranks: 8 }), game.positionOf(state).perft(1)]));
`;

/** The packed example, with its plugin found by the project's config. */
function playCircularChess(project: Workspace): void {
  cpSync(project.path('node_modules/rulewright/examples/circular-chess'), project.folder, {
    recursive: true,
  });
  project.write({ 'circular.ts': CIRCULAR_CHESS });
  for (const command of ['check', 'build'])
    succeed(project.run('npx', '--no', 'rulewright', command, 'circular-chess.yaml'));
  succeed(project.run(process.execPath, TSC, ...STRICT, 'circular.ts'));
  // The rook has fifteen squares round its ring and three across it, and the king has five.
  expect(JSON.parse(succeed(project.run(process.execPath, 'circular.js')))).toEqual([[], 23]);
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s, it builds a variant that type-checks and runs', (_, source) => {
  const project = workspace(PROJECT);
  succeed(
    project.run('npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit', '--no-fund', source()),
  );
  succeed(project.run('npx', '--no', 'rulewright', 'build', 'my-game.yaml'));
  succeed(project.run(process.execPath, TSC, ...STRICT, 'main.ts'));

  // To the usual 20 moves, the king adds its leaps to d3 and f3.
  expect(JSON.parse(succeed(project.run(process.execPath, 'main.js')))).toEqual({
    opening: 22,
    leapt: 'king',
    bundled: 8902,
    oneRuntime: [true, true, true],
  });

  const { stdout } = project.run(process.execPath, TSC, ...STRICT, '--noEmit', 'misspelt.ts');
  expect(stdout).toMatch(/misspelt\.ts\(4,.*"e9"/);
  expect(stdout).toMatch(/misspelt\.ts\(5,.*"i4"/);

  playCircularChess(project);

  const schema = "require('rulewright/schemas/spec.schema.json').type";
  expect(succeed(project.run(process.execPath, '--print', schema)).trim()).toBe('object');
  expect(project.read('node_modules/rulewright/dist/THIRD-PARTY-NOTICES.txt')).toContain('chevrotain');
});
