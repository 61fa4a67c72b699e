/** Looks a game over by random play: its scales, its symmetries, and which ways of learning fit it. */
import { generatorFromSeed, internalsOf, type Game } from '../../runtime/index.js';
import { armiesOf } from '../armies/survey.js';
import { isometriesOf, type Geometry } from '../features/geometry.js';
import { Mobility } from '../features/mobility.js';
import { observationsOf } from '../features/observation.js';
import { seesZone } from '../features/sight.js';
import { tuplesOf } from '../features/tuples.js';
import { namesOf } from '../model/format.js';
import type { Survey } from '../model/model.js';
import { placingOf } from '../policy/placing.js';
import { Victims } from '../search/victims.js';
import { Payoffs, UNSCALED } from '../value/payoffs.js';
import { atStart, playRandomly, type Seating } from './random-games.js';
import { symmetriesOf } from './symmetries.js';
import { Targets } from '../features/targets.js';

const SAMPLE = { games: 40, rounds: 3000, longest: 400 };
/** A score that is played for, unless it is the rival's loss, may come to many times what random play reaches. */
const SCORE_HEADROOM = 4;
/** Regrets need a seat's choices in one deal to be few, and the situations that it meets to come round again. */
const REGRET = { mostLines: 3000, games: 2000, mostNew: 0.25 };

/** Mobility is worth its cost if the seats' counts of moves differ by this share on average. */
const MOBILITY = { games: 4, rounds: 80, least: 0.03 };

/** Targets are worth marking if they are at most this share of the empty cells, and so few open in a round. */
const TARGETS = { games: 4, rounds: 80, most: 0.6, opening: 1.5 };

function measure(
  game: Game,
  seating: Seating,
): Pick<Survey, 'scales' | 'length' | 'prey'> & { lines: number } {
  const squares = { standing: 0, score: 0 };
  const prey = new Set<string>();
  let isBalanced = seating.seats === 2;
  let [games, rounds, readings, lines] = [0, 0, 0, 0];
  for (; games < SAMPLE.games && rounds < SAMPLE.rounds; games++) {
    rounds += atStart(game, seating, games, (search) => {
      const payoffs = new Payoffs(search, UNSCALED);
      const victims = new Victims(search);
      const { hasScore, names, ownerBits } = search.descriptor;
      const read = (): void => {
        const seat = 1 + (readings++ % seating.seats);
        squares.standing += payoffs.standing(seat) ** 2;
      };
      const choices = Array<number>(seating.seats + 1).fill(1);
      const length = playRandomly(search, generatorFromSeed(games), SAMPLE.longest, (actors) => {
        for (const { seat, moves } of actors) {
          choices[seat] *= moves.length;
          for (const move of moves)
            if (victims.read(seat, move) !== 0 && victims.mover !== 0)
              prey.add(names.kind[(victims.victim >> ownerBits) - 1]);
        }
        read();
      });
      read();
      if (hasScore) squares.score += payoffs.score(1) ** 2;
      isBalanced &&= payoffs.isScore && payoffs.score(1) === -payoffs.score(2);
      lines += search.isOver() ? Math.max(...choices) : Infinity;
      return length;
    });
  }
  const isScore = atStart(game, seating, 0, (search) => new Payoffs(search, UNSCALED).isScore);
  const areOpposite = isBalanced && squares.score > 0;
  const headroom = areOpposite ? 1 : isScore ? SCORE_HEADROOM : 2;
  return {
    scales: {
      standing: Math.max(1, Math.sqrt(squares.standing / readings)),
      score: headroom * Math.max(1, Math.sqrt(squares.score / games)),
      areOpposite,
    },
    prey: [...prey],
    length: rounds / games,
    lines: lines / games,
  };
}

/** Whether few of the situations in the last quarter of some random games are new. */
function hasFewSituations(game: Game, seating: Seating): boolean {
  const observations = atStart(game, seating, 0, observationsOf);
  const seen = new Set<number>();
  let [met, before] = [0, 0];
  for (let seed = 0; seed < REGRET.games; seed++) {
    if (seed === 0.75 * REGRET.games) [met, before] = [0, seen.size];
    atStart(game, seating, seed, (search) =>
      playRandomly(search, generatorFromSeed(seed), SAMPLE.longest, (actors) => {
        for (const { seat } of actors) seen.add(observations[seat].key());
        met += actors.length;
      }),
    );
  }
  return seen.size - before <= REGRET.mostNew * met;
}

