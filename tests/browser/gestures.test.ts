import { describe, expect, test } from 'vitest';
import { hashText, type Action, type Game, type State } from '../../runtime/index.js';
import { presented } from '../ui/scene/helpers.js';
import { presentedGame } from '../ui/table/reach.js';
import { DESK, PHONE, useTable, type Embedded } from './embedded.js';
import { expectAccessible } from './page.js';

const open = useTable();
const cell = (name: string | number): string => `[data-cell="${name}"]`;
const card = (zone: string, name: unknown): string => `[data-zone="${zone}"] [data-card="${name}"]`;
const notice = (table: Embedded): Promise<string> => table.page.locator('.notice').innerText();

/** The first position of random play where a seat's actions pass a test. */
function seek(game: Game, fits: (actions: Action[], state: State) => unknown): [State, number] {
  for (let seed = 1; seed < 200; seed++) {
    let state = game.create(game.meta.seats.names.slice(0, game.seatsFor()[0]), seed);
    while (!state.ending && state.round < 150) {
      const inputs: Record<number, Action> = {};
      for (const seat of game.view(state, 0).waiting) {
        const actions = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
        if (fits(actions, state)) return [state, seat];
        inputs[seat] = actions[(hashText(`${seed} ${state.round}`)[0] >>> 8) % actions.length];
      }
      state = game.resolve(state, inputs);
    }
  }
  throw new Error('No such position turned up.');
}

