/** What each card, kind and option is worth, and which are overpowered or never useful. */
import { internalsOf } from '../../../runtime/index.js';
import { DEALT, KINDS_OF_ACTION, namingArguments, OPENINGS } from '../arena/families.js';
import { keyOf } from '../arena/tallies.js';
import type { Study, Tally, Trial } from '../arena/tasks.js';
import { grouped } from '../grouped.js';
import { quantile, sum, wilson, Z_95 } from '../statistics.js';
import { Series, type Lab, type Time } from './lab.js';
import { kindsToValue } from './pieces.js';
import { restrict } from './restriction.js';
import type { Family, Worth } from './results.js';
import { botFor, survey, talliesOf, type Survey } from './survey.js';
import { estimatesOf, type Estimate } from './worth-fit.js';
import { WorthJudge } from './worth-judge.js';

/** Of a family's choices in a game: how many of each seat's are made by lot, and the largest share of them. */
const LOTS = { members: 4, actions: 1, share: 0.4 };
/** A family with fewer choices in a game gets no verdicts. */
const USUAL_CHOICES = 1;
/** A member gets a worth once lots have given it, or the bots have taken it, so often. */
const FEWEST = { drawn: 10, taken: 50 };
const GAMES = { first: 64, wanted: 3000 };
/** As a share of `Lab.unitOf`. */
const GOOD_ENOUGH = 0.015;
const MOST_SUSPECTS = 3;
type Kind = Pick<Family, 'sort' | 'isDealt'>;

/** The families that are worth an experiment. */
export function familiesOf(lab: Lab, survey: Survey): Map<string, Kind> {
  const naming = namingArguments(lab.game);
  const onCells = internalsOf(lab.game).descriptor.actions.some(({ args }) =>
    args.some(({ type }) => type === 'cell'),
  );
  const kindOf = (family: string): Kind | undefined => {
    const { sort } = naming.get(family) ?? {};
    if (family === OPENINGS || survey.membersOf(family).length < 2) return undefined;
    // On a board, a choice between two kinds is between a move and a pass.
    if (family === KINDS_OF_ACTION)
      return onCells && survey.membersOf(family).length === 2
        ? undefined
        : { sort: 'action', isDealt: false };
    if (!sort) return { sort: family === DEALT ? 'card' : 'option', isDealt: true };
    // Promotions and drops are covered by the pieces' values.
    if (sort === 'kind' && kindsToValue(lab, survey).length > 0) return undefined;
    // Cells of a seat's own, such as its pits, are no options to compare.
    if (
      sort === 'cell' &&
      2 * survey.membersOf(family).filter(({ seats }) => seats.size > 1).length <
        survey.membersOf(family).length
    )
      return undefined;
    return { sort: sort === 'card' || sort === 'kind' ? sort : 'option', isDealt: false };
  };
  return new Map(survey.families.flatMap((family) => (kindOf(family) ? [[family, kindOf(family)!]] : [])));
}

/** The game in which the luck of one member and the result go together most. */
function telling(lab: Lab, trials: readonly Trial[], estimate: Estimate): Trial | undefined {
  const strengthOf = (trial: Trial): number => {
    const luck = trial.tallies.find((tally) => keyOf(tally) === keyOf(estimate))?.luck ?? [];
    return Math.max(
      0,
      ...luck.map((given, seat) => Math.max(0, given) * Math.sign(lab.edgeOf(trial, seat) * estimate.mean)),
    );
  };
  const [best] = trials
    .map((trial) => ({ trial, strength: strengthOf(trial) }))
    .sort((a, b) => b.strength - a.strength);
  return best?.strength > 0 ? best.trial : undefined;
}

function worthOf({ name, offered, taken, mean, error, drawn }: Estimate): Worth {
  return {
    name,
    taken: offered === 0 ? null : { mean: taken / offered, interval: wilson(taken / offered, offered) },
    worth: { mean, interval: error < Infinity ? [mean - Z_95 * error, mean + Z_95 * error] : null },
    draws: drawn,
    verdict: null,
  };
}

export function lotsFor(lab: Lab, pilot: Survey, families: ReadonlyMap<string, Kind>): Map<string, number> {
  return new Map(
    [...families].map(([family, { sort }]) => {
      const wanted = lab.seats.length * (sort === 'action' ? LOTS.actions : LOTS.members);
      return [family, Math.min(LOTS.share, wanted / pilot.choicesIn(family))];
    }),
  );
}

