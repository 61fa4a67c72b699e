import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';

export const site = inject('site');
export const PEOPLE = 'by=human,human,human,human';

/** Gives the function that opens a page. A test fails if its page throws or logs an error. */
export function useBrowser(): (address: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());
  return async (address, options) => {
    browser ??= chromium.connect(site.browser);
    const context = await (await browser).newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    // A refusal by the server is logged too, and tests ask for those.
    page.on('console', (line) => {
      if (line.type() === 'error' && !line.text().startsWith('Failed to load')) errors.push(line.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(new URL(address, site.url).href);
    if (address !== '/') await settled(page);
    return page;
  };
}

export async function settled(page: Page): Promise<void> {
  await page.locator('.stage[aria-busy=false][data-plays]').waitFor();
}

export async function reaches(page: Page, plays: number): Promise<void> {
  await page.locator(`.stage[aria-busy=false][data-plays="${plays}"]`).waitFor();
}

export async function playsOf(page: Page): Promise<number> {
  await settled(page);
  return Number(await page.locator('.stage').getAttribute('data-plays'));
}

export function cell(page: Page, name: string): ReturnType<Page['locator']> {
  return page.locator(`.board [data-cell="${name}"]`);
}

export function pieceOn(page: Page, name: string): Promise<string | null> {
  return cell(page, name).locator('[data-piece]').getAttribute('data-piece');
}

export async function tap(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await cell(page, name).click();
    await settled(page);
  }
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole('tab', { name }).click();
}

export function shows(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text).first().waitFor();
}

/** Takes whatever the page offers, by pointer alone, until that many plays are made or the game is over. */
export async function playByPointer(page: Page, plays: number): Promise<void> {
  const inputs = page.locator(
    '.cover button, .move-bar .primary:enabled, .board [data-open], .picker .choice, .move-bar .choice',
  );
  const isOver = (): Promise<boolean> => page.getByRole('button', { name: 'Play again' }).isVisible();
  while ((await playsOf(page)) < plays && !(await isOver())) await inputs.last().click();
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`)).toEqual([]);
}
