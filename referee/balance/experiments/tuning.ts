/** Searches some values of an option, a param or a card's number for the fairest. */
import { DEALT, namingArguments } from '../arena/families.js';
import type { Match, Study, Trial } from '../arena/tasks.js';
import { InputError, quoted } from '../../../runtime/index.js';
import { sum, Z_95, type Mean } from '../statistics.js';
import { Series, type Lab } from './lab.js';
import { botFor, survey, type Survey } from './survey.js';
import { estimatesOf } from './worth-fit.js';

/** A card is strong enough, and no more, when a seat that is denied it loses this share of `Lab.unitOf`. */
export const FAIR_ACCESS = 0.1;
const GAMES = { first: 12, wanted: 700 };
/** A value stays in play while its gap may be within this of the best one's. */
const CONTENDING = 0.06;
const FEWEST_CONTENDERS = 4;
/** The smoothing reaches over this share of the values, and gives way where a value's own games are this many errors off. */
const SMOOTHING = { reach: 1 / 8, misfit: 3 };
const GOOD_ENOUGH = 0.015;

export interface Tuned {
  /** What is evened out: the seats, what a seat loses by being denied a card, or the luck of being dealt it. */
  readonly aim: 'seats' | 'access' | 'deal';
  readonly bot: string;
  readonly games: number;
  /** Under the aim `seats`, the seat whose results are given. */
  readonly seat: number;
  /** The result that a fair value gives. */
  readonly target: number;
  readonly isScored: boolean;
  /** By value that was played. */
  readonly played: readonly { readonly games: number; readonly result: Mean }[];
  /** The place of the fairest among the candidates, with its smoothed result, and of all that the games cannot tell from fair. */
  readonly best: number;
  readonly result: Mean;
  readonly plausible: readonly number[];
}

export interface Search {
  /** By variant: its place among the candidates. */
  readonly places: readonly number[];
  readonly candidates: number;
  /** Whether the candidates are numbers in order, so that neighbours give like results. */
  readonly isOrdered: boolean;
  readonly card?: string;
}

/** How far a result is from fair, as a share of `Lab.unitOf`. */
interface Gap {
  readonly mean: number;
  readonly error: number;
}

interface Aim {
  readonly name: Tuned['aim'];
  readonly match: (index: number) => Partial<Match>;
  /** One for each seat, or one for the card. */
  readonly results: (trials: readonly Trial[]) => Mean[];
  readonly target: (trials: readonly Trial[]) => number;
}

function aimOf(lab: Lab, pilot: Survey, card: string | undefined): Aim {
  if (card === undefined) {
    if (lab.facts.isOneSide)
      throw new InputError(
        "The table is one side, so no value is fairer than another. Tune a card's number, or compare values with --sweep.",
      );
    const results = (trials: readonly Trial[]): Mean[] =>
      lab.seats.map((_, seat) => lab.resultOf(trials, () => seat));
    return {
      name: 'seats',
      match: () => ({ countsLuck: true }),
      results,
      target: (trials) => lab.evenShare(trials),
    };
  }
  if (pilot.membersOf(DEALT).some(({ name }) => name === card)) {
    const results = (trials: readonly Trial[]): Mean[] => {
      const { mean = 0, error = Infinity } =
        estimatesOf(lab, trials).find(({ family, name }) => family === DEALT && name === card) ?? {};
      return [{ mean, interval: error < Infinity ? [mean - Z_95 * error, mean + Z_95 * error] : null }];
    };
    return { name: 'deal', match: () => ({ lots: new Map() }), results, target: () => 0 };
  }
  const naming = namingArguments(lab.game);
  const offersIn = (family: string): number => sum(pilot.membersOf(family).map(({ offered }) => offered));
  const [family] = pilot.families
    .filter(
      (each) => naming.get(each)?.sort === 'card' && pilot.membersOf(each).some(({ name }) => name === card),
    )
    .sort((a, b) => offersIn(b) - offersIn(a));
  if (family === undefined || lab.facts.isOneSide)
    throw new InputError(
      `No seat is dealt ${quoted(card)} or takes it from a rival's reach, so it has no fair value. Compare values with --sweep.`,
    );
  const candidate = { kind: 'choice', family, name: card } as const;
  return {
    name: 'access',
    match: (index) => ({ rule: { seat: index % lab.seats.length, candidate, mode: 'denied' } }),
    results: (trials) => [
      lab.resultOf(
        trials.filter(({ habit }) => habit.wasOffered),
        ({ match }) => match.rule!.seat,
      ),
    ],
    target: (trials) => lab.evenShare(trials) - FAIR_ACCESS * lab.unitOf(trials),
  };
}

