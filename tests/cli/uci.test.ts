import { chmodSync, mkdtempSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { load } from '../../exports/index.js';
import { UciEngine } from '../../integrations/uci/index.js';

const CLI = resolve('dist/cli.js');
const run = (args: string[], input = '') =>
  spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8' });

async function answers(id: string, ...commands: string[]): Promise<string[]> {
  const engine = new UciEngine(await load(`extends: ${id}`), undefined, () => performance.now());
  return commands.flatMap((command) => engine.answer(command));
}

const CASTLES = 'position fen r3k3/1P6/8/8/8/8/8/4K2R w K - 0 1';

test.each([
  ['chess', [CASTLES], ['e1g1: 1', 'b7a8n: 1', 'b7b8q: 1']],
  ['chess', ['setoption name UCI_Chess960 value true', CASTLES], ['e1h1: 1']],
  ['chess', [`${CASTLES} moves e1h1 e8d7`], ['f1f7: 1']],
  ['crazyhouse', ['position startpos moves e2e4 d7d5 e4d5 d8d5'], ['P@e4: 1']],
  ['chess', ['position startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4'], ['Nodes searched: 20']],
])('%s writes its moves after %j', async (id, commands, expected) => {
  expect(await answers(id, ...commands, 'go perft 1')).toEqual(expect.arrayContaining(expected));
});

test('an endless search answers only when it is stopped', async () => {
  const mate = 'position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
  expect(await answers('chess', mate, 'go infinite nodes 500', 'isready', 'stop', 'stop')).toEqual([
    'readyok',
    'bestmove a1a8',
  ]);
});

test('a position that cannot be set up gives no move of an earlier one', async () => {
  const lines = await answers('chess', 'position startpos moves e2e5', 'go nodes 1');
  expect([lines[0], lines.at(-1)]).toEqual([expect.stringContaining('"e2e5" is not legal'), 'bestmove 0000']);
});

test('a game with no moves from cell to cell is refused', () => {
  expect(run(['engine', 'hearts'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('UCI is for two seats'),
  });
});

test('an outside engine takes a seat', () => {
  const program = join(mkdtempSync(join(tmpdir(), 'uci-')), 'engine');
  writeFileSync(program, `#!/bin/sh\nexec "${process.execPath}" "${CLI}" engine chess\n`);
  chmodSync(program, 0o755);
  const position = ['--position', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'];
  expect(
    run(['play', 'chess', ...position, '--bots', `uci:${program}:nodes=500:Level=2,random`]).stdout,
  ).toContain('won by White');
  expect(run(['play', 'chess', '--bots', `uci:${program}-missing`]).stderr).toContain('could not be started');
});
