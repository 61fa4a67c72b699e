import { describe, expect, test } from 'vitest';
import type { MoveDiagram } from '../../../ui/scene/index.js';
import { presented } from '../../ui/scene/helpers.js';

test('styles are guessed from the shapes of variables', async () => {
  const { presentation } = await presented(`name: Shapes
seats: 2
topology: { type: track, positions: 4 }
pieces: { mark: {} }
dice: { die: { faces: 1..6 } }
state:
  men: { per: [cell, seat], range: 0..9 }
  deed: { per: cell, type: seat }
  at: { per: seat, type: cell }
  held: { per: [seat, kind], range: 0..9 }
  thrown: { range: 0..6 }
  total: { range: 0..99 }
  clock: { range: 0..99, compared: false }
  mines: { type: set of cell }
  trail: { type: set of cell, lasts: turn }
actions:
  throw:
    do:
      - let face = roll(die)
      - thrown = face
      - total += face`);
  expect(Object.fromEntries(presentation.variables.map(({ name, style }) => [name, style]))).toEqual({
    men: 'stack',
    deed: 'owner',
    at: 'counter',
    held: 'reserve',
    thrown: 'dice',
    total: 'text',
    clock: 'none',
    mines: 'counter',
    trail: 'none',
  });
});

test('marks, regions and facing follow the frames of each number of seats', async () => {
  const { presentation } = await presented(`name: Camps
seats: [2, 4]
topology: { type: grid, rows: 3, cols: 3 }
regions: { camp: [b1] }
actions: { pass: {} }
look:
  seats: [red, '#00F']
  marks: { camps: { cells: camp, each_seat: true, fill: seat } }`);
  const { seatings, cells } = presentation;
  const marked = (count: number): string[] => seatings[count].marks.map((mark) => cells[mark.cells[0]].name);
  expect([marked(2), marked(4)]).toEqual([
    ['b1', 'b3'],
    ['b1', 'a2', 'b3', 'c2'],
  ]);
  expect(seatings[4].regions.camp.flat()).toEqual(marked(4));
  expect([seatings[2].facing, seatings[4].facing]).toEqual([
    [0, 180],
    [0, 90, 180, 270],
  ]);
  expect(seatings[2].marks[1].fill).toBe('#0000ff');
});

test("a child may drop what its parent's look speaks of", async () => {
  const { presentation } = await presented('extends: go-19\nparams: { size: 5 }');
  expect(presentation.seatings[2].marks[0].cells.map((cell) => presentation.cells[cell].name)).toEqual([
    'd4',
  ]);
});

describe('move diagrams', async () => {
  const { presentation } = await presented(`name: Moves
seats: 2
topology: { type: grid, rows: 5, cols: 5 }
pieces:
  foot:
    symbol: F
    moves:
      walk: { step: forward, to: empty }
      stab: { step: [north_east, north_west], to: enemy }
      rush: { slide: forward, exactly: 2, from: rank(1), to: empty }
  gun:
    symbol: G
    moves:
      roll: { slide: north, to: empty }
      fire: { hop: east, to: enemy }
  rock: { symbol: R }
setup: { board: 5/5/5/5/2F2 }`);
  const diagramsOf = (name: string): MoveDiagram[] =>
    presentation.diagrams.filter(({ kind }) => kind === name);

  test('start where the most rays apply, and tell moves from captures', () => {
    expect(diagramsOf('foot')).toMatchObject([{ from: 'c1', moves: ['c2', 'c3'], captures: ['b2', 'd2'] }]);
    expect(diagramsOf('foot')[0].caption).toBe('From c1, the foot moves to c2, c3 and captures on b2, d2.');
  });

  test('give a hop a second diagram, with a piece to hop over', () => {
    const [open, screened] = diagramsOf('gun');
    expect([open.screens, open.captures, screened.moves]).toEqual([[], [], []]);
    expect(screened.screens).toHaveLength(1);
    expect(screened.captures.at(-1)).toBe(`e${screened.from[1]}`);
  });

  test('leave out a kind with no rays', () => expect(diagramsOf('rock')).toEqual([]));
});
