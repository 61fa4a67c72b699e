import { describe, expect, test } from 'vitest';
import { sceneOf, spotsOf, toSvg, type Scene } from '../../../ui/scene/index.js';
import type { Group, Item } from '../../../ui/scene/scene.js';
import { pictureOf } from '../../../ui/text/board.js';
import { groupsWith, itemsIn, presented } from './helpers.js';

const cellOf = ({ items }: Scene, name: string): Group => groupsWith(items, 'cell', name)[0];
const textsIn = (items: readonly Item[]): string[] =>
  itemsIn(items).flatMap((item) => (item.type === 'text' ? item.text : []));

describe('a zone kept per cell', () => {
  const draw = async (look = ''): Promise<Scene> => {
    const { game, presentation, play } = await presented(`name: Piles
seats: 2
topology: { type: grid, rows: 2, cols: 2 }
decks: { box: { height: [tall, tiny], tone: [pale, dark], form: [round, square] } }
zones: { pool: { holds: box }, pile: { per: cell } }
actions: { place: { choose: { card: pool, to: cells }, do: 'move(card, pile[to])' } }
${look}`);
    return sceneOf(presentation, game.view(play('place tall-pale-round a1', 'place tiny-dark-round a1'), 0));
  };

  test('lies on its cell, with its top card and its height', async () => {
    const scene = await draw();
    const { items, label, spot } = cellOf(scene, 'a1');
    expect(textsIn(items)).toEqual(['tiny', 'dark', 'round', '2']);
    expect(label).toBe('a1, pile tiny dark round on top of 1 more');
    expect(spot).toMatchObject({ holds: [{ zone: 'pile[a1]', card: 'tiny-dark-round' }] });
    expect(cellOf(scene, 'b1').spot).toMatchObject({ holds: [{ type: 'zone', zone: 'pile[b1]' }] });
    expect(spotsOf(scene).filter(({ id }) => id.includes('pile'))).toEqual([]);
  });

  test('lies in a tray if the layout leaves its cell out', async () => {
    expect(groupsWith(cellOf(await draw('look: { layout: b1 b2 }'), 'a1').items, 'card')).toHaveLength(1);
  });

  test('has no board in another style, where covered cards can still be told apart', async () => {
    const { items } = await draw('look: { zones: { pile: column, pool: fan } }');
    expect(groupsWith(items, 'cell')).toEqual([]);
    const cards = groupsWith(items, 'card');
    expect(cards).toHaveLength(8);
    for (const card of cards)
      expect(textsIn(card.items).join(' ').replaceAll(' ', '-')).toBe(card.data?.card);
  });
});

describe('sets of cells', () => {
  const draw = async (viewer: number, look = ''): Promise<Scene> => {
    const { game, presentation, play } = await presented(`name: Sets
seats: [red, blue]
topology: { type: grid, rows: 2, cols: 2 }
state:
  mines: { per: seat, type: set of cell, visible: owner }
  dug: { type: set of cell }
actions: { lay: { choose: { at: cells }, do: ['mines[me] += at', dug += at] } }
${look}`);
    return sceneOf(presentation, game.view(play('lay a1'), viewer));
  };

  test('are counters with art of their own and a key, unless they are hidden', async () => {
    const scene = await draw(0);
    const { items, label } = cellOf(scene, 'a1');
    expect(label).toBe('a1, Red mines, dug');
    expect(new Set(itemsIn(items).flatMap((item) => (item.type === 'art' ? item.art : []))).size).toBe(2);
    expect(textsIn(scene.items)).toEqual(expect.arrayContaining(['Mines', 'Dug']));
    expect(cellOf(await draw(1), 'a1').label).toBe('a1, dug');
  });

  test("can tint a seat's cells", async () => {
    const look = 'look: { variables: { mines: owner, dug: none } }';
    expect(cellOf(await draw(0, look), 'a1').label).toContain('held by Red');
    expect(toSvg(await draw(1, look))).not.toContain('held by');
    await expect(draw(0, 'look: { variables: { dug: owner } }')).rejects.toThrow('a set of cells per seat');
  });
});

test('a secret field of a piece is a question mark', async () => {
  const { game, presentation, start } = await presented(`name: Ranks
seats: 2
topology: { type: grid, rows: 1, cols: 1 }
pieces: { man: { symbol: M } }
setup: { board: M }
state:
  power: { per: piece, range: 0..9, visible: owner }
  armed: { per: piece, type: boolean, visible: owner }
actions: { pass: {} }
look: { pieces: { man: { when: { armed: { art: shield } } } } }`);
  const view = game.view(start(), 1);
  const { items, label } = cellOf(sceneOf(presentation, view), 'a1');
  expect(textsIn(items)).toEqual(['?', '?']);
  expect(label).toContain('(armed ?) (power ?)');
  expect(pictureOf(game, view)).toContain('power: a1 ?\narmed: a1 ?');
});

test.each(['letters: r, numbers: q', 'letters: q, numbers: r'])(
  'a hexagon named by %s has all its coordinates, and none on another',
  async (names) => {
    const { game, presentation, start } = await presented(`name: Rim
seats: 2
topology: { type: hex, shape: hexagonal, radius: 4 }
cell_names: { ${names} }
actions: { pass: {} }`);
    const { items } = sceneOf(presentation, game.view(start(), 0));
    const places = itemsIn(items).flatMap((item) => (item.type === 'text' ? item.at : []));
    expect(places).toHaveLength(18);
    for (const { x, y } of places)
      expect(places.filter((other) => Math.hypot(other.x - x, other.y - y) < 17)).toHaveLength(1);
  },
);
