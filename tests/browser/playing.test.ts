import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { load } from '../../exports/index.js';
import { bot, MemoryStore, record, Table } from '../../exports/ledger.js';
import { loadBundled } from '../specs/table.js';
import {
  cell,
  expectAccessible,
  openTab,
  PEOPLE,
  pieceOn,
  playByPointer,
  playsOf,
  press,
  reaches,
  settled,
  shows,
  tap,
  useBrowser,
} from './page.js';

const open = useBrowser();
const game = (slug: string, more = ''): Promise<Page> => open(`/play/${slug}#seed=1&${PEOPLE}&${more}`);
const status = (page: Page): Promise<string> => page.locator('.status').innerText();

async function drag(page: Page, from: string, to: string): Promise<void> {
  await page.locator(from).hover();
  await page.mouse.down();
  const { x, y, width, height } = (await page.locator(to).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
}

test('a move that the spec warns of waits with its warning and its button in view', async () => {
  const position = encodeURIComponent('9/9/9/9/9/9/9/BB7/1B7 black');
  const page = await open(`/play/go-9#seed=1&${PEOPLE}&position=${position}`, {
    viewport: { width: 360, height: 640 },
  });
  await tap(page, 'a1');
  await shows(page, 'That fills an eye of your own group.');
  for (const part of ['.proposal', '.warning', '.primary']) {
    const { x, y, width, height } = (await page.locator(`.move-bar ${part}`).boundingBox())!;
    expect([x >= 0, y >= 0, x + width <= 360, y + height <= 640], part).not.toContain(false);
  }
  await press(page, 'Cancel');
  expect(await playsOf(page)).toBe(0);
  await tap(page, 'a1');
  await press(page, 'Play');
  await reaches(page, 1);
  await tap(page, 'e5');
  await reaches(page, 2);
});

describe('by pointer', () => {
  test('a card on a cell stands for itself, its zone and its cell', async () => {
    const page = await game('piles');
    const card = (name: string): ReturnType<Page['locator']> => page.locator(`.board [data-card="${name}"]`);
    await card('1').click();
    await card('2').click();
    await reaches(page, 1);
    expect(await cell(page, 'b1').getAttribute('aria-label')).toContain('pile 1 on top of 1 more');
    await drag(page, '.board [data-card="1"]', '.board [data-cell="c1"]');
    await reaches(page, 2);
    await cell(page, 'c1').click({ position: { x: 8, y: 8 } });
    await reaches(page, 3);
    expect(await card('1').count()).toBe(0);
    await expectAccessible(page);
  });

  test.each([
    ['grid', 'tic-tac-toe'],
    ['tableau', 'kuhn-poker'],
    ['track', 'circuit'],
  ])('a whole game on a %s', async (_, slug) => {
    const page = await game(slug);
    await playByPointer(page, 200);
    expect(await status(page)).toMatch(/wins|Draw/);
  });

  test.each([
    ['pit', 'kalah'],
    ['hex', 'y'],
    ['graph', 'nine-mens-morris'],
    ['hexagonal-trisection', 'yalta'],
    ['triangular', 'sankaku-shogi'],
    ['plugin', 'circular-chess'],
    ['track with dice', 'backgammon'],
    ['tableau of cards', 'crazy-eights'],
  ])('an opening on a %s', async (_, slug) => {
    const page = await game(slug);
    await playByPointer(page, 3);
    expect(await playsOf(page)).toBe(3);
    expect(await page.locator('.notice').count()).toBe(0);
  });

  test('targets are marked, a piece drags, and a further argument has a picker', async () => {
    const page = await game('chess', 'position=7k/P7/8/8/8/8/8/K7 w - - 0 1');
    await tap(page, 'a1');
    const targets = page.locator('[data-status=target]');
    expect((await targets.evaluateAll((all) => all.map((it) => it.dataset.cell))).sort()).toEqual([
      'a2',
      'b1',
      'b2',
    ]);
    await drag(page, '[data-cell=a7]', '[data-cell=a8]');
    await press(page, 'Rook');
    await reaches(page, 1);
    expect(await pieceOn(page, 'a8')).toBe('rook');
  });

  test('a piece in hand is dropped by touch', async () => {
    const position = 'position=7k/8/8/8/8/8/8/K7[N] w - - 0 1';
    const page = await open(`/play/crazyhouse#${PEOPLE}&${position}`, { hasTouch: true });
    await page.locator('[data-reserve=knight]').tap();
    await cell(page, 'd4').tap();
    await reaches(page, 1);
    expect(await pieceOn(page, 'd4')).toBe('knight');
  });

  test('a card is dragged to the pile that its number stands for', async () => {
    const page = await open('/play/klondike#seed=1');
    const engine = await loadBundled('klondike');
    const state = engine.create(engine.meta.seats.names, 1);
    const { card, to } = engine.actions(state, { playerId: 0 }).find(({ name }) => name === 'build')!.args;
    await drag(page, `[data-card="${card}"]`, `[data-zone="pile[${to}]"] [data-card]`);
    await page.locator(`[data-zone="pile[${to}]"] [data-card="${card}"]`).waitFor();
  });

  test('a subset is chosen member by member, and then confirmed', async () => {
    const page = await game('yacht');
    await page.locator('[data-spot="die:shown:4"]').click();
    await page.locator('[data-spot="die:shown:2"]').click();
    expect(await playsOf(page)).toBe(0);
    await press(page, 'Reroll 2 dice');
    await reaches(page, 1);
  });
});

test('a whole game by keyboard alone', async () => {
  const page = await game('tic-tac-toe');
  const keys = async (...names: string[]): Promise<void> => {
    for (const name of names) await page.keyboard.press(name).then(() => settled(page));
  };
  await keys('Tab', 'Tab', 'Tab');
  await keys('ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowUp', 'Enter');
  await keys('ArrowDown', 'ArrowRight', 'Space', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowRight', 'Enter');
  expect(await status(page)).toBe('Cross wins');
  await expect
    .poll(() => page.url())
    .toContain('moves=0:place+a1;1:place+a2;0:place+b1;1:place+b2;0:place+c1');
});

test('typed moves, undo, redo, the scrubber and the address', async () => {
  const page = await game('chess');
  for (const [index, move] of ['e2e4', 'E7-E5', 'move g1 f3'].entries()) {
    await page.getByLabel('Type a move').fill(move);
    await page.keyboard.press('Enter');
    await reaches(page, index + 1);
  }
  expect((await page.locator('.chronicle p').allInnerTexts()).at(-1)).toContain('from g1 to f3');
  await press(page, 'Undo');
  await reaches(page, 2);
  await page.getByRole('slider').fill('1');
  await reaches(page, 1);
  await page.reload();
  await reaches(page, 1);
  await press(page, 'Redo');
  await reaches(page, 2);
  await page.goto(page.url().split('#')[0]);
  await reaches(page, 2);
  expect(await pieceOn(page, 'e5')).toBe('pawn');
});

describe('a game with secrets', () => {
  const bid = async (page: Page, text: string): Promise<void> => {
    await press(page, /^I am/);
    await page.getByLabel('Type a move').fill(text);
    await page.keyboard.press('Enter');
  };
  const fingerprintOn = async (page: Page): Promise<string | null> => {
    await openTab(page, 'Setup');
    return page.locator('.fingerprint').textContent();
  };

  test('stays out of the address and the page until a link is asked for, and outlasts a reload', async () => {
    const page = await open(`/play/goofspiel#${PEOPLE}`);
    await bid(page, 'bid 13');
    await reaches(page, 1);
    await page.reload();
    await reaches(page, 1);
    const fingerprint = await fingerprintOn(page);
    expect(page.url()).toMatch(/goofspiel$/);
    expect(await page.content()).not.toMatch(/s[0-9a-f]{32}|bid.13/);

    await press(page, 'Copy a link to this game');
    const link = await page.getByLabel('Link to this game').inputValue();
    expect(link).toMatch(/#seed=s[0-9a-f]{32}&format=2&.*moves=0:bid\+13$/);
    const other = await open(link);
    await reaches(other, 1);
    expect([await fingerprintOn(other), other.url()]).toEqual([fingerprint, page.url()]);
  });

  test('outlasts a reload with no storage', async () => {
    const page = await game('goofspiel');
    await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: undefined }));
    await page.reload();
    await bid(page, 'bid 13');
    await page.waitForFunction(() => history.state.includes('bid+13'));
    await page.reload();
    await reaches(page, 1);
    expect(page.url()).toMatch(/goofspiel$/);
  });
});

