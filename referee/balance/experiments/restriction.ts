/**
 * Whether always taking something is the way to play. Denying it to a seat shows only that it is needed, as a pass may
 * be, so the seat is also made to take it at every chance.
 */
import type { Seat } from '../../../runtime/index.js';
import { MODES, type Study, type Trial } from '../arena/tasks.js';
import { grouped } from '../grouped.js';
import { cautiousZ, Estimator, sum, Z_95 } from '../statistics.js';
import { Series, type Lab, type Time } from './lab.js';
import type { ActionStudy, Candidate, Denial } from './results.js';
import type { Survey } from './survey.js';

const FIRST_LOOK = 16;
/** After this many triples, a test goes on only while its means are on the right side. */
const PATIENCE = 64;
/** As a share of `Lab.unitOf`: by how much a seat that has it must surely beat the denied one. */
const LEAST_GAP = 0.15;
/** The forced seat may trail the free one by this much in the games played, and at worst by this share of that gap. */
const MOST_COST = { seen: 0.03, ofGap: 0.25 };
/**
 * Where the bots take a smaller share of their chances than `taken`, the forced seat must surely beat them by `lead`, and
 * below `fewest` nothing counts. With secrets the bar is higher, since a fixed habit can do well only because bots never
 * learn to read it.
 */
export const HABIT = {
  open: { taken: 0.75, lead: 0, fewest: 0 },
  secrets: { taken: 0.9, lead: 0.05, fewest: 0.75 },
};
const [FREE, FORCED, DENIED] = [0, 1, 2];

/** Games that are each played three times from one seed: with a seat free, forced and denied. */
class Triples {
  readonly series: Series;

  constructor(
    private readonly lab: Lab,
    candidate: Candidate,
    seats: readonly Seat[],
    readonly bot: string,
  ) {
    this.series = new Series((at) => {
      const index = Math.floor(at / MODES.length);
      // Each seat has a game with the bots' own opening and one with a random opening.
      const rule = { seat: seats[(index >> 1) % seats.length], candidate, mode: MODES[at % MODES.length] };
      const opener = index % 2 === 1 && candidate.kind !== 'opening' ? lab.opener && 'random' : undefined;
      return {
        series: `${candidate.name} ${bot}`,
        index,
        bots: lab.table(bot),
        rule,
        opener,
        countsLuck: true,
      };
    });
  }

  /** Those in which the candidate came up. */
  get whole(): readonly (readonly Trial[])[] {
    const triples = grouped(this.series.trials, ({ match }) => String(match.index))
      .filter((trials) => trials.length === MODES.length && trials[FREE].habit.wasOffered)
      .map((trials) => ({
        trials,
        key: [trials[FREE].match.rule!.seat, ...trials.map(({ key }) => key)].join(),
      }));
    return this.lab.independent(triples).map(({ trials }) => trials);
  }

  get taken(): number {
    const habits = this.whole.map((trials) => trials[FREE].habit);
    return sum(habits.map(({ taken }) => taken)) / Math.max(1, sum(habits.map(({ chances }) => chances)));
  }

  edgeIn(trial: Trial): number {
    return this.lab.edgeOf(trial, trial.match.rule!.seat);
  }

  lead(mode: number, over: number, z: number): { mean: number; low: number; high: number } {
    const unit = this.lab.unitOf(this.series.trials);
    const { whole } = this;
    const all = whole.flat();
    const edges = this.lab.steadied(all, ({ match }) => match.rule!.seat) ?? all.map((it) => this.edgeIn(it));
    const leads = whole.map(
      (_, i) => (edges[MODES.length * i + mode] - edges[MODES.length * i + over]) / unit || 0,
    );
    const { mean, interval } = new Estimator(1).mean(leads, z);
    return { mean, low: interval?.[0] ?? -Infinity, high: interval?.[1] ?? Infinity };
  }

