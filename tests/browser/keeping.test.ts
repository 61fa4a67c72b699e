import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import {
  cell,
  expectAccessible,
  openTab,
  PEOPLE,
  pieceOn,
  press,
  reaches,
  settled,
  shows,
  site,
  useBrowser,
} from './page.js';

const open = useBrowser();
const read = (name: string): string => readFileSync(join(site.folder, name), 'utf8');
const write = (name: string, text: string): void => writeFileSync(join(site.folder, name), text);
const editor = (page: Page) => page.getByRole('textbox', { name: 'Source' });
const panel = (page: Page) => page.getByRole('tabpanel');

/** Writes a spec while the server runs, and opens it. */
function newGame(name: string, text: string, more = ''): Promise<Page> {
  write(`${name}.yaml`, text);
  return open(`/play/${name}#seed=1&${PEOPLE}&${more}`);
}

async function append(page: Page, text: string): Promise<void> {
  await editor(page).click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(text);
}

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'rulewright-dev-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function dev(
  cwd: string,
  port: string,
  ...specs: string[]
): Promise<{ url: URL; server: ChildProcess }> {
  const args = [resolve('dist/cli.js'), 'dev', ...specs, '--port', port, '--json'];
  const server = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  return { url: new URL(JSON.parse(String(line)).url), server };
}

test('a copy is still there after a restart, and its open page saves again', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'environment.yml'), 'name: tools\n');
  const { url, server } = await dev(folder, '0');
  const page = await open(`${url.origin}/play/tic-tac-toe`);
  await press(page, 'Copy to edit');
  await shows(page, 'my-tic-tac-toe.yaml');
  await openTab(page, 'Source');
  await append(page, '# mine');
  server.kill();
  await shows(page, 'The server has stopped.');
  await dev(folder, url.port);
  await shows(page, 'my-tic-tac-toe.yaml');
  await press(page, 'Save');
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(readFileSync(join(folder, 'my-tic-tac-toe.yaml'), 'utf8')).toMatch(/# mine$/);

  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'my-tic-tac-toe' }).waitFor();
  expect(await page.getByRole('link', { name: 'environment' }).count()).toBe(0);
  for (const [query, name] of Object.entries({
    othello: 'Reversi',
    checkers: 'English draughts',
    solitaire: 'Klondike',
  })) {
    await page.getByLabel('Find a game').fill(query);
    await page.getByRole('link', { name }).waitFor();
    expect(await page.getByRole('link', { name: 'Kalah' }).count()).toBe(0);
  }
});

test('a config is loaded when it is made, and an exception is shown at its line of the plugin', async () => {
  const folder = scratch();
  cpSync('examples/circular-chess', folder, {
    recursive: true,
    filter: (path) => !path.includes('.config.'),
  });
  const plugin = readFileSync(join(folder, 'ring.ts'), 'utf8');
  const { url } = await dev(folder, '0', 'tic-tac-toe', 'circular-chess.yaml');
  const page = await open(`${url.origin}/play/tic-tac-toe`);
  await page.goto(`${url.origin}/play/circular-chess`);
  await shows(page, 'The spec has errors.');
  writeFileSync(join(folder, 'rulewright.config.ts'), "export default { plugins: ['./ring.ts'] };");
  await settled(page);
  const line = plugin.split('\n').findIndex((text) => text.includes('const files = 2')) + 1;
  writeFileSync(join(folder, 'ring.ts'), plugin.replace('const files = 2', 'const files = missing'));
  await shows(page, new RegExp(`ring\\.ts:${line}:\\d+`));
});

test('a conflict shows both versions, and each way out of it keeps the other version', async () => {
  const specOf = (name: string, end = ''): string =>
    `name: ${name}\nextends: ./base.yaml\n\nrevision: 1\n${end}`;
  const page = await newGame('conflict', specOf('First'));
  await openTab(page, 'Source');
  await append(page, '# mine');
  write('conflict.yaml', specOf('Disk'));
  await page.getByRole('textbox', { name: 'The file on disk' }).getByText('Disk').waitFor();
  await page.getByRole('textbox', { name: 'Your text' }).getByText('mine').waitFor();
  await expectAccessible(page);

  await press(page, 'Drop my changes');
  await editor(page).getByText('Disk').waitFor();
  await editor(page).press('Control+z');
  await editor(page).press('Control+s');
  expect(await editor(page).innerText()).toMatch(/^name: Disk/);

  await press(page, 'Bring back my dropped changes');
  await press(page, 'Overwrite the file');
  await expect.poll(() => read('conflict.yaml')).toBe(specOf('First', '# mine'));

  await press(page, 'Bring back the overwritten file');
  await press(page, 'Merge both');
  await press(page, 'Save');
  await expect.poll(() => read('conflict.yaml')).toBe(specOf('Disk', '# mine'));
});

