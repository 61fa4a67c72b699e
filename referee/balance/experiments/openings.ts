/** What each first choice is worth, from games in which the opener is made to take it. */
import { OPENINGS } from '../arena/families.js';
import type { Study, Tally } from '../arena/tasks.js';
import { grouped } from '../grouped.js';
import { sum, wilson } from '../statistics.js';
import { Series, type Lab, type Time } from './lab.js';
import type { Family, Worth } from './results.js';
import { botFor, type Survey } from './survey.js';

/** With more than `all`, only so many are tried: the bots' favourites, and then others spread over the list. */
const MOST = { all: 20, tried: 8 };
const GAMES_EACH = { fewest: 8, wanted: 100, most: 1000 };

/** There are none unless every game begins with one seat at the same choice. */
export function openingsOf(survey: Survey): Tally[] {
  const openings = survey.membersOf(OPENINGS);
  if (!openings.every(({ offered, seats }) => offered === survey.trials.length && seats.size === 1))
    return [];
  if (openings.length <= MOST.all) return openings;
  const favourites = openings
    .filter(({ taken }) => taken > 0)
    .sort((a, b) => b.taken - a.taken)
    .slice(0, MOST.tried / 2);
  const spread = Array.from(
    { length: MOST.tried },
    (_, i) => openings[Math.floor((i * openings.length) / MOST.tried)],
  );
  return [...new Set([...favourites, ...spread])].slice(0, MOST.tried);
}

export function* studyOpenings(lab: Lab, survey: Survey, time: Time): Study<Family | null> {
  const openings = openingsOf(survey);
  const most = lab.isTimed ? GAMES_EACH.most * openings.length : lab.settings.games;
  if (openings.length === 0 || most < GAMES_EACH.fewest * openings.length) return null;
  const [seat] = openings[0].seats;
  const bot = botFor(lab, survey, GAMES_EACH.wanted * openings.length, time);
  const series = new Series((index) => {
    const candidate = { kind: 'opening', name: openings[index % openings.length].name } as const;
    return {
      series: 'opening',
      bots: lab.table(bot),
      opener: lab.opener,
      rule: { seat, candidate, mode: 'forced' },
    };
  });
  const first = GAMES_EACH.fewest * openings.length;
  yield* series.playUntil(first, most, time, () => lab.repeats(series));
  const results = grouped(lab.independent(series.trials), ({ match }) => match.rule!.candidate.name).map(
    (trials) => ({
      name: trials[0].match.rule!.candidate.name,
      games: trials.length,
      result: lab.resultOf(trials, () => seat),
    }),
  );
  const average = sum(results.map(({ result }) => result.mean)) / results.length;
  const members = results.map(({ name, games, result: { mean, interval } }): Worth => {
    const { taken, offered } = openings.find((opening) => opening.name === name)!;
    return {
      name,
      taken: { mean: taken / offered, interval: wilson(taken / offered, offered) },
      worth: { mean: mean - average, interval: interval && [interval[0] - average, interval[1] - average] },
      draws: games,
      verdict: null,
    };
  });
  if (members.length < 2) return null;
  members.sort((a, b) => b.worth.mean - a.worth.mean);
  return { name: OPENINGS, sort: 'opening', isDealt: false, bot, games: series.trials.length, members };
}
