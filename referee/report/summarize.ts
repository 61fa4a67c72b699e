import { counted, printable } from '../../ui/index.js';
import type { Place } from '../coverage/rules.js';
import { plainText } from '../play/engine.js';
import type { CoveredRule, Problem, Report } from './report.js';

const MOST_PROBLEMS = 10;
const MOST_RULES = 12;

const indented = (text: string): string[] => text.split('\n').map((line) => `  ${line}`);

export function placeText({ rule, file, line }: Place): string {
  return file === undefined ? rule : `${rule} (${file}:${line})`;
}

export function problemText(problem: Problem): string {
  const { kind, message, blame, cause, game, move, foundOnMove, seat, phase, action, args, count } = problem;
  const options = Object.entries(problem.options).map(([name, value]) => `${name}=${value}`);
  const moment = [
    `game ${game}`,
    `move ${move}${move === foundOnMove ? '' : ` (shrunk from ${foundOnMove})`}`,
    ...(seat === null ? [] : [`seat ${seat}`]),
    ...(phase === null ? [] : [`phase ${phase}`]),
    ...(action === null ? [] : [`action "${plainText({ name: action, args: args ?? {} })}"`]),
  ];
  const lines = [
    `blame: ${placeText(blame)}${cause ? `, with ${placeText(cause)}` : ''}`,
    `at: ${moment.join(', ')}${count > 1 ? `; also in ${counted(count - 1, 'other game')}` : ''}`,
    `setup: ${[counted(problem.players, 'seat'), `seed ${problem.seed}`, ...options].join(', ')}`,
    ...(problem.picture ? ['position:', ...indented(problem.picture)] : []),
    ...(problem.example ? ['for examples:', ...indented(problem.example)] : []),
    `reproduce: ${problem.command}`,
  ];
  return [`${kind}: ${printable(message)}`, ...indented(lines.join('\n'))].join('\n');
}

export function cutText({ cutShort, games, planned }: Report): string {
  const cause = { 'time-limit': 'was cut short by its time limit', interrupted: 'was interrupted' };
  return `The run ${cutShort ? cause[cutShort] : 'is incomplete'}, with ${games} of ${counted(planned, 'game')} played.`;
}

function ruleLines(title: string, rules: readonly CoveredRule[]): string[] {
  if (rules.length === 0) return [];
  const more = rules.length > MOST_RULES ? [`and ${rules.length - MOST_RULES} more`] : [];
  return [`${title}:`, ...indented([...rules.slice(0, MOST_RULES).map(placeText), ...more].join('\n'))];
}

function notesOf(report: Report): string[] {
  const { endless, botFailures, coverage, settings } = report;
  const fired = (how: CoveredRule['fired']): CoveredRule[] => coverage.filter((rule) => rule.fired === how);
  const byExamples = fired('examples').map(({ rule }) => rule);
  const notes = report.complete ? [] : [cutText(report)];
  if (endless > 0) {
    notes.push(
      `note: ${counted(endless, 'game')} passed ${settings.maxMoves} moves, as the spec's "endless" allows.`,
    );
  }
  if (botFailures.first) {
    const { game, reason } = botFailures.first;
    notes.push(
      `note: a random action replaced the bot's ${counted(botFailures.count, 'time')}. In game ${game} ${reason}`,
    );
  }
  if (byExamples.length > 0) notes.push(`fired only in examples: ${byExamples.join(', ')}`);
  // A module is written for many games, so a rule of it that this one never needs is hardly news.
  const unneeded = fired('never').filter(({ module }) => module !== undefined);
  if (unneeded.length > 0) notes.push(`not needed from modules: ${unneeded.map(placeText).join(', ')}`);
  return [
    ...notes,
    ...ruleLines(
      'never fired',
      fired('never').filter(({ module }) => module === undefined),
    ),
  ];
}

/** A report as short text: one line of verdict, then the notes, then each problem. */
export function summarize(report: Report): string {
  const { id, ok, problems, games, moves, players, coverage } = report;
  const verdict = ok ? 'ok' : problems.length > 0 ? counted(problems.length, 'problem') : 'incomplete';
  const seats = Object.keys(players);
  const facts = [
    verdict,
    counted(games, 'game') + (seats.length > 1 ? ` of ${seats[0]} to ${seats.at(-1)} seats` : ''),
    counted(moves, 'move'),
  ];
  const fired = coverage.filter((rule) => rule.fired !== 'never');
  if (coverage.length > 0) facts.push(`${fired.length} of ${counted(coverage.length, 'rule')} fired`);
  const unshown = problems.length - MOST_PROBLEMS;
  const parts = [
    [`${id}: ${facts.join(', ')}`, ...notesOf(report).map((note) => `  ${printable(note)}`)].join('\n'),
    ...problems.slice(0, MOST_PROBLEMS).map(problemText),
    ...(unshown > 0 ? [`The full report has ${counted(unshown, 'more problem')}.`] : []),
  ];
  return parts.join('\n\n').split('\n').map(printable).join('\n');
}
