/** The course of a training run: stages of self-play with a test after each, and before the last the trials that set the trust. */
import type { Level } from '../contract.js';
import type { Learning, ModelInfo, Trial } from '../model/model.js';
import type { Contender, Match, Matched } from './trainer.js';
import { shareOf } from './trial.js';

/** All the threads. Each call has them work for up to so many seconds. */
export interface Crew {
  /** In seconds, by the clock that the run goes by. */
  now(): number;
  /** Gives the games played, and the seconds that they took, summed over the threads. `rate` scales the steps. */
  learn(info: ModelInfo, rate: number, seconds: number): Promise<{ games: number; seconds: number }>;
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

/** The most of the time that each part takes. What a trial leaves over goes on learning. */
const TIME = { curve: 0.05, trials: 0.2, raceLearning: 0.05, race: 0.12 };
const STAGES = { fewest: 5, longest: 60 };
/** The rate falls from this to 0 over the stages, so that the last leaves little noise in the weights. */
const FIRST_RATE = 1.6;
const MOST_GAMES = { curve: 60, trial: 2000, race: 40 };
const LONGEST_TRIALS = 60;
const TRIALS_WHEN_INTERRUPTED = 3;
/** A match is decided by a lead of this many standard deviations. */
const DECISIVE = { trial: 2.4, race: 1.7 };
/** Below this share a model is not trusted. A mixed strategy aims only not to lose, so luck may leave it just short. */
const LEAST_SHARE = { value: 0.49, policy: 0.49, regret: 0.45 };
/** Before any trial a model is taken to have this share of two games, by whether it has played enough to learn from. */
const PRESUMED = { games: 2, green: 0.3, practised: 0.65, practice: 200 };
/** The games at level 1 count as at most this many at level 2, less a margin, since slow games fit few into a trial. */
const CARRIED_OVER = { games: 4, margin: 0.1 };
/** In standard deviations. */
const SURELY_AHEAD = 1.3;
const BLEND = { trust: 0.5, fewestGames: 4 };

/** By level: the share that the trials lead one to expect. That of level 3 follows the trend from 1 to 2. */
export function expectedShares(
  { method, games }: Pick<ModelInfo, 'method' | 'games'>,
  first: Trial,
  second: Trial,
): number[] {
  const updated = (share: number, weight: number, trial: Trial): number =>
    (weight * share + trial.games * trial.share) / (weight + trial.games);
  const low = updated(games < PRESUMED.practice ? PRESUMED.green : PRESUMED.practised, PRESUMED.games, first);
  // A mixed strategy plays alike at every level.
  const margin = method === 'regret' ? 0 : CARRIED_OVER.margin;
  const middle = updated(low - margin, Math.min(CARRIED_OVER.games, PRESUMED.games + first.games), second);
  // Where one seat mostly wins between good players, even the better bot's lead shrinks as the levels rise.
  const isSurelyAhead = 2 * (second.share - 0.5) * Math.sqrt(second.games) > SURELY_AHEAD;
  const decline = method === 'regret' || isSurelyAhead ? 0 : Math.max(0, low - margin - middle);
  return [low, middle, middle - decline / 2];
}

function isDecided(edges: readonly number[], deviations: number): boolean {
  const lead = edges.reduce((sum, edge) => sum + edge, 0);
  return lead ** 2 > deviations ** 2 * edges.reduce((sum, edge) => sum + edge ** 2, 0);
}

export class Course {
  /** By method: those of its choices in the latest matches. */
  private readonly timings: Partial<Record<Learning, number[]>> = {};
  private readonly paces: Partial<Record<Learning, number>> = {};
  /** The results at level 1 after each stage. */
  private readonly results: number[][] = [];

  constructor(
    private readonly crew: Crew,
    private info: ModelInfo,
    private readonly watcher: Watcher,
  ) {}

  /** `methods` are raced against each other first, if there are two. */
  async run(seconds: number, methods: readonly Learning[]): Promise<ModelInfo> {
    const { crew } = this;
    const end = crew.now() + seconds;
    const stages = Math.max(STAGES.fewest, Math.ceil(seconds / STAGES.longest));
    const forTest = (seconds * TIME.curve) / stages;
    const forTrials = Math.min(LONGEST_TRIALS, seconds * TIME.trials);
    const stage = (left: number, kept: number): Promise<void> =>
      this.stage(
        (FIRST_RATE * (left - 0.5)) / stages,
        Math.max(0, (end - crew.now() - kept) / left - forTest),
        forTest,
      );
    if (methods.length > 1) await this.race(methods, seconds);
    for (let left = stages; left > 1; left--) await stage(left, forTrials);
    await this.settleTrust(forTrials);
    await stage(1, 0);
    return this.info;
  }

