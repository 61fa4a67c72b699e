import type { CompileSettings } from '../compiler/index.js';
import { GameError, SPECTATOR, type State } from '../runtime/index.js';
import { sceneOf, toSvg } from '../ui/index.js';
import type { GameModule } from './play/engine.js';
import { Match } from './play/match.js';
import { randomRound } from './play/players.js';
import { planOf } from './play/settings.js';
import { Draws, Setups } from './play/setups.js';
import { concluded, type Report } from './report/report.js';
import { summarize } from './report/summarize.js';
import { playInThisThread } from './run.js';
import { subjectOfGame, subjectOfSpec, type Subject } from './subject.js';

export interface ValidateSettings extends CompileSettings {
  /** Also fails a game that is over before any seat has acted. */
  readonly requireActions?: boolean;
}

/** What `validate` throws for a game that compiles. */
export class ValidationError extends GameError {
  override name = 'ValidationError';

  constructor(
    message: string,
    readonly report: Report,
  ) {
    super(message);
  }
}

const SHORT_RUN = { games: 4, maxMoves: 40 } as const;

/** Draws every viewer's scene at the start and after one round, for each seat count. */
function drawScenes({ engine, present }: Subject, { settings, players }: Report): void {
  if (!present) return;
  const presentation = present();
  for (const count of Object.keys(players)) {
    const match = new Match(engine, new Setups(engine, { ...settings, players: Number(count) }).of(1));
    const draw = (state: State): void => {
      for (const viewer of [...match.seats, SPECTATOR] as const) {
        const events = engine.game.events?.(state, viewer);
        toSvg(sceneOf(presentation, engine.game.view(state, viewer), { events }));
      }
    };
    const start = match.spotAt(match.start());
    draw(start.state);
    if (!start.isOver) draw(match.step(start, randomRound(match, start, new Draws(match.setup, 'scenes'))));
  }
}

function smokeTest(subject: Subject, { requireActions }: ValidateSettings): void {
  const { seats } = subject.engine.meta;
  const games = Math.max(SHORT_RUN.games, (seats?.max ?? 0) - (seats?.min ?? 0) + 1);
  const run = playInThisThread(subject, planOf({ ...SHORT_RUN, games }));
  // A short run is not meant to reach the end, or every rule.
  const problems = run.problems.filter(({ kind }) => kind !== 'too-long');
  const report = concluded({ ...run, problems, coverage: [], endless: 0 }, run.planned, run.cutShort);
  if (!report.ok) throw new ValidationError(summarize(report), report);
  if (requireActions && report.moves === 0) {
    throw new ValidationError(
      `${report.id}: no seat has an action, since the game is over as soon as it is set up.`,
      report,
    );
  }
  try {
    drawScenes(subject, report);
  } catch (error) {
    throw new ValidationError(`${report.id}: its scene cannot be drawn. ${(error as Error).message}`, report);
  }
}

/** A quick smoke test: the setup at every seat count, every view, a spec's scenes and a short run. */
export function validate(source: string, options?: ValidateSettings): Promise<void>;
export function validate(source: GameModule, options?: ValidateSettings): void;
export function validate(source: string | GameModule, options?: ValidateSettings): void | Promise<void>;
export function validate(source: string | GameModule, options: ValidateSettings = {}): void | Promise<void> {
  if (typeof source !== 'string') return smokeTest(subjectOfGame(source, options), options);
  return subjectOfSpec(source, options, false).then((subject) => smokeTest(subject, options));
}
