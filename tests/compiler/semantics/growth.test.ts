import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { load } from '../../../exports/index.js';
import { checkTopology, register, type Game, type State, type Topology } from '../../../runtime/index.js';
import { offered, play, PLAYERS } from '../../specs/table.js';

const copied = (state: State): State => JSON.parse(JSON.stringify(state)) as State;

const specOf = (topology: string, rules: string): string => `
name: Open
seats: [a, b]
topology: ${topology}
endless: true
pieces: { stone: { symbol: S } }
end: { over: { when: stuck, draw: true } }
${rules}`;

const PLACING = "actions: { place: { choose: { at: empty }, do: 'put(stone, at)' } }";
const WALKING = `
state: { trodden: { per: cell, type: boolean }, home: { type: cell, initial: origin } }
actions:
  walk:
    choose: { from: friend, way: [ahead, back] }
    do:
      - let to = step(from, if way == ahead then east else west, 3)
      - move(from, to)
      - trodden[from] = false
      - trodden[to] = true`;

/** Each seat in turn walks its only piece. */
function walk(game: Game, start: State, ways: readonly [string, string], turns: number): State {
  let state = start;
  for (let turn = 0; turn < turns; turn++) {
    const action = game
      .actions(state, { playerId: state.turn })
      .find(({ args }) => args.way === ways[state.turn])!;
    state = game.resolve(state, { [state.turn]: action });
  }
  return state;
}

describe.each(['grid', 'hex'])('a %s that grows', (type) => {
  test('holds a long straight line, and offers only the cells round it', async () => {
    const game = await load(specOf(`{ type: ${type}, grows: true }`, PLACING));
    const line = Array.from({ length: 200 }, (_, x) => `place ${x},0`);
    const state = play(game, game.create(PLAYERS, 1), line);
    expect(Object.keys(game.view(state, 0).board)).toHaveLength(200);
    expect(offered(game, state)).toHaveLength(type === 'hex' ? 404 : 406);
    expect(game.formatPosition(state)).toBe(`0,0:${'Ss'.repeat(100)} a`);
  });

  test('lets pieces walk apart past any number of cells, in a state that stays small', async () => {
    const game = await load(specOf(`{ type: ${type}, grows: true }`, WALKING));
    const start = game.parsePosition('0,0:S/0,1:s a');
    const state = walk(game, start, ['ahead', 'back'], 1200);
    expect(Object.keys(state.board)).toEqual(['1800,0', '-1800,1']);
    expect(state.variables).toEqual({ home: '0,0', trodden: { '1800,0': true, '-1800,1': true } });
    expect(JSON.stringify(state).length).toBeLessThan(JSON.stringify(start).length + 200);
    // Its cells have been numbered afresh since the start, and neither state may notice.
    expect(offered(game, start)).toEqual(['walk 0,0 ahead', 'walk 0,0 back']);
    expect(game.actions(copied(state), { playerId: 0 })).toEqual(game.actions(state, { playerId: 0 }));
    expect(game.parsePosition(game.formatPosition(state)).board).toEqual(state.board);
    expect(game.positionOf(state).playout(1, 20_000)).toBe(20_000);
  });
});

test('a position repeats though its cells were numbered afresh in between', async () => {
  const game = await load(
    specOf('{ type: grid, grows: true }', `${WALKING}\nuse: { repetition: { times: 2 } }`),
  );
  const far = walk(game, game.parsePosition('0,0:S/0,1:s a'), ['ahead', 'ahead'], 900);
  expect(game.outcome(far)).toBeNull();
  expect(game.outcome(walk(game, copied(far), ['back', 'back'], 2))?.ending).toBe('repetition');
});

test('actions and playouts do not depend on what the engine has seen before', async () => {
  const text = readFileSync('specs/stacking/swarm.yaml', 'utf8');
  const [worn, fresh] = await Promise.all([load(text), load(`${text}\n`)]);
  let state = worn.create(PLAYERS, 1);
  for (let turn = 0; turn < 60 && !worn.outcome(state); turn++)
    state = worn.resolve(state, {
      [state.turn]:
        worn.actions(state, { playerId: state.turn }).at(-1 - (turn % 3)) ??
        worn.actions(state, { playerId: state.turn })[0],
    });
  const seen = (game: Game): unknown => {
    const position = game.positionOf(copied(state));
    position.playout(7, 100);
    return [position.perft(2), game.actions(copied(state), { playerId: state.turn })];
  };
  expect(seen(fresh)).toEqual(seen(worn));
});

test('a cell that is badly named, or too far out, is refused', async () => {
  const game = await load(specOf('{ type: grid, grows: true }', PLACING));
  const state = game.parsePosition('5,5:S b');
  for (const position of ['a1:S a', '00,1:S a', '10000000,0:S a', '0,0:S/0,0:s a'])
    expect(() => game.parsePosition(position), position).toThrow(
      expect.objectContaining({ name: 'InputError' }),
    );
  for (const at of ['9,9', '5,5', '6, 5', '1e9,0', 7])
    expect(game.validate(state, 1, { name: 'place', args: { at } }), String(at)).toEqual(expect.any(String));
  expect(() => game.view({ ...copied(state), board: { b2: state.board['5,5'] } }, 0)).toThrow(/b2/);
});

test('a lattice from a plugin grows as the bundled ones do', async () => {
  const STEPS: Record<string, [number, number]> = {
    up: [0, 1],
    over: [1, 1],
    down: [0, -1],
    under: [-1, -1],
    out: [1, 0],
    home: [-1, 0],
  };
  const names = ['up', 'over', 'out', 'down', 'under', 'home'];
  const points = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));
  const cells = points.map(String);
  register('bricks', {
    schema: { type: 'object' },
    factory: (): Topology => ({
      cells,
      rows: [
        [6, 7, 8],
        [3, 4, 5],
        [0, 1, 2],
      ],
      directions: names,
      compass: names,
      groups: { all: names, adjacent: names },
      relativeGroups: {},
      step(from, heading) {
        const cell = cells.indexOf(String(points[from].map((value, axis) => value + STEPS[heading][axis])));
        return cell < 0 ? [] : [{ cell, heading }];
      },
      reverse: (heading) => names[(names.indexOf(heading) + 3) % 6],
      defaultFrame: 'rotate',
      frame: () => ({ cell: (cell) => cell, heading: (heading) => heading }),
      regions: {},
      landmarks: {},
      coordinates: { course: points.map(([, y]) => y) },
      layout: { cells: points.map(([x, y]) => ({ centre: { x: x - y / 2, y: -y } })), lines: [] },
      grows: { touching: names, margin: 1 },
    }),
  });
  expect(checkTopology('bricks', {})).toEqual([]);
  const game = await load(
    specOf(
      '{ type: bricks }',
      `${PLACING}\ninvariants: { known: 'sum(c in occupied, c.course * line(c)) == 202' }`,
    ),
  );
  const state = play(game, game.parsePosition('40,50:S a'), ['place 41,51']);
  expect(offered(game, state).map((text) => text.slice(6))).toEqual([
    '39,49',
    '39,50',
    '40,49',
    '40,51',
    '41,50',
    '41,52',
    '42,51',
    '42,52',
  ]);
  expect(game.invariants(state)).toEqual([]);
});
