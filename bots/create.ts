import {
  checkSeed,
  generatorFromSeed,
  InputError,
  internalsOf,
  quickIndex,
  type Action,
  type Game,
  type GameTypes,
  type Seat,
  type Seed,
  type State,
} from '../runtime/index.js';
import type { Bot, BotSettings } from './contract.js';
import { checkFit, parseModel } from './model/format.js';
import { outsideChooser } from './outside.js';
import { Player } from './player.js';
import { orAnyAction } from './search/faults.js';
import { planOf, type Plan } from './settings.js';
import { searchUntrained } from './untrained.js';

type Chooser = (state: State, seat: Seat, seed: Seed, actions: readonly Action[]) => Action;

/** By a model's bytes and then by game, since some callers make a bot for every move. */
const players = new WeakMap<object, WeakMap<Game, Player>>();

function playerOf(game: Game, bytes: Uint8Array | ArrayBuffer): Player {
  const byGame = players.get(bytes) ?? new WeakMap<Game, Player>();
  if (!byGame.has(game)) {
    const model = parseModel(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));
    checkFit(model.info, internalsOf(game).descriptor);
    players.set(bytes, byGame.set(game, new Player(game, model)));
  }
  return byGame.get(game)!;
}

function chooserOf(game: Game, plan: Plan): Chooser {
  const { method, model, evaluate, level = 3 } = plan;
  if (evaluate) return outsideChooser(game, evaluate, level, plan.allowance);
  if (model) {
    const player = playerOf(game, model);
    return (state, seat, seed) =>
      player.choose(state, seat, seed, plan, level, player.model.info.trust[level - 1]);
  }
  if (method !== 'random' && method !== 'module')
    return (state, seat, seed) => searchUntrained(game, plan, state, seat, seed);
  return (state, seat, seed, actions) => {
    const generator = generatorFromSeed(`bot ${seed}`);
    if (method === 'random') return actions[quickIndex(generator, actions.length)];
    const random = (): number => (generator.next() >>> 0) * 2 ** -32;
    return game.bot(game.determinize(state, seat, `${seed} world`), { playerId: seat, actions, random });
  };
}

/** Makes a bot from settings, or from a name such as `random`, `mcts:2000` or `level-3`. Throws an `InputError`. */
export function createBot<T extends GameTypes>(game: Game<T>, settings: string | BotSettings): Bot<T> {
  const loose = game as unknown as Game;
  const plan = planOf(loose, settings);
  const chooser = chooserOf(loose, plan);
  return {
    method: plan.method,
    choose(state, seat, seed) {
      checkSeed(seed);
      const actions = loose.actions(state, { playerId: seat }).filter(({ free }) => !free);
      if (actions.length === 0)
        throw new InputError('The bot has no action to choose. Ask it when needsInput is true.');
      return actions.length === 1
        ? actions[0]
        : orAnyAction(loose, seed, actions, () => chooser(state, seat, seed, actions));
    },
  };
}
