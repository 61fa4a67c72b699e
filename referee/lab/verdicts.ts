/** Says in plain words what the intervals support, and no more. */
import { percent, rateText } from './figures.js';
import type { Findings } from './findings.js';
import type { Strategy } from './strategies.js';

/** Repeats below this share of the games are not worth a word. */
const NOTABLE_REPEATS = 0.1;
const MOST_STRATEGIES = 3;
/** A kind of action is a habit if the bots surely take more of its chances than this, and random play under that. */
const HABIT = { taken: 0.9, byChance: 0.6 };
const MUCH_SKILL = 0.4;
/** As a share of the two bots' win rates together, since a few points are a lot where wins are rare. */
const LITTLE_SKILL = 0.15;
const FAIR = {
  outcome: 'every seat is within 5 points of its share of the wins',
  score: "every seat's mean score is within a tenth of a standard deviation of the table's",
};

function caveats({
  complete,
  games,
  finished,
  cutOff,
  repeated,
  effectiveGames,
  settings,
}: Findings): string[] {
  const lines = [];
  if (!complete) lines.push(`This is part of a run: ${games} of ${settings.games} games.`);
  if (cutOff > 0)
    lines.push(
      `${cutOff} of ${games} games were cut off at ${settings.maxMoves} moves, and count for no result.`,
    );
  if (effectiveGames < finished && finished - effectiveGames >= games * NOTABLE_REPEATS)
    lines.push(
      `${repeated} of ${games} games repeat an earlier one move for move, so the intervals rest on only ${effectiveGames}. Use bots that vary their play more.`,
    );
  return lines;
}

/** More games are no help where they would be the same ones again, or all be drawn. */
function doubt({ seats, payoff, finished, effectiveGames, drawRate }: Findings): string {
  if (payoff === 'outcome' && seats.every(({ wins }) => wins === 0))
    return `Every finished game was ${drawRate === 1 ? 'drawn' : 'left with no winner'}, so no seat is shown to be favoured.`;
  if (2 * effectiveGames >= finished)
    return 'These games do not show whether any seat is favoured. Play more.';
  const sweepers = seats.filter(({ winRate }) => winRate === 1).map(({ name }) => name);
  return sweepers.length > 0 && payoff === 'outcome'
    ? `Every game went to ${sweepers.join(' and ')}, but too few of them differ to call the game unfair. Look for a forced win with solve.`
    : 'Too few of these games differ to show whether any seat is favoured.';
}

function fairness(findings: Findings): string[] {
  const { fairness, payoff, seats, finished, drawRate, drawInterval } = findings;
  if (!fairness || finished === 0) return [];
  const named = (indices: readonly number[]): string => indices.map((seat) => seats[seat].name).join(' and ');
  const draws = drawInterval[0] > 0.5 && drawRate < 1 ? ['Most games are drawn.'] : [];
  if (fairness.verdict === 'fair') return [`With these bots the game is fair: ${FAIR[payoff]}.`, ...draws];
  if (fairness.verdict === 'unclear') return [doubt(findings), ...draws];
  const tilt =
    fairness.favoured.length > 0
      ? `favours ${named(fairness.favoured)}`
      : `is against ${named(fairness.disfavoured)}`;
  return [
    `With these bots the game is unfair: it ${tilt}${payoff === 'score' ? ' on mean score' : ''}.`,
    ...draws,
  ];
}

/** Bots that all find a dominant action leave no games without it to compare with. */
function habits({ habits }: Findings, dominant: readonly Strategy[]): string[] {
  return habits
    .filter(({ taken, byChance }) => byChance < HABIT.byChance && (taken.interval?.[0] ?? 0) > HABIT.taken)
    .filter(({ name }) => !dominant.some((it) => it.kind === 'action' && it.name === name))
    .slice(0, MOST_STRATEGIES)
    .map(
      ({ name, taken, byChance }) =>
        `The action "${name}" may be dominant: the bots take ${percent(taken.mean)} of their chances to choose it, where random play would take ${percent(byChance)}.`,
    );
}

function dominance(strategy: Strategy, { seats }: Findings): string {
  const rates = `${rateText(strategy.with)} against ${rateText(strategy.without)}`;
  if (strategy.isSuspect)
    return `The action "${strategy.name}" may be dominant: a seat that favours it wins ${rates}. Its bot may be the cause, so check this with one bot.`;
  return strategy.seat === undefined
    ? `The action "${strategy.name}" looks dominant: a seat that favours it wins ${rates}.`
    : `The opening "${strategy.name}" looks dominant: ${strategy.bot} as ${seats[strategy.seat].name} wins ${rates} with the others.`;
}

function skill({ skill, payoff, settings }: Findings): string[] {
  if (!skill) return [];
  const [low, high] = skill.edge;
  const [strong, weak] = settings.skill;
  if (low > MUCH_SKILL) return [`Skill matters a great deal: ${strong} wins far more than ${weak}.`];
  if (low > 0) return [`Skill matters: ${strong} wins more than ${weak}.`];
  // A bot that plays for the score may be far the better, and win no more often.
  const isLittle =
    payoff === 'outcome' && Math.max(high, -low) < LITTLE_SKILL * (skill.strong.rate + skill.weak.rate);
  return isLittle ? [`Skill matters little here: ${strong} does hardly better than ${weak}.`] : [];
}

export function verdictsOf(findings: Findings): string[] {
  // What wins most often need not score best.
  const strategies = findings.payoff === 'outcome' ? findings.strategies : [];
  const dominant = [
    ...strategies.filter(({ isDominant }) => isDominant).slice(0, MOST_STRATEGIES),
    ...strategies.filter(({ isSuspect }) => isSuspect).slice(0, 1),
  ];
  return [
    ...caveats(findings),
    ...fairness(findings),
    ...dominant.map((it) => dominance(it, findings)),
    ...habits(findings, dominant),
    ...skill(findings),
  ];
}
