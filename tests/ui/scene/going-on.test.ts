import { describe, expect, test } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';
import type { Game, State } from '../../../runtime/index.js';
import {
  actionLabel,
  narrate,
  promptOf,
  sceneOf,
  spotsOf,
  statusOf,
  type Presentation,
} from '../../../ui/index.js';
import { chainOf } from '../../../ui/scene/chain.js';
import { RecentEvents } from '../../../ui/table/recent.js';
import { groupsWith, itemsIn, presented } from './helpers.js';

function sceneFor(game: Game, presentation: Presentation, state: State, viewer = 0) {
  const scene = sceneOf(presentation, game.view(state, viewer), { events: game.events(state, viewer) });
  const spots = spotsOf(scene);
  return {
    items: scene.items,
    spots,
    labelOf: (cell: string) => spots.find(({ id }) => id === `cell:${cell}`)!.label,
    labels: itemsIn(scene.items).flatMap((item) => (item.type === 'group' && item.label) || []),
  };
}

const firstAction = (game: Game, state: State): State =>
  game.resolve(state, { [state.turn]: game.actions(state, { playerId: state.turn })[0] });

test('check is in the view, on the king and in the status, and captures lie beside their taker', async () => {
  const { game, presentation, play } = await presented('extends: chess');
  expect(game.view(play('e2e4'), 0).shown).toBeUndefined();
  const state = play('e2e4', 'e7e5', 'f1c4', 'a7a6', 'c4f7');
  expect(game.view(state, 0).shown).toEqual({ check: [[], ['e8']] });
  expect(statusOf(presentation, game.view(state, 0))).toBe('Black to play, in check');
  const { labelOf, labels } = sceneFor(game, presentation, state);
  expect(labelOf('e8')).toMatch(/king, in check$/);
  expect(labels.filter((label) => label.startsWith('Captured'))).toEqual([
    expect.stringMatching(/^Captured: black pawn 1$/i),
  ]);
});

test('territory is shown only at the end, and a capture where it was made', async () => {
  const { game, presentation, play } = await presented('extends: go-9');
  const moves = ['a2', 'a1', 'b1'].map((cell) => `place ${cell}`);
  expect(sceneFor(game, presentation, play(...moves)).labelOf('a1')).toContain('just captured');
  expect(game.view(play(...moves), 0).shown).toBeUndefined();
  const end = play(...moves, 'place e5', 'pass', 'pass');
  expect(game.view(end, 1).shown).toEqual({ territory: [['a1'], []] });
  expect(sceneFor(game, presentation, end).labelOf('a1')).toContain('territory of Black');
});

test('nothing secret can be shown', async () => {
  const { reporter } = await analyse(
    'extends: hearts\nshow:\n  spades: { number: "count(hand[me] where it.suit == spades)" }',
  );
  expect(reporter.diagnostics).toMatchObject([{ code: 'shows-secret', line: 3 }]);
  const { game, start } = await presented('extends: chess\ncells: { visible: owner == viewer }');
  expect(game.view(game.parsePosition('4k3/8/8/8/8/8/8/K3R3 b - - 0 1'), 1).shown).toBeUndefined();
  expect(game.view(start(), 1).board.e1).toEqual({ hidden: true });
});

test('a cell has the name and the figures that the look gives it', async () => {
  const landlord = await presented('extends: landlords-game');
  expect(sceneFor(landlord.game, landlord.presentation, landlord.start()).labelOf('13')).toMatch(
    /^Lot 7, Price 70, Rent 7/,
  );
  const shogi = await presented('extends: minishogi');
  const { labelOf } = sceneFor(shogi.game, shogi.presentation, shogi.start());
  expect(['a1', 'e5'].map((cell) => labelOf(cell).split(',')[0])).toEqual(['5五', '1一']);
});