export function* studyWorth(lab: Lab, pilot: Survey, time: Time): Study<Family[]> {
  const families = familiesOf(lab, pilot);
  // Kinds of action alone have their own experiment, so they are not worth a long series.
  const isMinor = !lab.isTimed && [...families.values()].every(({ sort }) => sort === 'action');
  const most = isMinor ? lab.settings.games : lab.mostGames(pilot.rounds);
  if (families.size === 0 || most < GAMES.first) return [];
  const bot = botFor(lab, pilot, GAMES.wanted, time);
  const lots = lotsFor(lab, pilot, families);
  const series = new Series(() => ({ series: 'worth', bots: lab.table(bot), lots }));
  const estimate = (): Estimate[] =>
    estimatesOf(lab, lab.independent(series.trials)).filter(
      ({ family, drawn, taken }) => families.has(family) && (drawn >= FEWEST.drawn || taken >= FEWEST.taken),
    );
  const isClose = (): boolean => {
    const errors = estimate().map(({ error }) => Z_95 * error);
    return (
      lab.repeats(series) ||
      (errors.length > 0 && quantile(errors, 0.75) <= GOOD_ENOUGH * lab.unitOf(series.trials))
    );
  };
  // How often an option is to be had under random play shows its price, however popular it is.
  const random = [...families.values()].some(
    ({ sort, isDealt }) => !isDealt && (sort === 'kind' || sort === 'option'),
  )
    ? yield* survey(lab, 'random', time.part(0.03))
    : undefined;
  const reachOf = ({ family, name, offeredBeside }: Tally, beside: Tally): number =>
    offeredBeside.size > 0
      ? (offeredBeside.get(beside.name) ?? 0)
      : (random?.membersOf(family).find((it) => it.name === name)?.offered ?? 0);
  const judged = (): { estimates: Estimate[]; judge: WorthJudge } => {
    const estimates = estimate();
    return {
      estimates,
      judge: new WorthJudge(estimates, talliesOf(lab, series.trials), lab.unitOf(series.trials), reachOf),
    };
  };
  yield* series.playUntil(GAMES.first, most, time.part(0.55), isClose);

  /** Several actions may name the same cards, and only the one with the widest choice gets verdicts. */
  const offersIn = (family: string): number => sum(pilot.membersOf(family).map(({ offered }) => offered));
  const isMain = (family: string): boolean => {
    const { sort, isDealt } = families.get(family)!;
    // Where nothing is left to luck, that one cell is the best is the game's strategy, and no fault.
    if (lab.facts.isCertain && namingArguments(lab.game).get(family)?.sort === 'cell') return false;
    const rivals = [...families].filter(
      ([, other]) => sort === 'card' && other.sort === sort && !other.isDealt,
    );
    return (
      isDealt ||
      (pilot.choicesIn(family) >= USUAL_CHOICES &&
        rivals.every(([other]) => offersIn(other) <= offersIn(family)))
    );
  };
  const first = judged();
  const suspects = first.estimates
    .filter(({ family }) => isMain(family) && !families.get(family)!.isDealt && family !== KINDS_OF_ACTION)
    .filter((it) => first.judge.isFavourite(it) || first.judge.standsOut(it, false))
    .sort(
      (a, b) => Number(first.judge.isFavourite(b)) - Number(first.judge.isFavourite(a)) || b.mean - a.mean,
    )
    .slice(0, MOST_SUSPECTS);
  const found = new Map<string, Partial<Worth>>();
  const undecided = new Set<string>();
  for (const [i, suspect] of suspects.entries()) {
    const { family, name, seats } = suspect;
    const candidate = { kind: 'choice', family, name } as const;
    const { study, isNeeded } = yield* restrict(
      lab,
      pilot,
      candidate,
      [...seats].sort((a, b) => a - b),
      time.part(1 / (suspects.length - i)),
    );
    const { example, ...test } = study;
    found.set(keyOf(suspect), { test, ...(isNeeded && { verdict: 'overpowered', example }) });
    if (isNeeded === undefined) undecided.add(keyOf(suspect));
  }
  if (lab.isTimed && !isClose())
    yield* series.playUntil(2 * series.size, Math.min(most, 2 * series.size), time, isClose);

  const { estimates, judge } = judged();
  let hasShownUseless = false;
  for (const each of estimates.filter(({ family }) => isMain(family)).sort((a, b) => a.mean - b.mean)) {
    const { isDealt } = families.get(each.family)!;
    // A card that is seldom on offer gives a denial few games, so the bots' liking and the lots may agree in its place.
    const isTooStrong =
      (isDealt || (undecided.has(keyOf(each)) && judge.isFavourite(each))) && judge.standsOut(each, isDealt);
    if (!isTooStrong && (isDealt || !judge.isNeverUseful(each))) continue;
    const shown = yield* lab.example(
      isTooStrong || !hasShownUseless ? telling(lab, series.trials, each) : undefined,
    );
    hasShownUseless ||= !isTooStrong;
    const verdict = isTooStrong ? 'overpowered' : 'never useful';
    found.set(keyOf(each), { ...found.get(keyOf(each)), verdict, ...shown });
  }
  return grouped(estimates, ({ family }) => family)
    .filter(({ length }) => length > 1)
    .sort(([a], [b]) => Number(isMain(b.family)) - Number(isMain(a.family)))
    .map((members) => ({
      name: members[0].family,
      ...families.get(members[0].family)!,
      bot,
      games: series.trials.length,
      members: members
        .sort((a, b) => b.mean - a.mean)
        .map((it) => ({ ...worthOf(it), ...found.get(keyOf(it)) })),
    }));
}
