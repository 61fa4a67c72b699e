import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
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
  tap,
  useBrowser,
} from './page.js';

const open = useBrowser();
const game = (slug: string, more = ''): Promise<Page> => open(`/play/${slug}#seed=1&${PEOPLE}&${more}`);
const read = (name: string): string => readFileSync(join(site.folder, name), 'utf8');
const write = (name: string, text: string): void => writeFileSync(join(site.folder, name), text);

test('every save shows, the game is replayed, and a broken save is recovered from', async () => {
  const child = 'extends: ./parent.yaml\n';
  const parent = read('base.yaml');
  write('parent.yaml', parent);
  write('edited.yaml', child);
  const page = await game('edited', 'moves=0:a1a2;1:c4c2');

  write('edited.tmp', `${child}setup: { board: 2r/3/3/RR1 }\n`);
  renameSync(join(site.folder, 'edited.tmp'), join(site.folder, 'edited.yaml'));
  expect([await pieceOn(page, 'b1'), await pieceOn(page, 'c2')]).toEqual(['runner', 'runner']);

  write('parent.yaml', parent.replace('slide:', 'step:'));
  await reaches(page, 1);
  await shows(page, /The game stops before move 2, Blue’s c4c2\. You cannot play/);

  write('parent.yaml', parent.replace('forward', 'forwrd'));
  await page
    .getByRole('alert')
    .getByText(/parent\.yaml:10:/)
    .waitFor();
  expect(await pieceOn(page, 'a2')).toBe('runner');
  await expectAccessible(page);

  write('parent.yaml', parent);
  await reaches(page, 2);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('an illegal move names the rule that refuses it', async () => {
  const page = await game('chess', 'position=4r1k1/8/8/8/8/8/P3N3/4K3 w - - 0 1');
  await tap(page, 'e2');
  await shows(page, 'That move would leave you in check.');
  await page.getByText('Show the rule').click();
  await shows(page, 'ensure: not in_check(me)');
  await tap(page, 'a2', 'a5');
  await page.getByText('ensure: not in_check(me)').waitFor({ state: 'detached' });
  await page.getByText('Show the rule').click();
  await shows(page, /pieces\.pawn\.moves at chess\.yaml:\d+/);
});

test('the source pane mends, saves, and never overwrites a newer file', async () => {
  const page = await game('typed');
  await openTab(page, 'Source');
  await page.getByRole('textbox', { name: 'Source' }).click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('nmae: Sprint');
  await page.locator('.cm-lintRange-error').hover();
  await page.locator('.cm-diagnosticAction').first().click();
  await page.getByRole('textbox', { name: 'Source' }).press('Control+s');
  await page.getByRole('heading', { name: 'Sprint' }).waitFor();
  expect(read('typed.yaml')).toBe('extends: ./base.yaml\nname: Sprint');

  await page.keyboard.press('Control+End');
  await page.keyboard.type('\nrevi');
  await page.getByRole('option', { name: /^revision/ }).waitFor();
  const newer = 'extends: ./base.yaml\nname: Newer\n';
  write('typed.yaml', newer);
  await shows(page, 'The file has changed on disk.');
  await press(page, 'Save');
  await shows(page, 'Nothing was saved');
  expect(read('typed.yaml')).toBe(newer);
  await press(page, 'Drop my changes');
  await page.locator('.editor .cm-line', { hasText: 'Newer' }).waitFor();
});

test('a bundled game is copied to be edited, with the game so far', async () => {
  write('my-tic-tac-toe.yaml', 'mine');
  const page = await game('tic-tac-toe', 'moves=0:b2');
  await press(page, 'Copy to edit');
  await shows(page, 'my-tic-tac-toe-2.yaml');
  await reaches(page, 1);
  expect(read('my-tic-tac-toe.yaml')).toBe('mine');
  expect(read('my-tic-tac-toe-2.yaml')).toContain('name: Tic-tac-toe');
});

test('a position is edited, inspected and copied as an example', async () => {
  const page = await open(`/play/base#${PEOPLE}`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await openTab(page, 'Position');
  await press(page, 'Blue runner');
  await cell(page, 'b3').click();
  await page.getByRole('combobox', { name: 'To play' }).selectOption('Blue');
  await press(page, 'Play from here');
  await shows(page, 'Blue to play');
  await tap(page, 'b3', 'b1');
  await openTab(page, 'Inspect');
  await page.getByLabel('Region or route').selectOption('Region goal, Red');
  await cell(page, 'b2').getByText('b2').waitFor();
  await press(page, 'Copy as example');
  await shows(page, 'Copied');
  expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
    /position: "2r\/1r1\/3\/R2 .*"\n +moves: move b3 b1\n +expect:\n +ending: home\n +winners: \[blue\]/,
  );
});

test("the referee's problem opens on the board, and the lab reports", async () => {
  const page = await game('faulty');
  await openTab(page, 'Referee');
  await press(page, 'Run the referee');
  await shows(page, /a2_stays_empty/);
  await press(page, 'Open on the board');
  await reaches(page, 1);
  expect(await pieceOn(page, 'a2')).toBe('runner');
  await expectAccessible(page);
  await openTab(page, 'Lab');
  await page.getByRole('tabpanel').getByLabel('Length').selectOption('20 games');
  await press(page, 'Run the lab');
  await page.getByRole('row', { name: /^red wins 100/ }).waitFor();
  await shows(page, /favours red\. The solver shows/);
  await settled(page);
  await expectAccessible(page);
});

test('the analysis marks the move that lost a game, and weighs the moves on offer there', async () => {
  // After a mark in the centre, an answer on a side loses by force, and one in a corner draws.
  const page = await game('tic-tac-toe', 'moves=0:b2;1:b3;0:a3;1:c1;0:a1;1:a2;0:c3');
  await openTab(page, 'Analysis');
  await shows(page, /chose “[a-z ]*b3”, and fell from .* The bot preferred “[a-z ]*[ac][13]”/);
  await page
    .getByRole('region', { name: 'Turning points' })
    .getByRole('button', { name: 'Move 2' })
    .last()
    .click();
  const moves = page.locator('table.moves th');
  await moves.getByText('played').waitFor();
  expect(await moves.first().textContent()).toMatch(/[ac][13]/);
  await expectAccessible(page);
});
