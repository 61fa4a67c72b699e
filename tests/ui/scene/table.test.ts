import { describe, expect, test } from 'vitest';
import { SPECTATOR, type State, type Viewer } from '../../../runtime/contract.js';
import { sceneOf, spotsOf, toSvg, type Scene } from '../../../ui/scene/index.js';
import { groupsWith, presented } from './helpers.js';

describe('a card table with no look', async () => {
  const { game, presentation, start, play } = await presented(`name: Table
seats: { min: 2, max: 6 }
topology: { type: tableau }
decks: { pack: { rank: 1..13, suit: [clubs, diamonds, hearts, spades] } }
dice: { die: { faces: 1..6 } }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  trick: {}
state:
  cup: { per: seat, range: 0..6, visible: owner }
setup:
  do:
    for: seat in seats
    do:
      - deal(stock, hand[seat], 8)
      - cup[seat] = roll(die)
actions:
  scoop: { do: 'move(stock, hand[me])' }`);
  const draw = (state: State, viewer: Viewer): Scene => sceneOf(presentation, game.view(state, viewer));

  test("shows the viewer's cards and dice, and the backs of the rest", () => {
    const state = start();
    const { items } = draw(state, 1);
    const view = game.view(state, 1);
    expect(groupsWith(items, 'card').map(({ data }) => data?.card)).toEqual(
      (view.zones.hand as string[][])[1],
    );
    expect(groupsWith(groupsWith(items, 'zone', 'hand[0]')[0].items, 'hidden')).toHaveLength(8);
    expect(groupsWith(items, 'die').map(({ data }) => data?.value)).toEqual([
      undefined,
      (view.variables.cup as number[])[1],
    ]);
    expect(groupsWith(draw(state, SPECTATOR).items, 'card')).toEqual([]);
  });

  test('is the same picture for states that the viewer cannot tell apart', () => {
    const [state, other] = [start(), game.determinize(start(), 0, 5)];
    expect(toSvg(draw(other, 0))).toBe(toSvg(draw(state, 0)));
    expect(toSvg(draw(other, 1))).not.toBe(toSvg(draw(state, 1)));
  });

  test('keeps a hand of 44 cards and a table of six inside the picture', () => {
    for (const scene of [draw(play('scoop'), 0), draw(start(6), 0)]) {
      const spots = spotsOf(scene);
      expect(new Set(spots.map(({ id }) => id)).size).toBe(spots.length);
      expect(
        spots.filter(({ at }) => at.x < 0 || at.y < 0 || at.x > scene.width || at.y > scene.height),
      ).toEqual([]);
    }
  });

  test('knows a standard pack', () => {
    const face = (name: string): unknown => presentation.cards.find((card) => card.name === name);
    expect(face('7-hearts')).toMatchObject({ text: '7', art: 'hearts', pips: [7] });
    expect(face('12-spades')).toMatchObject({ text: 'Q', art: 'spades', figure: 'court-q' });
  });
});

test('dominoes in a chain are turned so that like halves touch', async () => {
  const { game, presentation, start } = await presented(`name: Chain
seats: 2
topology: { type: tableau }
decks: { set: { low: 0..3, high: 0..3 } }
zones: { yard: { holds: set, visible: nobody }, table: {} }
actions: { pass: {} }`);
  const view = game.view(start(), 0);
  const { items } = sceneOf(presentation, {
    ...view,
    zones: { ...view.zones, table: ['1-2', '1-3', '0-3'] },
  });
  // A quarter turn clockwise puts the first half on the right: 2 1, 1 3, 3 0.
  const turns = groupsWith(items, 'card').map(({ items: [face] }) => face.type === 'group' && face.turn);
  expect(turns).toEqual([90, -90, 90]);
});

test('labelled cards keep their suits, and a chosen face marks one copy, in the hand', async () => {
  const { game, presentation, start } = await presented(`name: Copies
seats: 2
topology: { type: tableau }
decks:
  pack:
    suit: { H: hearts }
    rank: [9, T, J]
    named: '{rank}{suit}'
    copies: 4
    derive: { cost: rank + 1 }
zones: { pile: { holds: pack }, hand: { per: seat } }
actions: { pass: {} }`);
  expect(presentation.cards[1]).toEqual({
    name: 'TH',
    title: 'ten of hearts',
    text: '10',
    art: 'hearts',
    pips: [10],
  });
  const view = { ...game.view(start(), 0), zones: { pile: ['TH'], hand: [['TH', 'TH'], ['TH']] } };
  const { items } = sceneOf(presentation, view, { selected: { cards: ['TH'] } });
  expect(groupsWith(items, 'status').map(({ spot }) => spot?.id)).toEqual(['card:hand[0]:0']);
});
