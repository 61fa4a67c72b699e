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
import { Appraiser, namer } from './appraise.js';
import type { BotSettings, SearchingBot } from './contract.js';
import { hasKernels } from './kernels/kernels.js';
import { checkFit, parseModel } from './model/format.js';
import { outsideChooser } from './outside.js';
import { Player } from './player.js';
import { orAnyAction } from './search/faults.js';
import { planOf, type Plan } from './settings.js';
import { searchUntrained } from './untrained.js';
import type { Allowance } from './search/budget.js';
import { preferredBy, strategyNamed } from './strategies.js';

type Chooser = (plan: Plan, state: State, seat: Seat, seed: Seed, actions: readonly Action[]) => Action;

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

export function prospectsOf(game: Game, model: Uint8Array, state: State): number[] | undefined {
  return playerOf(game, model).prospects(state);
}

function chooserOf(game: Game, { method, model, evaluate, level = 3 }: Plan): Chooser {
  if (evaluate) return outsideChooser(game, evaluate, level);
  if (model && hasKernels()) {
    const player = playerOf(game, model);
    return (plan, state, seat, seed) =>
      player.choose(state, seat, seed, plan, level, player.model.info.trust[level - 1]);
  }
  if (method !== 'random' && method !== 'module')
    return (plan, state, seat, seed) => searchUntrained(game, plan, state, seat, seed);
  return (_, state, seat, seed, actions) => {
    const generator = generatorFromSeed(`bot ${seed}`);
    if (method === 'random') return actions[quickIndex(generator, actions.length)];
    const random = (): number => (generator.next() >>> 0) * 2 ** -32;
    return game.bot(game.determinize(state, seat, `${seed} world`), { playerId: seat, actions, random });
  };
}

/** Makes a bot from settings, or from a name such as `random`, `mcts:2000`, `level-3` or one of the spec's strategies. Throws an `InputError`. */
export function createBot<T extends GameTypes>(
  game: Game<T>,
  settings: string | BotSettings,
): SearchingBot<T> {
  const loose = game as unknown as Game;
  const strategy = typeof settings === 'string' ? strategyNamed(loose, settings) : undefined;
  const plan = planOf(loose, strategy ? 'level-1' : settings);
  const search = chooserOf(loose, plan);
  const chooser: Chooser = (given, state, seat, seed, actions) =>
    orAnyAction(loose, seed, actions, () => search(given, state, seat, seed, actions));
  const planWith = (more: Partial<Allowance>): Plan => ({
    ...plan,
    allowance: { ...plan.allowance, ...more },
  });
  const actionsOf = (state: State, seat: Seat, seed: Seed): Action[] => {
    checkSeed(seed);
    const actions = loose.actions(state, { playerId: seat }).filter(({ free }) => !free);
    if (actions.length > 0) return actions;
    throw new InputError('The bot has no action to choose. Ask it when needsInput is true.');
  };
  return {
    method: plan.method,
    choose(state, seat, seed, among) {
      const actions = actionsOf(state, seat, seed);
      if (strategy) among = preferredBy(loose, strategy, state, seat, seed, among ?? actions) ?? among;
      if (!among) return actions.length === 1 ? actions[0] : chooser(plan, state, seat, seed, actions);
      const texts = new Set(among.map(loose.formatAction));
      const allowed = actions.filter((action) => texts.has(loose.formatAction(action)));
      if (allowed.length === 0) throw new InputError('None of the actions to choose among is legal.');
      if (allowed.length === 1) return allowed[0];
      const nameOf = namer(loose, state, seat);
      const chosen = chooser(
        planWith({ allows: (move) => texts.has(nameOf(move)) }),
        state,
        seat,
        seed,
        allowed,
      );
      // A guess at the secrets may offer none of them.
      return texts.has(loose.formatAction(chosen)) ? chosen : allowed[0];
    },
    appraise(state, seat, seed) {
      const actions = actionsOf(state, seat, seed);
      if (actions.length === 1) return [];
      const appraiser = new Appraiser(namer(loose, state, seat));
      const chosen = chooser(planWith({ onValue: appraiser.note }), state, seat, seed, actions);
      return appraiser.ranked(actions, chosen, loose.formatAction);
    },
  };
}
