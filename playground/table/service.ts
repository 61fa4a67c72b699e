/** All that a page asks of its workers. Each worker has one engine at a time. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { link } from '../../compiler/5-emit/link/index.js';
import {
  balanceReport,
  heatMapOf,
  labSettings,
  LocalRun,
  toldGamesOf,
  type Illustrated,
} from '../../referee/balance/index.js';
import type { LabSettings, Problem } from '../../referee/index.js';
import { ledgerOfProblem, turnWritten } from '../../referee/report/index.js';
import { createBot, type Level } from '../../bots/index.js';
import {
  IllegalActionError,
  internalsOf,
  type Action,
  type Game,
  type Seat,
  type Seed,
  type State,
  type Viewer,
} from '../../runtime/index.js';
import { offersOf, type TableRefusal } from '../../ui/index.js';
import type { Bundle } from '../protocol.js';
import { judge, reviewOf, weigh, type Judged, type Review, type Weighed } from './analysis.js';
import { asArguments, meantAction, tokensIn } from './attempt.js';
import { forecastOf, warningsOf } from './warnings.js';
import { exampleOf, gameRecordOfLedger, ledgerOf, type Opened } from './records.js';
import { Session, type Snapshot } from './session.js';
import type { GameRecord, Opening, Play } from './game-record.js';
import { judgePosition, type Verdict } from './position.js';

/** How long the lab works before the page hears from it. */
const LAB_STEP_MS = 250;

export interface Refusal {
  readonly reason: string;
  /** What the input seems to have meant. */
  readonly action?: Action;
}

export class Service {
  private session!: Session;
  private lab!: LocalRun;
  private model: Uint8Array | undefined;

  private get game(): Game {
    return this.session.game;
  }

  load(bundle: Bundle): void {
    this.session = new Session(link(bundle.engine), bundle);
    this.model = bundle.model === undefined ? undefined : fromBase64(bundle.model);
  }

  show(gameRecord: GameRecord, viewAs?: Viewer): Snapshot {
    return this.session.show(gameRecord, viewAs);
  }

  /** The actions of a typed move, which may be a whole turn of several. */
  read(state: State, seat: Seat, text: string): Action[] | Refusal {
    const { game } = this;
    try {
      return [game.parseAction(state, seat, text)];
    } catch (error) {
      if (!(error instanceof IllegalActionError)) throw error;
      const turn = seat === state.turn && game.needsInput(state, seat) && turnWritten(game, state, text);
      if (turn) return [...turn];
      const meant = meantAction(game, state, seat, tokensIn(internalsOf(game).descriptor, text));
      return { reason: error.reason, action: meant?.action };
    }
  }

  /** What the rules add to the table's own reason against a gesture. */
  refusal(state: State, seat: Seat, { picks, reason, isWhole }: TableRefusal): Refusal {
    const { game } = this;
    const offers = offersOf(game, this.session.bundle.presentation, state, seat);
    const { action, isPseudoLegal } = meantAction(game, state, seat, asArguments(picks, offers)) ?? {};
    const rule = action && game.validate(state, seat, action);
    if (rule && isPseudoLegal) return { reason: rule, action };
    // Any other is the action's rule in general, or where it has none a hint for somebody who types.
    const isRule = internalsOf(game).descriptor.actions.some(({ refusal }) => refusal === rule);
    return { reason: isRule && !isWhole ? `${reason} ${rule}` : reason, action };
  }

  /** Whether the spec warns against any of these actions. */
  isWarned(state: State, seat: Seat, ...texts: string[]): boolean {
    return warningsOf(this.game, state, seat, texts).length > 0;
  }

  /** All that a player should hear before confirming them. */
  warning(state: State, seat: Seat, ...texts: string[]): string | undefined {
    const { game } = this;
    const forecast = forecastOf(game, state, seat, game.parseAction(state, seat, texts[0]));
    return [warningsOf(game, state, seat, texts), forecast ?? []].flat().join(' ') || undefined;
  }

  choose(bot: string, state: State, seat: Seat, seed: Seed): string {
    const level = Number(/^level-(\d)$/.exec(bot)?.[1]) as Level;
    const settings = level ? { level, model: this.model } : bot;
    return this.game.formatAction(createBot(this.game, settings).choose(state, seat, seed));
  }

  judgePosition(opening: Opening, position: State | string): Verdict {
    return judgePosition(this.game, opening, position);
  }

  seatsFor(options: State['options']): number[] {
    return this.game.seatsFor(options);
  }

  ledger(gameRecord: GameRecord): string {
    return ledgerOf(this.session, gameRecord);
  }

  example(gameRecord: GameRecord): string {
    return exampleOf(this.session, gameRecord);
  }

  openLedger(text: string): Opened {
    return gameRecordOfLedger(this.game, text);
  }

  openProblem(problem: Problem): Opened {
    return gameRecordOfLedger(this.game, ledgerOfProblem(this.game, problem, this.session.bundle.params));
  }

  weigh(state: State, seat: Seat): Weighed[] {
    return weigh(this.game, this.model, state, seat, 'position');
  }

  /** A link may write a move more briefly than the game does. */
  spell(state: State, { seat, action }: Play): string {
    return this.game.formatAction(this.game.parseAction(state, seat, action));
  }

  isFinished(gameRecord: GameRecord): boolean {
    return gameRecord.resigned !== undefined || this.stateOf(gameRecord).ending !== null;
  }

  judge(gameRecord: GameRecord, index: number): Judged | undefined {
    const play = this.session.plays({ ...gameRecord, cursor: index + 1 }).at(index);
    return play && judge(this.game, this.model, this.stateOf(gameRecord, index), play, index);
  }

  review(gameRecord: GameRecord, moves: readonly Judged[]): Review {
    return reviewOf(this.game, this.stateOf(gameRecord), gameRecord.plays.length, moves);
  }

  beginLab(settings: Partial<LabSettings>): void {
    this.lab = new LocalRun(this.game, labSettings(settings), {
      cast: { model: this.model },
      params: this.session.bundle.params,
    });
  }

  /** Gives what it is at work on and the share of its time that is spent, or nothing once it is done. */
  workInLab(): { stage: string; share?: number } | undefined {
    this.lab.work(LAB_STEP_MS);
    const { stage, time, sample } = this.lab.programme;
    const { seconds } = sample.settings;
    return this.lab.isDone ? undefined : { stage, share: seconds && 1 - time.left / (1000 * seconds) };
  }

  labReport(isLast: boolean): Illustrated {
    if (isLast) this.lab.stop();
    const { game } = this;
    const { presentation, voice } = this.session.bundle;
    const report = balanceReport(this.lab.programme.sample);
    const games = isLast ? toldGamesOf(game, presentation, voice, report) : undefined;
    return { label: report.name, report, heatMap: heatMapOf(game, presentation, report), games };
  }

  private stateOf(gameRecord: GameRecord, cursor = gameRecord.plays.length): State {
    return this.session.standings({ ...gameRecord, cursor }).at(-1)!.state;
  }
}
