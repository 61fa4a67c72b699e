import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { replyTo } from '../../hall/server/keeper.js';
import { place, sharedHall, start } from '../hall/halls.js';
import { expectAccessible, press, shows, site } from './page.js';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const shared = sharedHall();
let browser: Browser;
beforeAll(async () => void (browser = await chromium.connect(site.browser)));
afterAll(() => browser.close());

/** A device of its own. A test fails if its page throws. */
async function device(url: string, options = {}): Promise<Page> {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message)).setDefaultTimeout(60_000);
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Ada opens a table, and Ben follows its link on a phone. */
async function begun(game: string, url = shared.server.url): Promise<[Page, Page]> {
  const ada = await device(url);
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByRole('combobox', { name: 'Game' }).selectOption(game);
  await press(ada, 'Open a table');
  const ben = await device((await ada.locator('.invitation a').textContent())!, PHONE);
  await ben.getByLabel('Your name').fill('Ben');
  await press(ben, 'Take a seat');
  await press(ada, 'Begin');
  return [ada, ben];
}

const mark = (page: Page, cell: string) => page.locator(`[data-cell="${cell}"][data-open]`).click();
const savedSeats = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('seat')).length);

test('two people play, take back, talk, step through and meet again, while a third watches', async () => {
  const [ada, ben] = await begun('tic-tac-toe');
  const visitor = await device(ada.url());
  await shows(ada, '1 watching');
  await mark(ada, 'c3');
  await press(ada, 'Take back');
  await press(ben, 'Agree');
  await mark(ada, 'a1');
  await press(ada, 'Talk');
  await ada.getByLabel('Message').fill('<img src=x>');
  await press(ada, 'Say');
  await ben.getByRole('link', { name: 'The hall' }).click();
  await ben.getByRole('link', { name: /1 unread.*Your move/ }).waitFor();
  await expectAccessible(ben);
  await ben.getByRole('link', { name: /Your move/ }).click();
  await press(ben, /Talk/);
  await shows(ben, '<img src=x>');
  for (const [index, cell] of ['b1', 'a2', 'b2', 'a3'].entries()) await mark(index % 2 ? ada : ben, cell);
  await press(visitor, 'Step through');
  await press(visitor, 'Next');
  await expect.poll(() => visitor.locator('rulewright-table [data-piece]').count()).toBe(1);
  await expectAccessible(ada);
  expect(await ben.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await press(ben, 'Rematch');
  await shows(ben, 'seat held');
  await press(ada, 'Join the rematch');
  await shows(ada, 'The host will begin it');
  await expectAccessible(ada);
  expect(ada.url()).toBe(ben.url());
});

test('a draft and the preferences survive a reload', async () => {
  const [ada, ben] = await begun('goofspiel');
  await ada.locator('[data-card][data-open]').last().click();
  await shows(ada, 'is a draft');
  await press(ada, 'More');
  await ada.getByLabel('Confirm each move').check();
  await ada.reload();
  await press(ada, 'Play');
  await shows(ada, 'Waiting for Ben');
  await ben.locator('[data-card][data-open]').last().click();
  await press(ben, 'Play');
  await shows(ada, 'Your move');
  await press(ada, 'More');
  expect(await ada.getByLabel('Confirm each move').isChecked()).toBe(true);
});

test('a warning comes before the move, a report is answered, and the seat moves by four words', async () => {
  const [ada] = await begun('heap');
  await press(ada, 'Take');
  await press(ada, '2');
  await shows(ada, 'That is greedy.');
  await press(ada, 'More');
  await ada.getByText('Report a problem').click();
  await ada.getByLabel('What happened').fill('It called me greedy');
  await ada
    .getByLabel('A picture')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: await ada.screenshot() });
  await press(ada, 'Send to the keeper');
  await shows(ada, 'has not replied yet');
  const [id] = await shared.store.keys('reports');
  expect((await shared.store.get('reports', id))?.picture).toMatch(/^data:image\/jpeg/);
  await replyTo(shared.store, id, 'You are.');

  await press(ada, 'Move to another device');
  const phone = await device(shared.server.url, PHONE);
  await phone.getByLabel(/four words/).fill((await ada.locator('.words').textContent())!);
  await press(phone, 'Join');
  await shows(ada, 'no longer holds a seat');
  expect([await savedSeats(ada), await savedSeats(phone)]).toEqual([0, 1]);
  await phone.getByRole('link', { name: 'The hall' }).click();
  await shows(phone, 'The keeper replies: You are.');
});

test('a page reconnects by itself, and one refusal does not lose its seat', async () => {
  const [own, wrong] = [await place(), await place()];
  let server = await start(own.store);
  onTestFinished(() => server.close());
  const port = Number(new URL(server.url).port);
  const [ada, ben] = await begun('tic-tac-toe', server.url);
  await mark(ada, 'a1');
  await ben.goto('about:blank');
  const address = ada.url();
  await server.close();
  await shows(ada, 'Reconnecting');
  await ada.context().setOffline(true);
  server = await start(wrong.store, { port });
  await ben.goto(server.url);
  await ben.waitForFunction(() =>
    Object.values(localStorage).some((value) => value.includes('"refusals":1')),
  );
  await ben.goto('about:blank');
  await server.close();
  server = await start(own.store, { port });
  await ada.context().setOffline(false);
  await ben.goto(address);
  await mark(ben, 'b2');
  await mark(ada, 'c3');
  await expect.poll(() => ben.locator('rulewright-table [data-piece]').count(), { timeout: 60_000 }).toBe(3);
});

test('one person picks a level and plays it', async () => {
  const page = await device(shared.server.url, PHONE);
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('crates');
  await page.getByRole('combobox', { name: 'Level' }).selectOption({ index: 2 });
  await press(page, 'Play now');
  await page.locator('[data-cell="b6"] [data-piece="porter"]').waitFor();
});
