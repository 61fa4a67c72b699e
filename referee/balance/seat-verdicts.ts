/** The verdict on the seats in words, with its evidence, or else what was seen and that the question is open. */
import type { Seat } from '../../runtime/index.js';
import { series } from '../../ui/index.js';
import type { Fairness, Proof, SeatStudy } from './experiments/results.js';
import { decimal, gamesText, meanText, percent, signed } from './figures.js';
import type { Findings, Verdict } from './findings.js';

const EVEN = {
  outcome: 'Every seat is within 5 points of its share of the wins.',
  score: "Every seat's mean score is within a tenth of a standard deviation of the table's.",
};
/** A lead of less than this share of the wins is called slight. */
const SLIGHT = 0.05;
/** A rise in the share of draws that is worth a word. */
const MORE_DRAWS = 0.15;

const rounded = (value: number): string => `${value > 0 ? '+' : ''}${Number(value.toPrecision(2))}`;

function headline(
  { verdict, favoured, disfavoured }: Fairness,
  { seats, payoff, experiments }: Findings,
): string {
  const named = (indices: readonly Seat[]): string => series(indices.map((seat) => seats[seat].name));
  if (verdict === 'unclear') return 'Whether any seat has the advantage is an open question.';
  if (verdict === 'fair') return 'The game is fair.';
  const tilt = favoured.length > 0 ? `favours ${named(favoured)}` : `is against ${named(disfavoured)}`;
  const shares = (!experiments.seats?.proof && experiments.seats?.overall?.seats.map(({ mean }) => mean)) || [
    0, 1,
  ];
  const isSlight = payoff === 'outcome' && Math.max(...shares) - Math.min(...shares) < 2 * SLIGHT;
  return `The game is ${isSlight ? 'a little ' : ''}unfair: it ${tilt}${payoff === 'score' ? ' on mean score' : ''}.`;
}

function proved({ method, on, value }: Proof, { seats, payoff, fairness }: Findings): string {
  const source = `${method === 'solver' ? 'The solver' : 'Solving the whole game'} shows that under best play`;
  if (fairness?.verdict === 'fair')
    return `${source} ${on === 'score' ? 'the scores are level' : method === 'solver' ? 'it is a draw' : 'the seats win equally often'}.`;
  const { name } = seats[value > 0 ? 0 : 1];
  const scores = `${name} scores ${rounded(Math.abs(value))} a game against the table's mean`;
  if (on !== payoff)
    return `${source} the wins are even, while in play for the score ${scores}. If the game is played for its score, add \`payoff: score\`.`;
  if (on === 'score') return `${source} ${scores}.`;
  if (method === 'solver') return `${source} ${name} wins.`;
  return `${source} ${name} takes ${percent((1 + Math.abs(value)) / 2)} of the wins, with draws shared out.`;
}

/** The figures of the seats that a verdict names, or else of the one that did best, and where they are heading. */
function seen({ overall, trends, strengths }: SeatStudy, { seats, payoff, fairness }: Findings): string[] {
  if (!overall) return [];
  const means = overall.seats.map(({ mean }) => mean);
  const { favoured, disfavoured } = fairness!;
  const [seat] = [...favoured, ...disfavoured, means.indexOf(Math.max(...means))];
  const result = overall.seats[seat];
  const figure =
    payoff === 'score'
      ? `scores ${meanText(result, signed)} against the table's mean`
      : `takes ${meanText(result, percent)} of the wins`;
  const trend = { rises: 'That rises', falls: 'That falls', steady: 'That shows no clear change' }[
    trends.at(seat) ?? 'steady'
  ];
  const levels = strengths.filter(({ bots }) => bots[0] !== 'random');
  const [weakest, strongest] = [levels[0], levels.findLast(({ games }) => games >= 16) ?? levels[0]];
  return [
    `In ${gamesText(overall.games)} between bots of equal strength, ${seats[seat].name} ${figure}.`,
    ...(trends.length > 0 ? [`${trend} as the bots get stronger.`] : []),
    ...(strongest.draws > weakest.draws + MORE_DRAWS
      ? [`Draws grow from ${percent(weakest.draws)} to ${percent(strongest.draws)} of the games.`]
      : []),
  ];
}

function seenInRun({ settings, seats, finished, payoff }: Findings): string[] {
  const figures = seats.map(({ name, winRate, score }) =>
    payoff === 'score' && score ? `${name} scored ${decimal(score.mean)}` : `${name} won ${percent(winRate)}`,
  );
  return finished === 0
    ? []
    : [`In the run's ${gamesText(finished)} by ${settings.bots.join(' and ')}, ${figures.join(', ')}.`];
}

function whyOpen(study: SeatStudy, { training, settings }: Findings): string {
  if (study.fairness.verdict !== 'unclear') return "The run's bots and those of the experiment disagree.";
  if (!training && settings.seconds === undefined)
    return `${study.needsGames ? 'More games may settle it, or a' : 'It may take a'} timed run, which trains its bots.`;
  return study.needsGames
    ? 'A longer run may settle it.'
    : 'These bots split the games evenly, and better play may change that.';
}

export function seatVerdicts(findings: Findings): Verdict[] {
  const { fairness, payoff, experiments } = findings;
  if (!fairness) return [];
  const first = headline(fairness, findings);
  const study = experiments.seats;
  const say = (...sentences: string[]): Verdict[] => [
    {
      text: [first, ...sentences].join(' '),
      example: fairness.verdict === 'unfair' ? study?.example : undefined,
    },
  ];
  if (!study) return say('The experiment on it was not run.', ...seenInRun(findings));
  if (study.proof) return say(proved(study.proof, findings));
  if (fairness.verdict === 'fair') return say(EVEN[payoff], ...seen(study, findings));
  if (fairness.verdict === 'unfair') return say(...seen(study, findings));
  return say(...(study.overall ? seen(study, findings) : seenInRun(findings)), whyOpen(study, findings));
}
