import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { compile, load } from '../../../exports/index.js';
import { parseLedger, replay } from '../../../exports/ledger.js';
import { generatorFromSeed, quickIndex } from '../../../runtime/random.js';

const KILLS = 100;
const KILLS_FOR_EACH_FILE = 10;
const SPEC = `
name: Calls
seats: 2
topology: { type: tableau }
state:
  total: { range: 0..6 }
phases:
  calling:
    turn: all
    actions:
      call:
        choose: { value: 0..2 }
        do: total = (total + value) % 7
end:
  silence: { when: stuck, draw: true }
`;

/** One small file with the engine in it, so that a writer starts at once. */
async function bundleWriter(folder: string): Promise<string> {
  for (const { path, text } of (await compile(SPEC)).files) writeFileSync(join(folder, path), text);
  const writer = JSON.stringify(resolve('tests/match/file-store/writer.ts'));
  const contents = `import * as game from './index.ts'; import { write } from ${writer}; write(game, process.argv[2]);`;
  const outfile = join(folder, 'writer.cjs');
  const alias = { 'rulewright/internal': resolve('runtime/internal.ts') };
  await build({ stdin: { contents, resolveDir: folder }, outfile, alias, bundle: true, platform: 'node' });
  return outfile;
}

/** Gives the last input that the writer acknowledged. */
function runAndKill(writer: string, ledger: string, milliseconds: number): Promise<number> {
  return new Promise((done, fail) => {
    const child = spawn(process.execPath, [writer, ledger], { stdio: ['ignore', 'pipe', 'inherit'] });
    let output = '';
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), milliseconds));
    child.stdout.on('data', (chunk: Buffer) => (output += String(chunk)));
    child.on('close', (code, signal) => {
      if (signal === 'SIGKILL') done(Number(output.trimEnd().split('\n').at(-1)));
      else fail(new Error(`The writer stopped by itself, with code ${code}.`));
    });
  });
}

test('a writer that is killed at random points loses no acknowledged input', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rulewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const [writer, game] = [await bundleWriter(folder), await load(SPEC)];
  const generator = generatorFromSeed('kills');
  let before = '';
  for (let kill = 0; kill < KILLS; kill++) {
    const ledger = join(folder, `${Math.floor(kill / KILLS_FOR_EACH_FILE)}.jsonl`);
    if (kill % KILLS_FOR_EACH_FILE === 0) before = '';
    const acknowledged = await runAndKill(writer, ledger, quickIndex(generator, 20));
    const text = readFileSync(ledger, 'utf8');
    const inputs = parseLedger(text).entries.filter(({ line }) => line.kind === 'input').length;
    expect([acknowledged, acknowledged + 1]).toContain(inputs);
    expect(replay(game, text).state.round).toBe(Math.floor(inputs / 2));
    expect(text.startsWith(before)).toBe(true);
    before = text.slice(0, text.lastIndexOf('\n') + 1);
  }
});