describe.each([
  ['a mouse', DESK],
  ['a finger', PHONE],
])('with %s', (_, device) => {
  async function at(id: string, where: string | Parameters<typeof seek>[1] = () => true): Promise<Embedded> {
    const table = await open(await presentedGame(id), device);
    if (typeof where === 'string') await table.show(table.game.parsePosition(where));
    else await table.show(...seek(table.game, where));
    return table;
  }

  test('a counter comes off the bar, and nothing else moves before it', async () => {
    const table = await at('backgammon', (actions, { turn }) => turn === 0 && actions[0].name === 'enter');
    const { to } = table.offers[0].args;
    await table.tap(cell(6));
    expect(await notice(table)).toMatch(/^Only a counter on white.bar can move now/i);
    await table.drag(cell('white-bar'), cell(String(to)));
    expect(await table.sentText()).toEqual([`enter ${to}`]);
  });

  test('a counter goes by both dice in one drag', async () => {
    const pool = (state: State): string => Object.values(state.variables.pool!).join('');
    const table = await at(
      'backgammon',
      (_, state) => state.round === 0 && state.turn === 0 && pool(state) === '000011',
    );
    await table.drag(cell(24), cell(13));
    expect([await table.play(), await table.play()]).toEqual(['move 24 18', 'move 18 13']);
  });

  test('a counter is borne off into its tray', async () => {
    const table = await at(
      'royal-game-of-ur',
      (actions) => actions.length > 1 && actions.some(({ name }) => name === 'bear_off'),
    );
    const { from } = table.offers.find(({ name }) => name === 'bear_off')!.args;
    await table.drag(cell(String(from)), `[data-spot="tray:${table.state.turn}:finished"]`);
    expect(await table.sentText()).toEqual([`bear_off ${from}`]);
  });

  test('the stock is tapped to draw, and when it is empty to turn the waste over', async () => {
    const table = await at('klondike');
    for (let left = 24; left > 0; left--) {
      await table.tap('[data-spot="zone:stock"]');
      expect(await table.play()).toBe('draw');
    }
    await table.tap('[data-spot="zone:stock"]');
    expect(await table.play()).toBe('redeal');
  });

  test('an ace goes to any foundation', async () => {
    const table = await at(
      'klondike',
      (actions, { round }) => round === 0 && actions.some(({ args }) => args.card === 'AS'),
    );
    await table.drag('[data-card="AS"]', '[data-spot="zone:foundation[1]"]');
    expect(await table.sentText()).toEqual(['found AS']);
  });

  test('a run is dragged whole', async () => {
    const under = (state: State, { args }: Action): string[] | undefined =>
      Object.values(state.zones.pile as Record<string, string[]>).find(
        (pile) => pile.length > 1 && pile.at(-2) === args.card,
      );
    const table = await at('klondike', (actions, state) => actions.some((action) => under(state, action)));
    const run = table.offers.find((action) => under(table.state, action))!;
    await table.drag(
      `[data-card="${run.args.card}"]`,
      `[data-zone="pile[${run.args.to}]"] > :last-of-type [data-spot], [data-spot="zone:pile[${run.args.to}]"]`,
      async () => {
        const lifted = await table.page
          .locator('.lifted')
          .evaluateAll((all) => all.map((it) => it.dataset.card));
        expect(lifted).toEqual(under(table.state, run)!.slice(-2));
      },
    );
    expect(await table.sentText()).toEqual([table.game.formatAction(run)]);
  });

  test('a tile that fits both ends goes on the one that it is put on', async () => {
    const table = await at('block-dominoes', (actions) => actions.some(({ args }) => args.end !== undefined));
    const { tile } = table.offers.find(({ args }) => args.end !== undefined)!.args;
    const { left_end: left, right_end: right } = table.state.variables;
    await table.drag(`[data-card="${tile}"]`, '[data-spot="end:line:first"]');
    await table.tap(`[data-card="${tile}"]`, '[data-spot="end:line:last"]');
    expect(await table.sentText()).toEqual([`play ${tile} ${left}`, `play ${tile} ${right}`]);
  });

  test('a tile in the pool does not stand for its copy in the hand', async () => {
    const copyIn = ({ zones, turn }: State): string | undefined => {
      const faces = (cards: unknown): string[] => (cards as string[]).map((it) => it.split('#')[0]);
      return faces(zones.discards).find((face) => faces((zones.hand as unknown[])[turn]).includes(face));
    };
    const table = await at(
      'mahjong',
      (actions, state) => actions.every(({ name }) => name === 'discard') && copyIn(state),
    );
    const tile = copyIn(table.state);
    await table.tap(card('discards', tile));
    expect(await table.sent()).toEqual([]);
    await table.tap(card(`hand[${table.state.turn}]`, tile));
    expect(await table.sentText()).toEqual([`discard ${tile}`]);
  });

  test('a chow has a button, and a seat with nothing to claim passes by itself', async () => {
    const table = await at(
      'mahjong',
      (actions) => actions.filter(({ name }) => name === 'chow').length === 1,
    );
    const chow = table.offers.find(({ name }) => name === 'chow')!;
    await table.press('Chow');
    expect(await table.sent()).toEqual([]);
    await table.tap('.primary');
    expect(await table.sent()).toEqual([chow]);
    await table.page.clock.install();
    await table.page.clock.pauseAt(Date.now() + 60_000);
    await table.show(...seek(table.game, (actions) => actions.length === 1 && actions[0].name === 'pass'));
    await table.page.clock.runFor(700);
    expect(await table.sent()).toEqual([]);
    await table.page.clock.runFor(1800);
    expect(await table.sentText()).toEqual(['pass']);
  });

  test('a seat that arranges its pieces swaps them by two taps, and is not made ready by itself', async () => {
    const table = await open(await presentedGame('masked-army'), device);
    await table.page.clock.install();
    await table.show(table.game.create(['a', 'b'], 1));
    await table.page.clock.runFor(3000);
    await table.tap(cell('a1'), cell('e4'));
    expect(await table.sentText()).toEqual(['swap a1 e4']);
  });

  test('a promotion is chosen beside its cell, and a second tap there chooses nothing', async () => {
    const table = await at('chess', '7k/P7/8/8/8/8/8/K7 w - - 0 1');
    await table.drag(cell('a7'), cell('a8'));
    const [square, picker] = [
      await table.page.locator(cell('a8')).boundingBox(),
      await table.page.locator('.picker').boundingBox(),
    ];
    expect(picker!.y - square!.y - square!.height).toBeGreaterThan(0);
    expect(picker!.y - square!.y - square!.height).toBeLessThan(12);
    await expectAccessible(table.page);
    await table.tap(cell('a8'), cell('a8'));
    await table.press('Knight');
    expect(await table.sentText()).toEqual(['move a7 a8 knight']);
  });

  test('a king that is dropped on its rook castles, or is told that it cannot go there', async () => {
    const table = await at('chess', '4k3/8/8/8/8/8/8/R3K2R w K - 0 1');
    await table.drag(cell('e1'), cell('a1'));
    expect(await notice(table)).toBe('The king on e1 cannot go to a1.');
    await table.drag(cell('e1'), cell('h1'));
    expect(await table.sentText()).toEqual(['move e1 g1']);
  });

  test('three cards are gathered, changed and confirmed', async () => {
    const table = await at('hearts');
    const [a, b, c, d] = table.offers.map(({ args }) => args.card);
    await table.tap(...[a, b, c, d, b, d].map((name) => `[data-card="${name}"]`));
    expect(await table.sent()).toEqual([]);
    await table.tap('.primary');
    expect([await table.play(), await table.play(), await table.play()]).toEqual(
      [a, c, d].map((it) => `give ${it}`),
    );
  });

  test('dice are picked on the table', async () => {
    const table = await at('yacht');
    await table.tap('[data-spot="die:shown:4"]', '[data-spot="die:shown:2"]', '.primary');
    expect(await table.sentText()).toEqual(['reroll 2,4']);
  });

  test('a button keeps its place, so a second tap does nothing else', async () => {
    const table = await at('kuhn-poker');
    const place = await table.placeOf('[data-key="name bet"]');
    await table.press('Bet');
    await table.show(table.game.resolve(table.state, { 0: (await table.sent())[0] }));
    expect(await table.placeOf('[data-key="name bet"]')).toEqual(place);
    await table.tap('[data-key="name bet"]');
    expect(await table.sent()).toEqual([]);
  });

  test('two routes to one cell are drawn, and one is chosen by a cell on it', async () => {
    const table = await open(await presented(FORK), device);
    await table.show(table.game.create(['a', 'b'], 1));
    await table.tap(cell('a1'), cell('b2'));
    expect(await table.page.locator('[data-route]').count()).toBe(2);
    await table.tap(cell('b1'));
    const [action] = await table.sent();
    expect(table.game.resolve(table.state, { 0: action }).board).toMatchObject({
      b1: null,
      a2: { owner: 1 },
    });
  });

  test('a cell is inspected, and nothing is played', async () => {
    const table = await at('chess');
    const place = await table.placeOf(cell('g1'));
    if (device === DESK) await table.page.mouse.click(place.x, place.y, { button: 'right' });
    const lift = device === PHONE ? await table.touch([place]) : undefined;
    await table.page.getByRole('dialog', { name: /g1, white knight/i }).waitFor();
    await lift?.();
    await expectAccessible(table.page);
    await table.press('Close');
    expect(await table.page.locator('[data-status], .inspector p').count()).toBe(0);
  });

  test('a large board zooms and pans, and a pan plays nothing', async () => {
    const table = await at('go-19');
    const { page } = table;
    const width = async (): Promise<number> => (await page.locator(cell('j10')).boundingBox())!.width;
    const [before, frame, { x, y }] = [
      await width(),
      await page.locator('.board').boundingBox(),
      await table.placeOf(cell('j10')),
    ];
    if (device === DESK) await table.press('Zoom in');
    else
      await (
        await table.touch(
          ...[30, 40, 48].map((d) => [
            { x: x - d, y },
            { x: x + d, y },
          ]),
        )
      )();
    expect((await width()) / before).toBeCloseTo(1.6, 1);
    expect(await page.locator('.board').boundingBox()).toEqual(frame);
    const start = await table.placeOf(cell('j10'));
    if (device === DESK) await table.drag(cell('j10'), cell('m10'));
    else await (await table.touch(...[0, 20, 40, 60].map((d) => [{ x: x + d, y }])))();
    await expect.poll(async () => (await table.placeOf(cell('j10'))).x).toBeGreaterThan(start.x + 20);
    expect(await table.sent()).toEqual([]);
  });
});

