// Playwright drives only its own build of Firefox, so the stock one is driven over WebDriver BiDi.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { site } from './page.js';

function firefoxPath(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)));
  const path = process.env.FIREFOX ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('No Firefox was found. Install firefox-esr, or set FIREFOX to its path.');
  return path;
}

test('an exported page plays from disk in Firefox, with a bot, and keeps its game', async () => {
  const out = join(site.folder, 'firefox.html');
  execFileSync(process.execPath, [resolve('dist/cli.js'), 'export', 'tic-tac-toe', '--out', out]);
  const browser = await launch({ browser: 'firefox', executablePath: firefoxPath(), timeout: 100_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const reaches = (plays: number) => page.waitForSelector(`.stage[aria-busy=false][data-plays="${plays}"]`);

  await page.goto(pathToFileURL(out).href);
  await reaches(0);
  await page.waitForSelector('pierce/[data-cell="b2"]');
  await page.click('pierce/[data-cell="b2"]');
  await reaches(2);
  await page.reload();
  await reaches(2);
  expect(await page.$$('pierce/[data-piece]')).toHaveLength(2);
  expect(await page.$('pierce/[data-cell="b2"] [data-piece]')).not.toBeNull();
  expect(errors).toEqual([]);
});
