import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { bundledSpecs } from '../../compiler/1-parse/compose/index.js';
import { load } from '../../exports/index.js';
import { playWithResignations } from './resigning.js';

const MOMENTS = [0, 1, 2, 3, 4, 5, 7, 9, 13, 14, 19, 30];

it.each(bundledSpecs())('$id goes on to its own end without the seats that resign', async ({ id }) => {
  const game = await load(`extends: ${id}\nuse: { resign: {} }`);
  const { endless } = game.meta;
  for (const seats of game.seatsFor()) {
    for (const [seed, from] of MOMENTS.entries()) {
      const { outcome, isContested, hasResigned } = playWithResignations(
        game,
        seats,
        seed,
        from,
        endless ? 400 : 20_000,
      );
      if (!endless || !isContested) expect(outcome).not.toBeNull();
      expect(outcome?.ending === 'resignation').toBe(!isContested && hasResigned);
    }
  }
});

it.each(['called-whist', 'cant-stop', 'four-courts', 'president', 'relay'])(
  'so does %s, which is not bundled',
  async (id) => {
    const path = fileURLToPath(new URL('unbundled/resignable.yaml', import.meta.url));
    const game = await load(`extends: ./${id}.yaml\nuse: { resign: {} }`, { path });
    for (const seats of game.seatsFor()) {
      for (const [seed, from] of MOMENTS.entries()) {
        const { outcome, isContested } = playWithResignations(
          game,
          seats,
          seed,
          from,
          game.meta.endless ? 400 : 20_000,
        );
        if (!game.meta.endless) expect(outcome).not.toBeNull();
        if (isContested) expect(outcome?.ending).not.toBe('resignation');
      }
    }
  },
);

it('mahjong deals again without the seats that resign', async () => {
  const game = await load('extends: mahjong\nuse: { resign: {} }\noptions: { hands: { default: 2 } }');
  for (const [seed, from] of MOMENTS.entries())
    expect(playWithResignations(game, 4, seed, from, 2000).outcome?.ending).toMatch(
      /hands_played_out|round_over/,
    );
});
