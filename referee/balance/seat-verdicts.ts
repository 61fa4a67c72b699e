/** The verdict on the seats in words, with its evidence, or else what was seen and that the question is open. */
import type { Seat } from '../../runtime/index.js';
import type { Fairness, Proof, Strength } from './experiments/results.js';
import { decimal, gamesText, percent, rangeText } from './figures.js';
import type { Findings } from './findings.js';

const EVEN = {
  outcome: 'every seat is within 5 points of its share of the wins',
  score: "every seat's mean score is within a tenth of a standard deviation of the table's",
};

const signed = (value: number): string => `${value > 0 ? '+' : ''}${Number(value.toPrecision(2))}`;

function headline({ verdict, favoured, disfavoured }: Fairness, { seats, payoff }: Findings): string {
  const named = (indices: readonly Seat[]): string => indices.map((seat) => seats[seat].name).join(' and ');
  if (verdict === 'unclear') return 'Whether any seat has the advantage is an open question.';
  if (verdict === 'fair') return 'The game is fair.';
  const tilt = favoured.length > 0 ? `favours ${named(favoured)}` : `is against ${named(disfavoured)}`;
  return `The game is unfair: it ${tilt}${payoff === 'score' ? ' on mean score' : ''}.`;
}

function proved({ method, on, value }: Proof, { seats, payoff, fairness }: Findings): string {
  const source = `${method === 'solver' ? 'The solver' : 'Solving the whole game'} shows that under best play`;
  if (fairness?.verdict === 'fair')
    return `${source} ${on === 'score' ? 'the scores are level' : method === 'solver' ? 'it is a draw' : 'the seats win equally often'}.`;
  const { name } = seats[value > 0 ? 0 : 1];
  const scores = `${name} scores ${signed(Math.abs(value))} a game against the table's mean`;
  if (on !== payoff)
    return `${source} the wins are even, while in play for the score ${scores}. If the game is played for its score, add \`payoff: score\`.`;
  if (on === 'score') return `${source} ${scores}.`;
  if (method === 'solver') return `${source} ${name} wins.`;
  return `${source} ${name} takes ${percent((1 + Math.abs(value)) / 2)} of the wins, with draws shared out.`;
}

function seen({ bots, games, seats: results }: Strength, { seats, payoff }: Findings): string {
  const write = payoff === 'score' ? decimal : percent;
  const isHandicap = new Set(bots).size > 1;
  const figures = results.map(
    ({ mean, interval }, seat) =>
      `${seats[seat].name}${isHandicap ? ` (${bots[seat]})` : ''} ${write(mean)} (${rangeText(interval, write)})`,
  );
  const what = payoff === 'score' ? "the scores against the table's mean" : 'the shares of the wins';
  return `In ${gamesText(games)} ${isHandicap ? 'at mixed strengths' : `by ${bots[0]}`} with varied openings, ${what} were ${figures.join(', ')}.`;
}

function seenInRun({ settings, seats, finished, payoff }: Findings): string[] {
  const figures = seats.map(({ name, winRate, score }) =>
    payoff === 'score' && score ? `${name} scored ${decimal(score.mean)}` : `${name} won ${percent(winRate)}`,
  );
  return finished === 0
    ? []
    : [`In the run's ${gamesText(finished)} by ${settings.bots.join(' and ')}, ${figures.join(', ')}.`];
}

export function seatVerdicts(findings: Findings): string[] {
  const { fairness, payoff, experiments } = findings;
  if (!fairness) return [];
  const first = headline(fairness, findings);
  const study = experiments.seats;
  if (!study) return [`${first} The experiment on it was not run.`, ...seenInRun(findings)];
  if (study.proof) return [`${first} ${proved(study.proof, findings)}`];
  const series = study.strengths.map((strength) => seen(strength, findings));
  if (fairness.verdict === 'fair')
    return [`${first} At each strength of play that was tried, ${EVEN[payoff]}.`, ...series];
  if (fairness.verdict === 'unfair')
    return [`${first} That holds at each strength of play that was tried.`, ...series];
  const why =
    study.fairness.verdict !== 'unclear'
      ? "The run's bots and those of the experiment disagree."
      : study.needsGames
        ? 'More games may settle it.'
        : 'These bots cannot settle it, since better play may change the result.';
  return [`${first} ${why}`, ...seenInRun(findings), ...series];
}
