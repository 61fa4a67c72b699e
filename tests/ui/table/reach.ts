import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { bundledSpecs } from '../../../compiler/index.js';
import { hashText, type Action, type Game } from '../../../runtime/index.js';
import { offersOf, touchFinder, type Presentation } from '../../../ui/index.js';
import { loadBundled } from '../../specs/table.js';
import { presented } from '../scene/helpers.js';

interface Presented {
  game: Game;
  presentation: Presentation;
}

const known = new Map<string, Promise<Presented>>();

async function present(id: string): Promise<Presented> {
  const bundled = bundledSpecs().find((spec) => spec.id === id);
  const path = bundled?.path ?? join(import.meta.dirname, `../../specs/unbundled/${id}.yaml`);
  const { game, presentation } = await presented(readFileSync(path, 'utf8'), path);
  return { game: bundled ? await loadBundled(id) : game, presentation };
}

export function presentedGame(id: string): Promise<Presented> {
  if (!known.has(id)) known.set(id, present(id));
  return known.get(id)!;
}

const MOST_FREE = 40;

/** Free actions can run to thousands of one pattern, such as every swap of two pieces, so a spread of them is tried. */
function sampled(actions: readonly Action[]): Action[] {
  const step = Math.ceil(actions.filter(({ free }) => free).length / MOST_FREE);
  return actions.filter(({ free }, index) => !free || index % step === 0);
}

/** Plays at random, and at every `stride`th round tries to make each legal action by taps and buttons. */
export async function expectReachable(id: string, rounds: number, stride: number): Promise<void> {
  const { game, presentation } = await presentedGame(id);
  let state = game.create(game.meta.seats.names.slice(0, game.seatsFor()[0]), 1);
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
        const touchesOf = touchFinder(presentation, game.view(state, seat), given);
        const missed = sampled(given).filter((action) => !touchesOf(action));
        expect(missed.map(game.formatAction), game.formatPosition(state)).toEqual([]);
      }
      tried += actions.length;
    }
    state = game.resolve(state, inputs);
  }
  expect(tried).toBeGreaterThan(0);
}
