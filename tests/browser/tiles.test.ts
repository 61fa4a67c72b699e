import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { presented } from '../ui/scene/helpers.js';
import { presentedGame } from '../ui/table/reach.js';
import { DESK, PHONE, useTable, type Embedded } from './embedded.js';

const open = useTable();
const cell = (name: string): string => `[data-spot="cell:${name}"]`;

describe.each([
  ['mouse', DESK],
  ['touch', PHONE],
])('by %s', (device, options) => {
  async function started(id: string, position?: string): Promise<Embedded> {
    const path = `tests/specs/unbundled/${id.slice(2)}.yaml`;
    const shown = id.startsWith('./')
      ? await presented(readFileSync(path, 'utf8'), path)
      : await presentedGame(id);
    const { game } = shown;
    const table = await open(shown, options);
    await table.show(
      position ? game.parsePosition(position) : game.create(game.meta.seats.names.slice(0, 2), 1),
    );
    return table;
  }
  const shoot = async ({ page }: Embedded, name: string): Promise<unknown> =>
    process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}-${device}.png`) });
  const fitting = ({ page }: Embedded): Promise<(string | undefined)[]> =>
    page
      .locator('[data-cell]:has([data-held="fits"])')
      .evaluateAll((all) => all.map((it) => it.dataset.cell));

  test('the drawn tile is turned, shows where it fits, and is laid and claimed', async () => {
    const table = await started('roads-and-towns', '0,0:PB/0,-1:M 0 drawn=outskirts');
    expect(await fitting(table)).toEqual(['-1,-1', '2,0', '1,1']);
    await shoot(table, 'tile-held');
    await table.press('Turn');
    await table.tap('[data-reserve="outskirts"]');
    expect(await fitting(table)).toContain('0,1');
    await table.tap(cell('-1,0'));
    expect(await table.page.locator('.notice').innerText()).toBe('The piece does not fit there.');
    await table.tap(cell('0,1'));
    await shoot(table, 'tile-aimed');
    expect(await table.sent()).toEqual([]);
    await table.press('Place');
    expect(await table.play()).toBe('lay outskirts 0,1 2');
    await table.press('Claim');
    await shoot(table, 'tile-claim');
    await table.press('Town');
    expect(await table.play()).toBe('claim town');
  });

  test('a tile is dragged from the hand, and turned where it lies', async () => {
    const table = await started('./hex-loops', '0,0:K r');
    await table.drag('[data-spot="reserve:0:bridge"]', cell('1,0'));
    await table.press('Turn');
    await shoot(table, 'hex-tile');
    await table.press('Place');
    expect(await table.play()).toMatch(/^lay bridge 1,0 [14]$/);
  });

  test('a piece comes from the hand onto a board that grows, and another climbs', async () => {
    const table = await started('swarm', '0,0:MmS/1,-1:fw/0,1:C[WWSCCFFFwsscccff] w');
    await table.tap('[data-spot="reserve:0:forager"]', cell('-1,1'));
    expect(await table.play()).toBe('place forager -1,1');
    await table.show(table.state);
    await table.drag('[data-spot="reserve:1:cricket"]', cell('2,-2'));
    expect(await table.play()).toBe('place cricket 2,-2');
    await table.show(table.state);
    await table.drag(cell('2,0'), cell('1,0'));
    expect(await table.play()).toBe('move 2,0 1,0');
    await table.show(table.state);
    await table.tap(cell('2,-1'));
    await shoot(table, 'swarm');
    expect(await table.page.locator(cell('1,0')).getAttribute('aria-label')).toMatch(/scarab on .* mother/);
  });

  test('the buttons show the pieces that would leave a stack', async () => {
    const table = await started('./focus', '6/6/6/6/{mMmMM}5/{mMM}1m3 r');
    await table.tap(cell('a2'), cell('d2'));
    expect(await table.play()).toBe('move a2 3 d2');
    const towers = await started('./towers', '5/5/5/{wW}4/{FfFfFF}f3 w');
    await towers.tap(cell('a1'), cell('b1'));
    await shoot(towers, 'stack');
    expect(await towers.page.locator('.picker [data-height="3"]').count()).toBe(1);
    await towers.press('3');
    expect(await towers.play()).toBe('move a1 b1 3');
  });

  test('a quadrant is picked, and turned by a button', async () => {
    const table = await started('./pentago');
    await table.tap(cell('a1'));
    await table.play();
    await table.tap(cell('b2'));
    await table.press('Clockwise');
    expect(await table.play()).toBe('twist b2 clockwise');
    expect(table.state.board.a3).toMatchObject({ kind: 'marble' });
  });
});
