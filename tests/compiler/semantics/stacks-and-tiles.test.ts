import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../../../exports/index.js';
import type { Piece, State } from '../../../runtime/index.js';
import { Luck } from '../../fuzz/luck.js';
import { play, PLAYERS } from '../../specs/table.js';

const STACKS = `
name: Piles
seats: [a, b]
topology: { type: grid, rows: 1, cols: 3 }
stacks: 64
endless: true
pieces: { disc: { symbol: D } }
state: { born: { per: piece, range: 0..999 }, clock: { range: 0..999 } }
actions:
  add: { choose: { at: cells }, do: ['stack(disc, at)', clock += 1, at.born = clock] }
  tuck: { choose: { at: cells }, do: 'stack_under(disc, at)' }
  pile: { choose: { from: occupied, to: cells - from, count: 1..height(from) }, do: 'stack(from, to, count)' }
  slip: { choose: { from: occupied, to: cells - from, count: 1..height(from) }, do: 'stack_under(from, to, count)' }
  pull: { choose: { at: occupied, level: 1..height(at) }, do: 'remove(at, level)' }
  slide: { do: 'shift(cells, east)' }
end: { over: { when: stuck, draw: true } }`;

test('stacks do as lists do, and each piece keeps its fields', async () => {
  const game = await load(STACKS);
  const luck = new Luck(3);
  const pileOn = (top?: Piece | null): string[] =>
    top
      ? [...((top.under as Piece[] | undefined) ?? []), top].map(
          ({ owner, born }) => `${owner}:${born as number}`,
        )
      : [];
  let piles: Record<string, string[]> = { a1: [], b1: [], c1: [] };
  let state = game.create(PLAYERS, 1);
  for (let step = 0, clock = 0; step < 150; step++) {
    const actions = game.actions(state, { playerId: state.turn });
    const sort = luck.pick([...new Set(actions.map(({ name }) => name))]);
    const action = luck.pick(actions.filter(({ name }) => name === sort));
    const { at, from, to, count, level } = action.args as Record<string, never>;
    if (sort === 'add') piles[at].push(`${state.turn}:${++clock}`);
    else if (sort === 'tuck') piles[at].unshift(`${state.turn}:0`);
    else if (sort === 'pile') piles[to].push(...piles[from].splice(-count));
    else if (sort === 'slip') piles[to].unshift(...piles[from].splice(-count));
    else if (sort === 'pull') piles[at].splice(level - 1, 1);
    else piles = { a1: piles.c1, b1: piles.a1, c1: piles.b1 };
    state = game.resolve(JSON.parse(JSON.stringify(state)) as State, { [state.turn]: action });
    expect(Object.values(state.board).map(pileOn)).toEqual(Object.values(piles));
    expect(game.parsePosition(game.formatPosition(state)).board).toEqual(state.board);
  }
});

const turning = (topology: string, sides: string): string => `
name: Wheel
seats: [a]
topology: ${topology}
stacks: 3
endless: true
pieces: { bend: { symbol: B, sides: [${sides}], turns: true }, pawn: { symbol: P } }
actions:
  turn: { do: 'rotate(origin or neighbours(origin, adjacent))' }
invariants: { joined: 'count_features(road) == 1 and count(group(origin, road)) == 3' }
end: { over: { when: stuck, draw: true } }`;

test.each([
  ['grid', 4, 'road, road, field, field', '0,0:B{B>B>>>P}/0,1:B> a'],
  ['hex', 6, 'road, road, field, field, field, field', '1,-1:B>>>/0,0:B{B>>>P} a'],
])(
  'a part of a %s turns with its stacks and facings, so its roads stay joined',
  async (type, turns, sides, position) => {
    const game = await load(turning(`{ type: ${type}, grows: true }`, sides));
    const states = [game.parsePosition(position)];
    for (let turn = 0; turn < turns; turn++) states.push(play(game, states.at(-1)!, ['turn']));
    expect(states.flatMap(game.invariants)).toEqual([]);
    expect(new Set(states.map(game.formatPosition)).size).toBe(turns);
    expect(states.at(-1)!.board).toEqual(states[0].board);
  },
);

test('turns that look alike are one action', async () => {
  const game = await load(
    readFileSync('specs/tiles/roads-and-towns.yaml', 'utf8').replace(
      /^ {4}if: laid == none and .*$/m,
      "    if: at == cell('1,0')",
    ),
  );
  const facingsOf = (kind: string): number =>
    game.actions(game.parsePosition(`0,0:P 0 drawn=${kind}`), { playerId: 0 }).length;
  expect(['citadel', 'crossroads', 'highway', 'facing_towns', 'twin_towns', 'dogleg'].map(facingsOf)).toEqual(
    [1, 1, 2, 2, 4, 4],
  );
});
