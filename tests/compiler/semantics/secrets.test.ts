import { beforeAll, expect, test } from 'vitest';
import { load, SPECTATOR } from '../../../exports/index.js';

const SPEC = `
seats: 2
topology: { type: tableau }
dice:
  open_die: { faces: 1..6 }
  cup: { faces: 1..6, visible: owner }
decks: { pack: { rank: 1..5 } }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  table: {}
state:
  secret: { per: seat, range: 0..9, visible: owner }
  known: { range: 0..9 }
setup:
  do:
    for: s in seats
    do: deal(stock, hand[s], 1)
actions:
  roll_in_secret:
    do: secret[me] = roll(open_die)
  roll_in_cup:
    do:
      - let value = roll(cup)
      - secret[me] = value
  whisper:
    choose: { number: 1..2 }
    do:
      - let kept = number
      - secret[me] = kept
  announce:
    choose: { number: 1..2 }
    do: known = number
  draw:
    do: deal(stock, hand[me])
  play:
    choose: { card: "hand[me]" }
    do: move(card, table)
  tell:
    do:
      - let twice = secret[me] * 2
      - emit(told, plain = known, own = secret[me], derived = twice, size = count(hand[me]))
  peek:
    do: emit(peeked, card = top(stock), seen_by = me)
`;
const HIDDEN = { hidden: true };

let game;
beforeAll(async () => {
  game = await load(SPEC);
});

/** One event of an action by seat 0, as that seat, the other and the spectator get it. */
function seen(name, type) {
  const start = game.create(['a', 'b'], 7);
  const state = game.resolve(start, {
    0: game.actions(start, { playerId: 0 }).find((action) => action.name === name),
  });
  return [0, 1, SPECTATOR].map((viewer) => game.events(state, viewer).find((event) => event.type === type));
}

test.each(['roll_in_secret', 'roll_in_cup'])('%s shows the face to the roller alone', (name) => {
  expect(seen(name, 'roll').map((event) => event.value)).toEqual([expect.any(Number), HIDDEN, HIDDEN]);
});

test('an argument is as secret as the variable that it goes into', () => {
  expect(seen('whisper', 'action').map((event) => event.args.number)).toEqual([1, HIDDEN, HIDDEN]);
  expect(seen('announce', 'action').map((event) => event.args.number)).toEqual([1, 1, 1]);
});

test('a card is known to those who see where it comes from or goes to', () => {
  const face = expect.any(String);
  expect(seen('draw', 'card').map((event) => event.card)).toEqual([face, HIDDEN, HIDDEN]);
  expect(seen('play', 'action').map((event) => event.args.card)).toEqual([face, face, face]);
});

test("an event's fields inherit secrecy, unless seen_by says who sees them", () => {
  const [own, other] = seen('tell', 'told');
  expect(own).toMatchObject({ plain: 0, own: 0, derived: HIDDEN, size: 1 });
  expect(other).toMatchObject({ plain: 0, own: HIDDEN, derived: HIDDEN, size: 1 });
  expect(seen('peek', 'peeked').map((event) => event.card)).toEqual([expect.any(String), HIDDEN, HIDDEN]);
});
