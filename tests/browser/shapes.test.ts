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
  async function started(id: string): Promise<Embedded> {
    const path = `tests/specs/unbundled/${id.slice(2)}.yaml`;
    const shown = id.startsWith('./')
      ? await presented(readFileSync(path, 'utf8'), path)
      : await presentedGame(id);
    const table = await open(shown, options);
    await table.show(shown.game.create(shown.game.meta.seats.names, 1));
    return table;
  }
  const shoot = async ({ page }: Embedded, name: string): Promise<unknown> =>
    process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}-${device}.png`) });

  test('a shape is taken from the tray, turned, aimed and laid', async () => {
    const table = await started('corners');
    await table.tap('[data-spot="reserve:0:tri_i"]');
    expect(await table.page.locator('[data-cell][data-status="target"]').count()).toBe(5);
    await table.press('Turn');
    await table.tap(cell('a1'));
    expect(await table.page.locator('.notice').innerText()).toBe('The piece does not fit there.');
    await table.tap(cell('e12'));
    await shoot(table, 'corners');
    expect(await table.sent()).toEqual([]);
    await table.press('Place');
    expect(await table.play()).toBe('place tri_i e12,e11,e10');
  });

  test('a shape is dragged from the tray, and flipped where it lies', async () => {
    const table = await started('corners');
    await table.drag('[data-spot="reserve:0:tet_s"]', cell('d10'));
    await table.press('Flip');
    await table.press('Place');
    expect(await table.sentText()).toEqual([
      expect.stringMatching(/^place tet_s (c10,d10,d9,e9|c11,d11,d10,e10|d10,e10,e9,f9)$/),
    ]);
  });

  test('a tap on an edge starts a wall, a second shifts it, and a tap on a cell still moves the pawn', async () => {
    const table = await started('wall-race');
    await table.tap(cell('c3_e'));
    await shoot(table, 'wall-race');
    await table.tap(cell('c3_e'));
    await table.press('Place');
    expect(await table.play()).toBe('build c4_e,c3_e');
    await table.show(table.state);
    await table.tap(cell('e9'), cell('e8'));
    expect(await table.play()).toBe('move e9 e8');
  });

  test('a line is drawn by one tap', async () => {
    const table = await started('boxes');
    await table.tap(cell('b2_n'));
    expect(await table.play()).toBe('draw b2_n');
    await table.show(table.state);
    await shoot(table, 'boxes');
  });

  test('a block is dragged by any of its cells, or moved by two taps', async () => {
    const table = await started('./sliding-blocks');
    await table.tap(cell('a1'), cell('b1'));
    expect(await table.play()).toBe('move a1 b1');
    await table.drag(cell('a2'), cell('a1'));
    expect(await table.play()).toBe('move a3 a2');
    await table.tap(cell('c3'));
    await shoot(table, 'sliding-blocks');
    await table.tap(cell('a3'));
    expect(await table.play()).toBe('move b3 a3');
  });
});
