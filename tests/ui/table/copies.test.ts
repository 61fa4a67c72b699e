import { expect, test } from 'vitest';
import { offersOf, promptOf, sceneOf, spotsOf } from '../../../ui/index.js';
import { MoveInput } from '../../../ui/table/input.js';
import { presented } from '../scene/helpers.js';

const SPEC = `seats: 2
topology: { type: tableau }
decks: { pack: { title: Grey Wolf, copies: 6 } }
zones: { stall: { holds: pack }, hand: { per: seat, visible: owner }, field: { per: seat } }
setup: { do: { for: s in seats, do: ['deal(stall, hand[s])', 'deal(stall, field[s])'] } }
define:
  beasts(s): field[s]
actions:
  buy: { choose: { card: stall }, do: 'move(card, hand[me])' }
  play: { choose: { card: 'hand[me]' }, do: 'move(card, field[me])' }
  attack: { choose: { card: beasts(me) }, do: [{ ask: { bet: 1..2 }, prompt: 'Bet on {card}.' }] }
  hunt: { choose: { card: 'field[rival]' }, do: remove(card) }
end: { done: { when: stuck, draw: true } }`;

test('a face that lies in several zones means, in each, the action that takes it from there', async () => {
  const { game, presentation, start } = await presented(SPEC);
  const view = game.view(start(), 0);
  const input = new MoveInput(presentation, view, offersOf(game, presentation, start(), 0));
  const cards = spotsOf(sceneOf(presentation, view, input.marks)).filter(
    (spot) => spot.type === 'card' && spot.card,
  );
  const meant = cards.map((spot) => [
    'zone' in spot && spot.zone,
    input.tap(input.meanings(spot)).chosen?.actions[0].name,
  ]);
  expect(Object.fromEntries(meant)).toEqual({
    stall: 'buy',
    'hand[0]': 'play',
    'field[0]': 'attack',
    'field[1]': 'hunt',
  });
  expect(cards.every(({ label }) => label.endsWith('target'))).toBe(true);
});

test("a question's prompt calls a card by its title", async () => {
  const { game, presentation, play } = await presented(SPEC);
  expect(promptOf(presentation, game.view(play('attack grey_wolf'), 0), [])).toBe('Bet on Grey Wolf.');
});

test('of two copies with their own state, each is picked where it lies', async () => {
  const { game, presentation, play } = await presented(
    SPEC.replace('field: { per: seat } }', 'field: { per: seat, ordered: true } }')
      .replace('define:', 'state: { wounds: { per: card, type: boolean } }\ndefine:')
      .replace(
        /actions:[^]*end:/,
        `actions: { hit: { choose: { card: 'field[rival] or field[me]' }, do: card.wounds = true } }\nend:`,
      ),
  );
  const state = play('hit grey_wolf');
  const view = game.view(state, 1);
  const input = new MoveInput(presentation, view, offersOf(game, presentation, state, 1));
  const meant = spotsOf(sceneOf(presentation, view, input.marks)).flatMap((spot) =>
    spot.type === 'card' && spot.zone.startsWith('field')
      ? [[spot.zone, input.tap(input.meanings(spot)).chosen?.actions[0].args.card]]
      : [],
  );
  expect(Object.fromEntries(meant)).toEqual({ 'field[0]': 'grey_wolf', 'field[1]': 'field[1]:1' });
});
