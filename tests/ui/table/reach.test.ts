import { expect, test } from 'vitest';
import { offersOf, unreachable } from '../../../ui/index.js';
import { MoveInput } from '../../../ui/table/input.js';
import { presented } from '../scene/helpers.js';
import { expectReachable, presentedGame } from './reach.js';

test.each(['backgammon', 'block-dominoes', 'fireworks', 'klondike', 'liars-dice'])(
  'each legal action of %s can be made on the table',
  (id) => expectReachable(id, 30, 3),
);

test('two taps swap two pieces while an army is arranged', async () => {
  const { game, presentation } = await presentedGame('masked-army');
  const state = game.create(['a', 'b'], 1);
  const input = new MoveInput(presentation, game.view(state, 1), offersOf(game, presentation, state, 1));
  expect(input.tap([{ sort: 'cell', value: 'a10' }])).toEqual({ chosen: undefined });
  expect(input.tap([{ sort: 'cell', value: 'c8' }]).chosen?.actions).toEqual([
    { name: 'swap', args: { a: 'a10', b: 'c8' }, free: true },
  ]);
});

test('actions that the table cannot tell apart are found out', async () => {
  const { game, presentation } = await presentedGame('tic-tac-toe');
  const state = game.create(['a', 'b'], 1);
  const actions = presentation.actions.map((plan) => ({ ...plan, args: [] }));
  const offers = offersOf(game, presentation, state, 0);
  expect(unreachable({ ...presentation, actions }, game.view(state, 0), offers)).not.toEqual([]);
});

test('offers are the same in states that the seat cannot tell apart', async () => {
  for (const id of ['klondike', 'crazy-eights', 'hearts']) {
    const { game, presentation } = await presentedGame(id);
    const state = game.create(game.meta.seats.names.slice(0, game.seatsFor()[0]), 1);
    const [real, other] = [state, game.determinize(state, state.turn, 9)];
    expect(other.zones).not.toEqual(real.zones);
    expect(offersOf(game, presentation, other, state.turn)).toEqual(
      offersOf(game, presentation, real, state.turn),
    );
  }
});

test('the look names a pile for an action, or rules one out', async () => {
  const tapped = async (look: string, zone: string): Promise<string | undefined> => {
    const { game, presentation, start } = await presented(`extends: klondike\nlook: { actions: ${look} }`);
    const input = new MoveInput(
      presentation,
      game.view(start(), 0),
      offersOf(game, presentation, start(), 0),
    );
    return input.tap([{ sort: 'zone', value: zone }]).chosen?.actions[0].name;
  };
  expect(await tapped('{ draw: { from: waste, to: none } }', 'waste')).toBe('draw');
  expect(await tapped('{ draw: { from: none } }', 'stock')).toBeUndefined();
  await expect(tapped('{ draw: { from: stok } }', 'stock')).rejects.toThrow(/stok/);
});
