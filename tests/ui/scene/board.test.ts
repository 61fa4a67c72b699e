import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import {
  filmstripOf,
  sceneOf,
  spotsOf,
  toSvg,
  type Scene,
  type SceneOptions,
  type Theme,
} from '../../../ui/scene/index.js';
import { groupsWith, itemsIn, presented } from './helpers.js';

const placing = (topology: string, more = 'seats: 2'): string => `name: Placing
topology: ${topology}
pieces: { mark: {} }
actions: { place: { choose: { to: empty }, do: 'put(mark, to)' } }
${more}`;

test.each([
  '{ type: grid, rows: 1, cols: 1 }',
  '{ type: grid, rows: 4, cols: 4, layout: intersections, arcs: [[[0, 1], [1, 0]]] }',
  '{ type: hex, radius: 2 }',
  '{ type: track, positions: 15, circuit: true }',
  '{ type: pit, cols: 3 }',
  '{ type: graph, structure: concentric-rings, params: { rings: 2 } }',
  '{ type: triangular, shape: [.A., AVA] }',
  '{ type: hexagonal-trisection, size: 2 }',
])('with no look, every cell of %s has a place of its own in the picture', async (topology) => {
  const { game, presentation, start } = await presented(placing(topology));
  const view = game.view(start(), 0);
  const scene = sceneOf(presentation, view);
  const spots = spotsOf(scene);
  expect(spots.map(({ id }) => id).sort()).toEqual(
    Object.keys(view.board)
      .map((cell) => `cell:${cell}`)
      .sort(),
  );
  for (const { at } of spots) {
    expect(Math.min(at.x, at.y, scene.width - at.x, scene.height - at.y)).toBeGreaterThan(20);
    expect(spots.filter((other) => Math.hypot(other.at.x - at.x, other.at.y - at.y) < 30)).toHaveLength(1);
  }
  expect(toSvg(scene)).not.toMatch(/NaN|Infinity|undefined|var\(/);
});

describe('a board with sides', async () => {
  const { game, presentation, start, play } = await presented(`name: Sides
seats: [south, north]
topology: { type: grid, rows: 3, cols: 3 }
pieces: { runner: { symbol: R, moves: { step: forward } } }
setup: { board: 2r/3/R2 }
look: { pieces: { runner: { art: wedge, text: 歩 } }, chequer: true }`);
  const draw = (options: SceneOptions = {}, viewer = 0): Scene =>
    sceneOf(presentation, game.view(start(), viewer), options);
  const isAtBottomLeft = (scene: Scene): string =>
    spotsOf(scene).reduce((a, b) => (b.at.y - b.at.x > a.at.y - a.at.x ? b : a)).id;

  test('faces its viewer, and turns when flipped', () => {
    const scenes = [
      draw(),
      draw({}, 1),
      draw({ flip: true }),
      draw({ flip: true }, 1),
      draw({ bottom: 0 }, 1),
    ];
    expect(scenes.map(isAtBottomLeft)).toEqual(['cell:a1', 'cell:c3', 'cell:c3', 'cell:a1', 'cell:a1']);
  });

  test('turns wedges away from their owners', () => {
    const turns = (viewer: number): unknown[] =>
      groupsWith(draw({}, viewer).items, 'piece').map(
        ({ items: [body] }) => body.type === 'group' && Math.abs(body.turn ?? 0),
      );
    expect([turns(0), turns(1)]).toEqual([
      [0, 180],
      [180, 0],
    ]);
  });

  test('labels cells with their pieces and their status', () => {
    const labels = spotsOf(draw({ selected: { cells: ['a1'] }, targets: { cells: ['a2'] } })).map(
      ({ label }) => label,
    );
    expect(labels).toEqual(
      expect.arrayContaining(['a1, South runner, selected', 'a2, empty, target', 'c3, North runner']),
    );
  });

  test('finds the last move in the events', () => {
    const state = play('a1a2');
    const { items } = sceneOf(presentation, game.view(state, 0), { events: game.events(state, 0) });
    expect(groupsWith(items, 'last').map(({ data }) => data?.cell)).toEqual(['a1', 'a2']);
  });

  test('tints a heat map in proportion', () => {
    const { items } = draw({ heat: { b1: 10, b2: 5 } });
    const opacity = (cell: string): number =>
      Math.max(
        ...groupsWith(items, 'cell', cell)[0].items.map((item) => ('opacity' in item && item.opacity) || 0),
      );
    expect([opacity('b2') / opacity('b1'), opacity('b3')]).toEqual([0.5, 0]);
  });

  test('draws a hidden cell with no piece', () => {
    const view = game.view(start(), 0);
    const { items } = sceneOf(presentation, {
      ...view,
      board: { ...view.board, c3: { hidden: true } as never },
    });
    expect(groupsWith(items, 'piece')).toHaveLength(1);
    expect(groupsWith(items, 'cell', 'c3')[0].label).toBe('c3, hidden');
  });

  test('has buttons only when it is interactive', () => {
    expect(toSvg(draw(), { interactive: true }).match(/role="button"/g)).toHaveLength(9);
    expect(toSvg(draw())).not.toMatch(/role="button"|tabindex/);
  });

  test('rasterises with a1 darker than b1, on the colour of each theme', () => {
    const brightness = (theme: Theme): { page: number; contrast: number } => {
      const scene = draw({ theme });
      const { pixels, width } = new Resvg(toSvg(scene, { background: true }), {
        font: { loadSystemFonts: false },
      }).render();
      const green = (x: number, y: number): number => pixels[4 * (Math.round(y) * width + Math.round(x)) + 1];
      const [b1, c1] = ['cell:b1', 'cell:c1'].map((id) => spotsOf(scene).find((spot) => spot.id === id)!.at);
      return { page: green(0, 0), contrast: green(b1.x, b1.y) - green(c1.x, c1.y) };
    };
    const [light, dark] = [brightness('light'), brightness('dark')];
    expect(Math.min(light.contrast, dark.contrast)).toBeGreaterThan(40);
    expect(light.page - dark.page).toBeGreaterThan(200);
  });

  test("keeps users' text as text", () => {
    const text = '"><script>&\u0000\ud800';
    const svg = toSvg(filmstripOf([{ scene: draw({ labels: { a1: text } }), caption: text }], text));
    expect(svg).not.toContain('<script');
    expect(new Resvg(svg, { font: { loadSystemFonts: false } }).width).toBeGreaterThan(0);
  });
});

test('the pieces of six seats differ with their colours taken away', async () => {
  const { game, presentation, play } = await presented(placing('{ type: track, positions: 6 }', 'seats: 6'));
  const state = play(...[0, 1, 2, 3, 4, 5].map((cell) => `place ${cell}`));
  const pieces = groupsWith(sceneOf(presentation, game.view(state, 0)).items, 'piece');
  const shapes = pieces.map(({ items }) => JSON.stringify(items).replace(/#[\da-f]{6}/g, ''));
  expect(new Set(shapes).size).toBe(6);
});

test('a pit shows a seed for each of its count', async () => {
  const { game, presentation, start } = await presented(`name: Sowing
seats: 2
topology: { type: pit, cols: 2 }
state: { beans: { per: cell, range: 0..9, initial: 5 } }
actions: { pass: {} }`);
  const [heap] = groupsWith(sceneOf(presentation, game.view(start(), 0)).items, 'variable', 'beans');
  expect(heap.items.filter(({ type }) => type === 'circle')).toHaveLength(5);
  expect(itemsIn(heap.items).flatMap((item) => (item.type === 'text' ? item.text : []))).toEqual(['5']);
});

test("counters stand on their own seat's route, or wait beside the seat", async () => {
  const { game, presentation, play } = await presented(`name: Race
seats: [white, black]
topology: { type: grid, rows: 2, cols: 2 }
routes: { lane: [a1, b1] }
state: { step: { per: [seat, 1..2], range: 0..3 } }
actions: { advance: { do: 'step[me][1] += 1' } }
look: { variables: { step: { as: counter, route: lane, first: 1 } } }`);
  const { items } = sceneOf(
    presentation,
    game.view(play('advance', 'advance', 'advance', 'advance', 'advance'), 0),
  );
  const held = groupsWith(items, 'cell').filter((cell) => groupsWith(cell.items, 'variable').length > 0);
  expect(held.map(({ label }) => label)).toEqual(['b2, Black counters 1']);
  const labels = itemsIn(groupsWith(items, 'seat', 0)[0].items).flatMap(
    (item) => (item.type === 'group' && item.label) || [],
  );
  expect(labels.sort()).toEqual(['Finished 1', 'Waiting 1']);
});