test("undo leaves the disk's edit alone, and unsaved text outlives the page", async () => {
  const page = await newGame('undone', 'extends: ./base.yaml\n');
  await openTab(page, 'Source');
  await editor(page).waitFor();
  write('undone.yaml', 'name: Disk\nextends: ./base.yaml\n');
  await editor(page).getByText('Disk').waitFor();
  await editor(page).press('Control+z');
  await append(page, '# unsaved');
  page.once('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await openTab(page, 'Source');
  await press(page, 'Save');
  await expect.poll(() => read('undone.yaml')).toBe('name: Disk\nextends: ./base.yaml\n# unsaved');
});

test('a painted position outlives other tabs, new rules and the page, and must keep the invariants', async () => {
  const page = await newGame('painted', read('faulty.yaml'));
  await openTab(page, 'Position');
  await press(page, 'Blue runner');
  await cell(page, 'b3').click();
  await openTab(page, 'Rules');
  write('painted.yaml', `${read('faulty.yaml')}name: Repainted\nstate: { fuel: { range: 0..9 } }\n`);
  await page.getByRole('heading', { name: 'Repainted' }).waitFor();
  await page.reload();
  await openTab(page, 'Position');
  expect(await pieceOn(page, 'b3')).toBe('runner');

  await press(page, 'Blue runner');
  await cell(page, 'a2').click();
  await press(page, 'Play from here');
  await shows(page, /This position breaks invariants\.a2_stays_empty/);
  expect(page.url()).not.toContain('position');
  await cell(page, 'a2').click();
  await panel(page).getByLabel('fuel').fill('7');
  await press(page, 'Play from here');
  await page.waitForURL(/position=2r\/1r1\/3\/R2.*fuel%3D7/);
});

test('counters on a route are painted', async () => {
  const page = await open(`/play/backgammon#seed=1&${PEOPLE}`);
  await openTab(page, 'Position');
  await press(page, 'White counter −1');
  await cell(page, '6').click();
  await shows(page, /This position breaks/);
  await press(page, 'White counter +1');
  await cell(page, '5').click();
  await expect
    .poll(() => panel(page).getByLabel('Position string').inputValue())
    .toMatch(/^-2 0 0 0 1 4 0 3 /);
  await press(page, 'Play from here');
  await expect.poll(() => page.getByRole('button', { name: 'Discard' }).isDisabled()).toBe(true);
  await settled(page);
  expect(await panel(page).getByLabel('Position string').inputValue()).toMatch(/^-2 0 0 0 1 4 0 3 /);
});

test('there is a way back to a game that a new one, or a link, has replaced', async () => {
  const page = await newGame('replaced', 'extends: ./base.yaml\n', 'moves=0:a1a2;1:c4c3');
  await openTab(page, 'Setup');
  await press(page, 'Start a new game');
  await reaches(page, 0);
  await page.reload();
  await page.getByText('Earlier games').click();
  await press(page, /Go back to the game of 2 moves/);
  await reaches(page, 2);

  await page.goto(site.url);
  await page.goto(new URL(`/play/replaced#seed=2&${PEOPLE}`, site.url).href);
  await page.getByText('Earlier games').click();
  await press(page, /Go back to the game of 2 moves/);
  await reaches(page, 2);
});

test('results say when they are out of date, and a failing example is shown until it passes', async () => {
  const page = await newGame('stale', read('faulty.yaml'), 'moves=0:a1a3');
  await openTab(page, 'Lab');
  await panel(page).getByLabel('Length').selectOption('20 games');
  await press(page, 'Run the lab');
  await page.getByRole('row', { name: /^red wins/ }).waitFor();
  await openTab(page, 'Referee');
  await press(page, 'Run the referee');
  await press(page, 'Open on the board');
  await page
    .locator('.stage')
    .getByText(/a2_stays_empty/)
    .waitFor();
  await page.getByText('Earlier games').waitFor();

  write('stale.yaml', 'extends: ./bsae.yaml\n');
  await panel(page).getByText('This is out of date. The latest save has errors.').waitFor();
  expect(await page.getByRole('button', { name: 'Run the referee' }).isDisabled()).toBe(true);

  const expecting = (turn: string): string =>
    `extends: ./base.yaml\nexamples:\n  opening: { expect: { turn: ${turn} } }\n`;
  write('stale.yaml', expecting('blue'));
  await page
    .locator('.stage')
    .getByText(/a2_stays_empty/)
    .waitFor({ state: 'detached' });
  await openTab(page, 'Lab');
  await panel(page).getByText('This is out of date. The spec has changed since.').waitFor();
  await page.getByText('Examples fail').click();
  await shows(page, /stale\.yaml:3:/);
  await expectAccessible(page);
  write('stale.yaml', expecting('red'));
  await page.getByText('Examples fail').waitFor({ state: 'detached' });
});
