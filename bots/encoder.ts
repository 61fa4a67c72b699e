/** A game as arrays of fixed shape, for trainers outside Rulewright. */
import {
  InputError,
  internalsOf,
  isWhole,
  quoted,
  type Action,
  type Game,
  type GameTypes,
  type Seat,
  type State,
} from '../runtime/index.js';
import { ActionNumbers } from './features/action-numbers.js';
import { observationsOf } from './features/observation.js';

const MOST_LISTED = { usual: 1024, most: 1 << 24 };

export interface Encoder<T extends GameTypes = GameTypes> {
  /** What each number of an observation means. */
  readonly labels: readonly string[];
  /** Actions are numbered from 0 to 1 below this. Free actions have no number. */
  readonly actionCount: number;
  /** What a seat sees, and nothing else. Seats are named from its own, which is `+0`. */
  observe(state: State<T>, seat: Seat): Float32Array;
  /** By number: 1 if the action is legal. */
  mask(state: State<T>, seat: Seat): Uint8Array;
  numberOf(state: State<T>, seat: Seat, action: T['action']): number;
  actionOf(state: State<T>, seat: Seat, number: number): T['action'];
}

/** An encoder for every state with as many seats as `sample` has. */
export function createEncoder<T extends GameTypes>(
  typed: Game<T>,
  sample: State<T>,
  { mostListed = MOST_LISTED.usual }: { readonly mostListed?: number } = {},
): Encoder<T> {
  const game = typed as unknown as Game;
  const { descriptor, inspect } = internalsOf(game);
  if (!isWhole(mostListed, 1, MOST_LISTED.most))
    throw new InputError(
      `mostListed is a whole number from 1 to ${MOST_LISTED.most}, and ${quoted(mostListed)} is not.`,
    );
  const observations = inspect(sample, observationsOf);
  const seats = sample.names.length;
  const { labels } = observations[1];
  const numbers = new ActionNumbers(descriptor, mostListed);
  const legal = (state: State, seat: Seat): Action[] =>
    game.actions(state, { playerId: seat }).filter(({ free }) => !free);
  return {
    labels,
    actionCount: numbers.count,
    observe: (state, seat) =>
      inspect(state, (search) => {
        if (search.seatCount() !== seats)
          throw new InputError(
            `This encoder is for ${seats} seats, and the state has ${search.seatCount()}. Make one for each table.`,
          );
        if (!isWhole(seat, 0, seats - 1))
          throw new InputError(`A seat is from 0 to ${seats - 1}, and ${quoted(seat)} is not.`);
        return observations[seat + 1].write(new Float32Array(labels.length));
      }),
    mask(state, seat) {
      const mask = new Uint8Array(numbers.count);
      for (const number of numbers.of(legal(state, seat))) mask[number] = 1;
      return mask;
    },
    numberOf(state, seat, action) {
      const actions = legal(state, seat);
      const index = actions.indexOf(game.parseAction(state, seat, game.formatAction(action)));
      if (index < 0) throw new InputError('A free action has no number.');
      return numbers.of(actions)[index];
    },
    actionOf(state, seat, number) {
      const actions = legal(state, seat);
      const index = numbers.of(actions).indexOf(number);
      if (index < 0)
        throw new InputError(
          `No legal action has the number ${quoted(number)}. Choose one that the mask marks.`,
        );
      return actions[index];
    },
  };
}