test('a reload that begins just before the address catches up keeps the last move', async () => {
  const page = await open(`/play/tic-tac-toe#${PEOPLE}&seed=1&moves=0:a1`);
  const stale = page.url();
  await tap(page, 'b2');
  await page.waitForURL(/b2/);
  // The page leaves with the new address, and comes back with the old one.
  await page.addInitScript((url) => history.replaceState(null, '', url), stale);
  await page.reload();
  expect(await playsOf(page)).toBe(2);
});

test('a move that waits for confirmation shows its warning beside its button', async () => {
  const page = await open(`/play/chess#${PEOPLE}&position=7k/8/8/6Q1/8/8/8/K7 w - - 0 1`, {
    viewport: { width: 360, height: 400 },
  });
  await openTab(page, 'Setup');
  await page.getByLabel('Confirm each move').check();
  await tap(page, 'g5', 'g6');
  await shows(page, 'This ends the game in a draw.');
  const { y, height } = (await page.locator('.move-bar .panel').boundingBox())!;
  expect([y >= 0, y + height <= 401, await playsOf(page)]).toEqual([true, true, 0]);
  await press(page, 'Play');
  await reaches(page, 1);
});

test('two people at one screen pass the device, and see only their own cards', async () => {
  const page = await game('kuhn-poker');
  const faces = (seat: number): Promise<number> =>
    page.locator(`[data-zone="hand[${seat}]"] [data-card]`).count();
  await shows(page, 'Pass the device to Opener');
  expect(await page.locator('.board svg, .chronicle p, .choice').count()).toBe(0);
  await press(page, 'I am Opener');
  expect([await faces(0), await faces(1)]).toEqual([1, 0]);
  await press(page, 'Check');
  await press(page, 'I am Dealer');
  expect([await faces(0), await faces(1)]).toEqual([0, 1]);
  await openTab(page, 'Setup');
  await page.getByLabel('View as').selectOption('Spectator');
  await expect.poll(async () => [await faces(0), await faces(1)]).toEqual([0, 0]);
});

