/** The strategies that a spec writes as lists of preferences. */
import {
  findInternals,
  internalsOf,
  type Action,
  type Game,
  type Seat,
  type Seed,
  type State,
  type StrategyInfo,
} from '../runtime/index.js';

export function strategiesOf(game: Game): readonly StrategyInfo[] {
  return findInternals(game)?.descriptor.strategies ?? [];
}

export function strategyNamed(game: Game, name: string): StrategyInfo | undefined {
  return strategiesOf(game).find((strategy) => strategy.name === name.trim());
}

/** The best actions of the first preference that has any. Its conditions see only a guess at the secrets. */
export function preferredBy(
  game: Game,
  { preferences }: StrategyInfo,
  state: State,
  seat: Seat,
  seed: Seed,
  actions: readonly Action[],
): Action[] | undefined {
  const guess = game.meta.hasSecrets ? game.determinize(state, seat, `${seed} strategy`) : state;
  const { withCache, rules } = internalsOf(game);
  const texts = actions.map((action) => `${game.formatAction(action)} `);
  return withCache(guess, ({ legal, p }) => {
    const ask = (action: Action, part: number): number => {
      const move = legal.moveOf(seat, action);
      p.refresh();
      return move === undefined ? 0 : rules.preferred(part, seat + 1, move);
    };
    for (const { takes, part } of preferences) {
      const fitting = actions.filter(
        (action, i) => texts[i].startsWith(`${takes} `) && ask(action, part) !== 0,
      );
      const ranks = fitting.map((action) => ask(action, part + 1));
      const best = ranks.reduce((most, rank) => Math.max(most, rank), -Infinity);
      if (fitting.length > 0) return fitting.filter((_, i) => ranks[i] === best);
    }
    return undefined;
  });
}
