import {
  generatorFromSeed,
  internalsOf,
  quickIndex,
  RuleError,
  type Game,
  type Seat,
  type State,
} from '../../runtime/index.js';

/** The seats that act in this round. Where any may, one is drawn, since the lowest would otherwise always come first. */
export function actorsOf(game: Game, state: State, seed: string): Seat[] {
  const waiting = [...state.names.keys()].filter((seat) => game.needsInput(state, seat));
  if (waiting.length === 0)
    throw new RuleError(
      'The game is stuck, with no action and no ending. Run the referee on it.',
      'end',
      'stuck',
    );
  if (waiting.length === 1 || internalsOf(game).inspect(state, (search) => search.whoActs()) === 'all')
    return waiting;
  return [waiting[quickIndex(generatorFromSeed(`${seed} round ${state.round}`), waiting.length)]];
}