test('a second Enter does not lift the next cover', async () => {
  const page = await game('kuhn-poker');
  await press(page, 'I am Opener');
  await page.getByRole('button', { name: 'Check', exact: true }).press('Enter');
  await page.locator('.cover [aria-disabled=false]').waitFor();
  await page.keyboard.press('Enter');
  expect(await page.locator('.cover p').innerText()).toBe('Pass the device to Dealer');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.locator('[data-zone="hand[1]"] [data-card]').waitFor();
});

test('a game whose rules have no resigning is resigned, and stays so after a reload', async () => {
  const page = await game('chess', 'moves=0:e2e4');
  await press(page, 'Resign');
  await press(page, 'Yes, resign');
  await shows(page, 'Black resigns.');
  await page.waitForURL(/resigned=1/);
  await page.reload();
  await shows(page, 'White wins');
});

test('a refusal gives the reason that holds, with its rule behind a disclosure', async () => {
  const page = await game('chess', 'position=4r2k/8/8/8/8/8/4N3/4K2R w - - 0 1');
  await drag(page, '[data-cell=e1]', '[data-cell=h1]');
  await shows(page, 'The king on e1 cannot go to h1. Each piece moves in its own way');
  await tap(page, 'e2');
  await shows(page, /check/);
  await page.getByText('Show the rule').waitFor();
  expect(await page.locator('.rule pre').isVisible()).toBe(false);
  await page.getByText('Show the rule').click();
  expect(await page.locator('.rule pre').innerText()).toMatch(/ensure at .*yaml:\d+/);
});