const FORK = `name: Fork
seats: 2
topology: { type: grid, rows: 2, cols: 2 }
pieces:
  lion: { symbol: L, moves: { path: 'orthogonal [enemy] take orthogonal', to: b2 } }
setup: { board: l1/Ll }
end: { done: { when: stuck, draw: true } }
`;

test.each([
  ['a piece', 'chess', 'move'],
  ['a card', 'crazy-eights', 'play'],
  ['a counter', 'backgammon', 'move'],
])('%s travels to its place, unless motion is reduced', async (_, id, name) => {
  const table = await open(await presentedGame(id), { ...DESK, reducedMotion: 'no-preference' });
  const isIt = (action: Action): boolean => action.name === name;
  const [state, seat] = seek(table.game, (actions) => actions.some(isIt));
  const slides = async (): Promise<number> => {
    await table.show(state, seat);
    await table.page.evaluate(`window.slides = 0; Element.prototype.animate = function ({ translate }) {
      slides += Number(Math.hypot(...(translate?.[0].split(' ').map(parseFloat) ?? [])) > 20); return {}; }; 0`);
    await table.show(
      table.game.resolve(state, { [seat]: table.game.actions(state, { playerId: seat }).find(isIt)! }),
      seat,
    );
    return table.page.evaluate('slides');
  };
  expect(await slides()).toBe(1);
  await table.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await slides()).toBe(0);
});

