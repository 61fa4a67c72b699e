// The time from saving chess to its new board in Chromium, with a game of 20 moves to replay.
// Usage: npm run build && node bench/reload.mjs. It needs an idle machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { launchOptions } from '../scripts/chromium.mjs';
import { ROOT } from '../scripts/files.mjs';
import { median } from './measure.mjs';

const BUDGET_MS = 300;
const SAVES = 15;
const BETWEEN_SAVES_MS = 1000;
const MOVES =
  'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8 h2h3 c6a5 b3c2 c7c5'.split(
    ' ',
  );

const text = readFileSync(join(ROOT, 'specs/chess/chess.yaml'), 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'rulewright-reload-'));
const path = join(folder, 'chess.yaml');
writeFileSync(path, text);

/** Each save changes a rule, and puts a piece on a1 that the save before did not. */
function variant(number) {
  const [symbol, kind] = number % 2 === 0 ? ['Q', 'queen'] : ['R', 'rook'];
  const changed = text
    .replace('limit: 100', `limit: ${101 + number}`)
    .replace('/RNBQKBNR\n', `/${symbol}NBQKBNR\n`);
  return { changed, selector: `[data-plays="${MOVES.length}"] [data-cell=a1] [data-piece=${kind}]` };
}

/** Runs in the page, and gives the time of the first frame with the new board. */
function whenDrawn(selector) {
  const { document, MutationObserver, requestAnimationFrame } = globalThis;
  globalThis.drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(Date.now()));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

const browser = await chromium.launch(launchOptions());
const args = [join(ROOT, 'dist/cli.js'), 'dev', path, '--port', '0', '--json'];
const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
try {
  const { url } = JSON.parse(await once(server.stdout, 'data'));
  const page = await browser.newPage();
  await page.goto(`${url}#by=human,human&moves=${MOVES.map((move, i) => `${i % 2}:${move}`).join(';')}`);
  await page.waitForSelector(`[data-plays="${MOVES.length}"]`);
  // An author looks at the board before the first save, and the server warms up meanwhile.
  await sleep(5 * BETWEEN_SAVES_MS);
  const times = [];
  for (let number = 0; number < SAVES; number++) {
    const { changed, selector } = variant(number);
    await page.evaluate(whenDrawn, selector);
    await sleep(BETWEEN_SAVES_MS);
    const savedAt = Date.now();
    writeFileSync(path, changed);
    times.push((await page.evaluate('drawn')) - savedAt);
  }
  console.log(
    `Node ${process.version}, Chromium ${browser.version()}, ${availableParallelism()} cores of ${cpus()[0].model}`,
  );
  console.log(`From save to board, in ms: ${times.join(', ')}`);
  console.log(`The median is ${median(times)} ms, and the budget is ${BUDGET_MS} ms.`);
  process.exitCode = median(times) > BUDGET_MS ? 1 : 0;
} finally {
  server.kill();
  await browser.close();
  rmSync(folder, { recursive: true });
}
