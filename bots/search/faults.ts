/** A guess may be a position that real play never reaches, so a rule's error in one is no fault of the game. */
import {
  generatorFromSeed,
  quickIndex,
  type Action,
  type Game,
  type GameDescriptor,
  type Search,
  type Seed,
} from '../../runtime/index.js';

/** A game may bring its own runtime, so errors are matched by name. */
export const isRuleError = (error: unknown): boolean => error instanceof Error && error.name === 'RuleError';

/** Throws the error on, unless a guess may have caused it. */
export function excuse({ meta }: Pick<GameDescriptor, 'meta'>, error: unknown): void {
  if (!meta.hasSecrets || !isRuleError(error)) throw error;
}

/** What `choose` gives, or a random action if its guesses fail before it has searched. */
export function orAnyAction(
  game: Game,
  seed: Seed,
  actions: readonly Action[],
  choose: () => Action,
): Action {
  try {
    return choose();
  } catch (error) {
    excuse(game, error);
    return actions[quickIndex(generatorFromSeed(`bot ${seed}`), actions.length)];
  }
}

/** Counts or lists a seat's moves when it is not to move. The rules need not allow for that, so an error gives none. */
export function movesOutOfTurn(search: Search, seat: number, lists: boolean): number {
  const { frameTop, moves } = search.p;
  const { size } = moves;
  try {
    return lists ? search.generate(seat) : search.count(seat);
  } catch (error) {
    if (!isRuleError(error)) throw error;
    recover(search, frameTop);
    moves.size = size;
    return 0;
  }
}

/** After a rule's error, goes back to where `frameTop` was read. */
export function recover({ p }: Search, frameTop: number): void {
  const { chance } = p;
  while (p.frameTop > frameTop) p.restore();
  p.abandonRun();
  p.chance = chance;
}
