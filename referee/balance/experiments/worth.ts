/** What each card, kind and option is worth, and which are overpowered or never useful. */
import { internalsOf } from '../../../runtime/index.js';
import { DEALT, KINDS_OF_ACTION, namingArguments, OPENINGS } from '../arena/families.js';
import { keyOf } from '../arena/tallies.js';
import type { Study, Trial } from '../arena/tasks.js';
import { grouped } from '../grouped.js';
import { cautiousZ, quantile, sum, wilson, Z_95 } from '../statistics.js';
import { Series, type Lab, type Time } from './lab.js';
import { kindsToValue } from './pieces.js';
import { restrict } from './restriction.js';
import type { Family, Worth } from './results.js';
import { botFor, survey, type Survey } from './survey.js';
import { estimatesOf, type Estimate } from './worth-fit.js';

/** Of a family's choices in a game: how many of each seat's are made by lot, and the largest share of them. */
const LOTS = { members: 4, actions: 1, share: 0.4 };
/** A family with fewer choices in a game gets no verdicts. */
const USUAL_CHOICES = 1;
const FEWEST_DRAWS = 10;
const GAMES = { first: 64, wanted: 3000 };
/** All of these are shares of `Lab.unitOf`. */
const GOOD_ENOUGH = 0.015;
/** By how much an overpowered member must beat the upper quartile of its peers. */
const LEAST_LEAD = { chosen: 0.05, dealt: 0.1 };
const FEWEST_PEERS = 3;
/** A peer is in reach at most this many times as often. */
const AS_DEAR = 1.5;
const MOST_SUSPECTS = 3;
/** A member that is never useful is taken at under this share of its offers, and of what chance would take. */
const SELDOM = { share: 0.02, ofChance: 0.2 };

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

class Judge {
  private readonly z: number;

  constructor(
    private readonly estimates: readonly Estimate[],
    private readonly unit: number,
    private readonly reachOf: (estimate: Estimate) => number,
  ) {
    this.z = cautiousZ(estimates.length);
  }

  /** Whether it stands far above the others of its family that are at least as hard to get. */
  standsOut(estimate: Estimate, isDealt: boolean): boolean {
    const { family, mean, error } = estimate;
    const peers = this.estimates
      .filter(
        (other) =>
          other !== estimate &&
          other.family === family &&
          (isDealt || this.reachOf(other) <= AS_DEAR * this.reachOf(estimate)),
      )
      .map((other) => other.mean);
    if (peers.length < FEWEST_PEERS) return false;
    const [low, high] = [0.25, 0.75].map((share) => quantile(peers, share));
    // Nothing can confirm a dealt card, so it must surely pass Tukey's fence.
    if (isDealt)
      return mean - this.z * error > high + 1.5 * (high - low) && mean - high > LEAST_LEAD.dealt * this.unit;
    return mean - Z_95 * error > high && mean - high > Math.max(LEAST_LEAD.chosen * this.unit, high - low);
  }

  isNeverUseful({ offered, taken, byChance, mean, error }: Estimate): boolean {
    const most = wilson(taken / offered, offered)[1];
    return (
      most < Math.max(SELDOM.share, (SELDOM.ofChance * byChance) / offered) &&
      taken < SELDOM.share * offered &&
      mean + Z_95 * error < 0
    );
  }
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
      ({ family, drawn }) => families.has(family) && drawn >= FEWEST_DRAWS,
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
  const reachOf = ({ family, name, near, inReach }: Estimate): number =>
    near > 0 ? inReach / near : (random?.membersOf(family).find((it) => it.name === name)?.offered ?? 0);
  const judged = (): { estimates: Estimate[]; judge: Judge } => {
    const estimates = estimate();
    return { estimates, judge: new Judge(estimates, lab.unitOf(series.trials), reachOf) };
  };
  yield* series.playUntil(GAMES.first, most, time.part(0.7), isClose);

  /** Several actions may name the same cards, and only the one with the widest choice gets verdicts. */
  const offersIn = (family: string): number => sum(pilot.membersOf(family).map(({ offered }) => offered));
  const isMain = (family: string): boolean => {
    const { sort, isDealt } = families.get(family)!;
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
    .filter((it) => first.judge.standsOut(it, false))
    .sort((a, b) => b.mean - a.mean)
    .slice(0, MOST_SUSPECTS);
  const found = new Map<string, Partial<Worth>>();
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
  }
  if (lab.isTimed && !isClose())
    yield* series.playUntil(2 * series.size, Math.min(most, 2 * series.size), time, isClose);

  const { estimates, judge } = judged();
  let hasShownUseless = false;
  for (const each of estimates.filter(({ family }) => isMain(family)).sort((a, b) => a.mean - b.mean)) {
    const { isDealt } = families.get(each.family)!;
    if (isDealt ? !judge.standsOut(each, true) : !judge.isNeverUseful(each)) continue;
    const shown = yield* lab.example(
      isDealt || !hasShownUseless ? telling(lab, series.trials, each) : undefined,
    );
    hasShownUseless ||= !isDealt;
    found.set(keyOf(each), { verdict: isDealt ? 'overpowered' : 'never useful', ...shown });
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