/** The gap at any place, by a line through the played values near it. */
function smoothed(gaps: readonly Gap[], { places, candidates, isOrdered }: Search, place: number): Gap {
  const own = gaps.at(places.includes(place) ? places.indexOf(place) : gaps.length);
  if (own && (!isOrdered || gaps.length < FEWEST_CONTENDERS)) return own;
  const reach = Math.max(SMOOTHING.reach * candidates, (0.7 * candidates) / places.length);
  const near = gaps
    .map((gap, i) => ({
      ...gap,
      x: places[i] - place,
      weight: Math.exp(-(((places[i] - place) / reach) ** 2) / 2) / gap.error ** 2,
    }))
    .filter(({ weight }) => weight > 0);
  const [s0, s1, s2] = [0, 1, 2].map((power) => sum(near.map(({ x, weight }) => weight * x ** power)));
  const shares = near.map(({ x, weight }) => (weight * (s2 - s1 * x)) / (s0 * s2 - s1 * s1));
  const line = {
    mean: sum(near.map(({ mean }, i) => shares[i] * mean)),
    error: Math.hypot(...near.map(({ error }, i) => shares[i] * error)),
  };
  const fits =
    Number.isFinite(line.mean) && !(own && Math.abs(own.mean - line.mean) > SMOOTHING.misfit * own.error);
  return fits ? line : (own ?? { mean: 0, error: Infinity });
}

export function* tune(lab: Lab, search: Search): Study<Tuned> {
  const { time } = lab;
  const pilot = yield* survey(lab, lab.quickBot ?? 'level-1', time.part(0.05));
  const aim = aimOf(lab, pilot, search.card);
  const bot = botFor(lab, pilot, GAMES.wanted, time);
  const variants = [...search.places.keys()];
  let contenders = variants;
  // The values take turns, so that each has its share when the time runs out.
  const series = new Series((at) => {
    const index = Math.floor(at / contenders.length);
    return {
      series: `tune ${at}`,
      variant: contenders[at % contenders.length],
      bots: lab.table(bot),
      opener: lab.opener,
      ...aim.match(index),
    };
  });
  const trialsOf = (variant: number): readonly Trial[] =>
    lab.independent(series.trials.filter(({ match }) => match.variant === variant));
  const judge = (): { results: Mean[][]; gapsAt: (place: number) => Gap[]; best: number } => {
    const [target, unit] = [aim.target(series.trials), lab.unitOf(series.trials) || 1];
    const results = variants.map((variant) => aim.results(trialsOf(variant)));
    const gapOf = ({ mean, interval }: Mean): Gap => ({
      mean: (mean - target) / unit,
      error: interval ? Math.max(1e-4, (interval[1] - interval[0]) / (2 * Z_95 * unit)) : Infinity,
    });
    const gapsAt = (place: number): Gap[] =>
      results[0].map((_, part) =>
        smoothed(
          results.map((each) => gapOf(each[part])),
          search,
          place,
        ),
      );
    // Doubt counts against a value, or one that was hardly played could win by luck.
    const losses = Array.from({ length: search.candidates }, (_, place) =>
      sum(gapsAt(place).map(({ mean, error }) => mean ** 2 + error ** 2)),
    );
    return { results, gapsAt, best: losses.indexOf(Math.min(...losses)) };
  };
  const worst = (gaps: readonly Gap[], z: number): number =>
    Math.max(...gaps.map(({ mean, error }) => Math.abs(mean) + z * error));
  const most = lab.mostGames(pilot.rounds) * (lab.isTimed ? 1 : variants.length);
  yield* series.playUntil(GAMES.first * variants.length, most, time, () => {
    const { gapsAt, best } = judge();
    const ranked = variants
      .map((variant) => ({ variant, gap: worst(gapsAt(search.places[variant]), -1) }))
      .sort((a, b) => a.gap - b.gap);
    const bar = worst(gapsAt(best), 0) + CONTENDING;
    contenders = ranked
      .filter(({ gap }, i) => i < FEWEST_CONTENDERS || gap <= bar)
      .map(({ variant }) => variant);
    return gapsAt(best).every(({ error }) => Z_95 * error <= GOOD_ENOUGH);
  });
  if (series.trials.length === 0) throw new InputError('No game finished in the time. Give more --seconds.');
  const { results, gapsAt, best } = judge();
  const swings = results[0].map((_, part) => Math.abs(results.at(-1)![part].mean - results[0][part].mean));
  const seat = swings.length === 2 ? 0 : swings.indexOf(Math.max(...swings));
  const [target, unit] = [aim.target(series.trials), lab.unitOf(series.trials)];
  const { mean, error } = gapsAt(best)[seat];
  const [middle, low, high] = [0, -Z_95, Z_95]
    .map((z) => target + unit * (mean + z * error))
    .map((value) => (lab.isScored || aim.name === 'deal' ? value : Math.min(1, Math.max(0, value))));
  return {
    ...{ aim: aim.name, bot, games: series.trials.length, seat, target, isScored: lab.isScored, best },
    played: variants.map((variant) => ({ games: trialsOf(variant).length, result: results[variant][seat] })),
    result: { mean: middle, interval: error < Infinity ? [low, high] : null },
    plausible: Array.from({ length: search.candidates }, (_, place) => place).filter(
      (place) => worst(gapsAt(place), -Z_95) <= 0,
    ),
  };
}
