import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import type { TestProject } from 'vitest/node';
import { isBuilt } from '../../scripts/stamp.mjs';
import { launchOptions } from '../../scripts/chromium.mjs';
import { setup as bundleTools } from '../cli/build-package.js';

const BUNDLED =
  'chess tic-tac-toe kalah y nine-mens-morris backgammon kuhn-poker yalta sankaku-shogi crazyhouse crazy-eights klondike yacht go-9 goofspiel crates';

declare module 'vitest' {
  interface ProvidedContext {
    site: { url: string; folder: string; browser: string };
  }
}

/** All the tests share one `rulewright dev`, on a copy of their specs, and one Chromium. */
export async function setup(project: TestProject): Promise<() => Promise<void>> {
  bundleTools();
  if (!isBuilt()) {
    const script = "import('./scripts/build/app.mjs').then(({ bundleApp }) => bundleApp())";
    execFileSync(process.execPath, ['--eval', script], { stdio: 'inherit' });
  }
  const browser = await chromium.launchServer({ ...launchOptions(), host: '127.0.0.1' });
  const folder = mkdtempSync(join(tmpdir(), 'rulewright playground '));
  for (const source of ['tests/browser/specs', 'examples/circular-chess'])
    cpSync(source, folder, { recursive: true });
  const args = [resolve('dist/cli.js'), 'dev', '.', ...BUNDLED.split(' '), '--port', '0', '--json'];
  const server = spawn(process.execPath, args, { cwd: folder, stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  project.provide('site', { url: JSON.parse(String(line)).url, folder, browser: browser.wsEndpoint() });
  return async () => {
    server.kill();
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  };
}
