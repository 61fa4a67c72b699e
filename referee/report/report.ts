/** What a run found. It is plain JSON and holds no timings, so it is the same however the games were shared out. */
import { InputError, type Action, type Seat, type State } from '../../runtime/index.js';
import type { FaultKind } from '../checks/fault.js';
import type { Place, RulePlace } from '../coverage/rules.js';
import type { BotFailures } from '../play/players.js';
import type { Settings } from '../play/settings.js';

/** The first game of a group of like faults, shrunk. */
export interface Problem {
  readonly kind: FaultKind;
  readonly message: string;
  /** Like problems share it. */
  readonly group: string;
  /** How many games it stopped. */
  readonly count: number;
  /** The game's number, from 1. */
  readonly game: number;
  /** The move that it was found on, and the move that it comes on after shrinking. */
  readonly foundOnMove: number;
  readonly move: number;
  readonly seat: Seat | null;
  readonly phase: string | null;
  readonly action: string | null;
  readonly args: Action['args'] | null;
  /** What `create` was given. */
  readonly seed: number;
  readonly players: number;
  readonly options: State['options'];
  readonly blame: Place;
  /** The action that led there, if another rule is to blame. */
  readonly cause?: Place;
  readonly picture: string;
  readonly command: string;
  readonly moves: readonly string[];
  /** The moves as an entry of the spec's `examples`. A game that is only too long has none. */
  readonly example: string | null;
}

export interface CoveredRule extends RulePlace {
  readonly fired: 'play' | 'examples' | 'never';
}

export type Cut = 'time-limit' | 'interrupted';

export interface Report {
  /** The run is complete and found no problem. */
  readonly ok: boolean;
  /** Every game that was planned was played. */
  readonly complete: boolean;
  readonly cutShort: Cut | null;
  readonly id: string;
  readonly settings: Settings;
  /** The games asked of this run, which in a shard are only some of `settings.games`. */
  readonly planned: number;
  readonly games: number;
  readonly moves: number;
  /** How many games were played at each seat count. */
  readonly players: Readonly<Record<number, number>>;
  /** The games of an `endless` spec that were left at `maxMoves`. */
  readonly endless: number;
  /** The bot's moves that were replaced by random ones. */
  readonly botFailures: BotFailures;
  readonly problems: readonly Problem[];
  readonly coverage: readonly CoveredRule[];
}

export function emptyReport(id: string, settings: Settings): Report {
  const counts = { planned: 0, games: 0, moves: 0, players: {}, endless: 0 };
  const findings = { botFailures: { count: 0 }, problems: [], coverage: [] };
  return { ok: false, complete: false, cutShort: null, id, settings, ...counts, ...findings };
}

/** Gives the verdict on the games of a report, out of the `planned`. */
export function concluded(report: Report, planned: number, cut: Cut | null): Report {
  const complete = report.games === planned;
  const ok = complete && report.problems.length === 0;
  return { ...report, ok, complete, cutShort: complete ? null : cut, planned };
}

const FIRING = ['never', 'examples', 'play'];

function joinProblems(problems: readonly Problem[]): Problem[] {
  const groups = new Map<string, Problem>();
  for (const problem of problems.toSorted((a, b) => a.game - b.game)) {
    const first = groups.get(problem.group);
    groups.set(problem.group, first ? { ...first, count: first.count + problem.count } : problem);
  }
  return [...groups.values()];
}

function joinCoverage(rules: readonly CoveredRule[]): CoveredRule[] {
  const best = new Map<string, CoveredRule>();
  for (const rule of rules) {
    const known = best.get(rule.rule);
    if (!known || FIRING.indexOf(rule.fired) > FIRING.indexOf(known.fired)) best.set(rule.rule, rule);
  }
  return [...best.values()];
}

/** Joins the reports on different games of one run. It is complete only if they hold all of the run's games. */
export function mergeReports(reports: readonly Report[]): Report {
  if (reports.length === 0) throw new InputError('There is no report to merge.');
  const [{ id, settings }] = reports;
  const stranger = reports.find((report) => JSON.stringify(report.settings) !== JSON.stringify(settings));
  if (stranger) {
    throw new InputError(
      `The reports on ${id} come from different runs: ${JSON.stringify(settings)} and ${JSON.stringify(stranger.settings)}. Give every shard the same arguments.`,
    );
  }
  const total = (count: (report: Report) => number): number =>
    reports.reduce((sum, report) => sum + count(report), 0);
  const seatCounts = reports.flatMap(({ players }) => Object.keys(players).map(Number));
  const [first] = reports
    .flatMap(({ botFailures }) => botFailures.first ?? [])
    .sort((a, b) => a.game - b.game);
  const joined: Report = {
    ...emptyReport(id, settings),
    games: total(({ games }) => games),
    moves: total(({ moves }) => moves),
    players: Object.fromEntries(
      seatCounts.map((count) => [count, total(({ players }) => players[count] ?? 0)]),
    ),
    endless: total(({ endless }) => endless),
    botFailures: { count: total(({ botFailures }) => botFailures.count), ...(first && { first }) },
    problems: joinProblems(reports.flatMap(({ problems }) => problems)),
    coverage: joinCoverage(reports.flatMap(({ coverage }) => coverage)),
  };
  return concluded(joined, settings.games, reports.find(({ cutShort }) => cutShort)?.cutShort ?? null);
}
