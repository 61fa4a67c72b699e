import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { presentedGame } from '../ui/table/reach.js';
import { DESK, PHONE, useTable } from './embedded.js';
import { cell, expectAccessible, press, settled, shows, site, tap, useBrowser } from './page.js';

const openTable = useTable();
const open = useBrowser();
const SILVER = '[data-card="silver"]';

async function market(device: typeof DESK) {
  const { game, presentation } = await presentedGame('deck-builder');
  const table = await openTable({ game, presentation }, device);
  await table.show(game.create(['Ada', 'Ben'], 1), 0);
  return table;
}

test('a card is enlarged under a resting mouse, and by the keyboard', async () => {
  const { page } = await market(DESK);
  await page.locator(SILVER).hover();
  await page.locator('.preview svg[aria-label^="Silver. Cost 3. Money"]').waitFor();
  await page.mouse.move(0, 0);
  await page.locator('.preview').waitFor({ state: 'hidden' });
  await page.locator(SILVER).focus();
  await page.keyboard.press('ArrowRight');
  await page.locator('.preview svg[aria-label^="Gold."]').waitFor();
  await page.keyboard.press('i');
  await page.locator('.inspector svg[aria-label^="Gold."]').waitFor();
  await expectAccessible(page);
});

test('a market of 16 piles fits a phone, and a held card is enlarged and not bought', async () => {
  const table = await market(PHONE);
  const boxes = await Promise.all(
    (await table.page.locator('[data-zone^="supply"] [data-card]').all()).map((pile) => pile.boundingBox()),
  );
  expect(boxes).toHaveLength(16);
  for (const { x, y, width, height } of boxes.map((box) => box!)) {
    expect(width).toBeGreaterThan(44);
    expect([x + width <= 360, y + height <= 640]).toEqual([true, true]);
  }
  const release = await table.touch([await table.placeOf(SILVER)]);
  await table.page.locator('.inspector svg[aria-label^="Silver."]').waitFor();
  await release();
  expect(await table.sent()).toEqual([]);
});

test('saving a sheet reloads the playground', async () => {
  const sheet = join(site.folder, 'sheet.csv');
  writeFileSync(sheet, 'name,cost\nOld Boot,1');
  const page = await open('/play/from-sheet');
  await shows(page, 'Boot');
  writeFileSync(sheet, 'name,cost\nOld Boot,1\nLantern,2');
  await shows(page, 'Lantern');
});

test('a level is picked, won, and followed by the next', async () => {
  const page = await open('/play/crates');
  await tap(page, ...'e4 d4 d3 d2 c2 b2 b3 b4 c4 d4 e4'.split(' '));
  await press(page, 'Next level');
  await cell(page, 'e2').locator('[data-piece="porter"]').waitFor();
  await page.getByRole('combobox', { name: 'Level', exact: true }).first().selectOption('3');
  await settled(page);
  await cell(page, 'b6').locator('[data-piece="porter"]').waitFor();
  await expectAccessible(page);
});
