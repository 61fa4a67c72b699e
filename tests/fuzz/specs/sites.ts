/** Random games on edges and corners, with walls, shapes and dealt boards. Their effects suit each sort of site. */
import type { Luck } from '../luck.js';
import type { Section } from './draft.js';

interface Ground {
  readonly topology: Section;
  readonly shapes: readonly string[];
}

function groundOf(luck: Luck, isSmall: boolean): Ground {
  const [rows, cols] = isSmall ? [luck.between(3, 4), 4] : [luck.between(3, 6), luck.between(4, 6)];
  const squares = ['XX', 'XXX', 'X./XX', 'XX/XX', '.XX/XX.', 'X.X'];
  return luck.pick([
    { topology: { type: 'grid', rows, cols }, shapes: squares },
    { topology: { type: 'grid', rows, cols, holes: ['d1'] }, shapes: squares },
    { topology: { type: 'hex', radius: 2 }, shapes: ['X.X', 'X.X/.X.', 'X.X/...X'] },
    { topology: { type: 'hex', rows: 4, cols: 4, orientation: 'flat' }, shapes: ['X/./X', 'X./.X/X.'] },
    {
      topology: { type: 'triangular', shape: ['.AVAVA.', 'AVAVAVA', 'VAVAVAV'] },
      shapes: ['A', 'AV', 'AVA'],
    },
  ]);
}

function onEdges(luck: Luck, { topology, shapes }: Ground): Section {
  const isLong = topology.type === 'grid' && luck.chance(0.4);
  const way = luck.pick(['orthogonal', 'all', 'diagonal', 'adjacent']);
  const ray = luck.pick([
    { step: way },
    { slide: way },
    { jump: way },
    { path: `${way} ([empty] veer(2))?` },
  ]);
  const free = luck.pick(['edges and empty', 'empty and edges(friend)', '(edges - rim) - occupied']);
  const guards = [
    'count(group(first(cells), cells)) > 3',
    'longest_route(pieces(me, wall), enemy) < 5',
    'all(c in pieces(me, ant), any(neighbours(c)))',
    'all(c in pieces(me, ant), distance(c, first(cells)) + line(c) < 9)',
    'any(c in pieces(me, bee), any(d in all, any(run(c, d, empty)) or step(c, d, 2) != none))',
    'count(joined(first(corners), pieces(wall), pieces(scout))) < 6',
  ];
  return {
    pieces: {
      ant: { moves: ray },
      bee: { moves: { step: 'adjacent' } },
      barge: { shape: shapes[0], moves: { slide: 'orthogonal' } },
      wall: { on: 'edge', blocks: luck.chance(0.8), length: isLong ? 2 : undefined },
      scout: isLong
        ? { on: 'corner' }
        : { on: 'corner', moves: { step: 'along', to: luck.pick(['empty', 'not friend']) } },
    },
    use: { check: luck.maybe(0.3, () => ({ royal: 'bee' })) },
    setup: {
      do: {
        for: 's in seats',
        do: [
          'put(barge, pick(placements(barge)), s)',
          'put(bee, pick(empty), s)',
          'put(ant, pick(empty), s)',
          'put(scout, pick(corners and empty), s)',
        ],
      },
    },
    actions: {
      build: {
        choose: { at: isLong ? 'placements(wall, within = empty - rim)' : free },
        do: ['put(wall, at)', ...(isLong ? [] : ['toll[at] = count(cells(at) and enemy)'])],
        ensure: luck.maybe(0.6, () => luck.pick(guards)),
      },
      raze: luck.maybe(0.4, () => ({
        choose: { at: 'edges(pieces(me, ant)) and occupied' },
        do: 'capture(at)',
      })),
    },
    state: { toll: { per: 'edge', range: '0..2' } },
  };
}

function withShapes(luck: Luck, { shapes }: Ground): Section {
  const kindOf = (): Section => ({
    shape: luck.pick(shapes),
    turns: luck.chance(0.8),
    flips: luck.chance(0.5),
    moves: luck.maybe(0.25, () => ({
      [luck.pick(['step', 'slide'])]: 'orthogonal',
      to: luck.maybe(0.5, () => 'empty'),
    })),
  });
  const within = luck.pick([
    'empty',
    'empty - neighbours(friend)',
    'not friend',
    'cells where height[it] > 0',
  ]);
  const covering = luck.pick(['', ', covering = neighbours(friend, diagonal) or edge', ', covering = edge']);
  const where = luck.pick(['', '', ' where count(it and enemy) < 2', ' where it.anchor.shade == 0']);
  return {
    pieces: { ant: kindOf(), bee: kindOf(), cat: {} },
    state: { age: { per: 'piece', range: '0..3' } },
    actions: {
      lay: {
        choose: { piece: 'kinds', at: `placements(piece, within = ${within}${covering})${where}` },
        do: [...(luck.chance(0.5) ? ['capture(at)'] : []), 'put(piece, at)', 'at.anchor.age = 1'],
        ensure: luck.maybe(0.25, () => 'count(friend) < 12'),
      },
      relay: luck.maybe(0.3, () => ({
        choose: {
          from: 'friend where it.anchor == it',
          at: 'placements(from.kind, covering = neighbours(covered(from)))',
        },
        do: 'move(from, at)',
      })),
      turn_over: luck.maybe(0.3, () => ({
        choose: { at: 'enemy' },
        do: luck.pick(['at.owner = me', 'remove(at)']),
        priority: luck.pick([0, -1]),
      })),
    },
  };
}

export function siteSpec(luck: Luck, isSmall: boolean): Section {
  const ground = groundOf(luck, isSmall);
  const rules = luck.pick([onEdges, withShapes])(luck, ground);
  const state = {
    ...(rules.state as Section),
    height: { per: 'cell', dealt: luck.pick([{ 1: 8, 2: 8 }, '1..9']) },
    plies: { range: '0..99', compared: false },
  };
  return {
    seats: { counts: [luck.pick([2, 2, 3])], share_sides: true },
    topology: ground.topology,
    ...rules,
    state,
    on: { turn_end: 'plies += 1' },
    score: 'sum(c in friend, height[c] + 1)',
    end: { over: { when: 'stuck or plies == 40', win: 'highest score' } },
  };
}
