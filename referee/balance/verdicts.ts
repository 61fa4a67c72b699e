/** Says in plain words what the evidence supports, and no more. */
import type { BalanceReport, Findings, Verdict } from './findings.js';
import { seatVerdicts } from './seat-verdicts.js';
import { worthVerdicts } from './worth-verdicts.js';

/** Repeats below this share of the games are not worth a word. */
const NOTABLE_REPEATS = 0.1;
const MUCH_SKILL = 0.4;
/** As a share of the two bots' win rates together, since a few points are a lot where wins are rare. */
const LITTLE_SKILL = 0.15;

function caveats({
  complete,
  games,
  finished,
  cutOff,
  repeated,
  effectiveGames,
  settings,
  thinking,
}: Findings): string[] {
  const lines = [];
  if (!complete)
    lines.push(
      games < settings.games
        ? `This is part of a run: ${games} of ${settings.games} games.`
        : 'This is part of a run.',
    );
  if (cutOff > 0 && thinking)
    lines.push(`${cutOff} of ${games} games were not played out, and count for no result.`);
  else if (cutOff > 0)
    lines.push(
      `${cutOff} of ${games} games were cut off at ${settings.maxMoves} moves, and count for no result.`,
    );
  if (effectiveGames < finished && finished - effectiveGames >= games * NOTABLE_REPEATS)
    lines.push(
      `${repeated} of ${games} games repeat an earlier one move for move, so the intervals rest on only ${effectiveGames}.`,
    );
  return lines;
}

function draws({ fairness, drawRate, drawInterval }: Findings): string[] {
  if (!fairness || drawInterval[0] <= 0.5) return [];
  return [`Between the run's bots, ${drawRate === 1 ? 'every finished game was' : 'most games were'} drawn.`];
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
  return isLittle
    ? [
        `Skill matters little between these bots: ${strong} does hardly better than ${weak}. Stronger play may gain more.`,
      ]
    : [];
}

export function verdictsOf(findings: Findings): Verdict[] {
  const plain = (lines: readonly string[]): Verdict[] => lines.map((text) => ({ text }));
  return [
    ...plain(caveats(findings)),
    ...seatVerdicts(findings),
    ...plain(draws(findings)),
    ...worthVerdicts(findings),
    ...plain(skill(findings)),
  ];
}

export function withVerdicts(findings: Findings): BalanceReport {
  return { ...findings, verdicts: verdictsOf(findings).map(({ text }) => text) };
}
