/** The order of a run's work, and how its time is shared out. */
import { modelInfo } from '../../bots/index.js';
import type { Game } from '../../runtime/index.js';
import { itemOfShard, sizeOfShard, WHOLE_RUN, type Shard } from '../pool/shard.js';
import type { Study } from './arena/tasks.js';
import { habitsOf, studyActions } from './experiments/dominance.js';
import { Lab, perform, Time } from './experiments/lab.js';
import { namedStrategies, studyStrategies } from './experiments/named.js';
import { openingsOf, studyOpenings } from './experiments/openings.js';
import { kindsToValue, studyPieces } from './experiments/pieces.js';
import { EXPERIMENTS, type Experiments, type Proof } from './experiments/results.js';
import { studySeats } from './experiments/seats.js';
import { survey, type Survey } from './experiments/survey.js';
import { familiesOf, studyWorth } from './experiments/worth.js';
import { emptySample } from './facts.js';
import { withGames, type Sample } from './record.js';
import { LAB_DEFAULTS, type LabSettings } from './settings.js';
import { sum } from './statistics.js';

type Name = (typeof EXPERIMENTS)[number];

/** Each is a share of the time that is left when it starts. The run's own games get more if the user chose their bots. */
const SHARES = { proof: 0.06, games: 0.08, chosenGames: 0.4, skill: 0.02, survey: 0.04 };
/** How the experiments that a game needs share the rest. What one leaves over goes to those after it. */
const WEIGHTS: Record<Name, number> = {
  seats: 9,
  strategies: 0.7,
  openings: 0.8,
  actions: 1.5,
  worth: 16,
  pieces: 20,
};
/** The part of its weight that the experiment on worth has where it compares only kinds of action. */
const MINOR = 0.05;
const KINDS_FOR_FULL_WEIGHT = 4;
/** As long as level 1 thinks. */
const QUICK_MS = 0.6;

export function timeFor({ seconds }: LabSettings, now: () => number): Time {
  return new Time(now, seconds === undefined ? Infinity : now() + 1000 * seconds);
}

export function labOf(game: Game, settings: LabSettings, time: Time, model?: Uint8Array): Lab {
  const info = model && modelInfo(model);
  if (!info?.trust.some((trust) => trust > 0)) return new Lab(game, settings, time);
  const isSearched = info.method === 'value' && info.trust[1] === 1;
  return new Lab(game, settings, time, isSearched ? `level-2:${Math.ceil(QUICK_MS * info.pace)}` : 'level-1');
}

export class Programme {
  /** What has been found so far. */
  sample: Sample;
  /** What it is at work on. */
  stage: Name | 'games' | 'proof' = 'proof';
  proof: Proof | null = null;
  private readonly games: number[];
  private readonly experiments: Name[];

  constructor(
    private readonly game: Game,
    private readonly settings: LabSettings,
    readonly time: Time,
    shard: Shard = WHOLE_RUN,
  ) {
    const count = settings.games + settings.skillGames;
    const total = count + (settings.experiments ? EXPERIMENTS.length : 0);
    const items = Array.from({ length: sizeOfShard(shard, total) }, (_, nth) => itemOfShard(shard, nth));
    this.games = items.filter((item) => item < count);
    this.experiments = items.filter((item) => item >= count).map((item) => EXPERIMENTS[item - count]);
    this.sample = emptySample(game, settings);
  }

  /** It needs no trained bots, and where it succeeds they need little training. */
  *prove(): Study<void> {
    if (!this.experiments.includes('seats')) return;
    [this.proof = null] = yield* perform<'proof'>([{ kind: 'proof' }], this.time.part(SHARES.proof).end);
  }

  *investigate(model?: Uint8Array): Study<void> {
    const lab = labOf(this.game, this.settings, this.time, model);
    const { games, seconds } = model && lab.isTrained ? modelInfo(model) : { games: 0, seconds: 0 };
    this.sample = { ...this.sample, training: games > 0 ? { games, seconds } : null };
    yield* this.playGames();
    if (this.experiments.length === 0) return;
    const pilot = yield* survey(lab, lab.quickBot ?? 'level-1', this.time.part(SHARES.survey));
    const weights = this.experiments.map((name) => weightOf(name, lab, pilot));
    for (const [i, name] of this.experiments.entries()) {
      this.stage = name;
      const found = yield* this.study(
        name,
        lab,
        pilot,
        this.time.part(weights[i] / sum(weights.slice(i)) || 0),
      );
      this.sample = { ...this.sample, experiments: { ...this.sample.experiments, [name]: found } };
    }
  }

  private *playGames(): Study<void> {
    const { games, bots, mayStopShort, experiments } = this.settings;
    const share = !experiments ? 0.9 : bots === LAB_DEFAULTS.bots ? SHARES.games : SHARES.chosenGames;
    this.stage = 'games';
    for (const isSkill of [false, true]) {
      const tasks = this.games
        .filter((index) => index >= games === isSkill)
        .map((index) => ({ kind: 'game', index }) as const);
      const until = mayStopShort ? this.time.part(isSkill ? SHARES.skill : share).end : Infinity;
      this.sample = withGames(this.sample, yield* perform<'game'>(tasks, until));
    }
  }

  private study(name: Name, lab: Lab, pilot: Survey, time: Time): Study<Experiments[Name]> {
    if (name === 'seats') return studySeats(lab, pilot, this.proof, time);
    const studies = {
      strategies: studyStrategies,
      openings: studyOpenings,
      actions: studyActions,
      worth: studyWorth,
      pieces: studyPieces,
    };
    return studies[name](lab, pilot, time);
  }
}

function weightOf(name: Name, lab: Lab, pilot: Survey): number {
  const needs = {
    seats: () => Number(!lab.facts.isOneSide),
    strategies: () => Math.min(3, namedStrategies(lab).length),
    openings: () => Math.sign(openingsOf(pilot).length),
    actions: () => Math.sign(habitsOf(lab, pilot).length),
    worth: () =>
      Math.max(0, ...[...familiesOf(lab, pilot).values()].map(({ sort }) => (sort === 'action' ? MINOR : 1))),
    pieces: () => Math.min(1, Math.max(0, kindsToValue(lab, pilot).length - 1) / KINDS_FOR_FULL_WEIGHT),
  };
  return WEIGHTS[name] * needs[name]();
}
