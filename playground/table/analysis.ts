/** What a bot makes of a game's moves, and where the game turned. */
import { createBot } from '../../bots/index.js';
import { areAllies, internalsOf, isOneSide, type Game, type Seat, type State } from '../../runtime/index.js';
import type { Play } from './game-record.js';

/** A whole game is gone over at the lower level, so that it takes seconds. */
const LEVELS = { position: 3, game: 2.5 } as const;
/** A turning point changes a seat's prospects by this share of their range or more. */
const LEAST_SWING = 0.15;
const MOST_TURNING_POINTS = 4;
/** A move that the bot thinks this much worse than its own, as a share of the range, is a mistake. */
const LEAST_MISTAKE = 0.04;

export interface Weighed {
  readonly action: string;
  /** For the seat that acts: its chance of winning with draws shared out, or its score. */
  readonly prospect: number;
}

export interface Judged {
  /** Of the play. */
  readonly index: number;
  readonly seat: Seat;
  /** The first seat of its team. */
  readonly side: Seat;
  readonly played: string;
  readonly best: Weighed;
  /** By how much the move that was played falls short of the best. */
  readonly loss: number;
}

export interface TurningPoint extends Judged {
  /** The seat's prospect once the move and its consequences were clear. */
  readonly after: number;
  readonly isMistake: boolean;
}

export interface Review {
  readonly isScore: boolean;
  /** By side: its prospect before each play that shows it, and at the end. */
  readonly curves: readonly {
    readonly side: Seat;
    readonly points: readonly (readonly [index: number, prospect: number])[];
  }[];
  readonly turningPoints: readonly TurningPoint[];
}

function sideOf(game: Game, state: State, seat: Seat): Seat {
  return internalsOf(game).inspect(state, ({ p }) =>
    state.names.findIndex((_, other) => areAllies(p, seat + 1, other + 1)),
  );
}

/** Whether a bot's values are on the scale of the score, as they also are for a side with no rival. */
export function valuesScore(game: Game, state: State): boolean {
  const { descriptor, inspect } = internalsOf(game);
  return descriptor.playsForScore || (descriptor.hasScore && inspect(state, ({ p }) => isOneSide(p)));
}

/** The best first. It rests only on what the seat knows. */
export function weigh(
  game: Game,
  model: Uint8Array | undefined,
  state: State,
  seat: Seat,
  depth: keyof typeof LEVELS,
): Weighed[] {
  return createBot(game, { level: LEVELS[depth], model })
    .appraise(state, seat, `analysis ${state.round}`)
    .map(({ action, value }) => ({
      action: game.formatAction(action),
      prospect: valuesScore(game, state) ? value : Math.min(1, Math.max(0, (1 + value) / 2)),
    }));
}

/** Nothing for a play that was forced or free. */
export function judge(
  game: Game,
  model: Uint8Array | undefined,
  state: State,
  { seat, action }: Play,
  index: number,
): Judged | undefined {
  const parsed = game.parseAction(state, seat, action);
  const weighed = parsed.free ? [] : weigh(game, model, state, seat, 'game');
  if (weighed.length === 0) return undefined;
  const played = game.formatAction(parsed);
  // A search that found a win names no other move.
  const own = weighed.find((each) => each.action === played) ?? weighed.at(-1)!;
  const loss = weighed.length === 1 && own.action !== played ? Infinity : weighed[0].prospect - own.prospect;
  return { index, seat, side: sideOf(game, state, seat), played, best: weighed[0], loss };
}

/** `length` counts the game's plays. */
export function reviewOf(game: Game, end: State, length: number, moves: readonly Judged[]): Review {
  const isScore = valuesScore(game, end);
  const sides = [...new Set(end.names.map((_, seat) => sideOf(game, end, seat)))];
  const outcome = game.outcome(end);
  const lowestWins = internalsOf(game).descriptor.endings.some((ending) => ending.lowestWins);
  const finalOf = (side: Seat): number[] => {
    if (!outcome || (isScore && !internalsOf(game).descriptor.playsForScore)) return [];
    if (isScore) return [(lowestWins ? -1 : 1) * outcome.scores[side]];
    return [
      outcome.winners.includes(side) ? 1 : outcome.winners.length === 0 && !outcome.everyoneLost ? 0.5 : 0,
    ];
  };
  // Between two sides with nothing hidden, one's prospect gives the other's.
  const isMirrored = sides.length === 2 && !isScore && !game.meta.hasSecrets;
  const pointsOf = (side: Seat): [number, number][] => [
    ...moves.flatMap(({ index, side: acting, best: { prospect } }): [number, number][] =>
      acting === side ? [[index, prospect]] : isMirrored ? [[index, 1 - prospect]] : [],
    ),
    ...finalOf(side).map((prospect): [number, number] => [length, prospect]),
  ];
  const curves = sides.map((side) => ({ side, points: pointsOf(side) }));
  const prospects = curves.flatMap(({ points }) => points.map(([, prospect]) => prospect));
  const range = isScore ? Math.max(...prospects) - Math.min(...prospects) : 1;
  const swings = moves.flatMap((move) => {
    // A swing that the next move takes back is the bot's own wavering, or a chance that was missed.
    const [next, later = next] = curves
      .find(({ side }) => side === move.side)!
      .points.filter(([index]) => index > move.index)
      .slice(0, 2);
    if (!next) return [];
    const isMistake = move.loss >= LEAST_MISTAKE * range;
    const changes = [next, isMistake ? next : later].map(([, prospect]) => prospect - move.best.prospect);
    const swing = changes[0] * changes[1] > 0 ? Math.min(...changes.map(Math.abs)) : 0;
    return swing >= LEAST_SWING * range && range > 0
      ? [{ swing, point: { ...move, after: next[1], isMistake: isMistake && changes[0] < 0 } }]
      : [];
  });
  const turningPoints = swings
    .sort((a, b) => b.swing - a.swing)
    .slice(0, MOST_TURNING_POINTS)
    .map(({ point }) => point);
  return {
    isScore,
    curves: isMirrored ? curves.slice(0, 1) : curves,
    turningPoints: turningPoints.sort((a, b) => a.index - b.index),
  };
}