describe('a game of tricks', async () => {
  const { game, presentation, start } = await presented('extends: hearts');
  const states = [start()];
  while (states.length < 17) states.push(firstAction(game, states.at(-1)!));

  test('asks for the pass, and says which way', () => {
    const asked = (pass_to: number): string => {
      const state = game.create(game.meta.seats.names, 1, undefined, { pass_to });
      return promptOf(
        presentation,
        game.view(state, state.turn),
        game.actions(state, { playerId: state.turn }),
      );
    };
    expect([1, 3, 0].map(asked)).toEqual([
      'Pass three cards to the left.',
      'Pass three cards to the right.',
      'Play a card.',
    ]);
  });

  test('marks the cards received until their seat acts', () => {
    const leader = states[12].turn;
    const viewer = (leader + 1) % 4;
    const passed = states.slice(1, 12).at(-1)!.zones.passed as string[][];
    const recent = new RecentEvents();
    const marked = states.slice(12, 15).map((state) => {
      const [view, events] = [game.view(state, viewer), game.events(state, viewer)];
      const { items } = sceneOf(presentation, view, { events, earlierEvents: recent.before(view, events) });
      return groupsWith(items, 'received').map(({ data }) => data!.card);
    });
    expect(marked.map(({ length }) => length)).toEqual([3, 3, 0]);
    expect(marked[1]).toEqual(expect.arrayContaining(passed[leader]));
  });

  test('shows who played each card, the last one too', () => {
    const plays = states.slice(13).map((state) => game.events(state, 0)[0]);
    const expected = plays.map(({ seat, args }) => [(args as { card: string }).card, seat]);
    const shown = (state: State) =>
      groupsWith(sceneFor(game, presentation, state).items, 'played-by').map(({ data }) => [
        data!.card ?? data!.taken,
        data!['played-by'],
      ]);
    expect(shown(states[15])).toEqual(expected.slice(0, 3));
    expect(shown(states[16])).toEqual(expected);
  });

  test('seats the viewer at the bottom, and the others clockwise', () => {
    const { spots } = sceneFor(game, presentation, states[0], 1);
    const [east, south, west, north] = [0, 1, 2, 3].map(
      (seat) => spots.find(({ id }) => id === `card:hand[${seat}]:6`)!.at,
    );
    expect([south.y > west.y, west.y > north.y, west.x < north.x, north.x < east.x]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});

test.each([
  ['hearts', { '9S': 'nine of spades', TH: 'ten of hearts', QC: 'queen of clubs' }],
  ['mahjong', { '3-bamboo': 'three of bamboo', 'red-dragon': 'red dragon', 'east-wind': 'east wind' }],
  ['block-dominoes', { '0-4': 'four-blank', '6-6': 'double six' }],
  ['kuhn-poker', { K: 'king' }],
])('the cards of %s have their usual names', async (id, titles) => {
  const { voice } = await analyse(`extends: ${id}`);
  expect(voice!.titles!.card).toMatchObject(titles);
});

test('a bid is put in words, and unnamed seats count from 1', async () => {
  const { game, presentation, start, play } = await presented('extends: liars-dice');
  const { voice } = await analyse('extends: liars-dice');
  const state = play('bid 3 4');
  expect(sceneFor(game, presentation, start()).labels).toContain('Nobody has bid yet');
  expect(sceneFor(game, presentation, state).labels).toContain('The bid is three fours');
  expect(narrate(game, state, 0, voice)).toEqual([expect.stringMatching(/^Player 1 .* three fours\.$/)]);
  expect(actionLabel(presentation, game.view(state, 1), [game.parseAction(state, 1, 'bid 4 6')])).toBe(
    'Bid four sixes',
  );
});

test('a mistake in a prompt is reported at its place', async () => {
  const { reporter } = await analyse("extends: pig\nactions:\n  hold:\n    prompt: 'Bank {turn_totl}.'");
  expect(reporter.diagnostics).toMatchObject([
    { line: 4, column: 20, mend: expect.stringContaining('turn_total') },
  ]);
});

test.each([220, 330, 576])('dominoes in a width of %d touch by like halves, and never overlap', (room) => {
  const walk = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 0, 2, 4, 6, 1, 3, 5, 0, 3, 6, 2, 5, 1, 4, 0];
  const tiles = walk
    .slice(1)
    .map((pips, i) => ({ name: '', title: '', text: '', pips: [walk[i], pips].sort() }));
  const links = chainOf(tiles, { x: 42, y: 84 }, room);
  const halves = links.map(({ at, turn }, i) =>
    tiles[i].pips.map((pips, half) => {
      const [angle, along] = [(turn * Math.PI) / 180, half === 0 ? -21 : 21];
      return { pips, x: at.x - along * Math.sin(angle), y: at.y + along * Math.cos(angle) };
    }),
  );
  const gap = (a: { x: number; y: number }, b: typeof a): number =>
    Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) - 42;
  halves.forEach((tile, i) => {
    for (const half of tile) {
      expect(half.x > -0.01 && half.x < room - 41.99).toBe(true);
      for (const other of halves.slice(0, i).flat()) expect(gap(half, other)).toBeGreaterThan(-0.01);
    }
    const joined = (a: (typeof tile)[0]): boolean =>
      halves[i - 1].some((b) => a.pips === walk[i] && b.pips === a.pips && gap(a, b) < 3);
    if (i > 0) expect(tile.some(joined), `tile ${i}`).toBe(true);
  });
  expect(links.slice(0, 2).map(({ turn }) => Math.abs(turn))).toEqual([0, 90]);
});