function differsInMobility(game: Game, seating: Seating): boolean {
  const lead = new Float32Array(1);
  let [positions, total] = [0, 0];
  for (let seed = 0; seed < MOBILITY.games; seed++) {
    atStart(game, seating, seed, (search) => {
      const mobility = new Mobility(search, false);
      positions += playRandomly(search, generatorFromSeed(seed), MOBILITY.rounds, ([{ seat, moves }]) => {
        mobility.write(seat, moves.length, false, lead, 0);
        total += Math.abs(lead[0]);
      });
    });
  }
  return total > MOBILITY.least * positions;
}

function opensCellsSlowly(game: Game, seating: Seating): boolean {
  let [rounds, found, opened, empty] = [0, 0, 0, 0];
  for (let seed = 0; seed < TARGETS.games; seed++) {
    atStart(game, seating, seed, (search) => {
      const targets = new Targets(search);
      const board = search.p.s.subarray(1, targets.cells.length + 1);
      let earlier: Int32Array | undefined;
      rounds += playRandomly(search, generatorFromSeed(seed), TARGETS.rounds, ([{ seat, moves }]) => {
        const cells = targets.cells.slice(0, targets.find(seat, moves.length, false));
        found += cells.length;
        opened += cells.filter((cell) => earlier && !earlier.includes(cell)).length;
        empty += board.filter((piece) => piece === 0).length;
        earlier = cells;
      });
    });
  }
  return found > rounds && found <= TARGETS.most * empty && opened <= TARGETS.opening * rounds;
}

export function surveyOf(game: Game, seating: Seating, geometry: Geometry): Survey {
  const { descriptor } = internalsOf(game);
  const { names, variables, cards, meta, growth, shapes } = descriptor;
  const { scales, length, lines, prey } = measure(game, seating);
  const hasBoard = !growth && (names.kind.length > 0 || variables.some(({ axes }) => axes.includes('cell')));
  const identity = [...geometry.centres.keys()];
  // A map of cells would not carry the poses of shaped pieces along, nor the edges and corners.
  const isMappable = !shapes && geometry.centres.length === names.cell.length + 1;
  const { maps, frames } = hasBoard
    ? symmetriesOf(game, seating, isMappable ? isometriesOf(geometry) : [identity])
    : { maps: [identity], frames: Array.from({ length: seating.seats }, () => []) };
  const { isDuel, isOneSide, stocks } = atStart(game, seating, 0, (search) => {
    const isSeen = (zone: number): boolean => frames.some((_, seat) => seesZone(search, seat + 1, zone));
    const unseen = cards?.zones.filter(({ per, first }) => per === undefined && !isSeen(first)) ?? [];
    const payoffs = new Payoffs(search, UNSCALED);
    return { isDuel: payoffs.isDuel, isOneSide: payoffs.isOneSide, stocks: unseen.map(({ name }) => name) };
  });
  const placing = isDuel && hasBoard ? placingOf(game, seating, geometry, maps, frames[1]) : undefined;
  const armies =
    isDuel && hasBoard
      ? atStart(game, seating, 0, (search) => armiesOf(search, geometry, { maps, frames }, prey))
      : undefined;
  const mayBluff = (meta.hasSecrets || meta.hasSimultaneousPlay) && !isOneSide;
  const isSmall = mayBluff && lines <= REGRET.mostLines && hasFewSituations(game, seating);
  return {
    cells: names.cell,
    names: namesOf(descriptor),
    tuples: armies ? [] : tuplesOf(descriptor, seating.seats, geometry, maps, prey.length > 0),
    frames,
    placing,
    armies,
    prey,
    hasMobility: isDuel && differsInMobility(game, seating),
    hasTargets: isDuel && !growth && names.kind.length > 0 && opensCellsSlowly(game, seating),
    stocks,
    scales,
    length,
    methods: isSmall ? ['regret'] : placing ? ['value', 'policy'] : ['value'],
  };
}