  /** Nothing while more games may decide. */
  get isDominant(): boolean | undefined {
    const { taken, whole } = this;
    const [overFree, overDenied] = [this.lead(FORCED, FREE, Z_95), this.lead(FORCED, DENIED, cautiousZ(1))];
    const habit = HABIT[this.lab.game.meta.hasSecrets ? 'secrets' : 'open'];
    if (whole.length < FIRST_LOOK / 2) return undefined;
    if (taken < habit.fewest) return false;
    const least = taken < habit.taken ? habit.lead : -MOST_COST.ofGap * overDenied.mean;
    const isUnpromising = whole.length >= PATIENCE && (overDenied.mean < LEAST_GAP || overFree.mean < least);
    if (isUnpromising || overDenied.high <= LEAST_GAP || overFree.high < Math.max(least, -MOST_COST.seen))
      return false;
    return (
      (overDenied.low > LEAST_GAP && overFree.low > least && overFree.mean >= -MOST_COST.seen) || undefined
    );
  }

  /** Whether a seat cannot do without it. Nothing while more games may decide. */
  get isNeeded(): boolean | undefined {
    const leads = [FREE, FORCED].map((mode) => this.lead(mode, DENIED, cautiousZ(1)));
    if (this.whole.length < FIRST_LOOK / 2) return undefined;
    return (
      leads.some(({ low }) => low > LEAST_GAP) ||
      (leads.every(({ high }) => high <= LEAST_GAP) ? false : undefined)
    );
  }

  get denial(): Denial {
    const { whole, bot, taken } = this;
    const [free, forced, denied] = MODES.map(
      (_, mode) =>
        this.lab.resultOf(
          whole.map((trials) => trials[mode]),
          ({ match }) => match.rule!.seat,
        ).mean,
    );
    return { bot, games: whole.length, taken, free, forced, denied };
  }

  /** A loss of the denied seat, from a seed in which it did better with the candidate. */
  get telling(): Trial | undefined {
    const gap = (trials: readonly Trial[]): number =>
      this.edgeIn(trials[FORCED]) - this.edgeIn(trials[DENIED]);
    return this.whole.toSorted((a, b) => gap(b) - gap(a)).at(0)?.[DENIED];
  }
}

/** `isNeeded` says whether the weaker bots lose heavily without it, if the games tell. It is dominant only if that holds at two strengths. */
export function* restrict(
  lab: Lab,
  { rounds }: Survey,
  candidate: Candidate,
  seats: readonly Seat[],
  time: Time,
): Study<{ study: ActionStudy; isNeeded: boolean | undefined }> {
  const bots = lab.quickBot ? [lab.quickBot, 'level-1.5'] : ['level-1', 'level-2'];
  const most =
    MODES.length *
    Math.max(lab.isTimed ? 0 : lab.settings.games, Math.floor(lab.mostGames(rounds) / MODES.length));
  const tried: Triples[] = [];
  for (const [i, bot] of bots.entries()) {
    const triples = new Triples(lab, candidate, seats, bot);
    const isSettled = (): boolean =>
      lab.repeats(triples.series) ||
      (triples.isDominant !== undefined &&
        (i > 0 || candidate.kind !== 'choice' || triples.isNeeded !== undefined));
    yield* triples.series.playUntil(MODES.length * FIRST_LOOK, most, time.part(i === 0 ? 0.6 : 1), isSettled);
    if (triples.whole.length > 0) tried.push(triples);
    if (!triples.isDominant) break;
  }
  const isDominant = tried.length === bots.length && tried.every((triples) => triples.isDominant);
  const isNeeded = tried.at(0)?.isNeeded;
  const isFinding = isDominant || (isNeeded && candidate.kind === 'choice');
  const shown = yield* lab.example(isFinding ? tried.at(-1)!.telling : undefined);
  return {
    study: { ...candidate, isDominant, strengths: tried.map(({ denial }) => denial), ...shown },
    isNeeded,
  };
}
