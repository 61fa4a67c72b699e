import { beginModel, formatModel, Trainer } from '../../bots/index.js';
import { createBot } from '../../exports/bots.js';
import { link } from '../../compiler/5-emit/link/index.js';
import { courseworkOfText } from '../../referee/training/train.js';

/** Trains on this thread for a number of games, and trusts the result. */
export async function learn(text, games, from?, method?) {
  const { engine, defaults, geometry, rules } = await courseworkOfText(text, {});
  const game = link(engine);
  const { model } = beginModel(game, { ...defaults, geometry, rules }, from);
  const info = { ...model.info, method: method ?? model.info.method, trust: [1, 1, 1] };
  const trainer = new Trainer(game, model.weights, 'test', () => 0);
  trainer.learn(info, games, 1, () => false);
  return { game, info, weights: model.weights, bytes: formatModel({ info, weights: model.weights }) };
}

/** The states of a random game, up to a number of them. */
export function randomStates(game, most) {
  const random = createBot(game, 'random');
  const states = [game.create(game.meta.seats.names.slice(0, game.seatsFor()[0]), 1)];
  while (states.length < most) {
    const state = states.at(-1);
    const waiting = [...state.names.keys()].filter((seat) => game.needsInput(state, seat));
    if (waiting.length === 0) break;
    states.push(
      game.resolve(
        state,
        Object.fromEntries(waiting.map((seat) => [seat, random.choose(state, seat, state.round)])),
      ),
    );
  }
  return states;
}