test('a wide board fills the width, and a card table keeps its scale as the cards move', async () => {
  const widthOf = async ({ page }: Embedded): Promise<number> =>
    (await page.locator('.board').boundingBox())!.width;
  const wide = await open(await presentedGame('kalah'));
  await wide.show(wide.game.create(['a', 'b'], 1));
  expect(await widthOf(wide)).toBeGreaterThan(900);
  const table = await open(await presentedGame('hearts'));
  await table.show(...seek(table.game, () => true));
  const before = await widthOf(table);
  for (const round of [5, 30, 60]) {
    await table.show(...seek(table.game, (_, state) => state.round === round));
    expect(await widthOf(table)).toBe(before);
  }
});

test('a double click does not confirm, even where the confirmation comes up under it', async () => {
  const table = await open(await presentedGame('mahjong'));
  const { page } = table;
  await table.show(
    ...seek(table.game, (actions) => actions.filter(({ name }) => name === 'chow').length === 1),
  );
  const { x, y } = await table.placeOf('[data-key="name chow"]');
  await page.evaluate(`const sheet = new CSSStyleSheet();
    sheet.replaceSync('.primary { position: fixed; inset: 0; z-index: 9 } .move-bar { container-type: normal }');
    document.querySelector('rulewright-table').shadowRoot.adoptedStyleSheets.push(sheet)`);
  await page.mouse.dblclick(x, y);
  expect(await table.sent()).toEqual([]);
  await page.mouse.click(x + 100, y);
  expect(await table.sent()).toMatchObject([{ name: 'chow' }]);
});

test('plain actions are enough, and CSS variables set the colours', async () => {
  const table = await open(await presentedGame('klondike'));
  const state = table.game.create(['Ada'], 1);
  await table.set({ view: table.game.view(state, 0), actions: table.game.actions(state, { playerId: 0 }) });
  await table.page.addStyleTag({ content: 'main { --rw-accent: rgb(120, 0, 60) }' });
  const draw = table.page.getByRole('button', { name: 'Draw', exact: true });
  expect(await draw.evaluate((button) => getComputedStyle(button).color)).toBe('rgb(120, 0, 60)');
  await draw.click();
  expect(await table.sentText()).toEqual(['draw']);
});
