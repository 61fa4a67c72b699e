/** The course of a training run: stages of self-play with a test after each, and then the trials that set the trust. */
import type { Level } from '../contract.js';
import type { Learning, ModelInfo, Trial } from '../model/model.js';
import type { Contender, Match, Matched } from './trainer.js';
import { shareOf } from './trial.js';

/** All the threads. Each call has them work for up to so many seconds. */
export interface Crew {
  /** Gives the games played, and the seconds that they took, summed over the threads. */
  learn(info: ModelInfo, seconds: number): Promise<{ games: number; seconds: number }>;
  play(
    info: ModelInfo,
    paces: Partial<Record<Learning, number>>,
    match: Match,
    games: number,
    seconds: number,
  ): Promise<Matched>;
}

export interface Watcher {
  /** Once it is true, only a short trial follows. */
  isInterrupted(): boolean;
  /** Called after each stage, with a model that is fit to save. */
  onStage(info: ModelInfo): void;
}

/** Shares of the time. A race between two methods takes its share from the stages. */
const TIME = { stages: 0.74, curve: 0.08, trial: 0.18, raceLearning: 0.08, race: 0.1 };
const STAGES = { fewest: 5, longest: 60 };
const MOST_GAMES = { curve: 200, trial: 2000, race: 40 };
const LONGEST_TRIAL = 120;
const TRIAL_WHEN_INTERRUPTED = 3;
/** Below this share a model is not trusted. */
const NOT_MUCH_WORSE = 0.45;
/** The games at level 1 count as at most this many at level 2, less a margin, since slow games fit few into a trial. */
const CARRIED_OVER = { games: 4, margin: 0.1 };
const FEWEST_GAMES = 2;
const BLEND = 0.5;

/** By level: the share that the trials lead one to expect. That of level 3 follows the trend from 1 to 2. */
export function expectedShares(method: Learning, first: Trial, second: Trial): number[] {
  if (first.games + second.games < FEWEST_GAMES) return [0, 0, 0];
  // A mixed strategy aims not to lose, at every level alike.
  const margin = method === 'regret' ? 0 : CARRIED_OVER.margin;
  const weight = Math.min(CARRIED_OVER.games, first.games);
  const middle = (weight * (first.share - margin) + second.games * second.share) / (weight + second.games);
  const decline = method === 'regret' || first.games === 0 ? 0 : Math.max(0, first.share - middle);
  return [first.games > 0 ? first.share : middle, middle, middle - decline / 2 - margin / 2];
}

export class Course {
  private readonly paces: Partial<Record<Learning, number>> = {};

  constructor(
    private readonly crew: Crew,
    private info: ModelInfo,
    private readonly watcher: Watcher,
  ) {}

  /** `methods` are raced against each other first, if there are two. */
  async run(seconds: number, methods: readonly Learning[]): Promise<ModelInfo> {
    const { watcher } = this;
    if (methods.length > 1) await this.race(methods, seconds);
    const learning = seconds * (TIME.stages - (methods.length > 1 ? 2 * TIME.raceLearning + TIME.race : 0));
    const stages = Math.max(STAGES.fewest, Math.ceil(seconds / STAGES.longest));
    const recent: number[][] = [];
    for (let stage = 0; stage < stages && !watcher.isInterrupted(); stage++) {
      await this.learn(this.info.method, learning / stages);
      if (watcher.isInterrupted()) break;
      const edges = await this.play(this.against(1, 1), MOST_GAMES.curve, (seconds * TIME.curve) / stages);
      const { curve, seconds: learnt } = this.info;
      recent.push(edges);
      this.info = { ...this.info, curve: [...curve, { ...trialOf(1, edges), seconds: learnt }] };
      watcher.onStage(this.info);
    }
    await this.settleTrust(recent.slice(-2).flat(), seconds * TIME.trial);
    return this.info;
  }

  private against(level: Level, trust: number): Match {
    const { method } = this.info;
    return { level, ours: { method, trust }, theirs: { method, trust: 0 } };
  }

  private async learn(method: Learning, seconds: number): Promise<void> {
    if (this.watcher.isInterrupted()) return;
    const done = await this.crew.learn({ ...this.info, method }, seconds);
    this.info = {
      ...this.info,
      games: this.info.games + done.games,
      seconds: this.info.seconds + done.seconds,
    };
  }

  private async play(match: Match, games: number, seconds: number): Promise<number[]> {
    const { edges, paces } = await this.crew.play(this.info, this.paces, match, games, seconds);
    // The quicker choices are those that nothing else on the machine held up.
    const pace = paces.sort((a, b) => a - b).at(Math.floor(0.7 * paces.length));
    const { method } = match.ours;
    if (pace !== undefined) this.paces[method] = Math.max(1, Math.round(pace));
    if (method === this.info.method) this.info = { ...this.info, pace: this.paces[method] ?? this.info.pace };
    return edges;
  }

  private async race(methods: readonly Learning[], seconds: number): Promise<void> {
    const [ours, theirs] = methods.map((method): Contender => ({ method, trust: 1 }));
    for (const contender of [ours, theirs]) {
      await this.learn(contender.method, seconds * TIME.raceLearning);
      if (this.watcher.isInterrupted()) return;
      await this.play(
        { level: 1, ours: contender, theirs: contender },
        MOST_GAMES.race,
        (seconds * TIME.race) / 16,
      );
    }
    if (this.watcher.isInterrupted()) return;
    const edges = await this.play({ level: 2, ours, theirs }, MOST_GAMES.race, seconds * TIME.race);
    this.info = { ...this.info, method: shareOf(edges) > 0.5 ? ours.method : theirs.method };
  }

  private async settleTrust(earlier: readonly number[], seconds: number): Promise<void> {
    const { method } = this.info;
    const time = (share: number): number =>
      share * Math.min(seconds, this.watcher.isInterrupted() ? TRIAL_WHEN_INTERRUPTED : LONGEST_TRIAL);
    const first = trialOf(1, [
      ...earlier,
      ...(await this.play(this.against(1, 1), MOST_GAMES.curve, time(0.15))),
    ]);
    const edges = await this.play(this.against(2, 1), MOST_GAMES.trial, time(0.45));
    const mayBlend =
      method === 'value' && expectedShares(method, first, trialOf(2, edges))[2] < NOT_MUCH_WORSE;
    const further = await this.play(this.against(2, mayBlend ? BLEND : 1), MOST_GAMES.trial, time(0.4));
    const second = trialOf(2, mayBlend ? edges : [...edges, ...further]);
    const fallback = mayBlend && further.length >= 2 * FEWEST_GAMES && shareOf(further) > 0.5 ? BLEND : 0;
    const trust = expectedShares(method, first, second).map((share, i) =>
      share >= NOT_MUCH_WORSE ? 1 : i > 0 ? fallback : 0,
    );
    this.info = { ...this.info, trust, trials: [first, second] };
  }
}

function trialOf(level: number, edges: readonly number[]): Trial {
  return { level, games: edges.length, share: shareOf(edges) };
}
