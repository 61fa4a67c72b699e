import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { bundledSpecs } from '../../../compiler/index.js';
import { hashText, type Action } from '../../../runtime/index.js';
import { offersOf, unreachable } from '../../../ui/index.js';
import { presented } from '../scene/helpers.js';

export function presentedGame(id: string): ReturnType<typeof presented> {
  const { path } = bundledSpecs().find((spec) => spec.id === id)!;
  return presented(readFileSync(path, 'utf8'), path);
}

/** Plays at random, and at every `stride`th round tries to make each legal action by taps and buttons. */
export async function expectReachable(id: string, rounds: number, stride: number): Promise<void> {
  const { game, presentation, start } = await presentedGame(id);
  let state = start();
  let tried = 0;
  for (let round = 0; round < rounds && !game.outcome(state); round++) {
    const inputs: Record<number, Action> = {};
    for (const seat of game.view(state, 0).waiting) {
      const actions = game.actions(state, { playerId: seat });
      const choices = actions.filter(({ free }) => !free);
      inputs[seat] = choices[(hashText(`${round} ${seat}`)[0] >>> 8) % choices.length];
      if (round % stride !== 0) continue;
      const offers = JSON.parse(JSON.stringify(offersOf(game, presentation, state, seat)));
      for (const given of [offers, actions]) {
        const missed = unreachable(presentation, game.view(state, seat), given);
        expect(missed.map(game.formatAction), game.formatPosition(state)).toEqual([]);
      }
      tried += actions.length;
    }
    state = game.resolve(state, inputs);
  }
  expect(tried).toBeGreaterThan(0);
}
