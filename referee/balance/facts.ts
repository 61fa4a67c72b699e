/** What the lab needs to know of a game at one table. */
import { Evaluator } from '../../bots/index.js';
import { areAllies, internalsOf, type Game, type Seat, type State } from '../../runtime/index.js';
import { noCounts, type Facts, type Sample } from './record.js';
import { seatNames, type LabSettings } from './settings.js';

export function startOf(game: Game, settings: LabSettings, seed = settings.seed): State {
  return game.create(seatNames(game, settings), seed, undefined, settings.options);
}

export function factsOf(game: Game, settings: LabSettings): Facts {
  const { id, name, hasChance, hasSecrets, hasSimultaneousPlay } = game.meta;
  const { descriptor, inspect } = internalsOf(game);
  const start = startOf(game, settings);
  const seats: Seat[] = [...start.names.keys()];
  return inspect(start, (search) => {
    const sideOf = (seat: Seat): Seat[] => seats.filter((other) => areAllies(search.p, seat + 1, other + 1));
    const sides = seats.map(sideOf).filter((side, seat) => side[0] === seat);
    return {
      id,
      name,
      hasChance,
      isCertain: !hasSecrets && !hasSimultaneousPlay && !descriptor.drawsInPlay,
      sides,
      isOneSide: sides.length === 1,
      bestScore: !descriptor.hasScore ? null : new Evaluator(search).scoreSign > 0 ? 'highest' : 'lowest',
      payoff: descriptor.playsForScore ? 'score' : 'outcome',
    };
  });
}

/** A sample with no games yet. */
export function emptySample(game: Game, settings: LabSettings): Sample {
  const { names, actions } = internalsOf(game).descriptor;
  const kinds = new Set(actions.filter(({ free }) => !free).map(({ name }) => name));
  const start = startOf(game, settings);
  return {
    game: factsOf(game, settings),
    settings,
    seats: start.names,
    options: start.options,
    known: { endings: names.ending, actions: [...kinds], pieces: names.kind },
    records: [],
    cells: noCounts(),
    experiments: {},
    training: null,
  };
}
