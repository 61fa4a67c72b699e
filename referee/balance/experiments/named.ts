/** Plays each of the spec's own strategies against the bots. */
import { strategiesOf } from '../../../bots/index.js';
import type { Study, Trial } from '../arena/tasks.js';
import { cautiousZ } from '../statistics.js';
import { Series, type Lab, type Time } from './lab.js';
import type { StrategyStudy } from './results.js';
import type { Survey } from './survey.js';

const GAMES = { first: 32, fewest: 12, most: 1000 };
/** As a share of `Lab.unitOf`. */
const GOOD_ENOUGH = 0.05;

export function namedStrategies({ game, facts }: Lab): string[] {
  return facts.isOneSide ? [] : strategiesOf(game).map(({ name }) => name);
}

function* studyStrategy(lab: Lab, name: string, most: number, time: Time): Study<StrategyStudy> {
  const { sides } = lab.facts;
  const sideIn = (index: number): readonly number[] => sides[index % sides.length];
  const seatIn = ({ match }: Trial): number => sideIn(match.index)[0];
  const bots = [lab.quickBot ?? 'level-1', 'level-2'];
  const strengths: StrategyStudy['strengths'][number][] = [];
  let trials: readonly Trial[] = [];
  const range = (games: readonly Trial[]): number[] =>
    (lab.resultOf(games, seatIn, cautiousZ(1)).interval ?? [-Infinity, Infinity]).map(
      (end) => (end - lab.evenShare(games)) / lab.unitOf(games),
    );
  for (const [i, bot] of bots.entries()) {
    const series = new Series((index) => ({
      series: `${name} ${bot}`,
      bots: lab.seats.map((_, seat) => (sideIn(index).includes(seat) ? name : bot)),
    }));
    const isClear = (): boolean => {
      const [low, high] = range(lab.independent(series.trials));
      return lab.repeats(series) || high - low <= 2 * GOOD_ENOUGH || low > 0 || high < 0;
    };
    yield* series.playUntil(GAMES.first, most, time.part(i === 0 ? 0.4 : 1), isClear);
    if (series.trials.length < Math.min(most, GAMES.fewest)) break;
    trials = lab.independent(series.trials);
    strengths.push({ bot, games: trials.length, result: lab.resultOf(trials, seatIn) });
    // What loses to the weaker bots is no threat.
    if (range(trials)[1] < 0) break;
  }
  // Beating untrained bots shows more about them than about the game.
  const isDominant = lab.isTrained && strengths.length === bots.length && range(trials)[0] > 0;
  const wins = trials.filter((trial) => lab.edgeOf(trial, seatIn(trial)) > 0);
  const typical = 2 * wins.length > trials.length ? wins[0] : trials.find((trial) => !wins.includes(trial));
  return { name, strengths, even: lab.evenShare(trials), isDominant, ...(yield* lab.example(typical)) };
}

export function* studyStrategies(lab: Lab, { rounds }: Survey, time: Time): Study<StrategyStudy[]> {
  const names = namedStrategies(lab);
  const most = Math.min(GAMES.most, lab.mostGames(rounds));
  const studies: StrategyStudy[] = [];
  for (const [i, name] of names.entries())
    studies.push(yield* studyStrategy(lab, name, most, time.part(1 / (names.length - i))));
  return studies.filter(({ strengths }) => strengths.length > 0);
}
