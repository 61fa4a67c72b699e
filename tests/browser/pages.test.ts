import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible, openTab, press, reaches, settled, shows, site, tap, useBrowser } from './page.js';

const open = useBrowser();
const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: 'dark' } as const;
const HOSTILE_NAME = '</title></script><img src=x onerror="throw 1">';

const widthOf = (page: Page): Promise<number> => page.evaluate('document.documentElement.scrollWidth');

test('the gallery shows boards, and leads to a game', async () => {
  const page = await open('/', PHONE);
  await page.getByLabel('Find a game').fill('kalah');
  const board = page.getByRole('link').locator('img');
  await expect
    .poll(() => board.evaluate((image: HTMLImageElement) => image.naturalWidth), { timeout: 60_000 })
    .toBeGreaterThan(200);
  await expectAccessible(page);
  expect(await widthOf(page)).toBe(360);
  await board.click();
  await settled(page);
  expect(await page.title()).toBe('Kalah');
});

test.each([
  ['a desktop in light', {}, /./],
  ['a phone in dark', PHONE, /Game|Source/],
])('the tabs pass axe and fit %s', async (_, device, audited) => {
  const page = await open('/play/base', device);
  const ready = { Source: '.cm-line', Rules: 'figure' } as Record<string, string>;
  for (const name of await page.getByRole('tab').allInnerTexts()) {
    await openTab(page, name);
    if (ready[name]) await page.locator(ready[name]).first().waitFor();
    if (audited.test(name)) await expectAccessible(page);
    expect(await widthOf(page), name).toBe(page.viewportSize()!.width);
  }
  expect((await page.locator('.board').boundingBox())!.x).toBeGreaterThanOrEqual(16);
});

test("a spec's text stays text", async () => {
  const page = await open('/play/hostile');
  await shows(page, '<img src=x onerror="throw 3"> begins.');
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(HOSTILE_NAME);
});

test('the exported file plays from disk, with a bot, and fetches nothing', async () => {
  execFileSync(process.execPath, [resolve('dist/cli.js'), 'export', 'hostile.yaml'], { cwd: site.folder });
  const page = await open(pathToFileURL(join(site.folder, 'hostile.html')).href, { offline: true });
  expect(await page.title()).toBe(HOSTILE_NAME);
  await tap(page, 'a1', 'a2');
  await shows(page, 'Blue wins');
  await page.reload();
  await reaches(page, 2);
  await press(page, 'Undo');
  await press(page, 'Hint');
  await shows(page, 'Hint: Move a1 a4');
  await openTab(page, 'Rules');
  await shows(page, '<!--<script>throw 2</script>');
  await expectAccessible(page);
});
