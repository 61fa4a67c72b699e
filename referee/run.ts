/** Plays some of a run's games, and reports on them. */
import { Match } from './play/match.js';
import { Playthrough } from './play/play-game.js';
import type { Plan } from './play/settings.js';
import { Setups } from './play/setups.js';
import { shrink } from './play/shrink.js';
import { itemOfShard, sizeOfShard } from './pool/shard.js';
import { ticketsUntil, type Tickets } from './pool/tickets.js';
import { problemOf } from './report/problem.js';
import { concluded, emptyReport, type CoveredRule, type Problem, type Report } from './report/report.js';
import type { Subject } from './subject.js';

function coverageOf({ rules, recorder, firedInExamples }: Subject): CoveredRule[] {
  return rules.map((place) => ({
    ...place,
    fired: recorder.fired.has(place.rule) ? 'play' : firedInExamples.has(place.rule) ? 'examples' : 'never',
  }));
}

/** Tickets come in rising order, so the first game of each group of faults is the one that is shrunk and shown. */
export function playGames(subject: Subject, { settings, shard }: Plan, tickets: Tickets): Report {
  const { engine, oracle, recorder } = subject;
  const setups = new Setups(engine, settings);
  const report = { ...emptyReport(engine.meta.id ?? 'game', settings) };
  const players: Record<number, number> = {};
  const problems = new Map<string, Problem>();
  const isStopped = (): boolean => tickets.isStopped();
  for (let ticket = tickets.take(); ticket !== undefined; ticket = tickets.take()) {
    const match = new Match(engine, setups.of(settings.game ?? itemOfShard(shard, ticket) + 1), oracle);
    const game = new Playthrough(match, settings, recorder);
    const found = game.run(isStopped);
    if (!found && game.ended === 'stopped') break;
    if (found) {
      const like = problems.get(found.fault.key);
      const problem = like
        ? { ...like, count: like.count + 1 }
        : problemOf(subject, settings, match, found, shrink(match, found, isStopped));
      problems.set(found.fault.key, problem);
    }
    const { count, first = game.players.botFailures.first } = report.botFailures;
    report.botFailures = { count: count + game.players.botFailures.count, ...(first && { first }) };
    report.games++;
    report.moves += game.rounds.length;
    if (game.ended === 'endless') report.endless++;
    players[match.seats.length] = (players[match.seats.length] ?? 0) + 1;
    tickets.finish();
  }
  return { ...report, players, problems: [...problems.values()], coverage: coverageOf(subject) };
}

export function playInThisThread(subject: Subject, plan: Plan): Report {
  const planned = sizeOfShard(plan.shard, plan.settings.games);
  const tickets = ticketsUntil(planned, performance.now() + plan.timeLimitMs);
  return concluded(playGames(subject, plan, tickets), planned, 'time-limit');
}