describe('bots', () => {
  test('one answers, a hint finds the win, and they finish a game', async () => {
    const page = await open('/play/tic-tac-toe#seed=1&moves=0:a1;1:a2;0:b1;1:b2');
    await press(page, 'Hint');
    await shows(page, 'Hint: Place c1');
    await press(page, 'Cancel');
    await tap(page, 'a3');
    await shows(page, 'Nought wins');
    await press(page, 'Play again');
    await reaches(page, 0);
    await press(page, 'Let the bots finish');
    await shows(page, 'Play again');
  });

  test('one that never answers is ended, and a legal move is played for it', async () => {
    const page = await game('tic-tac-toe');
    await page.route('**/optimised', (route) => route.fulfill({ json: 'for (;;);' }));
    await page.clock.install();
    await openTab(page, 'Setup');
    await Promise.all([page.waitForEvent('worker'), page.getByLabel(/^Cross/).selectOption('Bot, level 1')]);
    await page.clock.fastForward(31_000);
    await reaches(page, 1);
    await shows(page, 'The bot failed, so Cross made a random move. The rules ran for more than 30 s');
  });
});

test('a ledger from Node replays to the same fingerprint, and is saved again as it was', async () => {
  const engine = await loadBundled('backgammon');
  const store = new MemoryStore();
  const seats = ['Ada', 'Ben'].map((name) => ({ name, controller: 'human' }));
  const table = await Table.open(engine, store, { setup: { seats, seed: 'dice' } });
  await table.run(
    seats.map(() => bot((_, { actions }) => actions[0])),
    60,
  );
  const [{ fingerprint }, { text: ledger }] = [table, store];
  const page = await game('backgammon');
  await openTab(page, 'Setup');
  const give = (text: string): Promise<void> =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await give(ledger);
  await shows(page, fingerprint);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the ledger')]);
  const saved = await download.createReadStream().then((stream) => stream.toArray());
  expect(Buffer.concat(saved).toString()).toBe(ledger);
  await give(ledger.replace('\n', '\nnonsense\n'));
  await shows(page, 'Line 2: It is not valid JSON.');
  await shows(page, fingerprint);
});

test('a ledger that the rules now differ from shows its record and the rule, and is saved as it came', async () => {
  const rules = await load('extends: tic-tac-toe\nend: { early: { when: count(empty) == 7, draw: true } }', {
    path: 'other/tic-tac-toe.yaml',
  });
  const seats = [{ name: 'Ada', controller: 'random' }, { name: 'Ben' }];
  const ledger = record(rules, { seats, seed: 1 }, [{ action: 'a1' }, { action: 'b2' }]).replace(
    '"early"',
    '"full"',
  );
  const page = await game('tic-tac-toe');
  await openTab(page, 'Setup');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.jsonl', mimeType: 'text/plain', buffer: Buffer.from(ledger) });
  await reaches(page, 2);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the ledger')]);
  expect(Buffer.concat(await download.createReadStream().then((stream) => stream.toArray())).toString()).toBe(
    ledger,
  );
  await openTab(page, 'Game');
  await shows(page, /differ at round 1, line 5/);
  await shows(page, /end.full at .*yaml:\d+/);
  await shows(page, 'Recorded result: no winner by full');
  await expectAccessible(page);
  expect(await playsOf(page)).toBe(2);
  await press(page, 'Play on from here');
  await reaches(page, 3);
  expect(await page.locator('.recorded').count()).toBe(0);
});