  private async stage(rate: number, learning: number, testing: number): Promise<void> {
    await this.learn(this.info.method, rate, learning);
    if (this.watcher.isInterrupted()) return;
    const edges = await this.play(this.against(1, 1), MOST_GAMES.curve, testing);
    const { curve, seconds } = this.info;
    this.results.push(edges);
    this.info = { ...this.info, curve: [...curve, { ...trialOf(1, edges), seconds }] };
    this.watcher.onStage(this.info);
  }

  private against(level: Level, trust: number): Match {
    const { method } = this.info;
    return { level, ours: { method, trust }, theirs: { method, trust: 0 } };
  }

  private async learn(method: Learning, rate: number, seconds: number): Promise<void> {
    if (this.watcher.isInterrupted()) return;
    const done = await this.crew.learn({ ...this.info, method }, rate, seconds);
    this.info = {
      ...this.info,
      games: this.info.games + done.games,
      seconds: this.info.seconds + done.seconds,
    };
  }

  private async play(match: Match, games: number, seconds: number): Promise<number[]> {
    const { edges, paces } = await this.crew.play(this.info, this.paces, match, games, seconds);
    const { method } = match.ours;
    // A choice at level 1 is mostly overhead, so its pace counts only until there are better ones.
    if (match.level > 1) this.timings[method] = [...(this.timings[method] ?? []), ...paces].slice(-1000);
    const known = this.timings[method]?.length ? this.timings[method] : paces;
    const pace = known.toSorted((a, b) => a - b).at(known.length >> 1);
    if (pace !== undefined) this.paces[method] = Math.max(1, Math.round(pace));
    if (method === this.info.method) this.info = { ...this.info, pace: this.paces[method] ?? this.info.pace };
    return edges;
  }

  /** Plays a few games at a time, until the match is decided or the games or the time run out. */
  private async playOff(match: Match, most: number, seconds: number, deviations: number): Promise<number[]> {
    const { crew, watcher } = this;
    const end = crew.now() + seconds;
    const wasInterrupted = watcher.isInterrupted();
    const edges: number[] = [];
    while (
      edges.length < most &&
      !isDecided(edges, deviations) &&
      crew.now() < end &&
      watcher.isInterrupted() === wasInterrupted
    )
      edges.push(...(await this.play(match, Math.max(2, edges.length >> 1), end - crew.now())));
    return edges;
  }

  /** A policy's playouts gain more from a longer search than values do, so it takes a tie. */
  private async race(methods: readonly Learning[], seconds: number): Promise<void> {
    const [ours, theirs] = methods.map((method): Contender => ({ method, trust: 1 }));
    for (const contender of [ours, theirs]) {
      await this.learn(contender.method, FIRST_RATE, seconds * TIME.raceLearning);
      if (this.watcher.isInterrupted()) return;
      await this.play(
        { level: 1, ours: contender, theirs: contender },
        MOST_GAMES.race,
        (seconds * TIME.race) / 16,
      );
    }
    if (this.watcher.isInterrupted()) return;
    const edges = await this.playOff(
      { level: 2, ours, theirs },
      MOST_GAMES.race,
      seconds * TIME.race,
      DECISIVE.race,
    );
    const { method } = shareOf(edges) > 0.5 ? ours : theirs;
    this.info = { ...this.info, method, pace: this.paces[method] ?? this.info.pace };
  }

  private async settleTrust(seconds: number): Promise<void> {
    const { method } = this.info;
    const trial = (level: Level, trust: number, share: number): Promise<number[]> => {
      const time = this.watcher.isInterrupted() ? Math.min(seconds, TRIALS_WHEN_INTERRUPTED) : seconds;
      return this.playOff(this.against(level, trust), MOST_GAMES.trial, share * time, DECISIVE.trial);
    };
    const first = trialOf(1, [...this.results.slice(-2).flat(), ...(await trial(1, 1, 0.15))]);
    const edges = await trial(2, 1, 0.5);
    const isGood = (share: number): boolean => share >= LEAST_SHARE[method];
    const mayBlend = method === 'value' && !isGood(expectedShares(this.info, first, trialOf(2, edges))[2]);
    const further =
      mayBlend || !isDecided(edges, DECISIVE.trial) ? await trial(2, mayBlend ? BLEND.trust : 1, 0.35) : [];
    const second = trialOf(2, mayBlend ? edges : [...edges, ...further]);
    const fallback =
      mayBlend && further.length >= BLEND.fewestGames && shareOf(further) > 0.5 ? BLEND.trust : 0;
    const trust = expectedShares(this.info, first, second).map((share, i) =>
      isGood(share) ? 1 : i > 0 ? fallback : 0,
    );
    this.info = { ...this.info, trust, trials: [first, second] };
  }
}

function trialOf(level: number, edges: readonly number[]): Trial {
  return { level, games: edges.length, share: shareOf(edges) };
}
